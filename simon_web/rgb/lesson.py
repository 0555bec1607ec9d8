"""Draws what teaches: a color's channels as bars, alone or against those of a wrong pick."""

from simon_core.rgb.channels import CHANNELS, values_of
from simon_core.rgb.color import Rgb
from simon_core.rgb.game import Turn
from simon_web.browser.bridge import Js
from simon_web.browser.dom import changed, make, mark, put, verbatim
from simon_web.browser.samples import paint, patch
from simon_web.rgb import words


def draw(selector: str, turn: Turn | None, notation: str, *, named: bool = False) -> None:
    """Until a round is over, its bars have no name and no sample, which would give it away."""
    if not changed(selector, "turn", (turn, notation)):
        return
    if not turn:
        put(selector)
        return
    colors = {words.ANSWER: turn.answer}
    if turn.picked and turn.picked != turn.answer:
        colors[words.YOURS] = turn.picked
    names = (make("small", channel.name.capitalize()) for channel in CHANNELS[notation])
    rows = [[make("p", *names)], *([_bars(color, notation)] for color in colors.values())]
    if named or turn.picked:
        rows[0].insert(0, make("b"))
        for row, (name, color) in zip(rows[1:], colors.items(), strict=True):
            row.insert(0, make("b", paint(patch("span", "sample"), color), name))
    put(selector, *(make("div", *row) for row in rows))
    mark(selector, "data-notation", notation)


def _bars(color: Rgb, notation: str) -> Js:
    cells = []
    for channel, level in zip(CHANNELS[notation], values_of(color, notation), strict=True):
        bar = make("i", className=channel.name)
        bar.style.setProperty("--share", level / channel.top)
        cells.append(make("span", verbatim("data", words.explained(channel, level)), bar))
    return make("p", *cells)
