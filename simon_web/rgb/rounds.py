"""Draws a round in play: the tally, the value to find or the color to mix, and the advice."""

from simon_core.presenters.rgb_views import Playing
from simon_core.rgb import game
from simon_core.rgb.channels import CHANNELS
from simon_core.rgb.game import Phase
from simon_core.rgb.notation import NOTATIONS
from simon_web.browser.dom import changed, make, mark, move, put, show
from simon_web.frame import cards
from simon_web.rgb import lesson, mixer, swatches, words


def draw(view: Playing) -> None:
    state = view.state
    mark("#rgb-round", "data-phase", state.phase.value)
    mark("#rgb-round", "data-teaches", bool(state.mode.ladder))
    put("#rgb-score", words.score(state))
    cards.draw_dots("#rgb-dots", words.dots(state), words.round_name(state))
    put("#rgb-set", words.title(view))
    move("#rgb-rival", "#rgb-tally")
    put("#rgb-message", words.message(view))
    lesson.draw("#rgb-bars", view.guide, view.notation)
    show("#rgb-next", when=state.phase is Phase.REVIEW)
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
    """Each channel's number is an element of its own, to be underlined in its color."""
    if not changed("#rgb-target", "value", value):
        return
    if notation == "hex":
        opening, numbers, comma, closing = "#", [value[1:3], value[3:5], value[5:]], "", ""
    else:
        opening, numbers, comma, closing = value[:4], value[4:-1].split(", "), ", ", ")"
    first, second, third = (
        make("span", number, className=channel.name)
        for number, channel in zip(numbers, CHANNELS[notation], strict=True)
    )
    put("#rgb-target", opening, first, comma, second, comma, third, closing)
    mark("#rgb-target", "data-notation", notation)
