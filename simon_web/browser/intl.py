"""Dates and numbers as a language and its region write them, by the browser's Intl."""

from datetime import date
from functools import cache

from simon_web.browser.bridge import Js, js, window

_PARTS = {
    "w": ("weekday", "narrow"),
    "d": ("day", "numeric"),
    "m": ("month", "short"),
    "n": ("month", "numeric"),
    "y": ("year", "numeric"),
}
_EPOCH = date(1970, 1, 1)
_MONDAY = 0


class IntlFormats:
    def __init__(self, locale: str) -> None:
        self._locale = locale

    def number(self, value: float, decimals: int) -> str:
        return str(_numbers(self._locale, decimals).format(float(value)))

    def date(self, day: date, parts: str) -> str:
        return str(_dates(self._locale, parts).format((day - _EPOCH).total_seconds() * 1000))

    def first_weekday(self) -> int:
        """Newer browsers have a method for it, older ones a property, and some neither."""
        locale = window.Intl.Locale.new(self._locale)
        if hasattr(locale, "getWeekInfo"):
            return int(locale.getWeekInfo().firstDay) - 1
        return int(locale.weekInfo.firstDay) - 1 if hasattr(locale, "weekInfo") else _MONDAY


@cache
def _numbers(locale: str, decimals: int) -> Js:
    options = {"minimumFractionDigits": decimals, "maximumFractionDigits": decimals}
    return window.Intl.NumberFormat.new(locale, js(options))


@cache
def _dates(locale: str, parts: str) -> Js:
    options = dict((_PARTS[part] for part in parts), timeZone="UTC", calendar="gregory")
    return window.Intl.DateTimeFormat.new(locale, js(options))
