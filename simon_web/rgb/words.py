"""What the RGB game's screen says, in print and to a screen reader."""

from datetime import date

from simon_core.presenters.board import BoardView, Naming
from simon_core.presenters.mixer import Draft
from simon_core.presenters.rgb_views import Learner, Lobby, Playing, Result, RgbView
from simon_core.presenters.surround import Offer
from simon_core.presenters.today import Message
from simon_core.rgb import game, mix
from simon_core.rgb.channels import CHANNELS, Channel
from simon_core.rgb.cluster import RADII
from simon_core.rgb.color import Rgb
from simon_core.rgb.controller import AnyState
from simon_core.rgb.difference import PLAIN_GAP, WIDE_GAP, most_visible, other_hue
from simon_core.rgb.difficulties import DIFFICULTIES, ROUNDS_PER_SET
from simon_core.rgb.game import Phase, Turn
from simon_core.rgb.modes import Mode
from simon_core.rgb.names import name_of
from simon_core.rgb.notation import NOTATIONS
from simon_web.frame import words as frame
from simon_web.rgb.ideas import IDEAS

READINGS = {
    "rgb": "The numbers are red, green and blue light, from 0 to 255.",
    "hex": "The pairs are red, green and blue light. A to F mean 10 to 15.",
    "hsl": "The numbers are the hue on a color wheel, how vivid it is, and how light.",
}
EXAMPLES = {
    "red": ("Red", "Red light alone, at its fullest."),
    "yellow": ("Yellow", "Red and green light make yellow."),
    "cyan": ("Cyan", "Green and blue light make cyan."),
    "white": ("White", "All three lights, at their fullest, make white."),
    "gray": ("Gray", "The same amount of each light makes gray."),
    "dark-red": ("Dark red", "Less light makes a darker color."),
}
RULES = {
    "easy": "Pick the color that the value names, out of three. One miss ends the game.",
    "medium": "Pick the color that the value names, out of six. One miss ends the game.",
    "hard": "Pick the color that the value names, out of nine. One miss ends the game.",
    "impossible": "Three colors look almost the same. Pick the middle hue. One miss ends the game.",
    "intro": "Ten easy rounds show you how to read a color’s value. A miss costs nothing.",
    "learn": "Pick the color that the value names. Ten rounds get harder as you get better.",
    "ten": "Pick the color that the value names, ten times. A miss does not end the game.",
    "mix": "Set three sliders to match a color. There are five colors, and three tries at each.",
}
ANY_DIFFICULTY = "Pick the color that the value names. One miss ends the game."
LEARN_CAPTIONS = {
    Learner.NEW: "start here",
    Learner.UNTAUGHT: "first lesson",
    Learner.TAUGHT: "at your pace",
}
HINTS = {"higher": "↑ higher", "lower": "↓ lower", "close": "✓ close", "exact": "✓ exact"}
ANSWER, YOURS = "Answer", "Yours"
CHOOSE_A_ROUND = "Press a color to see its numbers."
_HEX_TIP = "The first digit counts most. A is 10, F is 15."
_OTHER_HUES = {
    "red": "Its hue was too red.",
    "yellow": "Its hue was too yellow.",
    "green": "Its hue was too green.",
    "cyan": "Its hue was too cyan.",
    "blue": "Its hue was too blue.",
    "magenta": "Its hue was too magenta.",
}


def mode_name(mode: str) -> str:
    return frame.MODE_NAMES.get(mode, mode.capitalize())


def title(view: RgbView) -> str:
    played = view.around.title
    name = frame.title("rgb", played, mode_name(played.variant))
    if isinstance(view, Playing) and isinstance(view.state, game.State):
        name += f", level {view.state.dealt_on + 1}" * view.state.mode.adapts
        name += f" ({view.state.vision})" * (view.state.vision != "typical")
    elif isinstance(view, Lobby) and view.linked:
        name += f", in {frame.NOTATIONS[view.notation]}" * (view.notation != "rgb")
    return name or "Pick a difficulty"


def rules(view: Lobby) -> str:
    """Those of a link's game."""
    return RULES[view.linked.name] if view.linked else ANY_DIFFICULTY


def offer(offered: Offer) -> str:
    return frame.offer("rgb", offered, mode_name(offered.title.variant))


def announcement(view: RgbView) -> str:
    if isinstance(view, Lobby):
        return ""
    if isinstance(view, Result):
        verdict = frame.spoken_verdict(view.around.rival)
        return frame.sentences("Game over", " ".join(final_score(view)), verdict, worth(view))
    state = view.state
    if state.phase in (Phase.DEALING, Phase.PICKING):
        value = NOTATIONS[view.notation](state.answer)
        return frame.sentences(round_name(state), f"Find {value}", message(view))
    if isinstance(state, mix.State):
        hints = advice(view.hints, view.notation)
        return frame.sentences(round_name(state), tried(view)[0], message(view), hints)
    return message(view)


