"""The latest challenge links that the player has opened, so that a friend's score is remembered."""

from typing import Any, NamedTuple

from simon_core.records.game import LAST_MOMENT
from simon_core.records.storage import Format

KEPT = 20
MAX_LENGTH = 2000


class OpenedLink(NamedTuple):
    opened: int  # In milliseconds since 1970.
    address: str  # It is checked like any other link, whenever it is read.


def _read(entry: Any) -> OpenedLink | None:
    match entry:
        case {"opened": int(opened), "address": str(address)}:
            if 0 <= opened < LAST_MOMENT and len(address) <= MAX_LENGTH:
                return OpenedLink(opened, address)
    return None


def _merged(links: list[OpenedLink]) -> list[OpenedLink]:
    latest = {link.address: link for link in sorted(links)}
    return sorted(latest.values())[-KEPT:]


LINKS = Format(_read, _merged, OpenedLink._asdict)
