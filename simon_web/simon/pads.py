"""The pads as an input: by mouse, touch, keyboard or assistive technology, a press is one move."""

from collections.abc import Callable
from math import inf

from simon_core.presenters.slips import Press
from simon_core.simon import Color
from simon_web.browser import clock
from simon_web.browser.bridge import Js
from simon_web.browser.dom import closest, field, find, focus_group_on_click, listen
from simon_web.frame.keys import is_modified

# Milliseconds after a pointer's release within which a click is only that press's echo.
_ECHO = 600
_SIMULATED_ECHO = 10


def pad(color: Color) -> Js:
    return find(f"[data-pad={color}]")


class PadInput:
    """Moves on the way down. A click moves only if no pointer has already made that move."""

    def __init__(self, press: Callable[[Color, Press], None]) -> None:
        self._press = press
        self._released_at = -inf
        self._click_due = False
        console = find("#console")
        listen(console, "pointerdown", self._on_pointerdown)
        listen(console, "pointerup", self._on_pointerup)
        listen(console, "click", self._on_click)
        listen(console, "keydown", self._on_key)
        listen(console, "keyup", self._on_key)
        listen(console, "contextmenu", self._on_contextmenu)
        focus_group_on_click("#console")

    def _on_pointerdown(self, event: Js) -> None:
        if field(event, "button") == 0:
            self._move(event)

    def _on_pointerup(self, event: Js) -> None:
        self._released_at, self._click_due = clock.time_of(event), True

    def _on_click(self, event: Js) -> None:
        since = clock.time_of(event) - self._released_at
        # A click with no detail is assistive technology's, which may simulate a pointer first.
        echo = (
            since < _ECHO if field(event, "detail") else self._click_due and since < _SIMULATED_ECHO
        )
        self._click_due = False
        if not echo:
            self._move(event)

    def _on_key(self, event: Js) -> None:
        activates = field(event, "key") in ("Enter", " ") and not is_modified(event)
        if activates and closest(event, "[data-pad]"):
            event.preventDefault()  # The browser would follow the key with a click of its own.
            if event.type == "keydown" and not field(event, "repeat"):
                self._move(event)

    def _on_contextmenu(self, event: Js) -> None:
        if field(event, "pointerType") == "touch":  # A finger that lingers would open a menu.
            event.preventDefault()

    def _move(self, event: Js) -> None:
        if target := closest(event, "[data-pad]"):
            how = Press(field(event, "pointerType", "key"), clock.time_of(event))
            self._press(Color(target.dataset.pad), how)
