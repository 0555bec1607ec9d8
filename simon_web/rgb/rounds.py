"""Draws a round in play: the tally, the value to find or the color to mix, and the advice."""

from simon_core.presenters.rgb_views import Playing
from simon_core.rgb import game
from simon_core.rgb.game import Phase
from simon_core.rgb.notation import NOTATIONS
from simon_web.browser.dom import changed, mark, put, put_emphasized, show
from simon_web.frame import cards
from simon_web.frame.words import score
from simon_web.rgb import lesson, mixer, swatches, values, words


def draw(view: Playing) -> None:
    state = view.state
    mark("#rgb-round", "data-phase", state.phase.value)
    mark("#rgb-round", "data-newcomer", view.is_newcomer)
    mark("#rgb-round", "data-teaches", bool(state.mode.ladder or state.mode.script))
    mark("#rgb-round", "data-scripted", bool(state.mode.script))
    put("#rgb-score", score(state.score))
    cards.draw_dots("#rgb-dots", words.dots(state), words.round_name(state))
    put("#rgb-set", words.title(view))
    put_emphasized("#rgb-message", words.message(view))
    lesson.draw("#rgb-bars", view.guide, view.notation)
    show("#rgb-next", when=state.phase is Phase.REVIEW)
    show("#rgb-prompt", when=state.mode.script and state.phase is not Phase.REVIEW)
    show("#mix-try", when=state.phase is Phase.MIXING)
    for part in ("#mix-pair", "#mixer"):
        show(part, when=view.draft)
    for part in ("#rgb-target", "#swatches"):
        show(part, when=not view.draft)
    if isinstance(state, game.State):
        _draw_value(NOTATIONS[view.notation](state.answer), view.notation)
        swatches.draw(state, view.notation)
    elif view.draft:
        mixer.draw(view, state, view.draft)


def _draw_value(value: str, notation: str) -> None:
    if changed("#rgb-target", "value", value):
        put("#rgb-target", *values.parts(value, notation))
        mark("#rgb-target", "data-notation", notation)
