"""What the page says around every screen, and what both games say alike."""

from collections.abc import Sequence

from simon_core.presenters.services import Notice
from simon_core.presenters.session import SessionView, Today
from simon_core.scores.formats import Saved
from simon_core.scores.shelf import StorageFault

NOTATIONS = {"rgb": ("RGB", ""), "hex": ("Hex", ""), "hsl": ("HSL", "")}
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
    Notice.OWN_VISION: "Today’s colors fit your color vision, so they differ from your friend’s.",
    Notice.CANNOT_CONTINUE: "That game cannot go on, but its score counts.",
}
STORAGE_WARNINGS = {
    StorageFault.UNSAVED: "Storage is full or blocked, so scores last for this visit only.",
    StorageFault.DAMAGED: "Some saved data was damaged. All that could be read is here.",
}
COPIED = "Copied. Paste it to a friend."
TODAY = "Today’s challenge"
_TODAY_AGAIN = "Replay of today"
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def month(number: int) -> str:
    """Asking the browser for its own names would hold up the start while it loaded them."""
    return _MONTHS[number - 1]


def daily_name(session: SessionView) -> str:
    """What to call the game in play, or else the link's game, if that is a daily challenge."""
    attempt, day = session.attempt, session.today
    if not day and attempt and attempt.day:
        return TODAY if attempt.ranked else _TODAY_AGAIN
    if day and session.links_to_daily:
        return TODAY if session.ends_daily or day.continues or not day.entry else _TODAY_AGAIN
    return ""


def offer(saved: Saved) -> str:
    return f"Continue · Score {saved['score']}"


def today(day: Today) -> str:
    if day.continues:
        return f"{TODAY} · Continue"
    if day.entry and day.entry["score"] is not None:
        return f"{TODAY} · Score {day.entry['score']}"
    return f"{TODAY} · {day.streak}-day streak" if day.streak else TODAY


def week(day: Today) -> str:
    return f"Played on {sum(day.week)} of the last 7 days"


def streak_and_wait(day: Today) -> str:
    hours, minutes = divmod(day.minutes_left, 60)
    wait = f"{hours} h {minutes} min" if hours else f"{minutes} min"
    # A game that ran past midnight ends with the next challenge already there.
    following = f"Next in {wait}" if day.entry else "A new one is ready"
    return f"{day.streak}-day streak · {following}" if day.streak else following


def rival_line(session: SessionView, final_score: int | None) -> str:
    """A friend's link to a daily that the player has finished is settled without a replay."""
    theirs, own = session.rival, session.linked_daily_score
    if theirs is not None and own is not None and final_score is None:
        return f"{rival(theirs, None)}. {rival(theirs, own)}."
    return rival(theirs, final_score)


def rival(theirs: int | None, own: int | None) -> str:
    if theirs is None:
        return ""
    if own is None:
        return f"Your friend scored {theirs}"
    verdict = "You won" if own > theirs else "You lost" if own < theirs else "It’s a tie"
    return f"{verdict}, {own} to {theirs}"


def share_button(session: SessionView) -> str:
    return "Share" if session.rival is None else "Send it back"


def boast(title: str, score: str, session: SessionView, marks: Sequence[bool]) -> str:
    """The text to share. It names no color, so it spoils nothing."""
    if session.ends_daily and session.attempt:
        squares = "".join("🟪" if right else "⬜" for right in marks)
        return f"{title}, {session.attempt.day}: I scored {score}.\n{squares}"
    return f"{title}: I scored {score}. Can you beat that?"
