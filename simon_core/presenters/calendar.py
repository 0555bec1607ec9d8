"""The calendar on Scores: five weeks of dailies, and the way into any date's."""

from datetime import date, timedelta
from typing import NamedTuple

from simon_core.presenters.today import Tile, tile
from simon_core.records.game import KINDS
from simon_core.records.log import Log

DAYS = 5 * 7


class Streaks(NamedTuple):
    current: int
    longest: int
    calendar: dict[date, dict[str, int]]  # Each date's scores, up to today.


class Day(NamedTuple):
    date: date
    tiles: dict[str, Tile]  # By kind.


def streaks(log: Log, today: date) -> Streaks:
    history = log.history
    days = (today - timedelta(ago) for ago in reversed(range(DAYS)))
    scores = {day: {k: game.score for k, game in history.dailies(day).items()} for day in days}
    return Streaks(history.streak(today), history.longest_streak(today), scores)


def day_view(log: Log, day: date) -> Day:
    return Day(day, {kind: tile(log, kind, day) for kind in KINDS})


def whole_weeks(today: date, first_weekday: int) -> list[date]:
    """The dates that the calendar shows, with today in the last week."""
    last = today + timedelta((first_weekday - 1 - today.weekday()) % 7)
    return [last - timedelta(ago) for ago in reversed(range(DAYS))]
