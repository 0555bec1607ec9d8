"""Draws an ending: a tile for each round, the chosen round's lesson, and the coach."""

from simon_core.presenters.common import Primary
from simon_core.presenters.rgb_views import Result
from simon_core.rgb.game import Turn
from simon_web.browser.bridge import Js
from simon_web.browser.dom import changed, find, mark, put, put_emphasized, show
from simon_web.browser.samples import paint, patch
from simon_web.frame import cards
from simon_web.frame.words import coach
from simon_web.language import _
from simon_web.rgb import lesson, teaching, words


def draw(view: Result) -> None:
    outcome, common = view.outcome, view.common
    cards.draw_ending("rgb", outcome, common, title=words.title(view), worth=words.worth(view))
    put("#rgb-final b", str(outcome.score))
    put("#rgb-final span", words.unit(view))
    show("#rgb-more", when=outcome.can_replay or view.offers_lesson)
    show("#rgb-more .lesson", when=view.offers_lesson)
    put("#rgb-again span", words.again_button(view))
    leads_on = view.next_mode != view.mode.name and not view.has_link_waiting
    mark("#rgb-again", "data-rgb-mode", leads_on and view.next_mode)
    icon = "play" if view.has_link_waiting else "sprout" if leads_on else "again"
    mark("#rgb-again use", "href", f"#icon-{icon}")
    mark("#rgb-again", "class", "primary" if common.primary is Primary.START else "")
    _draw_tiles(view)

    turn = None if view.chosen is None else view.turns[view.chosen]
    show("#rgb-lesson", when=view.turns)
    mark("#rgb-lesson", "data-closed", not turn)
    said = teaching.lesson(turn, view.notation, view.mode) if turn else ""
    put_emphasized("#rgb-lesson > p", said or _("Press a color to see its numbers."))
    lesson.draw("#rgb-lesson .bars", turn, view.notation, named=True)

    show("#rgb-coach", when=view.lean and not view.mode.script)
    put_emphasized("#rgb-coach span", coach(view.lean) if view.lean else "")


def _draw_tiles(view: Result) -> None:
    turns = (*view.turns, view.open_try) if view.open_try else view.turns
    show("#rgb-rounds", when=turns)
    mark("#rgb-review", "data-mixes", view.mode.mixes)
    review = find("#rgb-review")
    if changed("#rgb-review", "turns", turns):
        review.replaceChildren(*(_tile(view, index, turn) for index, turn in enumerate(turns)))
    if changed("#rgb-review", "chosen", (turns, view.chosen)):
        for tile in review.querySelectorAll("[aria-current]"):
            tile.removeAttribute("aria-current")
        if view.chosen is not None:
            review.children.item(view.chosen).setAttribute("aria-current", "true")


def _tile(view: Result, index: int, turn: Turn) -> Js:
    """The answer's color. A different pick or try covers half of it."""
    answer, picked, points, _hsl = turn
    halves = [paint(patch("i", "sample"), picked)] if picked and picked != answer else []
    tile = paint(patch("button", "sample", *halves), answer)
    tile.value, tile.disabled = index, turn is view.open_try
    tile.setAttribute("aria-label", words.tile(index, turn, view.mode))
    if view.mode.mixes or not points:
        tile.dataset.badge = points if view.mode.mixes else "×"
    return tile
