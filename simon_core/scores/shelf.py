"""Keeps tables in a store that other tabs share, and that may be full, blocked or damaged."""

import json
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from itertools import count
from typing import Any

from simon_core.scores import json_text
from simon_core.scores.store import CachedStore, StorageError, Store
from simon_core.scores.table import E, Table

ERASED = "erased"  # The key of a mark that changes whenever the player erases their records.
READ_AT_ONCE = 200  # Entries.
LONG_TABLE = 80  # Entries. Writing more would hold up the answer to a press.


class StorageFault(Enum):
    UNSAVED = auto()  # what is added lasts for this visit only
    DAMAGED = auto()  # some stored text could not be read


class _Copy:
    """What this tab knows of one table."""

    def __init__(self) -> None:
        self.text = "[]"  # as last seen in the store
        self.damaged = False  # that text has yet to be set aside
        self.stored: list[Any] = []  # the entries in that text
        self.unsaved: list[Any] = []
        self.entries: list[Any] = []  # the stored and the unsaved, merged


class Shelf:
    def __init__(
        self,
        store: Store,
        warn: Callable[[StorageFault], None],
        withdraw: Callable[[StorageFault], None],
        later: Callable[[Callable[[], object]], None],
    ) -> None:
        """`later` calls a function once the page has drawn what it is doing now."""
        self._store = CachedStore(store)
        self.one_look, self.look_again = self._store.one_look, self._store.forget
        self._later = later
        self._warn, self._withdraw = warn, withdraw
        self._warned: set[StorageFault] = set()
        self._copies: dict[Table[Any], _Copy] = defaultdict(_Copy)
        self._mark: str | None = None  # As it was at the last look, if there has been one.
        self._erasures = 0

    @property
    def all_saved(self) -> bool:
        return not any(copy.unsaved for copy in self._copies.values())

    @property
    def erasures(self) -> int:
        """A count that goes up when the records are erased, here or in another tab."""
        with suppress(StorageError):
            self._obey_erasure()
        return self._erasures

    def read(self, table: Table[E]) -> list[E]:
        with suppress(StorageError):
            self._catch_up(table)
        return self._copies[table].entries

    async def read_ahead(self, table: Table[Any], rest: Callable[[], Awaitable[None]]) -> None:
        """Read a table in short steps, so that no press has to. Any fault is left for `read`."""
        await rest()
        with suppress(StorageError, ValueError):
            text = self._store.get(table.name) or ""
            await rest()
            if self._copies[table].entries or not isinstance(values := json_text.parse(text), list):
                return
            for start in range(0, len(values), READ_AT_ONCE):
                await rest()
                if any(
                    not v or table.read(v) is not v for v in values[start : start + READ_AT_ONCE]
                ):
                    return
            if not (copy := self._copies[table]).entries:
                copy.text, copy.stored, copy.entries = text, values, values

    def add(self, table: Table[E], *entries: E) -> bool:
        """Merge entries with what is stored at this moment. False if they are not saved yet."""
        known = self.read(table)
        copy = self._copies[table]
        copy.unsaved = table.merge(copy.unsaved, list(entries))
        copy.entries = table.merge(known, list(entries))
        if len(copy.entries) <= LONG_TABLE:
            return self._save(table)
        self._later(self.save_all)
        return False

    def save_soon(self, then: Callable[[], None] = lambda: None) -> None:
        """Store whatever waits and, if there is room for it all, call `then`."""

        def save() -> None:
            if self.save_all():
                then()

        if any(copy.unsaved and len(copy.entries) > LONG_TABLE for copy in self._copies.values()):
            self._later(save)
        else:
            save()

    def save_all(self) -> bool:
        """Try again to store what has found no room so far. True if all is stored."""
        for table in sorted(self._copies, key=lambda table: table.holds_one):
            if self._copies[table].unsaved:
                self._save(table)
        return self.all_saved

    def remove(self, table: Table[E], game_id: str) -> None:
        self.read(table)
        copy = self._copies[table]
        copy.unsaved = [entry for entry in copy.unsaved if entry["id"] != game_id]
        kept = [entry for entry in copy.stored if entry["id"] != game_id]
        copy.entries = table.merge(kept, copy.unsaved)
        with suppress(StorageError):
            if kept:
                self._write(table, kept)
            else:
                self._store.remove(table.name)
                copy.text, copy.damaged, copy.stored = "[]", False, []

    def erase(self, mark: str, *tables: Table[Any]) -> None:
        """Remove tables, with any damaged copies of them, and leave a new mark for other tabs."""
        self._forget()
        try:
            for key in self._store.list_keys():
                if any(key.partition(":")[0] == table.name for table in tables):
                    self._store.remove(key)
            self._store.set(ERASED, json.dumps(mark))
        except StorageError:
            self._warn_once(StorageFault.UNSAVED)
        else:
            self._obey_erasure()
            self.save_all()
            self._withdraw_warning()

    def _save(self, table: Table[Any]) -> bool:
        self._store.forget(table.name)
        try:
            self._catch_up(table)
            if self._must_wait(table):
                return False
            self._write(table, self._copies[table].entries)
        except StorageError:
            self._warn_once(StorageFault.UNSAVED)
            return False
        self._copies[table].unsaved = []
        self._withdraw_warning()
        return True

    def _must_wait(self, table: Table[Any]) -> bool:
        """A table of one game may hold the only stored copy of a score that found no other room.

        So no other game is written over that one until the longer tables are stored.
        """
        copy = self._copies[table]
        if not table.holds_one or len({entry["id"] for entry in copy.stored + copy.entries}) < 2:
            return False
        return any(other.unsaved for kept, other in self._copies.items() if not kept.holds_one)

    def _catch_up(self, table: Table[Any]) -> None:
        """Read the store. Only once this has returned is it safe to write over the table."""
        self._obey_erasure()
        copy = self._copies[table]
        if (text := self._store.get(table.name)) is None:
            text = "[]"
        if text != copy.text:
            copy.stored, intact = read_table(table, text)
            copy.text, copy.damaged = text, not intact
            copy.entries = table.merge(copy.stored, copy.unsaved) if copy.unsaved else copy.stored
        if copy.damaged:
            self._warn_once(StorageFault.DAMAGED)
            self._set_aside(table.name, text)
            self._write(table, copy.stored)

    def _obey_erasure(self) -> None:
        mark = self._store.get(ERASED) or ""
        if mark and self._mark not in (None, mark):
            self._forget()
        self._mark = mark

    def _forget(self) -> None:
        self._erasures += 1
        self._store.forget()
        for table in [table for table in self._copies if table.erasable]:
            self._copies[table] = _Copy()

    def _set_aside(self, key: str, text: str) -> None:
        spares = (f"{key}:damaged:{number}" for number in count(1))
        self._store.set(next(k for k in spares if self._store.get(k) in (None, text)), text)

    def _write(self, table: Table[Any], entries: list[Any]) -> None:
        text = json.dumps(entries, separators=(",", ":"))
        self._store.set(table.name, text)
        copy = self._copies[table]
        copy.text, copy.damaged, copy.stored = text, False, entries

    def _warn_once(self, fault: StorageFault) -> None:
        if fault not in self._warned:
            self._warned.add(fault)
            self._warn(fault)

    def _withdraw_warning(self) -> None:
        if StorageFault.UNSAVED in self._warned and self.all_saved:
            self._warned.remove(StorageFault.UNSAVED)
            self._withdraw(StorageFault.UNSAVED)


def read_table(table: Table[E], text: str) -> tuple[list[E], bool]:
    """Every entry that can be read from a stored text, and whether that was all of it."""
    with suppress(ValueError):
        if isinstance(values := json_text.parse(text), list):
            entries = list(filter(None, map(table.read, values)))
            return entries, entries == values
    return list(filter(None, map(table.read, json_text.salvage(text)))), False
