"""Lists under keys, in a store that other tabs share, and that may be full, blocked or damaged.

Each list is a JSON array with one entry to a line, so damage costs only the lines that it touches.
Reading never writes. An entry that this release cannot read may be a later release's, so every
write keeps it.
"""

import json
import re
from collections.abc import Callable, Iterable, Sequence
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
    DAMAGED = auto()  # Some stored text was not a JSON array.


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

    def sift(self, values: list[Any]) -> tuple[list[Any], list[Any]]:
        """The entries, and the values that could not be read as entries."""
        entries, unreadable = [], []
        for value in values:
            if (entry := self.read(value)) is None:
                unreadable.append(value)
            else:
                entries.append(entry)
        return entries, unreadable


class _Stored(NamedTuple):
    """The text under a key, and what was read in it."""

    form: Format
    text: str | None
    entries: list[Any]
    unreadable: list[Any]
    is_damaged: bool = False


class Storage:
    def __init__(self, store: Store, warn: Callable[[StorageFault, bool], None]) -> None:
        """`warn` is told of each fault as it begins to hold, and as it ends."""
        self._store, self._warn = store, warn
        self.on_erasure: Callable[[], None] = lambda: None  # Here, or in another tab.
        self._seen: dict[str, _Stored] = {}
        self._unsaved: dict[str, tuple[Format, list[Any]]] = {}
        self._faults: set[StorageFault] = set()
        self._mark: str | None = None  # As it was at the last look, if there has been one.
        self.obey_erasure()

    # Reading

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    @property
    def has_unreadable(self) -> bool:
        return any(self._seen[key].unreadable for key in self.list_keys() & self._seen.keys())

    def list_keys(self) -> set[str]:
        try:
            return {*self._store.list_keys(), *self._unsaved}
        except StorageError:
            return {*self._seen, *self._unsaved}

    def read(self, key: str, form: Format) -> list[Any]:
        """What is stored at this moment, with whatever this visit has found no room for."""
        with suppress(StorageError):
            self._fetch(key, form)
        stored = self._seen[key].entries if key in self._seen else []
        return form.merge(stored + self._unsaved[key][1]) if key in self._unsaved else stored

    def _fetch(self, key: str, form: Format) -> _Stored:
        text = self._store.get(key)
        if key not in self._seen or self._seen[key].text != text:
            self._seen[key] = _read_list(text, form)
        return self._seen[key]

    # Writing

    def add(self, key: str, form: Format, entries: Iterable[Any]) -> bool:
        """Merge entries with what is stored at this moment. False if they are not saved."""
        entries = form.merge([*self._unsaved.pop(key, (form, []))[1], *entries])
        if not entries:
            return True
        try:
            self._merge(key, form, entries)
        except StorageError:
            self._unsaved[key] = form, entries
        self._note(StorageFault.UNSAVED, holds=not self.all_saved)
        return key not in self._unsaved

    def add_all_or_none(self, lists: Sequence[tuple[str, Format, list[Any]]]) -> bool:
        """Merge entries under several keys. Without room for all, give back the room taken."""
        before = {}
        try:
            for key, form, entries in lists:
                before[key] = self._store.get(key)
                self._merge(key, form, entries)
        except StorageError:
            for key, text in reversed(before.items()):
                with suppress(StorageError):
                    self._put(key, text)
            return False
        return True

    def save_all(self) -> None:
        """Try again to store what has found no room so far."""
        self.obey_erasure()
        for key, (form, _) in list(self._unsaved.items()):
            self.add(key, form, [])

    def remove(self, key: str, form: Format) -> None:
        """Remove the entries that can be read, and the key too if it holds nothing else."""
        self._unsaved.pop(key, None)
        with suppress(StorageError):
            self._write(key, self._fetch(key, form), [])

    def set_aside_damage(self) -> None:
        """Rewrite each list that was found damaged, once its text has been copied."""
        for key, seen in list(self._seen.items()):
            if seen.is_damaged:
                with suppress(StorageError):
                    self._merge(key, seen.form, [])

    def erase(self, mark: str) -> bool:
        """Remove all but the settings, and leave a new mark for other tabs. False if blocked."""
        try:
            for key in self._store.list_keys():
                if key != SPARED:
                    self._store.remove(key)
        except StorageError:
            return False
        with suppress(StorageError):
            self._store.set(ERASED, text := json.dumps(mark))
            self._mark = text
        self._forget()
        return True

    def obey_erasure(self) -> None:
        """If another tab has erased the records, drop all that this one holds."""
        with suppress(StorageError):
            before, self._mark = self._mark, self._store.get(ERASED) or ""
            if self._mark and before not in (None, self._mark):
                self._forget()

    def _forget(self) -> None:
        self._seen = {}
        self._unsaved = {key: self._unsaved[key] for key in self._unsaved if key == SPARED}
        self._note(StorageFault.UNSAVED, holds=not self.all_saved)
        self.on_erasure()

    def _merge(self, key: str, form: Format, entries: list[Any]) -> None:
        stored = self._fetch(key, form)
        together = form.merge(stored.entries + entries)
        if together != stored.entries or stored.is_damaged:
            self._write(key, stored, together)

    def _write(self, key: str, stored: _Stored, entries: list[Any]) -> None:
        """Replace the entries that were read under a key, and lose nothing else that it held."""
        if stored.is_damaged:
            self._set_aside(key, stored.text)
        values = [*map(stored.form.write, entries), *stored.unreadable]
        self._put(key, text := write_list(values) if values else None)
        self._seen[key] = stored._replace(text=text, entries=entries, is_damaged=False)

    def _set_aside(self, key: str, text: str | None) -> None:
        self._note(StorageFault.DAMAGED, holds=True)
        spares = (f"{key}:damaged:{number}" for number in count(1))
        self._put(next(spare for spare in spares if self._store.get(spare) in (None, text)), text)

    def _put(self, key: str, text: str | None) -> None:
        if text is None:
            self._store.remove(key)
        else:
            self._store.set(key, text)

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


def _read_list(text: str | None, form: Format) -> _Stored:
    """A text that is not a JSON array is damaged, and gives the entries of its sound lines."""
    if text is None:
        return _Stored(form, text, [], [])
    with suppress(ValueError):
        if type(values := parse(text)) is list:
            return _Stored(form, text, *form.sift(values))
    values = []
    for line in text.splitlines():
        with suppress(ValueError):
            values.append(parse(line.removesuffix(","), MAX_DEPTH - 1))
    entries, _ = form.sift(values)
    return _Stored(form, text, entries, [], is_damaged=True)


def _number(text: str) -> float:
    if not abs(number := float(text)) < float("inf"):
        raise ValueError(f"{text} could not be written back as JSON")
    # Some editors save 3 as 3.0. But 1e300 must not grow into 301 digits.
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


_encode = json.JSONEncoder(separators=(",", ":")).encode
_decode = json.JSONDecoder(parse_float=_number, parse_constant=_number).decode
