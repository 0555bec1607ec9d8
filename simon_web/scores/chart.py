"""Draws a player's progress: a dot for each game, and a line through them.

Each call to the browser is slow, so all the dots are one path, of strokes with round ends and next
to no length. The picture stretches to its box. Its labels stand outside it, as text that can grow.
"""

from simon_core.records.chart import Chart, Dot
from simon_web.browser.bridge import Js, document
from simon_web.browser.dom import make, picture
from simon_web.scores import words

_SIZE = 1000
_CROWDED = 120  # With more games than this, the dots are smaller.


def chart(progress: Chart, this_year: int) -> Js:
    last, rise = progress.games - 1, _SIZE / progress.top

    def places(dots: list[Dot]) -> list[str]:
        return [
            f"{place * _SIZE // last if last else _SIZE // 2} {_SIZE - int(value * rise)}"
            for place, value in dots
        ]

    def marks(dots: list[Dot]) -> str:
        return "".join([f"M{place}h.01" for place in places(dots)])

    others = marks(progress.others)
    paths = {
        "grid": "".join(f"M0 {height}H{_SIZE}" for height in (0, _SIZE // 2, _SIZE)),
        "rings": others,
        "holes": others,
        "games": marks(progress.dots),
        "line": "M" + "L".join(places(progress.line)),
    }
    plot = _svg("svg", {"viewBox": f"0 0 {_SIZE} {_SIZE}", "preserveAspectRatio": "none"})
    plot.append(*(_svg("path", {"class": name, "d": path}) for name, path in paths.items() if path))
    drawn = make(
        "div",
        _labels("scale", words.scale(progress)),
        plot,
        _labels("dates", words.dates(progress, this_year)),
        className="chart crowded" if progress.games > _CROWDED else "chart",
    )
    described = picture(drawn, words.chart_description(progress, this_year))
    return make("figure", make("figcaption", words.chart_caption(progress)), described)


def _labels(class_name: str, texts: list[str]) -> Js:
    return make("div", *(make("span", text) for text in texts), className=class_name)


def _svg(tag: str, attributes: dict[str, str]) -> Js:
    element = document.createElementNS("http://www.w3.org/2000/svg", tag)
    for name, value in attributes.items():
        element.setAttribute(name, value)
    return element
