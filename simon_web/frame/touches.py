"""Mends two things that Chromium does with fingers."""

from simon_web.browser.bridge import Js, document, js, window
from simon_web.browser.dom import closest, field, find, listen
from simon_web.frame.slips import guard


def watch() -> None:
    listen(find("#rgb-round"), "pointerup", _click_beside_thumb)
    for event in ("pointerdown", "pointercancel"):
        listen(document, event, _undo_slide_of_scroll)


def _click_beside_thumb(event: Js) -> None:
    """While a thumb rests on the screen, another finger's tap gives no click."""
    is_second = field(event, "pointerType") == "touch" and not event.isPrimary
    if is_second and (button := closest(event, "button")):
        is_on_it = button.contains(document.elementFromPoint(event.clientX, event.clientY))
        if is_on_it and guard.count_pointer(event):
            button.click()


def _undo_slide_of_scroll(event: Js) -> None:
    """A touch on a slider's track sets it at once, even if the touch then turns into a scroll."""
    if not (slider := closest(event, "input[type=range]")):
        return
    if event.type == "pointerdown":
        slider.dataset.before = slider.value
    elif slider.value != slider.dataset.before:
        slider.value = slider.dataset.before
        slider.dispatchEvent(window.Event.new("input", js({"bubbles": True})))
