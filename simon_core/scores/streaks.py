"""Streaks of daily challenges. They go by local dates, so no change of clocks can upset them."""

from collections.abc import Iterable
from datetime import date

# Time zones span 26 hours, so elsewhere on Earth it can be this many dates later.
DATES_AHEAD = 2


def streak(played: Iterable[str], today: date) -> int:
    """How many of these dates are in a row, in a run that can still go on."""
    days = {date.fromisoformat(day).toordinal() for day in played}
    # It may end yesterday, or on a date that the player has already met in another time zone.
    ends = range(today.toordinal() - 1, today.toordinal() + DATES_AHEAD + 1)
    return max(_run_length(days, last) for last in ends)


def _run_length(days: set[int], last: int) -> int:
    length = 0
    while last - length in days:
        length += 1
    return length
