"""Mends two things that Chromium does with fingers."""

from math import dist

from simon_core.presenters.slips import Press
from simon_web.browser import clock
from simon_web.browser.bridge import Js, document, js, window
from simon_web.browser.dom import closest, field, find, listen
from simon_web.frame.slips import guard

TOGETHER, LONGEST_TAP = 200, 500  # In milliseconds.
WOBBLE = 10  # How many CSS pixels a finger may move in a tap.


def watch() -> None:
    second_finger = _SecondFinger()
    listen(document, "pointerdown", second_finger.on_down)
    listen(find("#rgb-round"), "pointerup", second_finger.on_up)
    for event in ("pointerdown", "pointercancel"):
        listen(document, event, _undo_slide_of_scroll)


class _SecondFinger:
    """While a thumb rests on the screen, another finger's tap gives no click, so this makes one.

    A finger that stays or moves makes no tap, and nor do two that land on the swatches together.
    """

    def __init__(self) -> None:
        self._on_swatches = Press()  # The last finger to land there.
        self._landings: dict[int, Press] = {}  # By pointer, for the fingers that may be tapping.

    def on_down(self, event: Js) -> None:
        if field(event, "pointerType") != "touch":
            return
        down = _touch(event)
        if event.isPrimary or down.time - self._on_swatches.time < TOGETHER:
            self._landings.clear()
        else:
            self._landings[event.pointerId] = down
        if closest(event, "#swatches"):
            self._on_swatches = down

    def on_up(self, event: Js) -> None:
        if down := self._landings.pop(field(event, "pointerId"), None):
            up, button = _touch(event), closest(event, "button")
            is_tap = up.time - down.time < LONGEST_TAP and dist(up.place, down.place) < WOBBLE
            if is_tap and button and guard.count_pointer(event):
                button.click()


def _touch(event: Js) -> Press:
    return Press("touch", clock.time_of(event), (event.clientX, event.clientY))


def _undo_slide_of_scroll(event: Js) -> None:
    """A touch on a slider's track sets it at once, even if the touch then turns into a scroll."""
    if not (slider := closest(event, "input[type=range]")):
        return
    if event.type == "pointerdown":
        slider.dataset.before = slider.value
    elif slider.value != slider.dataset.before:
        slider.value = slider.dataset.before
        slider.dispatchEvent(window.Event.new("input", js({"bubbles": True})))
