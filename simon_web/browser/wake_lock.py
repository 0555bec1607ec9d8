"""Keeps the screen from going to sleep, as it would while a player only watches or thinks."""

import asyncio
from contextlib import suppress

from simon_web.browser.bridge import JsException, window

_holders: list[tuple[asyncio.Event, asyncio.Task[None]]] = []  # One while held, and none otherwise.


def hold(*, when: bool) -> None:
    if when and not _holders:
        done = asyncio.Event()
        _holders.append((done, asyncio.create_task(_hold_until(done))))
    elif _holders and not when:
        done, _ = _holders.pop()
        done.set()


async def _hold_until(done: asyncio.Event) -> None:
    # A browser may lack the lock, or refuse it to save its battery. The game plays on either way.
    with suppress(AttributeError, JsException):
        lock = await window.navigator.wakeLock.request("screen")
        await done.wait()
        await lock.release()
