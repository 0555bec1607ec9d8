"""A table: a JSON array of objects under one storage key, and how two copies of it merge.

Entries stay plain dicts, so that fields which a later release adds pass through untouched.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Generic, TypeGuard, TypeVar, cast

E = TypeVar("E", bound=Mapping[str, Any])


@dataclass(frozen=True, eq=False)
class Table(Generic[E]):
    name: str
    fields: Mapping[str, Callable[[Any], bool]]
    identity: tuple[str, ...]  # entries that agree in these fields are the same entry
    improves: Callable[[E, E], bool]  # whether the second of two such should update the first
    by_id: bool = False  # an entry that has a game's id is identified by that alone
    limit: int | None = None  # how many of each game's latest entries are kept

    def accepts(self, value: object) -> TypeGuard[E]:
        return isinstance(value, dict) and all(
            field in value and check(value[field]) for field, check in self.fields.items()
        )

    def identify(self, entry: E) -> tuple[object, ...]:
        if self.by_id and isinstance(entry.get("id"), str):
            return (entry["id"],)
        # A date goes by its moment, which another program may spell in another way.
        return tuple(moment(entry) if field == "date" else entry[field] for field in self.identity)

    def changes(self, old: Iterable[E], new: Iterable[E]) -> list[E]:
        """What the new entries add to the old ones, or improve in them."""
        known = {self.identify(entry): entry for entry in old}
        changes = {}
        for entry in new:
            identity = self.identify(entry)
            if identity not in known or self.improves(known[identity], entry):
                updated = {**known.get(identity, {}), **entry}
                known[identity] = changes[identity] = cast("E", updated)
        return list(changes.values())

    def merge(self, old: list[E], new: list[E]) -> list[E]:
        merged = self.changes([], old + new)
        if not self.limit:
            return merged
        kept, seen = [], Counter[str]()
        for entry in sorted(merged, key=sort_time)[::-1]:
            seen[entry["game"]] += 1
            if seen[entry["game"]] <= self.limit:
                kept.append(entry)
        return kept[::-1]


def stamp(when: datetime) -> str:
    return when.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def sort_time(entry: Mapping[str, Any]) -> float:
    """An entry's place in time: its date, unless it was added after one with a later date."""
    place = entry.get("listed")
    return max(moment(entry), place) if isinstance(place, int | float) else moment(entry)


def moment(entry: Mapping[str, Any]) -> float:
    """An entry's date, in seconds since 1970."""
    when = datetime.fromisoformat(entry["date"])
    return (when if when.tzinfo else when.replace(tzinfo=UTC)).timestamp()
