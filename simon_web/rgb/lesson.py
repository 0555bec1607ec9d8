"""Draws what teaches: a color's channels as bars, alone or against those of a wrong pick."""

from simon_core.rgb.channels import CHANNELS, Values, values_of
from simon_core.rgb.game import Turn
from simon_web.browser.bridge import Js
from simon_web.browser.dom import changed, make, mark, put, verbatim
from simon_web.browser.samples import paint, patch
from simon_web.language import _
from simon_web.rgb import teaching


def draw(selector: str, turn: Turn | None, notation: str, *, named: bool = False) -> None:
    """Until a round is over, its bars have no name and no sample, which would give it away."""
    if not changed(selector, "turn", (turn, notation)):
        return
    if not turn:
        put(selector)
        return
    due, got = values_of(turn.answer, notation), turn.values(notation)
    compared = [(_("Answer"), turn.answer, due)]
    if turn.picked and (turn.picked, got) != (turn.answer, due):
        compared.append((_("Yours"), turn.picked, got))
    names = (make("small", teaching.channel_name(channel)) for channel in CHANNELS[notation])
    rows = [[make("p", *names)], *([_bars(values, notation)] for *_named, values in compared)]
    if named or turn.picked:
        rows[0].insert(0, make("b"))
        for row, (name, color, _values) in zip(rows[1:], compared, strict=True):
            row.insert(0, make("b", paint(patch("span", "sample"), color), name))
    put(selector, *(make("div", *row) for row in rows))
    mark(selector, "data-notation", notation)


def _bars(values: Values, notation: str) -> Js:
    cells = []
    for channel, level in zip(CHANNELS[notation], values, strict=True):
        bar = make("i", className=channel.name)
        bar.style.setProperty("--share", level / channel.top)
        cells.append(make("span", verbatim("data", teaching.explained(channel, level)), bar))
    return make("p", *cells)
