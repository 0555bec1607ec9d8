"""The browser's time."""

import asyncio
from datetime import date

from simon_web.browser.bridge import Js, window

# Milliseconds. A wait that ends later than this has stalled, and catching up would rush the lights.
_TOLERANCE = 20


class Metronome:
    """Waits to absolute deadlines, so that lateness does not add up."""

    def __init__(self) -> None:
        self._performance = window.performance
        self._deadline = 0.0

    def cue(self) -> None:
        self._deadline = self._performance.now()

    async def wait(self, milliseconds: float) -> None:
        now = self._performance.now()
        if now - self._deadline > _TOLERANCE:
            self._deadline = now
        self._deadline += milliseconds
        await sleep(self._deadline - now)


async def sleep(milliseconds: float) -> None:
    await asyncio.sleep(milliseconds / 1000)


def now() -> int:
    return int(window.Date.now())


def today() -> date:
    """The player's local date, in the time zone that the device is in at this moment."""
    return _date(window.Date.new())


def minutes_until_tomorrow() -> int:
    """Rounded up. The browser knows when a change of clocks makes the day longer or shorter."""
    local = window.Date.new()
    midnight = window.Date.new(local.getFullYear(), local.getMonth(), local.getDate() + 1)
    return int(-((local.getTime() - midnight.getTime()) // 60_000))


def local_date(moment: int) -> date:
    return _date(window.Date.new(float(moment)))


def _date(local: Js) -> date:
    # An imported date can lie at the very end of the calendar, and a time zone can push it over.
    year = min(max(local.getFullYear(), date.min.year), date.max.year)
    return date(year, local.getMonth() + 1, local.getDate())


def time_of(event: Js) -> float:
    """When an event was made. iOS can stamp a keyboard's with 0."""
    return float(event.timeStamp or window.performance.now())


def since(timestamp: float) -> float:
    """Milliseconds from an event's timestamp to now."""
    return float(window.performance.now() - timestamp)
