"""Draws Simon's view. Lights and tones are the stage's, and nothing here touches them."""

from simon_core.presenters.simon_views import Light, Lobby, Playing, Result, SimonView
from simon_core.simon import Color
from simon_core.simon.game import Ending, Phase
from simon_web.browser.bridge import Js, window
from simon_web.browser.dom import (
    changed,
    enable,
    find,
    find_all,
    keep_focus_in,
    make,
    mark,
    move,
    put,
    rescue_focus,
    set_variable,
    show,
)
from simon_web.frame import cards, dialogs
from simon_web.frame.notices import announce
from simon_web.frame.slips import guard
from simon_web.frame.words import resume
from simon_web.simon import words

GROUP = 4  # Lights that stand together in the picture of a run.


def draw(view: SimonView, before: SimonView | None) -> None:
    mark("#simon", "data-view", type(view).__name__.lower())
    show("#simon-link", when=isinstance(view, Lobby) and view.common.is_challenge)
    show("#simon-result", when=isinstance(view, Result))
    _draw_heading(view)
    _draw_console(view)
    _draw_moves(view)
    cards.draw_rival("simon", view.common.rival)
    cards.draw_today("simon", view.common.today)
    headline, detail = words.status(view)
    put("#status b", headline)
    put("#status span", detail)
    mark("#status", "data-failed", view.state.missed_index is not None and not view.state.winner)
    if isinstance(view, Result):
        _draw_result(view)
    else:
        move("#status", "#simon .panel", before="#simon-moves")
        move("#level", "#hub")
        move("#simon-run", "#simon-slip", before="#simon-slip p")
        move("#simon-leave", "#simon-link")
        move("#simon-rival", "#mode-line" if isinstance(view, Playing) else "#simon-link")
    show("#simon-slip", when=isinstance(view, Playing) and view.common.title.is_practice)
    mark("#simon-slip", "data-empty", isinstance(view, Playing) and not view.run)
    if not isinstance(view, Lobby):
        _draw_run(view)
    show("#simon-leave", when=view.common.is_challenge)
    _direct_attention(view, before)


def _direct_attention(view: SimonView, before: SimonView | None) -> None:
    if before:  # A page that has just loaded says nothing, and leaves the focus alone.
        if (said := words.announcement(view)) != words.announcement(before):
            announce(said)
        if type(view) is not type(before):
            window.scrollTo(0, 0)
        if isinstance(before, Playing) and isinstance(view, Result) and view.state.missed:
            guard.note_miss()
        if _moment(view) != _moment(before):
            _place_focus(view)
    elif isinstance(view, Result):  # A link, or a tile on the RGB screen, has opened it.
        announce(words.announcement(view))


def _draw_heading(view: SimonView) -> None:
    is_over = isinstance(view, Result)  # Its card has the title, and Start plays the mode afresh.
    put("#choose-mode span", words.setup_name(view.setup) if is_over else words.title(view))
    enable("#choose-mode", when=not isinstance(view, Playing))
    put("#best", words.best(view.best))
    show("#mode-notice", when=view.common.is_challenge)
    if changed("#mode-form", "setup", view.setup):
        dialogs.fill("#mode-form", vars(view.setup))
        for group in find_all("#mode-form [data-choice]:not([data-choice=mode])"):
            group.hidden = group.dataset.choice not in view.setup.options


def _draw_console(view: SimonView) -> None:
    state = view.state
    due = None if state.phase is Phase.REVIEW else state.missed
    for color in Color:
        enable(f"[data-pad={color}]", when=state.takes_presses)
        mark(f"[data-pad={color}]", "data-due", color is due)
    enable("#start", when=not state.running or _needs_continue(view))
    put("#start span", words.hub(continues=_needs_continue(view)))
    mark("#hub", "data-continues", _needs_continue(view))
    put("#level", words.level(state))
    mark("#hub", "data-bare", not words.level(state))
    if isinstance(view, Playing):
        sense = "eye" if state.mode.lights else "ear"
        cue = "pause" if state.paused else "hand" if state.takes_presses else sense
        mark("#cue use", "href", f"#icon-{cue}")
        mark("#hub", "data-bright", state.takes_presses or view.needs_continue)
        set_variable("#hub", "--progress", len(state.presses) / len(state.sequence))
    else:
        has_other_primary = (
            view.outcome.leads_with_share or view.outcome.is_stopped
            if isinstance(view, Result)
            else view.common.offer
        )
        mark("#hub", "data-bright", not has_other_primary)


