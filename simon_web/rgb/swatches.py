"""Draws the choices of a round."""

from functools import cache

from simon_core.rgb.game import Phase, State
from simon_core.rgb.notation import NOTATIONS
from simon_web.browser.bridge import Js
from simon_web.browser.dom import find, keep_focus_in, put, verbatim
from simon_web.browser.samples import paint, patch
from simon_web.rgb import words


def draw(state: State, notation: str) -> None:
    choices, board = state.choices if state.running else (), find("#swatches")
    if board.childElementCount != len(choices):
        put("#swatches", *map(_swatch, range(len(choices))))
        board.dataset.count = len(choices)
    for index, color in enumerate(choices):
        swatch = paint(_swatch(index), color)
        swatch.disabled = state.phase is not Phase.PICKING
        mark = "right" if color == state.answer else "wrong" if color == state.picked else ""
        swatch.dataset.mark = mark = mark if state.picked else ""
        value = NOTATIONS[notation](color) if state.phase is Phase.REVIEW else ""
        swatch.lastElementChild.textContent = value
        swatch.setAttribute("aria-label", words.choice(index, value, mark))


def keep_focus(*, picking: bool) -> None:
    keep_focus_in(find("#swatches"), ".swatch", enabled=picking)


@cache
def _swatch(index: int) -> Js:
    swatch = patch("button", "swatch", verbatim("span", ""))
    swatch.dataset.key = index + 1
    return swatch
