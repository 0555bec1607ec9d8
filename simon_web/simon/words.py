"""What Simon's screen says, in print and to a screen reader."""

from simon_core.presenters.common import Offer
from simon_core.presenters.simon_views import Lobby, Playing, Result, SimonView
from simon_core.presenters.today import Message
from simon_core.simon import Color
from simon_core.simon.game import Ending, Phase, State
from simon_core.simon.modes import SPEED, VARIANTS, Mode, Setup
from simon_web.frame import words as frame
from simon_web.language import N_, _, ngettext

MODES = {
    "standard": (N_("Standard"), N_("Repeat the lights as they grow.")),
    "quick": (N_("Quick"), N_("Only the new light plays.")),
    "reverse": (N_("Reverse"), N_("Repeat them backwards.")),
    "practice": (N_("Practice"), N_("A mistake costs nothing.")),
    "by-ear": (N_("By ear"), N_("Tones only, with no lights.")),
    "1978": ("1978", N_("It speeds up, and you can win.")),
    "add-one": (N_("Add one"), N_("Take turns. The last one in wins.")),
}
_PADS = {
    Color.GREEN: (N_("green"), N_("It was green (triangle).")),
    Color.RED: (N_("red"), N_("It was red (circle).")),
    Color.YELLOW: (N_("yellow"), N_("It was yellow (square).")),
    Color.BLUE: (N_("blue"), N_("It was blue (star).")),
}
_ENDINGS = {
    Ending.MISTAKE: N_("FAIL!"),
    Ending.TIMEOUT: N_("FAIL! Too slow."),
    Ending.STOPPED: N_("Stopped."),
    Ending.WON: N_("You win!"),
}


def color_name(color: Color) -> str:
    return _(_PADS[color][0])


def speed_name(milliseconds: int) -> str:
    if milliseconds == SPEED:
        return N_("Normal")
    return N_("Slow") if milliseconds > SPEED else N_("Fast")


def setup_name(setup: Setup) -> str:
    mode, speed = _(MODES[setup.mode][0]), setup.options.get("speed", SPEED)
    if "skill" in setup.options:
        return _("{mode}, to {level}", mode=mode, level=setup.skill)
    if speed == SPEED:
        return mode
    return _("{mode}, slow", mode=mode) if speed > SPEED else _("{mode}, fast", mode=mode)


def variant_name(variant: str) -> str:
    """The name of a stored variant. One that this release does not know goes by its own."""
    return setup_name(VARIANTS[variant]) if variant in VARIANTS else variant.capitalize()


def title(view: SimonView) -> str:
    return frame.title("simon", view.common.title, setup_name(view.setup))


def offer(offered: Offer) -> str:
    return frame.offer("simon", offered, variant_name(offered.title.variant))


def link_heading(view: Lobby) -> str:
    is_daily_alone = view.common.title.day and not view.common.rival
    return _("Daily challenge") if is_daily_alone else _("A friend’s challenge")


def hub(view: SimonView) -> str:
    match view:
        case Lobby(is_begun=True) | Playing(needs_continue=True):
            return _("Continue")
    return _("Start Game")


def best(score: int) -> str:
    return _("Best {score}", score=score) if score else ""


def level(state: State) -> str:
    return _measure(state.mode, state.score)


def final_level(view: Result) -> str:
    return _measure(view.state.mode, view.outcome.score)


def _measure(mode: Mode, score: int) -> str:
    if not score:
        return ""
    return (
        _("Length {length}", length=score)
        if mode.player_extends
        else _("Level {level}", level=score)
    )


def worth(view: Result) -> str:
    return frame.worth(view.outcome, view.best)


def run(view: Playing | Result) -> str:
    """The picture of the run, for a screen reader."""
    names = ((color_name(light.color), light.is_missed) for light in view.run)
    lights = (_("{color} (missed)", color=name) if missed else name for name, missed in names)
    return _("The lights: {lights}", lights=frame.listed(lights))


