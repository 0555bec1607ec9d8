"""Which presses are slips. The page ignores those, so that a hasty finger costs no game.

A slip is a press that was aimed at what was there a moment ago. Each moment runs from a press that
counted, or from the miss, so no slip makes it longer.

    A slip is                                                  within
    a second click or tap on what the first one has replaced   500 ms
    the same key again, on what it has replaced                1 second
    any touch after the miss that has ended a game             500 ms
    a second touch of one pad, unless that color is due        150 ms
"""

from math import dist, inf
from typing import NamedTuple

POINTER_MOMENT, KEY_MOMENT, BOUNCE = 500, 1000, 150  # In milliseconds.
SAME_PLACE = 24  # In CSS pixels.
POINTERS = ("mouse", "touch")


class Press(NamedTuple):
    way: str = ""  # "mouse", "touch", "digit", or any other key's name.
    time: float = -inf
    place: tuple[float, float] = (0, 0)


def is_slip(press: Press, last: Press, *, replaced: bool, missed_at: float = -inf) -> bool:
    """`last` is the latest press that counted, and `replaced` says if its control is gone."""
    if press.way == "touch" and press.time - missed_at < POINTER_MOMENT:
        return True
    moment = POINTER_MOMENT if press.way in POINTERS else KEY_MOMENT
    is_repeat = press.way == last.way and dist(press.place, last.place) < SAME_PLACE
    return replaced and is_repeat and press.time - last.time < moment


def is_bounce(press: Press, last: Press, *, is_due: bool) -> bool:
    """`last` is the press before this one, if that was of the same pad."""
    return press.way == last.way == "touch" and press.time - last.time < BOUNCE and not is_due
