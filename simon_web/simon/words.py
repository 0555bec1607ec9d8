"""What Simon's screen says, in print and to a screen reader."""

from simon_core.presenters.simon import SimonView
from simon_core.simon import Color
from simon_core.simon.game import Ending, Phase, State
from simon_core.simon.modes import SPEED, Mode, Setup
from simon_web.frame.words import daily_name

MODES = {
    "standard": ("Standard", "Repeat the sequence as it grows."),
    "reverse": ("Reverse", "Repeat the sequence backwards."),
    "practice": ("Practice", "A miss replays the round. Unranked."),
    "by-ear": ("By ear", "Tones only, with no lights."),
    "1978": ("1978", "Speeds up, 3 seconds a press, and can be won."),
    "add-one": ("Add one", "Take turns: repeat, then add a color. Unranked."),
}
_MARKS = {Color.GREEN: "triangle", Color.RED: "circle", Color.YELLOW: "square", Color.BLUE: "star"}
_VERDICTS = {
    Ending.MISTAKE: "FAIL!",
    Ending.TIMEOUT: "FAIL! Too slow.",
    Ending.STOPPED: "Stopped.",
    Ending.WON: "You win!",
}
_SOUND_OFF = "Sound is off, and this mode needs it."


def mode_name(mode: str) -> str:
    return MODES[mode][0]


def speed(milliseconds: int) -> tuple[str, str]:
    name = "Normal" if milliseconds == SPEED else "Slow" if milliseconds > SPEED else "Fast"
    return name, f"{milliseconds} ms"


def title(view: SimonView) -> str:
    if view.state.running and view.daily:
        return daily_name(view.daily)
    setup = view.played if view.state.running else view.chosen
    return f"{'Challenge' if view.linked else 'Mode'}: {setup_name(setup)}"


def boast(view: SimonView) -> tuple[str, str]:
    return f"Simon Says ({setup_name(view.played)})", f"I scored {view.state.score}"


def setup_name(setup: Setup) -> str:
    name, options = mode_name(setup.mode), setup.options
    if "skill" in options:
        return f"{name}, to {setup.skill}"
    return name if options.get("speed", SPEED) == SPEED else f"{name}, {setup.speed} ms"


def status(view: SimonView) -> tuple[str, str]:
    """A headline, and a line below it. Either may be empty."""
    state, mode, sound_on = view.state, view.state.mode, view.sound_on
    if state.ending:
        score = "Daily score" if view.daily and view.daily.ranked else "Score"
        # The daily challenge is in Standard, whichever mode is chosen.
        same_mode = view.chosen.variant == view.played.variant
        praise = "New best!" if same_mode else f"New best in {setup_name(view.played)}!"
        praise = praise if view.new_best else ""
        headline = f"{_VERDICTS[state.ending]} {score} {state.score}"
        if state.phase is Phase.REVIEW:
            return headline, "Here is the sequence again."
        return headline, f"{_due(state)} {praise}".strip()

    warning = "" if mode.lights or sound_on else _SOUND_OFF
    if state.phase is Phase.IDLE:
        return "", warning or _rule(mode)
    if state.paused:
        return "Paused", warning
    if state.phase is Phase.PLAYBACK:
        return "Watch…" if mode.lights else "Listen…", warning or _due(state)
    if state.phase is Phase.ADDING:
        return "Add a color", "Any one you like."
    if mode.player_extends:
        return "Next player" if state.level else "Your turn", "Repeat the sequence, then add to it."
    return "Your turn", warning or ("Last color first." if mode.backwards else "")


def announcement(view: SimonView) -> str:
    """The status, except over the tones; so a new level is told when the player's turn comes."""
    state, (headline, detail) = view.state, status(view)
    if state.phase is Phase.REVIEW or (state.running and state.paused):
        return ""
    if state.phase is Phase.PLAYBACK:
        return _due(state)
    level = f"Level {state.level}. " if state.level and state.phase is Phase.REPEATING else ""
    return f"{level}{headline}. {detail}".strip() if headline else detail


def _due(state: State) -> str:
    missed = state.missed
    return f"{missed.capitalize()} ({_MARKS[missed]}) was due." if missed else ""


def _rule(mode: Mode) -> str:
    """A sentence for each policy that sets the mode apart."""
    sentences = [
        (not mode.lights, "Press the pads to learn their tones, then start."),
        (mode.player_extends, "Take turns: repeat the sequence, then add a color."),
        (mode.backwards, "Repeat the sequence backwards."),
        (mode.forgiving, "Repeat the lights. A mistake costs nothing."),
        (mode.goal, f"Reach level {mode.goal} to win."),
        (mode.time_limit, f"You have {(mode.time_limit or 0) / 1000:g} seconds a press."),
    ]
    rule = " ".join(sentence for applies, sentence in sentences if applies)
    return rule or "Watch the lights, then repeat them."
