"""Draws each game's card of records."""

from simon_core.presenters.scores import ScoresView
from simon_core.scores.formats import Best, Closest, Game
from simon_core.scores.summary import CHARTED, Summary
from simon_core.simon.modes import MODES
from simon_web.browser.bridge import Js
from simon_web.browser.dom import make, put, row
from simon_web.browser.samples import captioned_sample
from simon_web.scores import words
from simon_web.simon.words import mode_name


def draw(view: ScoresView, before: ScoresView | None) -> None:
    put("#simon-records .records", *_overview(view.simon), *_bests(view.bests))
    put("#rgb-records .records", *_overview(view.rgb), *_closest(view.closest, view.notation))
    put("#import-status", words.outcome(view.outcome))


def _overview(summary: Summary) -> list[Js]:
    if not (summary.played or summary.best or summary.streak):
        return []
    figures = {
        "Played": f"{summary.played:,}",
        "Best": str(summary.best),
        "Average": "—" if summary.average is None else f"{summary.average:.1f}",
        "Daily streak": str(summary.streak),
    }
    items = (make("div", make("dt", name), make("dd", value)) for name, value in figures.items())
    return [make("dl", *items, className="figures"), *_chart(summary.recent)]


def _chart(games: list[Game]) -> list[Js]:
    if not games:
        return []
    top = max(game["score"] for game in games) or 1
    chart = make("div", *(_bar(game, top) for game in games), className="chart")
    scores = ", ".join(f"{g['score']}{'' if g['ranked'] else ' (unranked)'}" for g in games)
    chart.style.setProperty("--bars", CHARTED)
    chart.setAttribute("role", "img")
    chart.setAttribute("aria-label", f"Scores, oldest first: {scores}")
    caption = f"Your last {len(games)} games, oldest first." if games[1:] else "Your last game."
    if not all(game["ranked"] for game in games):
        caption += " Hollow bars are unranked, and left out of your best and average."
    return [make("figure", chart, make("figcaption", caption))]


def _bar(game: Game, top: int) -> Js:
    bar = make("div", str(game["score"]), className="" if game["ranked"] else "unranked")
    bar.style.setProperty("--share", game["score"] / top)
    return bar


def _bests(bests: list[Best]) -> list[Js]:
    rows = []
    for best in sorted(bests, key=lambda best: -best["score"]):
        mode, _, option = best["variant"].partition("/")
        if mode in MODES:
            detail = f"to {option}" if MODES[mode].choice == "skill" else f"{option} ms"
            rows.append(row(f"{mode_name(mode)}, {detail}", best["score"]))
    head = make("tr", make("th", "Mode", scope="col"), make("th", "Best", scope="col"))
    return [make("table", make("thead", head), make("tbody", *rows))] if rows else []


def _closest(pairs: list[Closest], notation: str) -> list[Js]:
    if not pairs:
        return []
    pair = min(pairs, key=lambda pair: pair["distance"])
    colors = (pair["answer"], pair["decoy"])
    samples = (captioned_sample((r, g, b), notation) for r, g, b in colors)
    caption = f"{pair['distance']:.1f} apart (ΔE00), where about 2 is just noticeable."
    return [
        make("h3", "The closest colors you have told apart"),
        make("figure", make("div", *samples, className="pair"), make("figcaption", caption)),
    ]
