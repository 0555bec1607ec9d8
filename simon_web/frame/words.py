"""What the page says around every screen."""

from simon_core.presenters.services import Notice
from simon_core.presenters.session import Share, Today
from simon_core.scores.records import Attempt
from simon_core.scores.shelf import Trouble

NOTATIONS = {"rgb": ("RGB", ""), "hex": ("Hex", ""), "hsl": ("HSL", "")}
VISIONS = {
    "typical": ("Typical", ""),
    "protan": ("Protan", "red"),
    "deutan": ("Deutan", "green"),
    "tritan": ("Tritan", "blue"),
}
NOTICES = {
    Notice.BAD_LINK: "That link does not work: {}. Here is the plain game.",
    Notice.OTHER_VISION: "This challenge is not dealt for {} vision: its choices may look alike.",
}
STORAGE_WARNINGS = {
    Trouble.UNSAVED: "Storage is full or blocked, so scores last for this visit only.",
    Trouble.DAMAGED: "Some saved data was damaged. All that could be read is here.",
}
COPIED = "Copied. Paste it to a friend, and they get the same game."


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def daily_name(attempt: Attempt) -> str:
    return "Daily challenge" if attempt.ranked else "Daily repeat"


def daily_card(today: Today) -> str:
    if not today.entry:
        text = "The same game for everyone today. Your first attempt counts."
    elif today.entry["score"] is None:
        text = "Today’s attempt is spent. A repeat is just for fun."
    else:
        text = f"You scored {today.entry['score']} today. A repeat is just for fun."
    return f"{text} Streak: {count(today.streak, 'day')}." if today.streak else text


def boast(title: str, result: str, share: Share) -> str:
    daily = f", daily challenge {share.day}" if share.day else ""
    return f"{title}{daily}: {result}. Can you beat that?"
