"""The player's language. Every sentence goes through here, whole, with named placeholders."""

from datetime import date
from gettext import NullTranslations
from math import floor
from typing import Protocol

_SUNDAY = 6  # As `date.weekday` counts.


class Formats(Protocol):
    def number(self, value: float, decimals: int) -> str: ...

    def date(self, day: date, parts: str) -> str:
        """`parts` has a letter for each part to show: "d", "m", "y", or "w" for the weekday.

        "n" is a month that must be narrow, which most languages can write only as a number.
        """

    def first_weekday(self) -> int: ...


class EnglishFormats:
    """Those of en-US. Asking the browser would hold up the start while it loaded its names."""

    def number(self, value: float, decimals: int) -> str:
        return f"{value:,.{decimals}f}"

    def date(self, day: date, parts: str) -> str:
        month = f"{day:%b}"
        return {
            "w": f"{day:%a}"[0],
            "d": str(day.day),
            "dm": f"{month} {day.day}",
            "dn": f"{month} {day.day}",
            "dmy": f"{month} {day.day}, {day.year}",
            "my": f"{month} {day.year}",
        }[parts]

    def first_weekday(self) -> int:
        return _SUNDAY


_translations = NullTranslations()
_formats: Formats = EnglishFormats()


def use(translations: NullTranslations, formats: Formats) -> None:
    global _translations, _formats
    _translations, _formats = translations, formats


def _(message: str, **values: object) -> str:
    # The empty text is the key of a catalog's own header.
    return message and _fill(_translations.gettext(message), values)


def ngettext(one: str, many: str, count: int, **values: object) -> str:
    return _fill(_translations.ngettext(one, many, count), {"count": count, **values})


def N_(message: str) -> str:  # noqa: N802
    """Mark a text in a table for translation. Whoever takes it from there passes it to `_`."""
    return message


def as_code(name: str) -> str:
    """Mark a part of a sentence for `dom.emphasized` to set as code."""
    return f"`{name}`"


def spoken(sentence: str) -> str:
    """A sentence without the marks of `as_code`, which a screen reader would read out."""
    return sentence.replace("`", "")


def number(value: float, decimals: int = 0) -> str:
    # Python rounds a half to even and Intl rounds it up, so neither is left anything to round.
    scale = 10**decimals
    return _formats.number(floor(value * scale + 0.5) / scale, decimals)


def format_date(day: date, parts: str) -> str:
    return _formats.date(day, parts)


def first_weekday() -> int:
    """The day that the region's week starts on, as `date.weekday` counts."""
    return _formats.first_weekday()


def _fill(text: str, values: dict[str, object]) -> str:
    return text.format_map({n: number(v) if type(v) is int else v for n, v in values.items()})
