"""What the RGB game's screen says, in print and to a screen reader."""

from datetime import date

from simon_core.presenters.board import BoardView, Naming
from simon_core.presenters.mixer import Draft, values_tried
from simon_core.presenters.rgb import RgbView
from simon_core.rgb import game, mix
from simon_core.rgb.channels import CHANNELS, gaps, values_of
from simon_core.rgb.cluster import RADII
from simon_core.rgb.color import Rgb
from simon_core.rgb.controller import AnyState
from simon_core.rgb.difficulties import DIFFICULTIES, ROUNDS_PER_SET
from simon_core.rgb.game import Phase
from simon_core.rgb.modes import mode_of
from simon_core.rgb.names import name_of
from simon_core.rgb.notation import NOTATIONS
from simon_web.frame import words as frame
from simon_web.frame.words import count

READINGS = {
    "rgb": "The numbers are red, green and blue light, from 0 to 255.",
    "hex": "The pairs are red, green and blue light, from 00 to FF.",
    "hsl": "The numbers are the hue on a color wheel, how vivid it is, and how light.",
}
ANSWER, YOURS = "Answer", "Yours"
MATCH_THIS = "Match this"
_MIDDLE_HUE = "Pick the middle hue."


def kind_name(kind: str) -> str:
    return kind.capitalize()


def instructions(view: RgbView) -> str:
    mixes = mode_of(view.linked_kind or view.state.mode.name).mixes
    task = (
        "Set the value that gives the color." if mixes else "Pick the color that the value names."
    )
    return f"{task} {READINGS[view.notation]}"


def prompt(view: RgbView, *, has_one_way: bool) -> str:
    is_challenge = view.session.is_challenge
    if has_one_way:
        linked = f"{'Challenge' if is_challenge else 'Mode'}: {kind_name(view.linked_kind)}"
        return frame.daily_name(view.session) or linked
    return "Challenge: pick a difficulty" if is_challenge else "Pick a difficulty"


# A round


def game_name(view: RgbView) -> str:
    state, attempt = view.state, view.session.attempt
    name = "Today" if attempt and attempt.day and attempt.ranked else kind_name(state.mode.name)
    if isinstance(state, game.State) and state.mode.adapts:
        name += f", level {state.dealt_on + 1}"
    return name if state.vision == "typical" else f"{name} ({state.vision})"


def score(state: AnyState) -> str:
    return f"Score {state.score}"


def _round_index(state: AnyState) -> int:
    return len(state.marks) - (state.picked is not None)


def round_name(state: AnyState) -> str:
    name = f"Round {_round_index(state) + 1}"
    return f"{name} of {state.mode.rounds}" if state.mode.rounds else name


