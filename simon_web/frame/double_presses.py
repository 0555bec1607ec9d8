"""A press that was aimed at what was there a moment ago never acts on what has replaced it.

A double tap would otherwise open Settings and shut it again, and a second Escape would end the game
behind the dialog that the first one closed. So each press is compared with the one before it. It is
a slip if it is made in the same way within a moment, and the first one's control has been replaced.

    made by     in the same way                    a moment
    a pointer   at the same place                  500 ms
    a key       the same key, all digits as one    1 second

A control has been replaced if it is disabled, hidden or behind a dialog, if it has moved from under
the pointer, or if it has `data-once`, so that one press uses it up. Pads and swatches are for fast
play: they take every key, and one tap after another. iOS counts every click as a first one, which
is why this goes by time and place.
"""

from math import dist, inf
from typing import NamedTuple

from simon_web.browser.bridge import Js, document, optional, window
from simon_web.browser.dom import closest, field, listen

POINTER_MOMENT, KEY_MOMENT = 500, 1000  # In milliseconds.
SAME_PLACE = 24  # In CSS pixels.
CONTROLS = "button, a, input, select, textarea, summary, dialog"


class Press(NamedTuple):
    way: str = ""  # "pointer", "digit", or any other key's name.
    time: float = -inf
    control: Js = None  # None for a shortcut, which is aimed at the game as a whole.
    place: tuple[float, float] = (0, 0)


class DoublePressGuard:
    def __init__(self) -> None:
        self._last = Press()
        self._pad: Js | None = None  # The one that the pointer went down on.
        listen(document, "pointerdown", self._on_pointerdown, capture=True)
        listen(document, "pointerup", self._on_pointerup, capture=True)
        listen(document, "mousedown", self._on_mousedown, capture=True)
        listen(document, "click", self._on_click, capture=True)
        listen(document, "keydown", self._on_keydown, capture=True)
        listen(document, "input", self._on_input, capture=True)
        listen(window, "hashchange", self._on_hashchange)

    def _on_pointerdown(self, event: Js) -> None:
        """A pad moves on the way down, and may lie under the dialog that a first tap closed."""
        self._pad = closest(event, "[data-pad]")
        last = self._last
        follows_other = self._pad and last.control and not last.control.matches("[data-pad]")
        if follows_other and _is_slip(_by_pointer(event), last):
            swallow(event)
            self._pad = None

    def _on_pointerup(self, event: Js) -> None:
        """The click of the finger that has lost the game can land on the ending."""
        if self._pad:
            self._last = _by_pointer(event)._replace(control=self._pad)

    def _on_mousedown(self, event: Js) -> None:
        """A slider, a menu and a field do not wait for the click."""
        if not closest(event, "[data-pad]") and _is_slip(_by_pointer(event), self._last):
            swallow(event)

    def _on_click(self, event: Js) -> None:
        if not field(event, "detail"):  # A click with no place comes from a key or a screen reader.
            if self._last.way not in ("Enter", " ", "pointer"):
                self._last = Press()
        elif not closest(event, "[data-pad]"):
            press = _by_pointer(event)
            if _is_slip(press, self._last):
                swallow(event)
                press = press._replace(control=self._last.control)  # A third tap is a slip too.
            elif press.place == (0, 0):  # In Firefox, a label may pass on its click with no place.
                press = press._replace(place=self._last.place)
            self._last = press

    def _on_keydown(self, event: Js) -> None:
        press = _by_key(event)
        last = self._last._replace(time=press.time) if field(event, "repeat") else self._last
        is_play = press.way != "Escape" and (
            not press.control or closest(event, "[data-pad], .swatch")
        )
        only_moves = len(press.way) > 1 and press.way not in ("digit", "Enter", "Escape")
        if not (is_play or only_moves) and _is_slip(press, last):
            swallow(event)
        elif press.way != "Shift":  # On AZERTY, it comes before each digit.
            self._last = press

    def _on_input(self, event: Js) -> None:
        """A player who has changed something else since the last press is not repeating it."""
        if not (self._last.control and self._last.control.contains(closest(event, "input"))):
            self._last = Press()

    def _on_hashchange(self, _event: Js) -> None:
        """Nor is one who has gone to another address, unless that press took them there."""
        if not (self._last.control and self._last.control.matches("a")):
            self._last = Press()


def swallow(event: Js) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()


def _is_slip(press: Press, last: Press) -> bool:
    by_pointer = press.way == "pointer"
    moment = POINTER_MOMENT if by_pointer else KEY_MOMENT
    if press.way != last.way or press.time - last.time >= moment:
        return False
    if dist(press.place, last.place) >= SAME_PLACE:
        return False
    if press.control == last.control:
        return bool(press.control and press.control.hasAttribute("data-once"))
    if not _is_in_reach(last.control):
        return True
    return by_pointer and not last.control.contains(document.elementFromPoint(*last.place))


def _is_in_reach(control: Js | None) -> bool:
    if not control or control.matches(":disabled") or not control.getClientRects().length:
        return False
    dialog = optional(document.querySelector("dialog[open]"))
    return not dialog or bool(dialog.contains(control))


def _by_pointer(event: Js) -> Press:
    # A label passes its click on to the input inside it, so the two are one control.
    control = closest(event, "label") or closest(event, CONTROLS) or closest(event, "*")
    if swatch := closest(event, ".swatch"):  # So are all the swatches.
        control = swatch.parentElement
    place = field(event, "clientX", 0), field(event, "clientY", 0)
    return Press("pointer", event.timeStamp, control, place)


def _by_key(event: Js) -> Press:
    key = str(field(event, "key", ""))
    is_digit = key.isdecimal() or str(field(event, "code")).startswith("Digit")
    entry = closest(event, "input, select, textarea")
    if key == "Escape":
        control = optional(document.querySelector("dialog[open]")) or entry
    elif key == "Enter" and entry:
        control = _submit_button(entry) or entry
    else:
        control = closest(event, "*") if key in ("Enter", " ") else entry
    return Press("digit" if is_digit else key, event.timeStamp, control)


def _submit_button(entry: Js) -> Js | None:
    """The button that Enter presses from this field."""
    controls = entry.form.elements if optional(entry.form) else ()
    return next((control for control in controls if control.type == "submit"), None)
