"""Draws the RGB game's view: a round in play, or the lesson of one that was lost."""

from functools import cache

from simon_core.presenters.rgb import RgbView
from simon_core.rgb.game import Phase, State
from simon_core.rgb.notation import NOTATIONS
from simon_web.browser.bridge import Js, window
from simon_web.browser.dom import find, find_all, keep_focus_in, make, put, rescue_focus, row, show
from simon_web.browser.samples import captioned_sample, paint, sample
from simon_web.frame import daily
from simon_web.frame.notices import announce
from simon_web.rgb import high_scores, words


def draw(view: RgbView, before: RgbView | None) -> None:
    state, over = view.state, view.state.phase is Phase.OVER
    find("#rgb").dataset.phase = state.phase.value
    find("#rgb").toggleAttribute("data-running", state.running)
    show("#rgb-round", when=state.running)
    show("#rgb-lobby", when=not state.running)
    show("#rgb-result", when=over)
    put("#rgb-score", f"Rounds won: {state.score}")
    put("#rgb-occasion", words.challenge_name(view))
    put("#rgb-outcome small", f"{words.challenge_name(view) or 'Game'} over")
    _draw_swatches(state, before.state if before else State())
    daily.draw_daily("rgb", view.today)
    if view.board:
        high_scores.draw(view.board)
        _draw_lobby(view)
    if state.running:
        put("#rgb-target", NOTATIONS[view.notation](state.answer))
        put("#rgb-set", words.set_name(state))
    elif over:
        _draw_result(state, view.notation)
    if before and before.state != state:
        _announce_move(view)
    elif view.board and view.board.saved_as and before and before.board and before.board.asking:
        announce(f"Saved as {view.board.saved_as}.")
        rescue_focus(find("#rgb-outcome"))


def _announce_move(view: RgbView) -> None:
    state = view.state
    if state.phase is Phase.DEALING:
        announce(f"Round {state.score + 1}. Find {NOTATIONS[view.notation](state.answer)}.")
        window.scrollTo(0, 0)
    elif state.phase is Phase.OVER:
        announce(f"Game over. {words.outcome(state)}.")
        if view.board and view.board.asking and not window.matchMedia("(pointer: coarse)").matches:
            find("#rgb-initials").focus()
            find("#rgb-initials").select()
        else:
            find("#rgb-outcome").focus()


def _draw_lobby(view: RgbView) -> None:
    linked = "seed" in view.link
    put("#rgb-prompt", words.prompt(view))
    show("#rgb-leave", when=linked)
    show("#rgb-open-daily", when=not linked)
    for button in find_all("[data-difficulty]"):
        selected = button.dataset.difficulty == view.link.get("difficulty")
        button.toggleAttribute("data-linked", selected)
        button.setAttribute("aria-current", "true" if selected else "false")
    show("#rgb-unranked", when=view.attempt and not view.attempt.ranked)


def _draw_swatches(state: State, before: State) -> None:
    choices, board = state.choices if state.running else (), find("#swatches")
    if state.running != before.running:
        put("#swatches", *map(_swatch, range(len(choices))))
        board.dataset.count = len(choices)
    for index, color in enumerate(choices):
        paint(_swatch(index), color).disabled = state.phase is not Phase.PICKING
    if state.running:
        keep_focus_in(board, ".swatch", enabled=state.phase is Phase.PICKING)


@cache
def _swatch(index: int) -> Js:
    swatch = make("button", className="swatch")
    swatch.setAttribute("aria-label", f"Choice {index + 1}")
    swatch.dataset.key = index + 1
    return swatch


def _draw_result(state: State, notation: str) -> None:
    put("#rgb-outcome span", words.outcome(state))
    show("#rgb-found", when=state.found)
    put("#rgb-found .strip", *(sample(color, notation) for color in state.found))
    show("#rgb-lesson", when=state.wrong_pick)
    if picked := state.wrong_pick:
        put(
            "#rgb-pair",
            captioned_sample(picked, notation, "Your pick"),
            captioned_sample(state.answer, notation, "The answer"),
        )
        channels = zip(("Red", "Green", "Blue"), picked, state.answer, strict=True)
        rows = (row(name, got, due, words.signed(got - due)) for name, got, due in channels)
        put("#rgb-channels tbody", *rows)
