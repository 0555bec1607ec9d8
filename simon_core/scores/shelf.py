"""Keeps tables in a store that other tabs share, and that may be full, blocked or damaged."""

import json
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from itertools import count
from typing import Any, Protocol

from simon_core.scores import json_text
from simon_core.scores.table import E, Table


class StorageError(Exception):
    pass


class Store(Protocol):
    """Texts under keys. Any call may raise StorageError."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def list_keys(self) -> list[str]: ...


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


class Shelf:
    def __init__(self, store: Store, warn: Callable[[StorageFault], None]) -> None:
        self._store = store
        self._warn = warn
        self._warned: set[StorageFault] = set()
        self._copies: dict[Table[Any], _Copy] = defaultdict(_Copy)
        self.erasures = 0  # How often the player has erased their records in this tab.

    @property
    def all_saved(self) -> bool:
        return not any(copy.unsaved for copy in self._copies.values())

    def read(self, table: Table[E]) -> list[E]:
        with suppress(StorageError):
            self._catch_up(table)
        copy = self._copies[table]
        return table.merge(copy.stored, copy.unsaved) if copy.unsaved else copy.stored

    def add(self, table: Table[E], *entries: E) -> bool:
        """Merge entries with what is stored at this moment. False if they could not be saved."""
        copy = self._copies[table]
        copy.unsaved = table.merge(copy.unsaved, list(entries))
        if saved := self._save(table):
            self.save_all()
        return saved

    def save_all(self) -> None:
        """Try again to store what has found no room so far."""
        for table, copy in self._copies.items():
            if copy.unsaved:
                self._save(table)

    def remove(self, table: Table[Any]) -> None:
        """Remove a table, which may make room for others."""
        self._copies[table] = _Copy()
        with suppress(StorageError):
            self._store.remove(table.name)
            self.save_all()

    def erase(self, *tables: Table[Any]) -> None:
        """Remove tables at the player's wish, with any damaged copies of them."""
        self.erasures += 1
        for table in tables:
            self._copies[table] = _Copy()
        try:
            for key in self._store.list_keys():
                if any(key == table.name or key.startswith(f"{table.name}:") for table in tables):
                    self._store.remove(key)
        except StorageError:
            self._warn_once(StorageFault.UNSAVED)

    def _save(self, table: Table[Any]) -> bool:
        copy = self._copies[table]
        try:
            self._catch_up(table)
            self._write(table, table.merge(copy.stored, copy.unsaved))
        except StorageError:
            self._warn_once(StorageFault.UNSAVED)
            return False
        copy.unsaved = []
        return True

    def _catch_up(self, table: Table[Any]) -> None:
        """Read the store. Only once this has returned is it safe to write over the table."""
        copy = self._copies[table]
        text = self._store.get(table.name)
        if text is None:
            text = "[]"
        if text != copy.text:
            copy.stored, intact = read_table(table, text)
            copy.text, copy.damaged = text, not intact
        if copy.damaged:
            self._warn_once(StorageFault.DAMAGED)
            self._set_aside(table.name, text)
            self._write(table, copy.stored)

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


def read_table(table: Table[E], text: str) -> tuple[list[E], bool]:
    """Every entry that can be read from a stored text, and whether that was all of it."""
    with suppress(ValueError):
        if isinstance(values := json_text.parse(text), list):
            entries = [value for value in values if table.accepts(value)]
            return entries, len(entries) == len(values)
    return [value for value in json_text.salvage(text) if table.accepts(value)], False
