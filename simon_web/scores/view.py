"""Draws the Scores screen, and of its cards only those that have changed."""

from simon_core.presenters.importing import Pasted
from simon_core.presenters.scores import ScoresView
from simon_core.records.summary import Summary
from simon_core.rgb.coach import Lean
from simon_web.browser import storage
from simon_web.browser.bridge import Js, js
from simon_web.browser.dom import (
    changed,
    emphasized,
    find,
    focus,
    make,
    put,
    rescue_focus,
    show,
)
from simon_web.browser.samples import captioned_sample
from simon_web.frame.words import coach
from simon_web.language import _
from simon_web.scores import calendar, recent, words
from simon_web.scores.chart import chart


def draw(view: ScoresView, before: ScoresView | None) -> None:
    year = view.today.year
    calendar.draw(view.streaks, view.today, view.day)
    for game, summary in view.summaries.items():
        card, lean = f"#{game}-records", view.lean if game == "rgb" else None
        if changed(card, "records", (summary, year, lean, summary.closest and view.notation)):
            records = _records(summary, lean, view.notation)
            put(f"{card} .records", *_progress(game, summary, year), *records)
            _draw_filter(f"{card} select", summary)
        recent.draw(game, view.recent[game], year)
    show("#scores-empty", when=view.is_empty and not view.question)
    show("#scores-unreadable", when=view.has_unreadable)
    show("#backup .erasure", when=view.streaks.current and storage.is_erased_when_away())
    show("#import-question", when=view.question)
    put("#import-contents", words.contents(view.question, year) if view.question else "")
    address = view.status.last_address if isinstance(view.status, Pasted) else ""
    if changed("#import-status", "status", (words.status(view.status), address)):
        link = [" ", make("a", _("Go to the challenge"), href=address)] if address else []
        put("#import-status", words.status(view.status), *link)
    # The cards above can push a question or a report off the screen.
    if view.question and not (before and before.question is view.question):
        find("#import-question").scrollIntoView(js({"block": "center"}))
        focus(find("#import-contents"))
    elif view.status and not (before and before.status is view.status):
        find("#import-status").scrollIntoView(js({"block": "nearest"}))
    if before and before.question and not view.question:
        rescue_focus(find("#import"))


def _draw_filter(menu: str, summary: Summary) -> None:
    if changed(menu, "variants", summary.variants):
        names = {variant: words.name_of_variant(variant) for variant in ["", *summary.variants]}
        put(menu, *(make("option", name, value=variant) for variant, name in names.items()))
    find(menu).value = summary.variant
    show(menu, when=summary.variants)


def _progress(game: str, summary: Summary, this_year: int) -> list[Js]:
    trend = make("p", *emphasized(words.trend(summary.chart)), id=f"{game}-trend")
    if not summary.variants:
        return [make("p", _(words.EMPTY), className="quiet"), trend]
    charts = [chart(summary.chart, this_year)] if summary.chart else []
    return [_figures(words.figures(summary), words.notes(summary)), *charts, trend]


def _records(summary: Summary, lean: Lean | None, notation: str) -> list[Js]:
    parts = []
    if lean:
        bulb = find("#rgb-coach .icon").cloneNode(True)
        parts.append(make("p", bulb, make("span", *emphasized(coach(lean))), id="scores-coach"))
    if len(summary.bests) > 1 and not summary.variant:
        parts += _bests(summary.bests)
    if summary.closest:
        samples = (captioned_sample(color, notation) for color in summary.closest)
        parts += [make("h3", _(words.CLOSEST)), make("div", *samples, className="pair")]
    return parts


def _figures(figures: dict[str, str], notes: dict[str, str]) -> Js:
    items = (_term(name, figure, notes.get(name, "")) for name, figure in figures.items())
    return make("dl", *items, className="figures")


def _bests(bests: dict[str, int]) -> list[Js]:
    ranking = sorted(bests.items(), key=lambda best: -best[1])
    items = (_term(words.name_of_variant(variant), str(score)) for variant, score in ranking)
    return [make("h3", _(words.BESTS)), make("dl", *items, className="bests")]


def _term(name: str, *details: str) -> Js:
    return make("div", make("dt", name), *(make("dd", detail) for detail in details if detail))
