"""What Simon's screen says, in print and to a screen reader."""

from simon_core.presenters.simon_views import Lobby, Playing, Result, SimonView
from simon_core.presenters.surround import Offer
from simon_core.presenters.today import Message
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
_ENDINGS = {
    Ending.MISTAKE: "FAIL!",
    Ending.TIMEOUT: "FAIL! Too slow.",
    Ending.STOPPED: "Stopped.",
    Ending.WON: "You win!",
}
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


def variant_name(variant: str) -> str:
    """The name of a stored variant. One that this release does not know goes by its own."""
    mode, _, option = variant.partition("/")
    if mode not in MODES:
        return variant.capitalize()
    if option.isdecimal():  # The mode takes it as its speed or as its skill level.
        return setup_name(Setup(mode, speed=int(option), skill=int(option)))
    return setup_name(Setup(mode))


def title(view: SimonView) -> str:
    return frame.title("simon", view.around.title, setup_name(view.setup))


def offer(offered: Offer) -> str:
    return frame.offer("simon", offered, variant_name(offered.title.variant))


def resume(state: State) -> str:
    return f"Continue · Score {state.score}"


def best(score: int) -> str:
    return f"Best {score}" if score else ""


def level(state: State) -> str:
    if state.mode.player_extends:
        return f"Length {state.score}" if state.sequence else ""
    return f"Level {state.level}" if state.level else ""


def unit(state: State) -> str:
    """Add one's score is nobody's, so its ending says what the number counts."""
    return ("light" if state.score == 1 else "lights") * state.mode.player_extends


def worth(view: Result) -> str:
    if view.is_new_best:
        return frame.NEW_BEST
    return frame.worth(view.outcome, view.best)


def run(view: Result) -> str:
    """The picture of the run, for a screen reader."""
    lights = (light.color + " (missed)" * light.is_missed for light in view.run)
    return f"The lights: {', '.join(lights)}"


def share_message(view: Result, shared: Message) -> str:
    played = view.around.title._replace(is_replay=False)
    return frame.message(
        shared, f"Simon Says ({frame.title('simon', played, setup_name(view.setup))})"
    )


def status(view: SimonView) -> tuple[str, str]:
    """A headline, and a line below it. Either may be empty."""
    if isinstance(view, Result):
        return _ending(view.state)
    warning = _SOUND_OFF * view.needs_sound
    if isinstance(view, Lobby):
        return "", warning or _rule(view.state.mode)
    state, mode = view.state, view.state.mode
    if state.paused:
        return "Paused", warning
    player = f"Player {state.players[0]}" if mode.player_extends else ""
    if state.phase is Phase.PLAYBACK:
        headline = f"{player}, watch…" if player else "Watch…" if mode.lights else "Listen…"
        return headline, _slip(state) or "Wait for your turn." * view.too_soon or warning
    if state.phase is Phase.ADDING:
        return player, "Add a color."
    if player:
        return player, "Repeat the lights, then add one."
    if mode.backwards:
        return "Your turn", warning or "Last light first."
    return "Your turn", warning or "From the start." * (mode.newest_only or view.too_soon)


def announcement(view: SimonView) -> str:
    """The status. Speech would drown the tones, so a new level is told when the turn comes."""
    state = view.state
    if state.phase is Phase.REVIEW or (isinstance(view, Playing) and state.paused):
        return ""
    if state.phase is Phase.PLAYBACK:
        return _slip(state)
    if isinstance(view, Result):
        score, verdict = f"Score {view.outcome.score}", frame.spoken_verdict(view.around.rival)
        return frame.sentences(*status(view), score, verdict, worth(view))
    return frame.sentences(level(state) * (state.phase is Phase.REPEATING), *status(view))


def _ending(state: State) -> tuple[str, str]:
    if not state.ending:
        return "", ""
    if state.winner:
        return f"Player {state.winner} wins!", _slip(state)
    if (index := state.missed_index) is None:
        return _ENDINGS[state.ending], ""
    return _ENDINGS[state.ending], f"Step {index + 1} of {len(state.sequence)} was {state.missed}."


def _slip(state: State) -> str:
    """A mistake that knocks a player out, or is forgiven."""
    if not state.missed:
        return ""
    if state.out:
        return f"FAIL! It was {state.missed}. Player {state.out} is out."
    return f"It was {state.missed} ({_SHAPES[state.missed]})."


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
