"""What Simon's screen says, in print and to a screen reader."""

from simon_core.presenters.simon import SimonView
from simon_core.simon import Color
from simon_core.simon.game import Ending, Phase, State
from simon_core.simon.modes import SPEED, Mode, Setup
from simon_web.frame import words as frame

MODES = {
    "standard": ("Standard", "Repeat the lights as they grow."),
    "quick": ("Quick", "Only the new light plays."),
    "reverse": ("Reverse", "Repeat them backwards."),
    "practice": ("Practice", "A mistake costs nothing."),
    "by-ear": ("By ear", "Tones only, with no lights."),
    "1978": ("1978", "It speeds up, and you can win."),
    "add-one": ("Add one", "Take turns. The last one in wins."),
}
_SHAPES = {Color.GREEN: "triangle", Color.RED: "circle", Color.YELLOW: "square", Color.BLUE: "star"}
_VERDICTS = {Ending.MISTAKE: "FAIL!", Ending.TIMEOUT: "FAIL! Too slow.", Ending.STOPPED: "Stopped."}
_SOUND_OFF = "Turn the sound on for this mode."


def speed_name(milliseconds: int) -> str:
    return "Normal" if milliseconds == SPEED else "Slow" if milliseconds > SPEED else "Fast"


def setup_name(setup: Setup) -> str:
    name, options = MODES[setup.mode][0], setup.options
    if "skill" in options:
        return f"{name}, to {setup.skill}"
    if options.get("speed", SPEED) != SPEED:
        return f"{name}, {speed_name(setup.speed).lower()}"
    return name


def title(view: SimonView) -> str:
    name = setup_name(view.played if view.state.running else view.chosen)
    label = "Challenge" if view.session.is_challenge else "Mode"
    return frame.daily_name(view.session) or f"{label}: {name}"


def best(score: int) -> str:
    return f"Best {score}" if score else ""


def level(state: State) -> str:
    if state.mode.player_extends:
        return f"Length {state.score}" if state.sequence else ""
    return f"Level {state.level}" if state.level else ""


def step(state: State) -> str:
    """The line below the level. A count of the sequence would read as the level, off by one."""
    if not state.running:
        return ""
    if state.phase is Phase.PLAYBACK:
        return "Wait"
    return (
        f"{len(state.presses)} right" if state.presses and not state.mode.player_extends else "Go!"
    )


def boast(view: SimonView) -> str:
    state, session = view.state, view.session
    name = "Simon Says" if session.ends_daily else f"Simon Says ({setup_name(view.played)})"
    marks = [True] * state.score + [False] * bool(state.missed)
    return frame.boast(name, str(state.score), session, marks)


def praise(view: SimonView) -> str:
    """What went well in a game that is over, if anything did."""
    state, rival = view.state, view.session.rival
    if state.winner:
        return f"Player {state.winner} wins!"
    if state.ending is Ending.WON:
        return "You win!"
    if state.ending and rival is not None and state.score > rival:
        return "You won!"
    return "New best!" if view.new_best else ""


def status(view: SimonView) -> tuple[str, str]:
    """A headline, and a line below it. Either may be empty."""
    state, mode = view.state, view.state.mode
    if state.ending:
        return _ending(view, state.ending)
    warning = "" if mode.lights or view.sound_on else _SOUND_OFF
    if state.phase is Phase.IDLE:
        return "", warning or _rule(mode)
    if state.paused:
        return "Paused", warning
    player = f"Player {state.players[0]}" if mode.player_extends else ""
    if state.phase is Phase.PLAYBACK:
        headline = f"{player}, watch…" if player else "Watch…" if mode.lights else "Listen…"
        wait = "Wait for your turn." if view.too_soon else ""
        return headline, _slip(state) or wait or warning
    if state.phase is Phase.ADDING:
        return player, "Add a color."
    if player:
        return player, "Repeat the lights, then add one."
    if view.too_soon:
        return "Your turn", "Wait for this next time. Start now."
    return "Your turn", warning or _reminder(mode)


def announcement(view: SimonView) -> str:
    """The status. Speech would drown the tones, so a new level is told when the turn comes."""
    state, (headline, detail) = view.state, status(view)
    if state.phase is Phase.REVIEW or (state.running and state.paused):
        return ""
    if state.phase is Phase.PLAYBACK:
        return _slip(state)
    if state.ending and view.session.rival is not None:
        detail = f"{detail} {frame.rival(view.session.rival, state.score)}."
    reached = f"{level(state)}. " if state.level and state.phase is Phase.REPEATING else ""
    return f"{reached}{headline}. {detail}".strip() if headline else detail


def _ending(view: SimonView, ending: Ending) -> tuple[str, str]:
    state, verdict = view.state, _VERDICTS.get(ending, "")
    score = "" if state.mode.player_extends else f"Score {state.score}"
    correction = ""
    if state.phase is Phase.REVIEW:
        correction = "Here it is again."
    elif state.missed:
        place = f"Step {len(state.presses) + 1} of {len(state.sequence)}"
        correction = f"{place} was {_pad(state.missed)}."
    if praised := praise(view):
        return f"{praised} {score}".strip(), f"{verdict} {correction}".strip()
    return f"{verdict} {score}".strip(), correction


def _slip(state: State) -> str:
    """A mistake that has not ended the game."""
    if not state.missed:
        return ""
    if state.out:
        return f"FAIL! It was {state.missed}. Player {state.out} is out."
    return f"It was {_pad(state.missed)}."


def _pad(color: Color) -> str:
    return f"{color} ({_SHAPES[color]})"


def _reminder(mode: Mode) -> str:
    return "Last light first." if mode.backwards else "From the start." if mode.newest_only else ""


def _rule(mode: Mode) -> str:
    """A sentence for each policy that sets the mode apart."""
    sentences = [
        (not mode.lights, "Press the pads to learn their tones, then start."),
        (mode.player_extends, f"{mode.players} players. Repeat the lights, then add one."),
        (mode.newest_only, "Only the new light plays. Repeat them all."),
        (mode.backwards, "Repeat the lights backwards."),
        (mode.forgiving, "Repeat the lights. A mistake costs nothing."),
        (mode.goal, f"Reach level {mode.goal} to win."),
        (mode.time_limit, f"You have {(mode.time_limit or 0) / 1000:g} seconds for each press."),
    ]
    rule = " ".join(sentence for applies, sentence in sentences if applies)
    return rule or "Watch the lights, then repeat them."
