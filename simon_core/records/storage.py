"""Lists under keys, in a store that other tabs share, and that may be full, blocked or damaged.

Each list is a JSON array with one entry to a line, so damage costs only the lines that it touches.
"""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum, auto
from itertools import accumulate, count
from typing import Any, NamedTuple, Protocol

ERASED = "erased"  # The key of a mark that changes whenever the player erases their records.
SPARED = "settings"  # The one key that an erasure spares.
MAX_DEPTH = 32  # Pyodide dies on JSON that is nested very deeply.


class StorageError(Exception):
    pass


class TooDeepError(ValueError):
    pass


class StorageFault(Enum):
    UNSAVED = auto()  # What is added lasts for this visit only.
    DAMAGED = auto()  # Some stored text could not be read.


class Store(Protocol):
    """Texts under keys. Any call may raise StorageError."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def list_keys(self) -> list[str]: ...


class Format(NamedTuple):
    """What one kind of list holds."""

    read: Callable[[Any], Any]  # From a JSON value to an entry, or to None.
    merge: Callable[[list[Any]], list[Any]] = list  # Keeps one of each two that are the same.
    write: Callable[[Any], object] = lambda entry: entry
    read_all: Callable[[list[Any]], list[Any]] = lambda _: []  # Quicker, if none is damaged.

    def entries(self, values: list[Any]) -> list[Any]:
        return self.read_all(values) or list(filter(None, map(self.read, values)))


class Storage:
    def __init__(self, store: Store, warn: Callable[[StorageFault, bool], None]) -> None:
        """`warn` is told of each fault as it begins to hold, and as it ends."""
        self._store, self._warn = store, warn
        self._seen: dict[str, tuple[str | None, list[Any]]] = {}  # Each text, and its entries.
        self._unsaved: dict[str, tuple[Format, list[Any]]] = {}
        self._damaged: set[str] = set()  # The keys whose text has yet to be set aside.
        self._faults: set[StorageFault] = set()
        self._mark: str | None = None  # As it was at the last look, if there has been one.
        self.erasures = 0  # It goes up when the records are erased, here or in another tab.
        self.obey_erasure()

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def list_keys(self) -> set[str]:
        try:
            return {*self._store.list_keys(), *self._unsaved}
        except StorageError:
            return {*self._seen, *self._unsaved}

    def read(self, key: str, form: Format) -> list[Any]:
        """What is stored at this moment, with whatever this visit has found no room for."""
        with suppress(StorageError):
            self._fetch(key, form)
        stored = self._seen.get(key, (None, []))[1]
        return form.merge(stored + self._unsaved[key][1]) if key in self._unsaved else stored

    def add(self, key: str, form: Format, entries: Iterable[Any]) -> bool:
        """Merge entries with what is stored at this moment. False if they are not saved."""
        entries = form.merge([*self._unsaved.pop(key, (form, []))[1], *entries])
        if not entries:
            return True
        try:
            stored = self._fetch(key, form)
            if (together := form.merge(stored + entries)) != stored:
                self._write(key, form, together)
        except StorageError:
            self._unsaved[key] = form, entries
        self._note(StorageFault.UNSAVED, holds=not self.all_saved)
        return key not in self._unsaved

    def try_to_write(self, key: str, form: Format, entries: list[Any]) -> None:
        """As `add`, but what has found no room stays out of it, and a failure is forgotten."""
        with suppress(StorageError):
            self._write(key, form, form.merge(self._fetch(key, form) + entries))

    def save_all(self) -> None:
        """Try again to store what has found no room so far."""
        self.obey_erasure()
        for key, (form, _) in list(self._unsaved.items()):
            self.add(key, form, [])

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if key not in self._damaged:
            self._seen.pop(key, None)
            with suppress(StorageError):
                self._store.remove(key)

    def erase(self, mark: str) -> None:
        """Remove all but the settings, and leave a new mark for other tabs."""
        try:
            for key in self._store.list_keys():
                if key != SPARED:
                    self._store.remove(key)
            self._store.set(ERASED, mark := json.dumps(mark))
        except StorageError:
            self._forget()
            self._note(StorageFault.UNSAVED, holds=True)
        else:
            self._mark = mark
            self._forget()

    def obey_erasure(self) -> None:
        """If another tab has erased the records, drop all that this one holds."""
        with suppress(StorageError):
            before, self._mark = self._mark, self._store.get(ERASED) or ""
            if self._mark and before not in (None, self._mark):
                self._forget()

    def _forget(self) -> None:
        self.erasures += 1
        self._seen, self._damaged = {}, set()
        self._unsaved = {key: self._unsaved[key] for key in self._unsaved if key == SPARED}
        self._note(StorageFault.UNSAVED, holds=not self.all_saved)

    def _fetch(self, key: str, form: Format) -> list[Any]:
        """Only once this has returned is it safe to write over the key."""
        text = self._store.get(key)
        if key not in self._seen or self._seen[key][0] != text:
            entries, is_intact = ([], True) if text is None else _read_list(text, form)
            self._seen[key] = text, entries
            self._damaged = self._damaged - {key} if is_intact else self._damaged | {key}
        if key in self._damaged and text is not None:
            self._note(StorageFault.DAMAGED, holds=True)
            spares = (f"{key}:damaged:{number}" for number in count(1))
            self._store.set(next(k for k in spares if self._store.get(k) in (None, text)), text)
            self._write(key, form, self._seen[key][1])
        return self._seen[key][1]

    def _write(self, key: str, form: Format, entries: list[Any]) -> None:
        self._store.set(key, text := write_list(map(form.write, entries)))
        self._seen[key] = text, entries
        self._damaged.discard(key)

    def _note(self, fault: StorageFault, *, holds: bool) -> None:
        if holds != (fault in self._faults):
            self._faults ^= {fault}
            self._warn(fault, holds)


def write_list(values: Iterable[object]) -> str:
    return "[\n" + ",\n".join(map(_encode, values)) + "\n]"


def parse(text: str, max_depth: int = MAX_DEPTH) -> Any:
    """The value of a JSON text, or a ValueError."""
    # Measuring the depth is slow, and a count rules it out for most texts. An entry that follows
    # another is no deeper than that one.
    lists = text.count("[") - text.count("],\n[")
    objects = text.count("{") - text.count("},\n{") - text.count("},{") if "{" in text else 0
    if lists + objects > max_depth:
        # The pattern is possessive (`*+`), so that no text can make it backtrack.
        brackets = re.sub(r'(?:[^"\[\]{}]++|"[^"\\]*+(?:\\[\s\S][^"\\]*+)*+"?)++', "", text)
        if max_depth + 1 in accumulate(1 if bracket in "[{" else -1 for bracket in brackets):
            raise TooDeepError
    return _decode(text)


def _read_list(text: str, form: Format) -> tuple[list[Any], bool]:
    """Every entry that can be read from a stored text, and whether that was all of it."""
    with suppress(ValueError):
        if type(values := parse(text)) is list:
            entries = form.entries(values)
            return entries, len(entries) == len(values)
    values = []
    for line in text.splitlines():
        with suppress(ValueError):
            values.append(parse(line.removesuffix(","), MAX_DEPTH - 1))
    return form.entries(values), False


def _number(text: str) -> float:
    if not abs(number := float(text)) < float("inf"):
        raise ValueError(f"{text} could not be written back as JSON")
    # Some editors save 3 as 3.0. But 1e300 must not grow into 301 digits.
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


_encode = json.JSONEncoder(separators=(",", ":")).encode
_decode = json.JSONDecoder(parse_float=_number, parse_constant=_number).decode
