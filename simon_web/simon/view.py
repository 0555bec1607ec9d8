"""Draws Simon's view. Lights and tones are the stage's, and nothing here touches them."""

from simon_core.presenters.common import Headline, Primary
from simon_core.presenters.simon_views import Light, Lobby, Playing, Result, SimonView
from simon_core.simon import Color
from simon_core.simon.game import Phase
from simon_web.browser.bridge import Js, window
from simon_web.browser.dom import (
    changed,
    enable,
    find,
    find_all,
    keep_focus_in,
    make,
    mark,
    put,
    rescue_focus,
    set_variable,
    show,
)
from simon_web.frame import cards, dialogs
from simon_web.frame.notices import announce
from simon_web.frame.slips import guard
from simon_web.frame.words import resume, score
from simon_web.simon import words

GROUP = 4  # Lights that stand together in the picture of a run.


def draw(view: SimonView, before: SimonView | None) -> None:
    cards.draw_scene("simon", type(view).__name__.lower(), view.common, words.offer)
    _draw_heading(view)
    _draw_console(view)
    headline, detail = words.status(view)
    put("[data-part=status] b", headline)
    put("[data-part=status] span", detail)
    match view:
        case Lobby():
            show("#simon-link", when=view.common.is_challenge)
            put("#simon-link h2", words.link_heading(view))
        case Playing():
            _draw_play(view)
        case Result():
            _draw_result(view)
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
    put("#start span", words.hub(view))
    mark("#hub", "data-continues", _needs_continue(view))
    is_bright = (
        view.is_players_move if isinstance(view, Playing) else view.common.primary is Primary.START
    )
    mark("#hub", "data-bright", is_bright)


def _draw_play(view: Playing) -> None:
    state = view.state
    put("#hub [data-part=level]", words.level(state))
    mark("#hub", "data-bare", not words.level(state))
    sense = "eye" if state.mode.lights else "ear"
    cue = "pause" if state.paused else "hand" if state.takes_presses else sense
    mark("#cue use", "href", f"#icon-{cue}")
    set_variable("#hub", "--progress", len(state.presses) / len(state.sequence))
    show("#simon-mistake", when=view.common.title.is_practice)
    mark("#simon-mistake", "data-empty", not view.run)
    _draw_run("#simon-mistake .run", view)
    show("#simon-wait", when=view.needs_continue)
    put("#simon-wait span", resume(view.score))
    show("#replay", when=state.mode.forgiving and not view.needs_continue)
    enable("#replay", when=state.takes_presses)


def _draw_result(view: Result) -> None:
    state, outcome, common = view.state, view.outcome, view.common
    cards.draw_ending("simon", outcome, common, title=words.title(view), worth=words.worth(view))
    put("#simon-result [data-part=level]", words.final_level(view))
    put("#simon-zero", "" if outcome.score else score(0))
    show("#simon-level", when=outcome.headline is Headline.VERDICT)
    _draw_run("#simon-review", view)
    mark("#simon-result .status", "data-failed", bool(state.missed and not state.is_won))
    show("#stop-watching", when=state.phase is Phase.REVIEW)
    show("#watch", when=state.phase is Phase.OVER)
    show("#try-tones", when=not state.mode.lights)
    show("#simon-more", when=state.can_practice or outcome.can_replay or common.is_challenge)
    show("#simon-practice", when=state.can_practice)
    show("#simon-more a", when=common.is_challenge)


def _draw_run(picture: str, view: Playing | Result) -> None:
    show(picture, when=view.run)
    if changed(picture, "run", view.run):
        lights = [_light(light) for light in view.run]
        starts = range(0, len(lights), GROUP)
        put(picture, *(make("span", *lights[start : start + GROUP]) for start in starts))
        mark(picture, "aria-label", words.run(view))
        set_variable(picture, "--count", len(lights))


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
        rescue_focus(find("#simon-wait"), parked_on=console)
    elif state.running or state.phase is Phase.REVIEW or tries_tones:
        keep_focus_in("#console", enabled=state.takes_presses)
    else:
        # On Start, the focus would let a second Enter begin a new game over the ending. On the
        # ending's status, a screen reader would read what has just been announced.
        heading = "#simon-played" if isinstance(view, Result) else "#simon-rule"
        rescue_focus(find(heading), parked_on=console)