def _draw_moves(view: SimonView) -> None:
    state, offer = view.state, view.common.offer
    show("#simon-continue", when=offer or _needs_continue(view))
    mark("#simon-moves", "data-offers", bool(offer))
    is_stopped = isinstance(view, Result) and view.outcome.is_stopped
    score = offer.score if offer else state.score
    put("#simon-continue span", words.offer(offer) if offer and not is_stopped else resume(score))
    mark("#simon-continue", "class", "primary" if is_stopped or isinstance(view, Lobby) else "")
    if is_stopped:
        move("#simon-continue", "#simon-actions", before="#simon-share")
    else:
        move("#simon-continue", "#simon-moves", before="#replay")
    # Stop takes the place of Watch again while that plays, so that the console keeps its size.
    is_watching = state.phase is Phase.REVIEW
    if isinstance(view, Result):
        move("#stop", "#simon-actions", before="#watch")
    else:
        move("#stop", "#simon-moves")
    show("#stop", when=state.running or is_watching)
    show("#watch", when=state.phase is Phase.OVER)
    show("#try-tones", when=not state.mode.lights)
    show("#replay", when=state.running and state.mode.forgiving and not _needs_continue(view))
    enable("#replay", when=state.takes_presses)


def _draw_result(view: Result) -> None:
    title, worth, unit = words.title(view), words.worth(view), words.unit(view)
    is_won = view.state.ending is Ending.WON or view.state.winner
    is_best = view.outcome.is_new_best and not is_won
    move("#simon-run", "#simon-review")
    cards.draw_ending(
        "simon", view.outcome, view.common, title=title, worth=worth, unit=unit, is_best=is_best
    )
    move("#level", "#simon-result .ending-top", before="#simon-worth")
    follower = "#simon-result .ending-top" if is_won and not view.common.rival else "#simon-actions"
    move("#status", "#simon-result", before=follower)
    move("#simon-leave", "#simon-more")
    has_more = view.can_practice or view.outcome.can_replay or view.common.is_challenge
    show("#simon-more", when=has_more)
    show("#simon-practice", when=view.can_practice)
    show("#simon-review", when=view.run)


def _draw_run(view: Playing | Result) -> None:
    show("#simon-run", when=view.run)
    if changed("#simon-run", "run", view.run):
        lights = [_light(light) for light in view.run]
        starts = range(0, len(lights), GROUP)
        put("#simon-run", *(make("span", *lights[start : start + GROUP]) for start in starts))
        mark("#simon-run", "aria-label", words.run(view))
        set_variable("#simon-run", "--count", len(lights))


def _light(light: Light) -> Js:
    shape = make("i")
    shape.setAttribute("data-color", light.color.value)
    if light.is_missed:
        shape.toggleAttribute("data-missed")
    if not light.is_reached:
        shape.toggleAttribute("data-unreached")
    return shape


def _needs_continue(view: SimonView) -> bool:
    return isinstance(view, Playing) and view.needs_continue


def _moment(view: SimonView) -> object:
    """What the focus follows. Most presses leave it as it is, and the next may be moments away."""
    state = view.state
    return type(view), view.common.title, state.phase, state.takes_presses, _needs_continue(view)


def _place_focus(view: SimonView) -> None:
    state, console = view.state, find("#console")
    tries_tones = isinstance(view, Lobby) and state.takes_presses
    if _needs_continue(view):
        rescue_focus(find("#simon-continue"), parked_on=console)
    elif state.running or state.phase is Phase.REVIEW or tries_tones:
        keep_focus_in("#console", enabled=state.takes_presses)
    else:
        # On Start, the focus would let a second Enter begin a new game over the result.
        rescue_focus(find("#status"), parked_on=console)
