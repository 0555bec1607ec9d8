"""A table: a JSON array of objects under one storage key, and how two copies of it merge.

Entries stay plain dicts, so that fields which a later release adds pass through untouched.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, Generic, TypeVar, cast

E = TypeVar("E", bound=Mapping[str, Any])
Checks = Mapping[str, Callable[[Any], bool]]


@dataclass(frozen=True, eq=False)
class Table(Generic[E]):
    name: str
    fields: Checks
    identity: tuple[str, ...]  # Entries that agree in these fields are the same entry.
    improves: Callable[[E, E], bool]  # Whether the second of two such should update the first.
    optional: Checks = field(default_factory=dict)
    by_id: bool = False  # An entry that has a game's id is identified by that alone.
    limit: int | None = None  # Only so many of each group are kept, with the oldest first.
    group: Callable[[E], object] = lambda _entry: None
    erasable: bool = True

    @property
    def holds_one(self) -> bool:
        """With no field to tell them apart, each entry takes the place of the last."""
        return not self.identity

    def read(self, value: object) -> E | None:
        """The entry that a value from outside makes, without any optional field that is invalid."""
        if not isinstance(value, dict):
            return None
        for name, check in self.fields.items():
            if name not in value or not check(value[name]):
                return None
        for name, check in self.optional.items():
            if name in value and not check(value[name]):
                value = {other: value[other] for other in value if other != name}
        return cast("E", value)

    def identify(self, entry: E) -> tuple[object, ...]:
        if self.by_id and "id" in entry:
            return (entry["id"],)
        # A date goes by its moment, which another program may spell in another way.
        return tuple(moment(entry) if name == "date" else entry[name] for name in self.identity)

    def changes(self, old: list[E], new: list[E]) -> list[E]:
        """What the new entries add to the old ones, or improve in them."""
        known = {self.identify(entry): entry for entry in self._alike(old, new)}
        changes = {}
        for entry in new:
            identity = self.identify(entry)
            if identity not in known or self.improves(known[identity], entry):
                updated = {**known.get(identity, {}), **entry}
                known[identity] = changes[identity] = cast("E", updated)
        return list(changes.values())

    def merge(self, old: list[E], new: list[E]) -> list[E]:
        alike = self._alike(old, new)
        merged = self.changes([], old + new) if alike else old + self.changes([], new)
        if not self.limit:
            return merged
        times = [sort_time(entry) for entry in merged[0 if alike else max(len(old) - 1, 0) :]]
        if times != sorted(times):
            merged.sort(key=sort_time)
        groups = list(map(self.group, merged))
        for group, size in Counter(groups).items():
            for _ in range(size - self.limit):
                oldest = groups.index(group)
                del groups[oldest], merged[oldest]
        return merged

    def _alike(self, old: list[E], new: list[E]) -> list[E]:
        """The old entries that may be the same as a new one.

        Identifying every entry of a long table is slow, and one field rules most of them out.
        """
        if self.holds_one or (self.by_id and not all("id" in entry for entry in new)):
            return old
        name = "id" if self.by_id else self.identity[-1]
        values = {entry[name] for entry in new}
        return [entry for entry in old if name in entry and entry[name] in values]


def with_id(entries: Iterable[E], game_id: str) -> E | None:
    return next((entry for entry in entries if entry.get("id") == game_id), None)


def stamp(when: datetime) -> str:
    return when.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def sort_time(entry: Mapping[str, Any]) -> float:
    """An entry's place in time: its date, unless it was added after one with a later date."""
    return max(moment(entry), float(entry["listed"])) if "listed" in entry else moment(entry)


def moment(entry: Mapping[str, Any]) -> float:
    """An entry's date, in seconds since 1970."""
    return _seconds(entry["date"])


@lru_cache(maxsize=4096)  # Each drawing of the high scores sorts them by date.
def _seconds(date: str) -> float:
    when = datetime.fromisoformat(date)
    return (when if when.tzinfo else when.replace(tzinfo=UTC)).timestamp()
