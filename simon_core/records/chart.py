"""How a player has done in one kind of game, from their first game of it to their last."""

from collections.abc import Callable, Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from simon_core.records.game import Game, is_contest
from simon_core.rgb.modes import Mode, mode_of

COMPARED = 10  # The trend sets this many of the last games against as many of the first.
LINE_POINTS = 12  # At most. With more games than this, each point is an average.


class Measure(Enum):
    SCORE = auto()
    LEVEL = auto()  # Where a game of Learn ended.
    ACCURACY = auto()  # Mix's points, in percent of the most that a game can score.


Dot = tuple[int, float]  # A place in the order of play, and a value.


class Chart(NamedTuple):
    variant: str
    measure: Measure
    dots: list[Dot]  # The games that the line and the trend are of.
    others: list[Dot]  # Games from links, which set no best. Practice has no best, so no others.
    line: list[Dot]
    top: int  # Of the scale, which starts at 0. It is even, so that its middle is whole.
    days: list[date]  # Of the first, the middle and the last game.
    trend: tuple[float, float] | None  # The averages of the first games and of the last.

    @property
    def games(self) -> int:
        return len(self.dots) + len(self.others)


def chart(games: Sequence[Game], local_date: Callable[[int], date]) -> Chart:
    """Of one or more games of one variant, with the oldest first."""
    variant = games[0].variant
    mode = mode_of(variant)
    measure, games, values = _measured(games, mode)
    has_best = is_contest(games[0].kind, variant)
    dots: list[Dot] = []
    others: list[Dot] = []
    for game, dot in zip(games, enumerate(values), strict=True):
        (others if has_best and not game.is_ranked else dots).append(dot)
    # A player whose every game came from a link still sees how they have done.
    followed = dots or others
    scale = {Measure.LEVEL: len(mode.ladder), Measure.ACCURACY: 100}.get(measure, mode.top_score)
    top = max(round(max(values)), scale or 1)
    days = [local_date(games[place].started) for place in (0, len(games) // 2, -1)]
    line, trend = _line(followed), _trend(followed)
    return Chart(variant, measure, dots, others, line, top + top % 2, days, trend)


def _measured(games: Sequence[Game], mode: Mode) -> tuple[Measure, Sequence[Game], Sequence[float]]:
    """What to chart, the games that have it, and its value in each."""
    if mode.adapts and (some := [game for game in games if game.level]):
        return Measure.LEVEL, some, [game.level for game in some]
    if mode.mixes and mode.top_score:
        return Measure.ACCURACY, games, [100 * game.score / mode.top_score for game in games]
    return Measure.SCORE, games, [game.score for game in games]


def _line(dots: list[Dot]) -> list[Dot]:
    """Evenly spaced points, each at the average of the games around it."""
    if len(dots) <= LINE_POINTS:
        return dots
    reach = len(dots) // LINE_POINTS
    middles = (round(point * (len(dots) - 1) / (LINE_POINTS - 1)) for point in range(LINE_POINTS))
    return [(dots[at][0], _mean(dots[max(at - reach, 0) : at + reach + 1])) for at in middles]


def _trend(dots: list[Dot]) -> tuple[float, float] | None:
    if len(dots) < 2 * COMPARED:
        return None
    return _mean(dots[:COMPARED]), _mean(dots[-COMPARED:])


def _mean(dots: list[Dot]) -> float:
    return sum([value for _, value in dots]) / len(dots)