def dots(state: AnyState) -> list[str]:
    """The way through a set, or through the whole of a game of a fixed length."""
    length = state.mode.rounds or ROUNDS_PER_SET
    marks = state.marks[_round_index(state) // length * length :]
    done = ["right" if mark else "wrong" for mark in marks]
    return [*done, *[""] * (length - len(done))]


def choice(index: int, value: str, mark: str) -> str:
    verdict = {"right": "the answer", "wrong": "your pick"}.get(mark, "")
    return ", ".join(filter(None, [f"Choice {index + 1}", value, verdict]))


def message(view: RgbView) -> str:
    state = view.state
    if isinstance(state, mix.State):
        return _mix_message(state, view.draft)
    if state.phase is Phase.FOUND:
        return f"Right! It’s {like}." if (like := likeness(state.answer)) else "Right!"
    if state.picked:
        sentence = difference(state.picked, state.answer, view.notation)
        like = likeness(state.answer)
        return f"{sentence} The answer is {like}." if like else sentence
    if state.mode.adapts:
        return "Level up!" if state.step > 0 else "A little easier now." if state.step else ""
    if state.mode.name in DIFFICULTIES and not DIFFICULTIES[state.mode.name].narrows:
        return _MIDDLE_HUE
    # The sets after the last radius are dealt like it.
    return "The colors are closer now." if state.step and state.dealt_on <= len(RADII) else ""


def announcement(view: RgbView) -> str:
    state = view.state
    if state.phase is Phase.OVER:
        parts = outcome(state), worth(view), frame.rival(view.session.rival, state.score)
        return "Game over. " + " ".join(f"{part.rstrip('.!')}." for part in parts if part)
    if state.phase in (Phase.DEALING, Phase.PICKING):
        value = NOTATIONS[view.notation](state.answer)
        return f"{round_name(state)}. Find {value}. {message(view)}".strip()
    if isinstance(state, mix.State):
        names = (channel.name for channel in CHANNELS[view.notation])
        advice = [
            f"{name} {hint}."
            for name, hint in zip(names, hints(state, view.notation), strict=True)
            if hint
        ]
        return " ".join([f"{round_name(state)}.", message(view), *advice])
    return message(view) if state.running else ""


# The lesson


def difference(picked: Rgb, answer: Rgb, notation: str) -> str:
    """The largest difference between a pick and the answer, in the notation's own channels."""
    compared = gaps(values_of(picked, notation), answer, notation)
    channel, gap = max(compared, key=lambda pair: abs(pair[1]))
    size = "much " if abs(gap) >= 0.25 else "" if abs(gap) >= 0.1 else "a little "
    if channel.is_circle:
        # Hue goes round in a circle, so neither "more" nor "less" would be true of it.
        return f"Your pick’s hue was {size.replace('much', 'far')}off."
    return f"Your pick had {size}{'more' if gap > 0 else 'less'} {channel.name}."


def likeness(color: Rgb) -> str:
    return f"like “{name}”" if (name := name_of(color)) else ""


def described(color: Rgb, notation: str) -> str:
    return f"{NOTATIONS[notation](color)} {name_of(color)}".strip()


# Mix


def hints(state: mix.State, notation: str) -> list[str]:
    """Which way each channel of the last try must go."""
    if not state.tries:
        return ["", "", ""]
    compared = gaps(values_tried(state.tries[-1], notation), state.answer, notation)
    if state.tries[-1].points == state.mode.points:
        return ["✓ close" if gap else "✓ exact" for _, gap in compared]
    return ["↓ go lower" if gap > 0 else "↑ go higher" if gap else "✓ exact" for _, gap in compared]


def tried(state: mix.State, notation: str) -> str:
    if not state.tries:
        return ""
    last = state.tries[-1]
    if notation == "hsl":  # The player's own numbers, which the color may not give back exactly.
        return "hsl({}, {}%, {}%)".format(*values_tried(last, notation))
    return NOTATIONS[notation](last.color)


def try_button(state: mix.State) -> str:
    return f"Try {min(len(state.tries) + 1, mix.TRIES)} of {mix.TRIES}"


def _mix_message(state: mix.State, draft: Draft | None) -> str:
    if draft and draft.faults:
        channel = CHANNELS[draft.notation][draft.faults[0]]
        kind = "hex digits" if channel.is_hex else "a whole number"
        limits = f"{channel.write(0)} to {channel.write(channel.top)}"
        return f"{channel.name.capitalize()} takes {kind} from {limits}."
    if not state.tries:
        return "Set the sliders to match the color."
    top = state.mode.points
    if state.phase is Phase.MIXING:
        return f"That try scores {state.tries[-1].points} of {top}."
    best, like = state.marks[-1], likeness(state.answer)
    verdict = f"{'A match!' if best == top else 'Your best try scores'} {best} of {top}."
    return f"{verdict} It’s {like}." if like else verdict


# The result


def outcome(state: AnyState) -> str:
    if top := state.mode.top_score:
        return f"{state.score} of {top} {'points' if state.mode.mixes else 'right'}"
    return f"{count(state.score, 'round')} won"


def worth(view: RgbView) -> str:
    state, name = view.state, kind_name(view.state.mode.name)
    if not view.worth:
        if isinstance(state, game.State) and state.mode.adapts and not view.session.is_challenge:
            return f"Next time: level {state.rung + 1} of {len(state.mode.ladder)}"
        return "Just for fun" if view.session.rival is None else ""
    place, goal = view.worth
    if state.mode.name not in DIFFICULTIES:
        return f"New best in {name}!" if place else f"Your best is {goal}" if goal else ""
    if not place:
        return f"A high score on {name} takes {count(goal, 'round')}"
    suffix = {2: "nd", 3: "rd"}.get(place, "th")
    return f"New best on {name}!" if place == 1 else f"{place}{suffix} best on {name}"


def boast(view: RgbView) -> str:
    state, session, title = view.state, view.session, "The RGB Color Game"
    name = title if session.ends_daily else f"{title} ({kind_name(state.mode.name)})"
    top = state.mode.top_score
    result = f"{state.score} of {top}" if top else str(state.score)
    return frame.boast(name, result, session, [bool(mark) for mark in state.marks])


# The high scores


def table_title(board: BoardView) -> str:
    if board.difficulty:
        return f"Best on {kind_name(board.difficulty)}"
    return "High scores" if board.is_empty else "Last ten high scores"


def table_note(board: BoardView) -> str:
    if not board.rows:
        return "None yet. Win a round to set one."
    return "A high score is one of the best ten on its difficulty."


def naming_label(view: RgbView, naming: Naming) -> str:
    attempt, row = view.session.attempt, naming.score
    if attempt and attempt.id == row.get("id"):
        return "Your initials"
    return f"Initials for {row['rounds']} on {kind_name(row['difficulty'])}"


def naming_answer(naming: Naming) -> tuple[str, str]:
    """A sentence, and the initials that end it."""
    initials = naming.score["initials"]
    if naming.error:
        return (f"{naming.error} Kept as ", initials) if initials else (naming.error, "")
    return ("Saved as ", initials) if naming.confirmed else ("", "")


def short_date(day: date, this_year: int) -> str:
    """Short enough for a phone: the day this year, and the month of any other."""
    return f"{frame.month(day.month)} {day.day if day.year == this_year else day.year}"
