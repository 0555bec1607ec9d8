"""Presses that were made before Python's first drawing was on the screen.

The boot script keeps one that comes while the files load. One that is made while Python holds the
thread is delivered only afterwards, to a page that the player has not yet seen. Both kinds go to
`start_early`, which never ends a saved game, and never to a control's own handler.
"""

import asyncio
from math import inf

from simon_core.presenters.app import App
from simon_web.browser import clock
from simon_web.browser.bridge import Js, document, take_early_press, window
from simon_web.browser.dom import callback, closest, field, find_all, listen
from simon_web.frame.slips import swallow


class EarlyPresses:
    """Make this before the first drawing, which may move or hide what a press was aimed at."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._places = [(c, c.getBoundingClientRect()) for c in find_all("[data-early]")]
        self._drawn_at = self._seen_at = inf
        listen(document, "click", self._on_press, capture=True)
        listen(document, "keydown", self._on_press, capture=True)

    def catch_up(self) -> None:
        """The first drawing is done: act on the press that the boot script has kept."""
        early = take_early_press()
        self._start(early and early.control, early.time if early else 0)
        self._drawn_at = window.performance.now()
        # A frame's callbacks run before it is painted, and a task that one queues runs after.
        loop = asyncio.get_running_loop()
        window.requestAnimationFrame(callback(lambda _: loop.call_soon(self._on_painted)))

    def _on_painted(self) -> None:
        self._seen_at = window.performance.now()

    def _on_press(self, event: Js) -> None:
        # Software that clicks for the player reads the page itself, and waits for no paint.
        if clock.time_of(event) >= (self._seen_at if event.isTrusted else self._drawn_at):
            return
        if event.type == "keydown" and field(event, "key") not in ("Enter", " "):
            return
        control = self._aim_of(event)
        if control or closest(event, "button"):  # Links have worked all along.
            swallow(event)
            if not self._app.screen.playing:
                self._start(control, clock.time_of(event))

    def _aim_of(self, event: Js) -> Js | None:
        if not field(event, "detail"):
            return closest(event, "[data-early]")
        for control, box in self._places:
            if box.left < event.clientX < box.right and box.top < event.clientY < box.bottom:
                return control
        return None

    def _start(self, control: Js | None, time: float) -> None:
        if control:
            self._app.start_early(control.dataset.early, clock.since(time))
        # audio.js has taken the audio for any press on Simon, even one that has come to nothing.
        if (view := self._app.view()).route != "simon" or not view.playing:
            self._app.services.sound.release()
