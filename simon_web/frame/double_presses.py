"""Keeps the second half of a double press off whatever its first half has brought up.

A double tap would otherwise open Settings and shut it again, or turn Stop into Watch again. iOS
counts every click as a first one, so this goes by time and place. Pads move on the way down,
before any click, so a fast press on one is never lost.
"""

from math import dist, inf

from simon_web.browser.bridge import Js, document
from simon_web.browser.dom import closest, field, listen

CLICK_TIME = 500  # In milliseconds.
CLICK_DISTANCE = 24  # In CSS pixels.
KEY_TIME = 600


class DoublePressGuard:
    def __init__(self) -> None:
        self._pad: Js | None = None  # The one that the pointer went down on.
        self._forget()
        listen(document, "pointerdown", self._on_pointerdown)  # After the pad has sounded.
        listen(document, "pointerup", self._on_pointerup, capture=True)
        listen(document, "click", self._on_click, capture=True)
        listen(document, "keydown", self._on_keydown, capture=True)
        # A press that follows a change to a field is a new wish, however soon it comes.
        listen(document, "input", lambda _: self._forget(), capture=True)

    def _forget(self) -> None:
        self._click: tuple[float, tuple[float, float], Js] = (-inf, (0, 0), None)
        self._key = (-inf, "")

    def _on_pointerdown(self, event: Js) -> None:
        self._pad = closest(event, "[data-pad]")

    def _on_pointerup(self, event: Js) -> None:
        """The ending that a wrong pad brings up can move a button under the same finger."""
        if self._pad:
            self._click = event.timeStamp, _place(event), self._pad

    def _on_click(self, event: Js) -> None:
        if not field(event, "detail") or closest(event, "[data-pad]"):
            return  # A click from the keyboard has no place.
        control = closest(event, "button, a, label, summary, dialog") or field(event, "target")
        time, place, last_control = self._click
        is_near = dist(_place(event), place) < CLICK_DISTANCE
        is_second = is_near and event.timeStamp - time < CLICK_TIME
        # The same control may be pressed twice, as Mute is, unless it is marked as acting once.
        if is_second and (control != last_control or closest(event, "[data-once]")):
            _swallow(event)
            control = last_control
        self._click = event.timeStamp, _place(event), control

    def _on_keydown(self, event: Js) -> None:
        """The key that lost a game must not type initials, nor a second Enter spend a try."""
        key = str(field(event, "key", ""))
        key = "digit" if key.isdecimal() or "Digit" in str(field(event, "code")) else key
        time, last_key = self._key
        is_second = key == last_key and (
            field(event, "repeat") or event.timeStamp - time < KEY_TIME
        )
        is_guarded = key in ("digit", "Enter", " ") and closest(
            event, "#rgb-naming, #mixer, #mix-try"
        )
        if is_second and is_guarded:
            _swallow(event)
        else:
            self._key = event.timeStamp, key


def _place(event: Js) -> tuple[float, float]:
    return field(event, "clientX", 0), field(event, "clientY", 0)


def _swallow(event: Js) -> None:
    event.preventDefault()
    event.stopPropagation()
