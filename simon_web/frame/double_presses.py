"""Keeps the second half of a double press off whatever its first half has brought up.

A double tap would otherwise open Settings and shut it again, or turn Stop into Watch again. iOS
counts every click as a first one, so this goes by time and place. Pads move on the way down,
before any click, so a fast press on one is never lost.
"""

from math import dist, inf

from simon_web.browser.bridge import Js, document
from simon_web.browser.dom import closest, field, listen

CLICK_TIME = 400  # In milliseconds.
CLICK_DISTANCE = 24  # In CSS pixels.
KEY_TIME = 600


class DoublePressGuard:
    def __init__(self) -> None:
        self._click: tuple[float, tuple[float, float], Js] = (-inf, (0, 0), None)
        self._key: tuple[float, str] = (-inf, "")
        listen(document, "click", self._on_click, capture=True)
        listen(document, "keydown", self._on_keydown, capture=True)
        listen(document, "input", self._on_input, capture=True)

    def _on_click(self, event: Js) -> None:
        if not field(event, "detail") or closest(event, "[data-pad]"):
            return  # A click from the keyboard has no place.
        control = closest(event, "button, a, label, summary, dialog") or field(event, "target")
        place = field(event, "clientX", 0), field(event, "clientY", 0)
        time, last_place, last_control = self._click
        is_second = event.timeStamp - time < CLICK_TIME and dist(place, last_place) < CLICK_DISTANCE
        # The same control may be pressed twice, as Mute is, unless it is marked as acting once.
        if is_second and (control != last_control or closest(event, "[data-once]")):
            _swallow(event)
            control = last_control
        self._click = event.timeStamp, place, control

    def _on_input(self, event: Js) -> None:
        """A click that follows a change to a field is a new wish, however soon it comes."""
        self._click = (-inf, (0, 0), None)

    def _on_keydown(self, event: Js) -> None:
        """The key that lost a game must not type in the box that then takes the focus."""
        key = str(field(event, "key", ""))
        key = "digit" if key.isdecimal() or "Digit" in str(field(event, "code")) else key
        time, last_key = self._key
        if not closest(event, "#rgb-naming"):
            self._key = event.timeStamp, key if key in ("digit", "Enter", " ") else "none"
        elif key == last_key and (field(event, "repeat") or event.timeStamp - time < KEY_TIME):
            _swallow(event)
        else:
            self._key = (-inf, "none")


def _swallow(event: Js) -> None:
    event.preventDefault()
    event.stopPropagation()
