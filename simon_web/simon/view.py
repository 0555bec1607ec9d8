"""Draws Simon's view. Lights and tones are the stage's, and nothing here touches them."""

from simon_core.presenters.simon import SimonView
from simon_core.simon import Color
from simon_core.simon.game import Phase, State
from simon_web.browser.dom import find, find_all, keep_focus_in, make, put, rescue_focus, show
from simon_web.frame import dialogs, session
from simon_web.frame.notices import announce
from simon_web.simon import words
from simon_web.simon.pads import pad


def draw(view: SimonView, before: SimonView | None) -> None:
    state = view.state
    _draw_console(state)
    # Most presses change only the console and the message, and the next press may be moments away.
    if not (before and state.running and before.state.phase is state.phase):
        _draw_controls(view)
    find("#replay").disabled = not state.takes_presses
    if not before or view.chosen != before.chosen:
        dialogs.fill("#mode-form", vars(view.chosen))
        for group in find_all("#mode-form [data-choice]:not([data-choice=mode])"):
            group.hidden = group.dataset.choice not in view.chosen.options

    headline, detail = words.status(view)
    put("#status", make("b", headline), " ", make("span", detail))
    if before:  # A page that has just loaded says nothing, and leaves the focus alone.
        if words.announcement(view) != words.announcement(before):
            announce(words.announcement(view))
        if state != before.state:
            _place_focus(state)


def _draw_console(state: State) -> None:
    disabled, due = not state.takes_presses, state.missed if state.phase is Phase.OVER else None
    for color in Color:
        pad(color).disabled = disabled
        pad(color).toggleAttribute("data-due", color is due)
    find("#start").disabled = state.running
    put("#level", words.level(state))
    progress = len(state.presses) / len(state.sequence) if state.running else 0
    find("#hub").style.setProperty("--progress", progress)


def _draw_controls(view: SimonView) -> None:
    state = view.state
    mode, over = state.mode, state.phase is Phase.OVER
    screen = find("#simon")
    screen.dataset.view = "playing" if state.running else "result" if state.ending else "lobby"
    show("#simon-result", when=state.ending)
    screen.dataset.ending = str(state.ending or "")
    screen.toggleAttribute("data-running", state.running)
    screen.toggleAttribute("data-celebrate", bool(words.praise(view)))

    put("#choose-mode span", words.title(view))
    find("#choose-mode").disabled = state.running
    put("#best", words.best(view.best))
    show("#simon-leave", when=view.session.is_challenge)
    show("#mode-notice", when=view.session.is_challenge)
    session.draw("simon", view.session, state.score if state.ending else None, view.link_to_share)

    show("#stop", when=state.running or state.phase is Phase.REVIEW)
    show("#replay", when=state.running and mode.forgiving)
    show("#watch", when=over)
    show("#try-tones", when=over and not mode.lights)


def _place_focus(state: State) -> None:
    console = find("#console")
    if state.running or state.phase is Phase.REVIEW:
        keep_focus_in(console, "[data-pad]", enabled=state.takes_presses)
    elif state.ending:
        # On Start, the focus would let a second Enter begin a new game over the result.
        rescue_focus(find("#status"), parked_on=console)
    else:
        rescue_focus(
            pad(Color.GREEN) if state.takes_presses else find("#status"), parked_on=console
        )
