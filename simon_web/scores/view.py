"""Draws the streak's card and each game's card of records, and only those that have changed."""

from collections.abc import Sequence

from simon_core.presenters.scores import ScoresView
from simon_core.rgb.coach import Lean
from simon_core.scores.formats import Closest
from simon_core.scores.streaks import Streaks
from simon_core.scores.summary import Summary
from simon_web.browser.bridge import Js, js
from simon_web.browser.dom import changed, find, make, picture, put, show
from simon_web.browser.samples import captioned_sample
from simon_web.frame.words import coach
from simon_web.scores import words
from simon_web.scores.chart import chart


def draw(view: ScoresView, before: ScoresView | None) -> None:
    year = view.today.year
    if changed("#streaks", "streaks", view.streaks):
        put("#streaks", *_streaks(view.streaks, year))
    for game, summary in view.summaries.items():
        card, lean = f"#{game}-records", view.lean if game == "rgb" else None
        if changed(card, "records", (summary, year, lean, summary.closest and view.notation)):
            records = _records(summary, lean, view.notation)
            put(f"{card} .records", *_progress(game, summary, year), *records)
            _draw_filter(f"{card} select", summary)
    put("#import-status", words.outcome(view.outcome))
    if view.outcome and not (before and before.outcome is view.outcome):
        # What an import adds to the cards above can push its report off the screen.
        find("#import-status").scrollIntoView(js({"block": "nearest"}))


def _streaks(streaks: Streaks, this_year: int) -> list[Js]:
    weekdays = (make("small", words.weekday(day)) for day in list(streaks.calendar)[:7])
    days = (make("b" if done else "span", str(day.day)) for day, done in streaks.calendar.items())
    calendar = make("div", *weekdays, *days, className="calendar")
    return [
        make("h2", words.DAILY),
        _figures(words.streak_figures(streaks), {}),
        picture(calendar, words.calendar_description(streaks, this_year)),
    ]


def _draw_filter(menu: str, summary: Summary) -> None:
    if changed(menu, "variants", summary.variants):
        variants = ["", *summary.variants]
        put(
            menu,
            *(
                make("option", words.name_of_variant(variant), value=variant)
                for variant in variants
            ),
        )
    find(menu).value = summary.variant
    show(menu, when=summary.variants)


def _progress(game: str, summary: Summary, this_year: int) -> list[Js]:
    trend = make("p", *_sentence(words.trend(summary.progress)), id=f"{game}-trend")
    if not summary.variants:
        return [make("p", words.EMPTY, className="quiet"), trend]
    charts = [chart(summary.progress, this_year)] if summary.progress else []
    return [_figures(words.figures(summary), words.notes(summary)), *charts, trend]


def _records(summary: Summary, lean: Lean | None, notation: str) -> list[Js]:
    parts = []
    if lean:
        bulb = find("#rgb-coach .icon").cloneNode(True)
        parts.append(make("p", bulb, make("span", *_sentence(coach(lean))), id="scores-coach"))
    if len(summary.bests) > 1 and not summary.variant:
        parts += _bests(summary.bests)
    if summary.closest:
        parts += _closest(summary.closest, notation)
    if summary.is_full:
        parts.append(make("small", words.FULL_HISTORY))
    return parts


def _sentence(parts: Sequence[str]) -> list[Js | str]:
    """The second of its parts is bold."""
    return [make("b", part) if index == 1 else part for index, part in enumerate(parts)]


def _figures(figures: dict[str, str], notes: dict[str, str]) -> Js:
    items = (_term(name, figure, notes.get(name, "")) for name, figure in figures.items())
    return make("dl", *items, className="figures")


def _bests(bests: dict[str, int]) -> list[Js]:
    ranking = sorted(bests.items(), key=lambda best: -best[1])
    items = (_term(words.name_of_variant(variant), str(score)) for variant, score in ranking)
    return [make("h3", words.BESTS), make("dl", *items, className="bests")]


def _term(name: str, *details: str) -> Js:
    return make("div", make("dt", name), *(make("dd", detail) for detail in details if detail))


def _closest(pair: Closest, notation: str) -> list[Js]:
    samples = (captioned_sample((r, g, b), notation) for r, g, b in (pair["answer"], pair["decoy"]))
    return [make("h3", words.CLOSEST), make("div", *samples, className="pair")]
