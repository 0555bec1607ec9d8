"""Reads a player's initials or name, in any script."""

import re
import unicodedata

from simon_core.records.game import MAX_TEXT

MAX_INITIALS = 3
MAX_CODE_POINTS = 40  # room for three of the longest emoji
MAX_NAME = 12

_NON_JOINER, _JOINER = "\u200c", "\u200d"
_VIRAMA = 9  # the combining class of the sign that joins consonants in the scripts of India
_TAGS = "\U000e0020-\U000e007f"  # which spell out the flags of Scotland and Wales
# These belong to the character before them, though Unicode does not class them as marks: skin
# tones, tags, the vowel "am" of Thai and Lao, and the voicing of half-width kana.
_TRAILERS = f"\U0001f3fb-\U0001f3ff{_TAGS}\u0e33\u0eb3\uff9e\uff9f{_NON_JOINER}"
# Unicode classes these as letters and symbols, but they draw nothing: the fillers of Hangul, the
# blank of Braille, and the null note head.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
# A flag, or any other character, with its trailers and whatever is joined on to it.
_CHARACTER = f"[\U0001f1e6-\U0001f1ff]{{2}}|.(?:[{_TRAILERS}]|{_JOINER}+.?)*"


class InitialsError(ValueError):
    """There is nothing to see, or a character that is not allowed."""


class TooLongError(InitialsError):
    pass


def read_initials(typed: str) -> str:
    """Trim and upper-case one to three characters, counted as a reader would count them."""
    text = unicodedata.normalize("NFC", typed.strip())
    if len(text) > MAX_CODE_POINTS or _count_characters(text) > MAX_INITIALS:
        raise TooLongError
    if not any(map(_is_visible, text)) or any(map(_is_control, text)):
        raise InitialsError
    # "ß" stays as it is: in upper case it would be two characters.
    upper = (point.upper() if _count_characters(point.upper()) == 1 else point for point in text)
    return unicodedata.normalize("NFC", "".join(upper))


def is_too_long_a_name(typed: str) -> bool:
    return len(typed) > MAX_TEXT or _count_characters(" ".join(typed.split())) > MAX_NAME


def read_name(typed: str) -> str:
    """The first twelve characters, less any that could disturb the text around them."""
    harmless = "".join(point for point in typed[:MAX_TEXT] if not _is_control(point))
    name = unicodedata.normalize("NFC", " ".join(harmless.split()))[:MAX_TEXT]
    while is_too_long_a_name(name):
        name = name[:-1]
    return name.rstrip() if any(map(_is_visible, name)) else ""


def _count_characters(text: str) -> int:
    text = re.sub(rf"{_JOINER}+(?=\w)", "", text)  # It joins emoji, but two letters stay two.
    joined = (_JOINER if unicodedata.combining(point) == _VIRAMA else point for point in text)
    unmarked = "".join(point for point in joined if unicodedata.category(point)[0] != "M")
    return len(re.findall(_CHARACTER, unmarked))


def _is_visible(point: str) -> bool:
    category = unicodedata.category(point)
    return category[0] not in "MZ" and category != "Cf" and point not in _BLANKS


def _is_control(point: str) -> bool:
    """Such as a line break, or an order to write what follows from right to left."""
    harmless = re.match(f"[{_JOINER}{_NON_JOINER}{_TAGS}]", point)
    return not harmless and unicodedata.category(point) in ("Cc", "Cf", "Cs", "Zl", "Zp")
