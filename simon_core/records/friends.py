"""Friends' results. Each link that is opened adds its sender's, and the further copy stays."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from simon_core.records.game import KINDS, LAST_MOMENT, MAX_COUNT, MAX_TEXT
from simon_core.records.storage import Format
from simon_core.rgb.vision import VISIONS

KEPT = 1000


class FriendResult(NamedTuple):
    kind: str
    variant: str
    seed: str
    sender: str  # The id in the link. Links that have none count as one friend's.
    score: int
    can_go_on: bool = False  # The score is that of a game so far.
    vision: str = "typical"
    name: str = ""
    opened: int = 0  # When its link was last opened or pasted, in milliseconds since 1970.


def _progress(result: FriendResult) -> tuple[object, ...]:
    """Of equal copies a named one stays. The rest is a fixed tie-break."""
    return result.score, not result.can_go_on, result.name, result.vision


def merged(results: Iterable[FriendResult]) -> list[FriendResult]:
    """The latest results, with one for each friend and challenge, and the oldest first."""
    kept: dict[object, FriendResult] = {}
    for result in results:
        key = result.kind, result.variant, result.seed, result.sender
        other = kept.setdefault(key, result)
        if other is not result:
            opened = max(result.opened, other.opened)
            kept[key] = max(result, other, key=_progress)._replace(opened=opened)
    return sorted(kept.values(), key=lambda result: (result.opened, result))[-KEPT:]


def read_result(entry: Any) -> FriendResult | None:
    try:
        result = FriendResult(**entry)
    except TypeError:  # It is no object, or a field is missing or unknown.
        return None
    texts = result.variant, result.seed, result.sender, result.name
    is_sound = (
        result.kind in KINDS
        and result.vision in VISIONS
        and type(result.can_go_on) is bool
        and all(type(text) is str and len(text) <= MAX_TEXT for text in texts)
        and type(result.score) is int
        and 0 <= result.score <= MAX_COUNT
        and type(result.opened) is int
        and 0 <= result.opened < LAST_MOMENT
    )
    return result if is_sound else None


def _write(result: FriendResult) -> dict[str, object]:
    defaults = FriendResult._field_defaults
    return {name: value for name, value in result._asdict().items() if value != defaults.get(name)}


FRIENDS = Format(read_result, merged, _write)
