"""Draws each game's card of records."""

from simon_core.presenters.scores import ScoresView
from simon_core.scores.formats import Closest
from simon_core.scores.summary import Summary
from simon_web.browser.bridge import Js, js
from simon_web.browser.dom import find, make, picture, put, row, show
from simon_web.browser.samples import captioned_sample
from simon_web.scores import words


def draw(view: ScoresView, before: ScoresView | None) -> None:
    for game, summary in view.summaries.items():
        has_records = summary.kinds or summary.streak
        parts = [*_figures(summary), *_chart(summary), *_bests(summary)] if has_records else []
        if game == "rgb" and view.closest:
            parts += _closest(view.closest, view.notation)
        put(f"#{game}-records .records", *parts or [make("p", words.EMPTY, className="quiet")])
        _draw_filter(f"#{game}-records select", summary)
    put("#import-status", words.outcome(view.outcome))
    if view.outcome and not (before and before.outcome is view.outcome):
        # What an import adds to the cards above can push its report off the screen.
        find("#import-status").scrollIntoView(js({"block": "nearest"}))


def _draw_filter(menu: str, summary: Summary) -> None:
    options = (make("option", words.kind_name(kind), value=kind) for kind in ["", *summary.kinds])
    put(menu, *options)
    find(menu).value = summary.kind
    show(menu, when=summary.kinds)


def _figures(summary: Summary) -> list[Js]:
    figures = words.figures(summary).items()
    items = (make("div", make("dt", name), make("dd", value)) for name, value in figures)
    note = [make("small", words.FULL_HISTORY)] if summary.is_full else []
    return [make("dl", *items, className="figures"), *note]


def _chart(summary: Summary) -> list[Js]:
    if not (bars := words.bars(summary)):
        return []
    top = max(bar.value for bar in bars) or 1
    chart = make("div", *(_bar(bar, top) for bar in bars), className="chart")
    caption = make("figcaption", words.chart_caption(summary))
    return [make("figure", picture(chart, words.chart_description(bars)), caption)]


def _bar(bar: words.Bar, top: int) -> Js:
    column = make("i", className="" if bar.counts else "hollow")
    column.style.setProperty("--share", bar.value / top)
    return make("div", str(bar.value), column, make("span", bar.day))


def _bests(summary: Summary) -> list[Js]:
    if summary.kind or not summary.bests:
        return []
    ranking = sorted(summary.bests.items(), key=lambda best: -best[1])
    rows = (row(words.kind_name(kind), score) for kind, score in ranking)
    head = make("tr", *(make("th", name, scope="col") for name in words.BEST_COLUMNS))
    return [make("table", make("thead", head), make("tbody", *rows))]


def _closest(pair: Closest, notation: str) -> list[Js]:
    samples = (captioned_sample((r, g, b), notation) for r, g, b in (pair["answer"], pair["decoy"]))
    return [make("h3", words.CLOSEST), make("div", *samples, className="pair")]
