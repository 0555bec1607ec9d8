"""The kinds of value that a stored field may hold."""

from collections.abc import Callable
from datetime import date, datetime


def is_text(value: object) -> bool:
    return type(value) is str and len(value) <= 100


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 10**9


def is_switch(value: object) -> bool:
    return type(value) is bool


def is_object(value: object) -> bool:
    return type(value) is dict


def is_seconds(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < 10**12


def is_distance(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 < value < 1000


def is_color(value: object) -> bool:
    return (
        isinstance(value, list)
        and len(value) == 3
        and all(is_count(channel) and channel <= 255 for channel in value)
    )


def is_date(value: object) -> bool:
    try:
        return isinstance(value, str) and bool(datetime.fromisoformat(value))
    except ValueError:
        return False


def is_day(value: object) -> bool:
    try:
        return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def is_squares(value: object) -> bool:
    return isinstance(value, str) and not value.strip("+~-")


def or_none(check: Callable[[object], bool]) -> Callable[[object], bool]:
    return lambda value: value is None or check(value)


def list_of(check: Callable[[object], bool]) -> Callable[[object], bool]:
    return lambda value: isinstance(value, list) and all(map(check, value))


def one_of(*choices: str) -> Callable[[object], bool]:
    return lambda value: value in choices
