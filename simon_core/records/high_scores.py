"""The RGB game's high scores: which games earn a row, how two copies merge, and how they rank.

Rows stay plain dicts, so that a field which this release does not know passes through untouched.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from simon_core.records.game import Game, content_id
from simon_core.records.names import InitialsError, read_initials
from simon_core.records.storage import Format
from simon_core.records.times import moment, stamp
from simon_core.rgb.modes import mode_of

SHOWN = 10
HighScore = dict[str, Any]
_FIELDS = {"initials": str, "rounds": int, "difficulty": str, "date": str}
_OPTIONAL = {"id": (str,), "listed": (int, float), "named": (int,)}
_NAME = ("initials", "named")


def id_of(row: HighScore) -> str:
    """That of the row's game."""
    return row.get("id") or content_id("rgb", row["difficulty"], row["rounds"], moment(row["date"]))


def with_games(rows: list[HighScore], games: Iterable[Game]) -> list[HighScore]:
    """A game's row rises with its score. A new one starts with the initials given last."""
    by_id = {id_of(row): row for row in rows}
    for game in games:
        if not (game.is_ranked and mode_of(game.variant).high_scores):
            continue
        if row := by_id.get(game.id):
            if game.score > row["rounds"]:
                by_id[game.id] = {**row, "id": game.id, "rounds": game.score}
        elif game.score >= score_to_enter(by_id.values(), game.variant):
            by_id[game.id] = {
                "initials": _last_initials(by_id.values()),
                "rounds": game.score,
                "difficulty": game.variant,
                "date": stamp(game.started),
                "id": game.id,
                **({"listed": game.listed / 1000} if game.listed else {}),
            }
    return list(by_id.values())


def renamed(row: HighScore, initials: str, now: int, rows: Iterable[HighScore]) -> HighScore:
    """The name counts as the latest, even if the clock has been set back."""
    named = max([now, *(other.get("named", 0) + 1 for other in rows)])
    return {**row, "initials": initials, "named": named}


def best_ten(rows: Iterable[HighScore], difficulty: str) -> list[HighScore]:
    return _ranked(row for row in rows if row["difficulty"] == difficulty)[:SHOWN]


def last_ten(rows: Iterable[HighScore]) -> list[HighScore]:
    playable = (row for row in rows if mode_of(row["difficulty"]).high_scores)
    return _ranked(sorted(playable, key=_order)[-SHOWN:])


def score_to_enter(rows: Iterable[HighScore], difficulty: str) -> int:
    scores: list[int] = sorted(row["rounds"] for row in rows if row["difficulty"] == difficulty)
    return scores[-SHOWN] + 1 if len(scores) >= SHOWN else 1


def _last_initials(rows: Iterable[HighScore]) -> str:
    """A name that could not have been typed is passed over."""
    for row in sorted(rows, key=lambda row: (row.get("named", 0), _order(row)), reverse=True):
        with suppress(InitialsError):
            return read_initials(row["initials"])
    return ""


def _ranked(rows: Iterable[HighScore]) -> list[HighScore]:
    """Most rounds first; a tie goes to the earlier score."""
    return sorted(rows, key=lambda row: (-row["rounds"], _order(row)))


def _order(row: HighScore) -> tuple[float, str]:
    return max(moment(row["date"]), row.get("listed", 0) * 1000), row.get("id", "")


def _read(row: Any) -> HighScore | None:
    """An optional field with an invalid value is dropped, and its row is kept."""
    if type(row) is not dict or any(type(row.get(name)) is not t for name, t in _FIELDS.items()):
        return None
    try:
        moment(row["date"])
    except ValueError:
        return None
    if not 0 <= row["rounds"] < 10**9 or max(len(row["initials"]), len(row["difficulty"])) > 100:
        return None
    return {name: v for name, v in row.items() if type(v) in _OPTIONAL.get(name, [type(v)])}


def _merged(rows: list[HighScore]) -> list[HighScore]:
    """Of two copies the higher score stays, with the name that was given later."""
    by_id: dict[str, HighScore] = {}
    for row in rows:
        if (other := by_id.setdefault(key := id_of(row), row)) != row:
            later = max(row, other, key=lambda one: (one.get("named", -1), one["initials"]))
            unnamed = [{n: one[n] for n in sorted(one) if n not in _NAME} for one in (row, other)]
            higher = max(unnamed, key=lambda one: (one["rounds"], len(one), repr(one)))
            by_id[key] = {name: later[name] for name in _NAME if name in later} | higher
    return list(by_id.values())


HIGH_SCORES = Format(_read, _merged)
