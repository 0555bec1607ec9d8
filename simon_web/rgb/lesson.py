"""Draws what teaches: a color's channels as bars, alone or against those of a wrong pick."""

from simon_core.rgb.channels import CHANNELS, values_of
from simon_core.rgb.color import Rgb
from simon_core.rgb.notation import NOTATIONS
from simon_web.browser.bridge import Js
from simon_web.browser.dom import make, verbatim
from simon_web.browser.samples import captioned_sample, sample
from simon_web.rgb import words

EXAMPLE = (255, 136, 0)


def whole(answer: Rgb, picked: Rgb | None, notation: str) -> list[Js]:
    """The colors side by side, the largest difference in words, and the bars."""
    samples = [captioned_sample(answer, notation, words.ANSWER, words.likeness(answer))]
    if not picked:
        return [make("div", *samples, className="pair"), bars(answer, None, notation)]
    samples.append(captioned_sample(picked, notation, words.YOURS, words.likeness(picked)))
    sentence = make("p", words.difference(picked, answer, notation))
    return [make("div", *samples, className="pair"), sentence, bars(answer, picked, notation)]


def example(notation: str) -> list[Js]:
    value = NOTATIONS[notation](EXAMPLE)
    return [sample(EXAMPLE, value), verbatim("b", value), bars(EXAMPLE, None, notation)]


def bars(answer: Rgb, picked: Rgb | None, notation: str) -> Js:
    names = [make("th", channel.name.capitalize(), scope="col") for channel in CHANNELS[notation]]
    rows = [_cells(answer, notation)]
    if picked:
        names.insert(0, make("td"))
        rows.append(_cells(picked, notation))
        for cells, heading in zip(rows, (words.ANSWER, words.YOURS), strict=True):
            cells.insert(0, make("th", heading, scope="row"))
    body = make("tbody", *(make("tr", *cells) for cells in rows))
    return make("table", make("thead", make("tr", *names)), body, className="bars")


def _cells(color: Rgb, notation: str) -> list[Js]:
    cells = []
    for channel, value in zip(CHANNELS[notation], values_of(color, notation), strict=True):
        bar = make("i", className=channel.name)
        bar.style.setProperty("--share", value / channel.top)
        cells.append(make("td", make("div", verbatim("span", channel.write(value)), bar)))
    return cells
