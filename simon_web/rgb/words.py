"""What the RGB game's screen says."""

from datetime import date

from simon_core.presenters.rgb import RgbView
from simon_core.rgb.difficulties import DIFFICULTIES, set_number
from simon_core.rgb.game import Phase, State
from simon_web.frame.words import count, daily_name

# The browser would hold up the start to load its own names for them.
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def outcome(state: State) -> str:
    return f"{count(state.score, 'round')} won"


def boast(view: RgbView) -> tuple[str, str]:
    return f"The RGB Color Game ({view.state.difficulty.capitalize()})", outcome(view.state)


def challenge_name(view: RgbView) -> str:
    if view.attempt and view.is_daily:
        return daily_name(view.attempt)
    return "Challenge" if view.attempt and not view.attempt.ranked else ""


def prompt(view: RgbView) -> str:
    if "seed" in view.link:
        return "Take the challenge"
    return "Play again" if view.state.phase is Phase.OVER else "Pick a difficulty"


def set_name(state: State) -> str:
    name = state.difficulty.capitalize()
    if state.vision != "typical":
        name += f" ({state.vision})"
    narrows = DIFFICULTIES[state.difficulty].narrows
    return f"{name}, set {set_number(state.score)}" if narrows else name


def short_date(day: date, this_year: int) -> str:
    """Short enough for a phone: the day this year, and the month of any other."""
    return f"{_MONTHS[day.month - 1]} {day.day if day.year == this_year else day.year}"


def signed(difference: int) -> str:
    return f"{difference:+}".replace("-", "−") if difference else "0"