# How to play


def reading(view: Lobby) -> str:
    if view.notation != "hex":
        return READINGS[view.notation]
    color = view.playground.color
    level = color[view.playground.channel] or max(color)
    return f"{READINGS['hex']} So {level:02X} is {level // 16} × 16 + {level % 16} = {level}."


def example(view: Lobby) -> str:
    name = view.playground.example
    return EXAMPLES[name][1] if name else "Move a slider, or press a color."


def value(draft: Draft, notation: str) -> str:
    """What the sliders are set to. In HSL, the color might not give their own numbers back."""
    if notation == draft.notation == "hsl":
        return "hsl({}, {}%, {}%)".format(*draft.values)
    return NOTATIONS[notation](draft.color)


def explained(channel: Channel, level: int) -> str:
    return f"{channel.write(level)} = {level}" if channel.is_hex else channel.write(level)


# A round


def score(state: AnyState) -> str:
    return f"Score {state.score}"


def _round_index(state: AnyState) -> int:
    return len(state.turns) - (state.picked is not None)


def round_name(state: AnyState) -> str:
    name = f"Round {_round_index(state) + 1}"
    return f"{name} of {state.mode.rounds}" if state.mode.rounds else name


def dots(state: AnyState) -> list[str]:
    """The way through a set, or through the whole of a game of a fixed length."""
    length = state.mode.rounds or ROUNDS_PER_SET
    end = _round_index(state) if state.phase is Phase.MIXING else None  # More tries may follow.
    turns = state.turns[_round_index(state) // length * length : end]
    done = ["right" if turn.points else "wrong" for turn in turns]
    return [*done, *[""] * (length - len(done))]


def choice(index: int, value: str, mark: str) -> str:
    verdict = {"right": "the answer", "wrong": "your pick"}.get(mark, "")
    return ", ".join(filter(None, [f"Choice {index + 1}", value, verdict]))


def message(view: Playing) -> str:
    state = view.state
    if isinstance(state, mix.State):
        return _mix_message(state, view.draft)
    if state.picked:
        return lesson(state.turns[-1], view.notation, state.mode)
    if state.mode.script:
        return IDEAS[state.answer][view.notation]
    if state.mode.adapts:
        if state.step:
            return "Level up!" if state.step > 0 else "A little easier now."
        return _HEX_TIP * bool(view.guide and view.notation == "hex")
    if state.mode.name in DIFFICULTIES and not DIFFICULTIES[state.mode.name].narrows:
        return "Pick the middle hue."
    # The sets after the last radius are dealt like it.
    return "The colors are closer now." if state.step and state.dealt_on <= len(RADII) else ""


# The lesson


def lesson(turn: Turn, notation: str, mode: Mode) -> str:
    """What a round teaches."""
    if mode.script and turn.points:
        return frame.sentences("Right!", IDEAS[turn.answer][notation])
    like = "" if mode.script else likeness(turn.answer)  # CSS calls the lesson's green "lime".
    if not turn.picked:
        return f"You stopped here. {f'The answer is {like}.' * bool(like)}".strip()
    if turn.points == mode.points:
        return f"{'A match!' if mode.mixes else 'Right!'} {f'It’s {like}.' * bool(like)}".strip()
    if mode.mixes:
        return frame.sentences(points(turn, mode), difference(turn, notation, "try"))
    sentence = difference(turn, notation)
    return f"{sentence} The answer is {like}." if like else sentence


def difference(turn: Turn, notation: str, noun: str = "pick") -> str:
    """What the eye sees first between a pick and the answer, in the notation's own channels."""
    channel, gap = most_visible(turn, notation)
    size = "much " if abs(gap) >= WIDE_GAP else "" if abs(gap) >= PLAIN_GAP else "a little "
    if not channel:
        return f"Your {noun} was {size}{'lighter' if gap > 0 else 'darker'}."
    if channel.is_circle:
        # Hue goes round in a circle, so neither "more" nor "less" would be true of it.
        return f"Your {noun}’s hue was {size.replace('much', 'far')}off."
    amount = f"Your {noun} had {size}{'more' if gap > 0 else 'less'} {channel.name}."
    hue = other_hue(turn)
    return amount if hue in ("", channel.name) else frame.sentences(amount, _OTHER_HUES[hue])


def likeness(color: Rgb) -> str:
    return f"like “{name}”" if (name := name_of(color)) else ""


# Mix


def target(view: Playing) -> tuple[str, str]:
    """The caption of the color to match and, once its tries are over, its value."""
    if view.state.phase is Phase.REVIEW:
        return ANSWER, NOTATIONS[view.notation](view.state.answer)
    return "Match this", ""


def tried(view: Playing) -> tuple[str, str]:
    """The caption and the value of the try on show."""
    state = view.state
    if not (isinstance(state, mix.State) and (shown := state.shown)):
        return "Your try", ""
    name = "Best try" if state.phase is Phase.REVIEW else "Your try"
    return f"{name}: {points(shown, state.mode)}", value_tried(shown, view.notation)


def points(turn: Turn, mode: Mode) -> str:
    return f"{turn.points} of {mode.points}"


def value_tried(turn: Turn, notation: str) -> str:
    return value(Draft.of(notation, turn.values(notation)), notation)


def advice(hints: tuple[str, ...], notation: str) -> str:
    """A try's hints, for a screen reader."""
    pairs = zip(CHANNELS[notation], hints, strict=False)
    return frame.sentences(*(f"{channel.name} {hint}" for channel, hint in pairs))


def try_button(state: mix.State) -> str:
    return f"Try {min(len(state.tries) + 1, mix.TRIES)} of {mix.TRIES}"


def _mix_message(state: mix.State, draft: Draft | None) -> str:
    if draft and draft.faults:
        channel = CHANNELS[draft.notation][draft.faults[0]]
        kind = "hex digits" if channel.is_hex else "a whole number"
        limits = f"{channel.write(0)} to {channel.write(channel.top)}"
        return f"{channel.name.capitalize()} takes {kind} from {limits}."
    if state.phase is Phase.MIXING:
        return "" if state.tries else "Set the sliders to match the color."
    like = likeness(state.answer)
    return frame.sentences(
        "A match!" * (state.turns[-1].points == state.mode.points), like and f"It’s {like}"
    )


# The result


def final_score(view: Result) -> tuple[str, str]:
    """The number, and what it counts."""
    score, top = view.outcome.score, view.mode.top_score
    return str(score), f"of {top}" if top else "round" if score == 1 else "rounds"


def again_button(view: Result) -> str:
    """Beside Try this one again, it must be plain that this deals other colors."""
    if view.next_mode != view.mode.name:
        return "Go on to Learn"
    return "New colors" if view.outcome.can_replay else "Play again"


def way_back(view: Lobby | Result) -> str:
    return "Leave" if isinstance(view, Lobby) else "More ways to play"


def worth(view: Result) -> str:
    if view.next_level:
        return f"Next time: level {view.next_level}"
    if not view.standing:
        return frame.worth(view.outcome, 0)
    place, goal = view.standing
    if place == 1:
        return frame.NEW_BEST
    if not view.mode.high_scores:
        return frame.worth(view.outcome, goal)
    if not place:
        return f"A high score takes {goal} rounds" if goal > 1 else ""
    return f"Your {place}{ {2: 'nd', 3: 'rd'}.get(place, 'th') } best"


def tile(view: Result, index: int) -> str:
    """A round of the review, for a screen reader."""
    turn, top = view.turns[index], view.mode.points
    how = "given up" if not turn.picked else "right" if turn.points else "missed"
    return f"Round {index + 1}, {f'{turn.points} of {top}' if top > 1 and turn.picked else how}"


def share_message(view: Result, shared: Message) -> str:
    name = frame.title(
        "rgb", view.around.title._replace(is_replay=False), mode_name(view.mode.name)
    )
    return frame.message(shared, f"The RGB Color Game ({name})")


# The high scores


def table_title(board: BoardView) -> str:
    if board.difficulty:
        return f"Best on {mode_name(board.difficulty)}"
    return "High scores" if board.is_empty else "Last ten high scores"


def table_note(board: BoardView) -> str:
    if board.rows:
        return ""
    where = mode_name(board.difficulty) or "Easy, Medium, Hard and Impossible"
    return f"Your best games on {where} will show here."


def naming_label(naming: Naming) -> str:
    if naming.is_for_result:
        return "Your initials"
    return f"Initials for {naming.score['rounds']} on {mode_name(naming.score['difficulty'])}"


def naming_answer(naming: Naming) -> tuple[str, str]:
    """A sentence, and the initials that end it."""
    initials = naming.score["initials"]
    if naming.error:
        return (f"{naming.error} Kept as ", initials) if initials else (naming.error, "")
    return ("Saved as ", initials) if naming.confirmed else ("", "")


def short_date(day: date, this_year: int) -> str:
    """Short enough for a phone: the day this year, and the month of any other."""
    return (
        frame.short_date(day) if day.year == this_year else f"{frame.month(day.month)} {day.year}"
    )
