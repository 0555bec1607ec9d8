"""One game's figures, for the Scores screen. No average or chart mixes kinds of game."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, NamedTuple

from simon_core.rgb.difficulties import DIFFICULTIES
from simon_core.rgb.modes import mode_of
from simon_core.scores.checks import is_count
from simon_core.scores.formats import BESTS, DAILIES, GAMES, HIGH_SCORES, MAX_GAMES, Game
from simon_core.scores.streaks import streak
from simon_core.scores.table import moment, sort_time

CHARTED = 12


class Summary(NamedTuple):
    kinds: list[str]  # Every kind with a game or a best.
    kind: str  # The one that the figures are of. With none, they are of all kinds.
    played: int
    is_full: bool  # The history is full, so older games may be missing from the figures.
    best: int | None
    average: float | None  # Of the ranked games, if they are all of one kind.
    streak: int
    bests: dict[str, int]
    charted: str  # The chosen kind, or else the one that was played last.
    recent: list[Game]  # Of that kind, oldest first.
    by_day: list[tuple[date, int]]  # In their place: Learn's rung, or Mix's accuracy in percent.


def summarize(
    tables: Mapping[str, list[Any]],
    game: str,
    kind: str,
    today: date,
    local_date: Callable[[float], date],
) -> Summary:
    history = sorted((row for row in tables[GAMES.name] if row["game"] == game), key=sort_time)
    bests = _bests(tables, game, history)
    kinds = sorted({*bests, *(row["variant"] for row in history)})
    kind = kind if kind in kinds else ""
    charted = kind or (history[-1]["variant"] if history else "")
    games = [row for row in history if row["variant"] == charted]
    ranked = [row["score"] for row in games if row["ranked"]]
    # Ten and Mix are scored on scales of their own, so they stay out of the overall best.
    compared = [kind] if kind else DIFFICULTIES if game == "rgb" else kinds
    return Summary(
        kinds=kinds,
        kind=kind,
        played=len(games if kind else history),
        is_full=len(history) >= MAX_GAMES,
        best=max((bests[name] for name in compared if name in bests), default=None),
        average=sum(ranked) / len(ranked) if ranked and (kind or len(kinds) == 1) else None,
        streak=streak((row["day"] for row in tables[DAILIES.name] if row["game"] == game), today),
        bests=bests,
        charted=charted,
        recent=games[-CHARTED:],
        by_day=_by_day(games, charted, local_date)[-CHARTED:],
    )


def _bests(tables: Mapping[str, list[Any]], game: str, history: list[Game]) -> dict[str, int]:
    """The best score of each kind. Records outlive the games that set them."""
    scores = [(row["score"], row["variant"]) for row in history if row["ranked"]]
    scores += [(row["score"], row["variant"]) for row in tables[BESTS[game].name]]
    if game == "rgb":
        scores += [(row["rounds"], row["difficulty"]) for row in tables[HIGH_SCORES.name]]
    return {kind: score for score, kind in sorted(scores)}


def _by_day(
    games: list[Any], kind: str, local_date: Callable[[float], date]
) -> list[tuple[date, int]]:
    mode, days = mode_of(kind), defaultdict(list)
    for row in games:
        has_rung = mode.adapts and is_count(row.get("rung"))
        has_accuracy = (
            mode.mixes and row["ranked"] and is_count(row.get("rounds")) and row["rounds"]
        )
        if has_rung or has_accuracy:
            days[local_date(moment(row))].append(row)
    if mode.adapts:
        return sorted((day, rows[-1]["rung"] + 1) for day, rows in days.items())

    def accuracy(rows: list[Any]) -> int:
        possible: int = mode.points * sum(row["rounds"] for row in rows)
        scored: int = sum(row["score"] for row in rows)
        return round(100 * scored / possible)

    return sorted((day, accuracy(rows)) for day, rows in days.items())
