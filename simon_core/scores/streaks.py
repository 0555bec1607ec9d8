"""Streaks of daily challenges. They go by local dates, so no change of clocks can upset them."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

# Time zones span 26 hours, so elsewhere on Earth it can be this many dates later.
DATES_AHEAD = 2
CALENDAR_DAYS = 28


class Streaks(NamedTuple):
    current: int
    longest: int
    calendar: dict[date, bool]  # Whether each of the latest dates was played. Today is the last.


def streak(played: Iterable[str], today: date) -> int:
    """How many of these dates are in a row, in a run that can still go on."""
    return _current(_runs(played), today)


def streaks(played: Iterable[str], today: date) -> Streaks:
    days = set(played)
    runs = _runs(days)
    latest = (today - timedelta(age) for age in reversed(range(CALENDAR_DAYS)))
    calendar = {day: day.isoformat() in days for day in latest}
    return Streaks(_current(runs, today), max(map(len, runs), default=0), calendar)


def _runs(played: Iterable[str]) -> list[range]:
    """Each run of dates in a row, as their ordinals."""
    days = {date.fromisoformat(day).toordinal() for day in set(played)}
    following = {day + 1 for day in days}
    return list(map(range, sorted(days - following), sorted(following - days)))


def _current(runs: list[range], today: date) -> int:
    # A run may end yesterday, or on a date that the player has already met in another time zone.
    day = today.toordinal()
    alive = (min(run.stop, day + DATES_AHEAD + 1) - run.start for run in runs if run.stop >= day)
    return max([0, *alive])
