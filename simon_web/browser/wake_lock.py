"""Keeps the screen from going to sleep, as it would while a player only watches or thinks."""

import asyncio
from contextlib import suppress

from simon_web.browser import clock
from simon_web.browser.bridge import JsException, window

# A browser need never end a lock, so a game that is left on a table would drain the battery.
LONGEST_IDLE = 3 * 60 * 1000  # In milliseconds.


class WakeLock:
    def __init__(self) -> None:
        self._is_wanted = False
        self._pressed_at = 0.0
        self._holder: asyncio.Task[None] | None = None
        self._done = asyncio.Event()

    def hold(self, *, when: bool) -> None:
        if when != self._is_wanted:
            self._is_wanted = when
            self.renew()

    def renew(self) -> None:
        """The player has pressed something, so ask again for a lock that ended or was refused."""
        self._pressed_at = window.performance.now()
        if not self._is_wanted:
            self._done.set()
        elif self._done.is_set() or not self._holder or self._holder.done():
            self._done = asyncio.Event()
            self._holder = asyncio.create_task(_hold_until(self._done))

    def end_if_idle(self) -> None:
        if self._is_wanted and clock.since(self._pressed_at) > LONGEST_IDLE:
            self._done.set()


async def _hold_until(done: asyncio.Event) -> None:
    # A browser may lack the lock, or refuse it to save its battery. The game plays on either way.
    with suppress(AttributeError, JsException):
        lock = await window.navigator.wakeLock.request("screen")
        await done.wait()
        await lock.release()
