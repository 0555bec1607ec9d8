"""What the RGB game's screen says, in print and to a screen reader. teaching.py has the lessons."""

from datetime import date

from simon_core.presenters.board import BoardView, Naming
from simon_core.presenters.common import Offer
from simon_core.presenters.mixer import Draft
from simon_core.presenters.rgb_views import Learner, Lobby, Playing, Result, RgbView
from simon_core.presenters.today import Message
from simon_core.records.names import TooLongError
from simon_core.rgb import game, mix
from simon_core.rgb.channels import CHANNELS
from simon_core.rgb.cluster import RADII
from simon_core.rgb.difficulties import DIFFICULTIES, ROUNDS_PER_SET
from simon_core.rgb.game import Phase, Turn
from simon_core.rgb.modes import Mode
from simon_core.rgb.notation import NOTATIONS
from simon_core.rgb.rules import AnyState
from simon_web.frame import words as frame
from simon_web.language import N_, _, format_date, ngettext, spoken
from simon_web.rgb import teaching

LEARN_CAPTIONS = {
    Learner.NEW: N_("start here"),
    Learner.UNTAUGHT: N_("first lesson"),
    Learner.TAUGHT: N_("at your pace"),
}
_RULES = {
    "easy": N_("Pick the color that the value names, out of three. One miss ends the game."),
    "medium": N_("Pick the color that the value names, out of six. One miss ends the game."),
    "hard": N_("Pick the color that the value names, out of nine. One miss ends the game."),
    "impossible": N_(
        "Three colors look almost alike. Pick the middle hue. One miss ends the game."
    ),
    "intro": N_("Ten easy rounds show you how to read a color’s value. A miss costs nothing."),
    "learn": N_("Pick the color that the value names. Ten rounds get harder as you get better."),
    "ten": N_("Pick the color that the value names, ten times. A miss does not end the game."),
    "mix": N_(
        "Set three sliders to match a color. There are five colors, and three tries at each."
    ),
    "": N_("Pick the color that the value names. One miss ends the game."),
}
_HINTS = {
    "higher": ("↑", N_("higher")),
    "lower": ("↓", N_("lower")),
    "close": ("✓", N_("close")),
    "exact": ("✓", N_("exact")),
}
_PLACES = {1: N_("New best!"), 2: N_("Your 2nd best"), 3: N_("Your 3rd best")}


def title(view: RgbView) -> str:
    played = view.common.title
    name = frame.title("rgb", played, frame.rgb_mode_name(played.variant))
    if isinstance(view, Playing) and isinstance(state := view.state, game.State):
        if state.mode.adapts:
            name = _("{title}, level {level}", title=name, level=state.dealt_on + 1)
        if state.vision != "typical":
            name = _("{title} ({vision})", title=name, vision=frame.vision_name(state.vision))
    elif isinstance(view, Lobby) and view.linked:
        name = frame.in_notation(name, view.notation)
    return name or _("Pick a difficulty")


def rules(view: Lobby) -> str:
    """Those of a link's game."""
    return _(_RULES.get(view.common.title.variant, ""))


def offer(offered: Offer) -> str:
    return frame.offer("rgb", offered, frame.rgb_mode_name(offered.title.variant))


def announcement(view: RgbView) -> str:
    if isinstance(view, Lobby):
        return ""
    if isinstance(view, Result):
        how = _("Stopped.") if view.outcome.is_stopped else _("Game over")
        verdict = frame.spoken_verdict(view.common), frame.visions(view.common.rival)
        return frame.sentences(how, frame.score(view.outcome.score), *verdict, worth(view))
    state = view.state
    if state.phase in (Phase.DEALING, Phase.PICKING):
        task = _("Find {value}", value=NOTATIONS[view.notation](state.answer))
        return frame.sentences(round_name(state), task, message(view))
    if isinstance(state, mix.State):
        hints = advice(view.hints, view.notation)
        return frame.sentences(round_name(state), tried(view)[0], spoken(message(view)), hints)
    return spoken(message(view))


