"""Draws Simon's view. Lights and tones are the stage's, and nothing here touches them."""

from simon_core.presenters.simon import SimonView
from simon_core.simon import Color
from simon_core.simon.game import Ending, Phase, State
from simon_web.browser.dom import find, find_all, keep_focus_in, make, put, rescue_focus, show
from simon_web.frame import daily, dialogs
from simon_web.frame.notices import announce
from simon_web.simon import words
from simon_web.simon.pads import pad


def draw(view: SimonView, before: SimonView | None) -> None:
    state = view.state
    _draw_console(state)
    _draw_controls(view)
    daily.draw_daily("simon", view.today)
    if not before or view.chosen != before.chosen:
        dialogs.fill("#mode-form", vars(view.chosen))
        for group in find_all("#mode-form [data-choice]:not([data-choice=mode])"):
            group.hidden = group.dataset.choice not in view.chosen.options

    headline, detail = words.status(view)
    put("#status", make("b", headline), " ", make("span", detail))
    # A page that has just loaded says nothing.
    if before and words.announcement(view) != words.announcement(before):
        announce(words.announcement(view))

    console = find("#console")
    if state.running or state.phase is Phase.REVIEW:
        keep_focus_in(console, "[data-pad]", enabled=state.takes_presses)
    else:
        rescue_focus(find("#start"), parked_on=console)


def _draw_console(state: State) -> None:
    for color in Color:
        pad(color).disabled = not state.takes_presses
        pad(color).toggleAttribute("data-due", state.phase is Phase.OVER and color is state.missed)
    find("#start").disabled = state.running
    put("#level", f"Level {state.level}" if state.level else "")
    done, length = len(state.presses), len(state.sequence)
    put("#step", f"{done} of {length}" if state.running else "")
    find("#hub").style.setProperty("--progress", done / length if state.running else 0)


def _draw_controls(view: SimonView) -> None:
    state = view.state
    mode, over = state.mode, state.phase is Phase.OVER
    screen = find("#simon")
    screen.dataset.phase = state.phase.value
    screen.dataset.ending = str(state.ending or "")
    screen.toggleAttribute("data-running", state.running)
    screen.toggleAttribute("data-celebrate", view.new_best or state.ending is Ending.WON)

    put("#choose-mode", words.title(view))
    find("#choose-mode").disabled = state.running
    put("#best", f"Best {view.best}" if view.best else "")
    show("#simon-leave", when=view.linked)

    show("#stop", when=state.running or state.phase is Phase.REVIEW)
    show("#replay", when=state.running and mode.forgiving)
    find("#replay").disabled = not state.takes_presses
    show("#watch", when=over)
    show("#try-tones", when=over and not mode.lights)
    show("#simon-share", when=over and not mode.player_extends)
