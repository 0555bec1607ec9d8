"""What the page says around every screen, and what both games say alike."""

from datetime import date
from typing import TYPE_CHECKING

from simon_core.presenters.attempts import Attempt
from simon_core.presenters.services import Notice
from simon_core.presenters.surround import Offer, Outcome, Rival, Surround, Title
from simon_core.presenters.today import Message, Tile, Today
from simon_core.rgb.modes import mode_of
from simon_core.scores.shelf import StorageFault

if TYPE_CHECKING:
    from simon_core.rgb.coach import Lean

GAMES = {"simon": "Simon", "rgb": "RGB"}
MODE_NAMES = {"intro": "First lesson"}  # Any other RGB mode goes by its own name.
NOTATIONS = {"rgb": "RGB", "hex": "hex", "hsl": "HSL"}
VISIONS = {
    "typical": ("Typical", ""),
    "protan": ("Protan", "red"),
    "deutan": ("Deutan", "green"),
    "tritan": ("Tritan", "blue"),
}
NOTICES = {
    Notice.BAD_LINK: "That link does not work: {}. Here is the plain game.",
    Notice.BAD_PARAMETER: "Part of that link does not work: {}.",
    Notice.OTHER_VISION: "This link was not dealt for {} vision, so its colors may look alike.",
    Notice.OWN_VISION: "Your colors fit your color vision, so they differ from your friend’s.",
    Notice.CANNOT_CONTINUE: "That game cannot go on, but its score counts.",
    Notice.SET_ASIDE: "Nothing has started yet: a saved game or a link was waiting for you.",
}
STORAGE_WARNINGS = {
    StorageFault.UNSAVED: "Storage is full or blocked, so scores last for this visit only.",
    StorageFault.DAMAGED: "Some saved data was damaged. All that could be read is here.",
}
COPIED = "Copied. Paste it to a friend."
NEW_BEST = "New best!"
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_SQUARES = str.maketrans({"+": "🟪", "~": "🟨", "-": "⬜"})
_MOST_SQUARES = 20  # Two lines in a phone's chat.
_LEANS = {
    "lightness": ("colors that are ", "too dark", "too light"),
    "vividness": ("colors that are ", "too dull", "too vivid"),
}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def month(number: int) -> str:
    """Asking the browser for its own names would hold up the start while it loaded them."""
    return _MONTHS[number - 1]


def short_date(day: date) -> str:
    return f"{month(day.month)} {day.day}"


def title(game: str, played: Title, mode_name: str) -> str:
    name = mode_name
    if played.day:
        name = (
            f"Today’s {GAMES[game]}"
            if played.is_today
            else f"Challenge of {short_date(played.day)}"
        )
    return f"Replay: {name}" if played.is_replay else name


def offer(game: str, offered: Offer, mode_name: str) -> str:
    return f"Continue · Score {offered.score} · {title(game, offered.title, mode_name)}"


def worth(outcome: Outcome, best: int) -> str:
    """What a score that is no record is worth."""
    if outcome.first_score is not None:
        return f"Your first score counts: {outcome.first_score}"
    return f"Your best is {best}" if best else ""


def coach(lean: "Lean") -> tuple[str, str, str]:
    """A sentence in three parts, of which the second is the habit."""
    lead, *ways = _LEANS.get(lean.axis, ("", f"too little {lean.axis}", f"too much {lean.axis}"))
    evidence = f": {lean.count} of your last {lean.total} misses."
    return f"You tend to pick {lead}", ways[lean.too_much], evidence


# A friend's score


def verdict(rival: Rival) -> str:
    if rival.own is None:
        return ""
    return "You won!" if rival.lead > 0 else "You lost" if rival.lead < 0 else "It’s a tie"


def spoken_verdict(rival: Rival | None) -> str:
    if not rival or rival.own is None:
        return ""
    return f"{verdict(rival).rstrip('!')}, {rival.own} to {rival.theirs}"


def sentences(*parts: str) -> str:
    """For a screen reader, which pauses only at punctuation."""
    return " ".join(part if part[-1] in ".!…" else f"{part}." for part in parts if part)


# The Today card


def streak(today: Today) -> str:
    return count(today.streak, "day") if today.streak else ""


def week(today: Today) -> str:
    return f"Played on {sum(today.week)} of the last 7 days"


def tile(daily: Tile) -> tuple[str, str]:
    """A note beside the game's name, and its score."""
    return "Continue" * daily.continues, "" if daily.score is None else str(daily.score)


def wait(today: Today) -> str:
    if today.minutes_left is None:
        return ""
    hours, minutes = divmod(today.minutes_left, 60)
    return f"Next in {hours} h {minutes} min" if hours else f"Next in {minutes} min"


# Sharing


def share_button(around: Surround) -> str:
    return "Send it back" if around.rival else "Share"


def message(shared: Message, name: str = "") -> str:
    """The text that goes before the link. `name` is that of a game that is no daily."""
    if shared.day:
        lines = [f"Simon Says, {shared.day}"]
        for game, daily in shared.games.items():
            lines += [f"{GAMES[game]}: {_score(daily)}", _squares(daily)]
    else:
        (attempt,) = shared.games.values()
        squares = _squares(attempt) if mode_of(attempt.variant).rounds else ""
        lines = [f"{name}: I scored {_score(attempt)}. Can you beat that?", squares]
    return "\n".join(filter(None, lines))


def _score(attempt: Attempt) -> str:
    top, notation = mode_of(attempt.variant).top_score, attempt.progress.notation
    score = f"{attempt.progress.score} of {top}" if top else str(attempt.progress.score)
    names_notation = notation and (top or notation != "rgb")
    return f"{score}, in {NOTATIONS[notation]}" if names_notation else score


def _squares(attempt: Attempt) -> str:
    squares = attempt.progress.squares
    if squares:  # The rounds that were given up count as missed.
        squares = squares.ljust(mode_of(attempt.variant).rounds or 0, "-")
    if len(squares) > _MOST_SQUARES:
        squares = f"+×{squares.count('+')} {squares.lstrip('+')[:1]}".rstrip()
    return squares.translate(_SQUARES)
