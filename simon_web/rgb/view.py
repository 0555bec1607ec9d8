"""Draws the RGB game's view: the ways into a game, a game in play, or its result."""

from simon_core.presenters.rgb import RgbView
from simon_core.rgb import game
from simon_core.rgb.game import Phase
from simon_core.rgb.modes import mode_of
from simon_core.rgb.notation import NOTATIONS
from simon_web.browser.bridge import Js, window
from simon_web.browser.dom import (
    find,
    focus,
    is_touch_screen,
    make,
    picture,
    put,
    rescue_focus,
    show,
)
from simon_web.frame import session
from simon_web.frame.notices import announce
from simon_web.rgb import high_scores, lesson, mixer, swatches, words


def draw(view: RgbView, before: RgbView | None) -> None:
    state, screen = view.state, find("#rgb")
    over = state.phase is Phase.OVER
    screen.dataset.phase = state.phase.value
    screen.dataset.view = "playing" if state.running else "result" if over else "lobby"
    show("#rgb-round", when=state.running)
    show("#rgb-start", when=not state.running)
    show("#rgb-aside", when=not state.running)
    show("#rgb-result", when=over)
    put("#rgb-score", words.score(state))
    session.draw("rgb", view.session, state.score if over else None, view.link_to_share)
    swatches.draw(state if isinstance(state, game.State) else game.State(), view.notation)
    if state.running:
        _draw_round(view)
    else:
        _draw_lobby(view)
    if view.board:
        high_scores.draw(view, view.board, before and before.board)
    if not before or state != before.state:
        find("#rgb-help").open = not over
    if over and not (before and (before.state, before.notation) == (state, view.notation)):
        _draw_result(view)
    if before and (said := words.announcement(view)) != words.announcement(before):
        announce(said)
    if before and state != before.state:
        _place_focus(view, before)


def _draw_round(view: RgbView) -> None:
    state, panel = view.state, find("#rgb-round")
    panel.toggleAttribute("data-forgiving", bool(state.mode.rounds))
    put("#rgb-set", words.game_name(view))
    put("#rgb-message", words.message(view))
    put("#rgb-dots", *(make("i", className=mark) for mark in words.dots(state)))
    picture(find("#rgb-dots"), words.round_name(state))
    show("#rgb-next", when=state.phase is Phase.REVIEW)
    for part in ("#mix-pair", "#mixer", "#mix-try"):
        show(part, when=view.draft)
    for part in ("#rgb-target", "#swatches"):
        show(part, when=not view.draft)
    if isinstance(state, game.State):
        put("#rgb-target", NOTATIONS[view.notation](state.answer))
        missed = state.phase is Phase.REVIEW
        is_guided = state.dealt_on < state.mode.guided_rungs
        bars = lesson.bars(state.answer, state.picked if missed else None, view.notation)
        put("#rgb-bars", *([bars] if missed or is_guided else []))
    elif view.draft:
        mixer.draw(state, view.draft)


def _draw_lobby(view: RgbView) -> None:
    over, linked = view.state.phase is Phase.OVER, view.linked_kind
    is_challenge = view.session.is_challenge
    # A link that names its game has one way to start it, and leaving is a choice of its own.
    has_one_way = bool(linked) and (is_challenge or not over)
    put("#rgb-link", words.prompt(view, has_one_way=has_one_way))
    show("#rgb-play", when=linked and not over)
    _mark_start(find("#rgb-play"), "" if over else linked)
    _mark_start(find("#rgb-again"), linked if over and has_one_way else "")
    show("#rgb-leave", when=is_challenge or has_one_way)
    show("#rgb-ways", when=not has_one_way)
    show("#rgb-modes", when=not is_challenge)
    if offered := view.session.offered:
        find("#rgb-continue").append(f" · {words.kind_name(offered['variant'])}")
    find("#rgb-continue").className = "" if over or linked else "primary"
    show("#rgb-link-actions", when=has_one_way)


def _mark_start(button: Js, kind: str) -> None:
    """Give a link's one start button the name of what it starts, as the others have."""
    own = "data-rgb-mode" if mode_of(kind).parameter == "mode" else "data-difficulty"
    for name in ("data-rgb-mode", "data-difficulty"):
        button.removeAttribute(name)
    if kind:
        button.setAttribute(own, kind)


def _draw_result(view: RgbView) -> None:
    put("#rgb-played", words.outcome(view.state))


def _place_focus(view: RgbView, before: RgbView) -> None:
    state = view.state
    if state.running != before.state.running:
        window.scrollTo(0, 0)
    if state.phase is Phase.REVIEW:
        focus(find("#rgb-next"))
    elif state.phase is Phase.MIXING:
        rescue_focus(find("#mix-target"))
    elif state.running:
        swatches.keep_focus(picking=state.phase is Phase.PICKING)
    # On a phone, the box would bring the keyboard up over the lesson.
    elif state.phase is Phase.OVER and view.board and view.board.naming and not is_touch_screen():
        focus(find("#rgb-initials"))
        find("#rgb-initials").select()
    elif state.phase is Phase.OVER:
        focus(find("#rgb-played"))