def share_message(view: Result, shared: Message) -> str:
    played = view.common.title._replace(is_replay=False)
    title = frame.title("simon", played, setup_name(view.setup))
    name = _("{name} ({title})", name=_(frame.NAME), title=title)
    return frame.message(shared, name)


def status(view: SimonView) -> tuple[str, str]:
    """A headline, and a line below it. Either may be empty."""
    if isinstance(view, Result):
        return (_("Stopped."), "") if view.outcome.is_stopped else _ending(view.state)
    warning = _("Turn the sound on for this mode.") if view.needs_sound else ""
    if isinstance(view, Lobby):
        return "", warning or _rule(view.state.mode)
    state, mode = view.state, view.state.mode
    if state.paused:
        return _("Paused"), warning
    if state.phase is Phase.PLAYBACK:
        wait = _("Wait for your turn.") if view.too_soon else warning
        return _playback(state), _mistake(state) or wait
    if mode.player_extends:
        is_adding = state.phase is Phase.ADDING
        task = _("Add a color.") if is_adding else _("Repeat the lights, then add one.")
        return _("Player {player}", player=state.players[0]), task
    hint = _("From the start.") if mode.newest_only or view.too_soon else ""
    return _("Your turn"), warning or (_("Last light first.") if mode.backwards else hint)


def announcement(view: SimonView) -> str:
    """The status. Speech would drown the tones, so a new level is told when the turn comes."""
    state = view.state
    if isinstance(view, Result):
        score = final_level(view) if state.mode.player_extends else frame.score(view.outcome.score)
        verdict = frame.spoken_verdict(view.common)
        return frame.sentences(*status(view), score, verdict, worth(view))
    if state.paused:
        return ""
    if state.phase is Phase.PLAYBACK:
        return _mistake(state)
    return frame.sentences(level(state) if state.phase is Phase.REPEATING else "", *status(view))


def _playback(state: State) -> str:
    if state.mode.player_extends:
        return _("Player {player}, watch…", player=state.players[0])
    return _("Watch…") if state.mode.lights else _("Listen…")


def _ending(state: State) -> tuple[str, str]:
    if not state.ending:
        return "", ""
    if state.winner:
        return _("Player {player} wins!", player=state.winner), _mistake(state)
    if (index := state.missed_index) is None:
        return _(_ENDINGS[state.ending]), ""
    color, length = color_name(state.sequence[index]), len(state.sequence)
    due = _("Step {step} of {length} was {color}.", step=index + 1, length=length, color=color)
    return _(_ENDINGS[state.ending]), due


def _mistake(state: State) -> str:
    """A mistake that knocks a player out, or is forgiven."""
    if not state.missed:
        return ""
    if state.out:
        color = color_name(state.missed)
        return _("FAIL! It was {color}. Player {player} is out.", color=color, player=state.out)
    return _(_PADS[state.missed][1])


def _rule(mode: Mode) -> str:
    """A sentence for each policy that sets the mode apart."""
    players = ngettext("{count} player.", "{count} players.", mode.players)
    seconds = (mode.time_limit or 0) // 1000
    limit = ngettext(
        "You have {count} second for each press.",
        "You have {count} seconds for each press.",
        seconds,
    )
    sentences = [
        (not mode.lights, _("Press the pads to learn their tones, then start.")),
        (mode.players > 1, players),
        (mode.player_extends, _("Repeat the lights, then add one.")),
        (mode.newest_only, _("Only the new light plays. Repeat them all.")),
        (mode.backwards, _("Repeat the lights backwards.")),
        (mode.forgiving, _("Repeat the lights. A mistake costs nothing.")),
        (mode.goal, _("Reach level {level} to win.", level=mode.goal)),
        (mode.time_limit, limit),
    ]
    rule = frame.line(*(sentence for applies, sentence in sentences if applies))
    return rule or _("Watch the lights, then repeat them.")
