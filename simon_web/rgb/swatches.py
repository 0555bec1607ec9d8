"""Draws the choices of a round."""

from functools import cache

from simon_core.rgb.game import Phase, State
from simon_core.rgb.notation import NOTATIONS
from simon_web.browser.bridge import Js
from simon_web.browser.dom import changed, enable, mark, put, verbatim
from simon_web.browser.samples import patch, repaint
from simon_web.rgb import words


def draw(state: State, notation: str) -> None:
    _lay_out(len(state.choices))
    for index, color in enumerate(state.choices):
        swatch = f".swatch[data-key='{index + 1}']"
        repaint(swatch, color)
        enable(swatch, when=state.phase is Phase.PICKING)
        verdict = "right" if color == state.answer else "wrong" if color == state.picked else ""
        verdict = verdict if state.picked else ""
        value = NOTATIONS[notation](color) if state.phase is Phase.REVIEW else ""
        mark(swatch, "data-mark", verdict)
        mark(swatch, "aria-label", words.choice(index, value, verdict))
        put(f"{swatch} span", value)


def clear() -> None:
    _lay_out(0)


def _lay_out(count: int) -> None:
    if changed("#swatches", "count", count):
        put("#swatches", *map(_swatch, range(count)))
        mark("#swatches", "data-count", str(count))


@cache
def _swatch(index: int) -> Js:
    swatch = patch("button", "swatch", verbatim("span", ""))
    swatch.dataset.key = index + 1
    return swatch
