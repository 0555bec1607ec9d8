"""Keeps slips from the page's controls. `simon_core.presenters.slips` says which presses they are.

A control has been replaced if it is disabled, hidden or behind a dialog, if it has moved from under
the pointer, or if it has `data-once`, so that one press uses it up. iOS counts every click as a
first one, which is why presses are compared by time and place.
"""

from math import inf

from simon_core.presenters.slips import POINTERS, Press, is_slip
from simon_web.browser import clock
from simon_web.browser.bridge import Js, document, optional, window
from simon_web.browser.dom import closest, field, listen

CONTROLS = "button, a, input, select, textarea, summary, dialog"
IME_KEY = 229  # The `keyCode` of a key that an input method has taken.


class SlipGuard:
    def __init__(self) -> None:
        self._last = Press()
        self._control: Js | None = None  # The last press's. A shortcut has none.
        self._pad: Js | None = None  # The one that the pointer went down on.
        self._pointer = "mouse"  # A click does not say whether a finger has made it.
        self._missed_at = -inf

    def watch(self) -> None:
        listen(document, "pointerdown", self._on_pointerdown, capture=True)
        listen(document, "pointerup", self._on_pointerup, capture=True)
        listen(document, "mousedown", self._on_mousedown, capture=True)
        listen(document, "click", self._on_click, capture=True)
        listen(document, "keydown", self._on_keydown, capture=True)
        listen(document, "input", self._on_change, capture=True)
        listen(window, "hashchange", self._on_change)

    def note_miss(self) -> None:
        """A miss has opened an ending, under fingers that are still tapping."""
        self._missed_at = window.performance.now()

    def count_pointer(self, event: Js) -> bool:
        """Take this event as its pointer's press, and say whether that counts."""
        press, control = self._by_pointer(event)
        if counts := not self._stops(event, press, control):
            self._last, self._control = press, control
        return counts

    def _on_pointerdown(self, event: Js) -> None:
        """A pad moves on the way down, and may lie under the dialog that a first tap closed."""
        self._pointer = "touch" if field(event, "pointerType") == "touch" else "mouse"
        self._pad = closest(event, "[data-pad]")
        follows_pad = self._control and self._control.matches("[data-pad]")
        if self._pad and not follows_pad and self._stops(event, *self._by_pointer(event)):
            self._pad = None

    def _on_pointerup(self, event: Js) -> None:
        """The click of the press that has lost the game can land on the ending."""
        if self._pad:
            self._last, self._control = self._by_pointer(event)[0], self._pad

    def _on_mousedown(self, event: Js) -> None:
        """A slider, a menu and a field do not wait for the click."""
        if not closest(event, "[data-pad]"):
            self._stops(event, *self._by_pointer(event))

    def _on_click(self, event: Js) -> None:
        if not field(event, "detail"):  # A click with no place comes from a key or a screen reader.
            if self._last.way not in ("Enter", " ", *POINTERS):
                self._last = Press()
        # In Firefox, a label passes its click on to its input with no place.
        elif not closest(event, "[data-pad]") and field(event, "clientX"):
            self.count_pointer(event)

    def _on_keydown(self, event: Js) -> None:
        if field(event, "keyCode") == IME_KEY:  # The Enter that confirms its text presses nothing.
            return
        press, control = _by_key(event)
        if field(event, "repeat"):  # A key that is held is one press, however long it lasts.
            press = press._replace(time=self._last.time)
        # Shortcuts, pads and swatches are for fast play, and keys such as Tab only move the focus.
        plays = press.way != "Escape" and (not control or closest(event, "[data-pad], .swatch"))
        moves = len(press.way) > 1 and press.way not in ("digit", "Enter", "Escape")
        counts = plays or moves or not self._stops(event, press, control)
        if counts and press.way != "Shift":  # On AZERTY, it comes before each digit.
            self._last, self._control = press, control

    def _on_change(self, event: Js) -> None:
        """After a change that the last press did not make, the next press is no repeat of it."""
        control, changed = self._control, closest(event, "input")
        if not (control and (control.contains(changed) if changed else control.matches("a"))):
            self._last = Press()

    def _stops(self, event: Js, press: Press, control: Js | None) -> bool:
        replaced = press.way == self._last.way and self._is_replaced(control)
        if slip := is_slip(press, self._last, replaced=replaced, missed_at=self._missed_at):
            swallow(event)
        return slip

    def _is_replaced(self, pressed: Js | None) -> bool:
        last = self._control
        if pressed == last:
            return bool(last and last.hasAttribute("data-once"))
        if not last or last.matches(":disabled") or not last.getClientRects().length:
            return True
        if self._last.way in POINTERS:
            return not last.contains(document.elementFromPoint(*self._last.place))
        dialog = optional(document.querySelector("dialog[open]"))
        return bool(dialog and not dialog.contains(last))

    def _by_pointer(self, event: Js) -> tuple[Press, Js | None]:
        # A label and its input are one control, and so are all the swatches.
        control = closest(event, "label, #swatches") or closest(event, CONTROLS)
        place = field(event, "clientX", 0), field(event, "clientY", 0)
        return Press(self._pointer, clock.time_of(event), place), control or closest(event, "*")


guard = SlipGuard()


def swallow(event: Js) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()


def _by_key(event: Js) -> tuple[Press, Js | None]:
    key = str(field(event, "key", ""))
    is_digit = key.isdecimal() or str(field(event, "code")).startswith("Digit")
    entry = closest(event, "input, select, textarea")
    if key == "Escape":
        control = optional(document.querySelector("dialog[open]")) or entry
    elif key == "Enter" and entry:
        control = _submit_button(entry) or entry
    else:
        control = closest(event, "*") if key in ("Enter", " ") else entry
    return Press("digit" if is_digit else key, clock.time_of(event)), control


def _submit_button(entry: Js) -> Js | None:
    """The button that Enter presses from this field."""
    controls = entry.form.elements if optional(entry.form) else ()
    return next((control for control in controls if control.type == "submit"), None)