# A round


def _round_index(state: AnyState) -> int:
    return len(state.turns) - (state.picked is not None)


def round_name(state: AnyState) -> str:
    if state.mode.rounds:
        return _(
            "Round {round} of {rounds}", round=_round_index(state) + 1, rounds=state.mode.rounds
        )
    return _("Round {round}", round=_round_index(state) + 1)


def dots(state: AnyState) -> list[str]:
    """The way through a set, or through the whole of a game of a fixed length."""
    length = state.mode.rounds or ROUNDS_PER_SET
    end = _round_index(state) if state.phase is Phase.MIXING else None  # More tries may follow.
    turns = state.turns[_round_index(state) // length * length : end]
    done = ["right" if turn.points else "wrong" for turn in turns]
    return [*done, *[""] * (length - len(done))]


def choice(index: int, value: str, mark: str) -> str:
    verdict = {"right": _("the answer"), "wrong": _("your pick")}.get(mark, "")
    return frame.listed([_("Choice {number}", number=index + 1), value, verdict])


def message(view: Playing) -> str:
    state = view.state
    if isinstance(state, mix.State):
        return _mix_message(state, view.draft)
    if state.picked:
        return teaching.lesson(state.turns[-1], view.notation, state.mode)
    if state.mode.script:
        return teaching.idea(state.answer, view.notation)
    return frame.line(
        teaching.numbers(view.notation) if view.is_newcomer else "", _tip(view, state)
    )


def _tip(view: Playing, state: game.State) -> str:
    if state.mode.adapts:
        if state.step:
            return _("Level up!") if state.step > 0 else _("A little easier now.")
        needs_tip = view.guide and view.notation == "hex"
        return _("The first digit counts most. A is 10, F is 15.") if needs_tip else ""
    if state.mode.name in DIFFICULTIES and not DIFFICULTIES[state.mode.name].narrows:
        return _("Pick the middle hue.")
    # The sets after the last radius are dealt like it.
    return _("The colors are closer now.") if state.step and state.dealt_on <= len(RADII) else ""


# Mix


def target(view: Playing) -> tuple[str, str]:
    """The caption of the color to match and, once its tries are over, its value."""
    if view.state.phase is Phase.REVIEW:
        return _("Answer"), NOTATIONS[view.notation](view.state.answer)
    return _("Match this"), ""


def tried(view: Playing) -> tuple[str, str]:
    """The caption and the value of the try on show."""
    state = view.state
    if not (isinstance(state, mix.State) and (shown := state.shown)):
        return _("Your try"), ""
    name = N_("Best try: {points}") if state.phase is Phase.REVIEW else N_("Your try: {points}")
    return _(name, points=points(shown, state.mode)), value_tried(shown, view.notation)


def points(turn: Turn, mode: Mode) -> str:
    return frame.out_of(turn.points, mode.points)


def value_tried(turn: Turn, notation: str) -> str:
    return teaching.value(Draft.of(notation, turn.values(notation)), notation)


def hint(code: str) -> str:
    sign, word = _HINTS[code]
    return f"{sign} {_(word)}"


def advice(hints: tuple[str, ...], notation: str) -> str:
    """A try's hints, for a screen reader."""
    pairs = zip(map(teaching.channel_name, CHANNELS[notation]), hints, strict=False)
    said = (_("{channel}: {hint}", channel=name, hint=_(_HINTS[code][1])) for name, code in pairs)
    return frame.sentences(*said)


def try_button(state: mix.State) -> str:
    return _(
        "Try it ({number} of {tries})", number=min(len(state.tries) + 1, mix.TRIES), tries=mix.TRIES
    )


def _mix_message(state: mix.State, draft: Draft | None) -> str:
    if draft and draft.faults:
        channel = CHANNELS[draft.notation][draft.faults[0]]
        if channel.is_hex:
            fault = N_("{channel} takes hex digits from {least} to {most}.")
        else:
            fault = N_("{channel} takes a whole number from {least} to {most}.")
        name = teaching.channel_name(channel)
        return _(fault, channel=name, least=channel.write(0), most=channel.write(channel.top))
    if state.phase is Phase.MIXING:
        return "" if state.tries else _("Set the sliders to match the color.")
    is_match = state.turns[-1].points == state.mode.points
    return frame.line(_("A match!") if is_match else "", teaching.likeness(state.answer))


# The result


def unit(view: Result) -> str:
    """What the score counts."""
    top = view.mode.top_score
    return _("of {top}", top=top) if top else ngettext("round", "rounds", view.outcome.score)


def again_button(view: Result) -> str:
    """Beside Try this one again or Continue, it must be plain that this is another game."""
    if view.has_link_waiting:
        return _("Back to the challenge")
    if view.next_mode != view.mode.name:
        return _("Go on to {mode}", mode=frame.rgb_mode_name(view.next_mode))
    if view.outcome.is_stopped:
        return _("New game")
    return _("New colors") if view.outcome.can_replay else _("Play again")


def way_back(view: Lobby | Result) -> str:
    return _("Leave") if isinstance(view, Lobby) else _("More ways to play")


def worth(view: Result) -> str:
    if view.next_level:
        return _("Next time: level {level}", level=view.next_level)
    if not view.rank:
        why = _("A link’s game sets no high score") if view.mode.high_scores else ""
        return frame.worth(view.outcome, 0) or why
    place, goal = view.rank
    if not view.mode.high_scores:
        return frame.worth(view.outcome, goal)
    average = frame.against_average(view.outcome)
    if not place:
        return average or ngettext(
            "A high score takes {count} round", "A high score takes {count} rounds", goal
        )
    rank = _(_PLACES[place]) if place in _PLACES else _("Your {place}th best", place=place)
    return " · ".join(filter(None, [rank, average]))


def tile(index: int, turn: Turn, mode: Mode) -> str:
    """A round of the review, for a screen reader."""
    how = points(turn, mode) if mode.mixes else _("right") if turn.points else _("missed")
    return frame.listed([_("Round {round}", round=index + 1), how])


def share_message(view: Result, shared: Message) -> str:
    played = view.common.title._replace(is_replay=False)
    name = frame.title("rgb", played, frame.rgb_mode_name(view.mode.name))
    return frame.message(shared, _("The RGB Color Game ({title})", title=name))


# The high scores


def table_title(board: BoardView) -> str:
    if board.difficulty:
        return _("Best on {mode}", mode=frame.rgb_mode_name(board.difficulty))
    return _("High scores") if board.is_empty else _("Last ten high scores")


def table_note(board: BoardView) -> str:
    if board.rows:
        return ""
    if board.difficulty:
        mode = frame.rgb_mode_name(board.difficulty)
        return _("Your best games on {mode} will show here.", mode=mode)
    return _("Your best games on Easy, Medium, Hard and Impossible will show here.")


def naming_label(naming: Naming) -> str:
    if naming.in_result:
        return _("Your initials")
    mode = frame.rgb_mode_name(naming.score["difficulty"])
    return _("Initials for {score} on {mode}", score=naming.score["rounds"], mode=mode)


def naming_answer(naming: Naming) -> str:
    """The view fills in `{initials}`, since a page translator must not touch them."""
    if not naming.error:
        return _("Saved as {initials}", initials="{initials}") if naming.confirmed else ""
    if naming.error is TooLongError:
        error = _("That is too long. Use one to three characters.")
    else:
        error = _("Type one to three characters.")
    kept = _("Kept as {initials}", initials="{initials}") if naming.score["initials"] else ""
    return frame.line(error, kept)


def short_date(day: date, this_year: int) -> str:
    """Short enough for a phone: the day this year, and the month of any other."""
    return format_date(day, "dm" if day.year == this_year else "my")
