"""A table: a JSON array of objects under one storage key, and how two copies of it merge.

Entries stay plain dicts, so that fields which a later release adds pass through untouched.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Generic, TypeGuard, TypeVar, cast

KEY_PREFIX = "simon-says:v1:"

E = TypeVar("E", bound=Mapping[str, Any])


@dataclass(frozen=True)
class Table(Generic[E]):
    name: str
    fields: Mapping[str, Callable[[Any], bool]]
    identity: tuple[str, ...]  # entries that agree in these fields are the same entry
    improves: Callable[[E, E], bool]  # whether the second of two such should update the first
    limit: int | None = None  # how many of the latest entries are kept

    @property
    def key(self) -> str:
        return KEY_PREFIX + self.name

    def accepts(self, value: object) -> TypeGuard[E]:
        return isinstance(value, dict) and all(
            field in value and check(value[field]) for field, check in self.fields.items()
        )

    def identify(self, entry: E) -> tuple[object, ...]:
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
        return sorted(merged, key=moment)[-self.limit :] if self.limit else merged


def stamp(when: datetime) -> str:
    return when.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def moment(entry: Mapping[str, Any]) -> float:
    """An entry's date, in seconds since 1970."""
    when = datetime.fromisoformat(entry["date"])
    return (when if when.tzinfo else when.replace(tzinfo=UTC)).timestamp()
