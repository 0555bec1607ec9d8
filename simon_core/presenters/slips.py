"""Which presses are slips. The page ignores those, so that a hasty finger costs no game.

A slip is a press that was aimed at what was there a moment ago. Each moment runs from a press that
counted, or from the miss, so no slip makes it longer.

    A slip is                                                  within
    a second click or tap on what the first one has replaced   500 ms
    the same key again, on what it has replaced                1 second
    any touch after the miss that has ended a game             500 ms
    a second touch of one pad                                  100 ms
    the same, unless that color is due from the same player    300 ms
    a second press of one pad, once the turn has passed on     300 ms
"""

from math import dist, inf
from typing import NamedTuple

POINTER_MOMENT, KEY_MOMENT = 500, 1000  # In milliseconds.
BOUNCE, TREMOR = 100, 300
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


def is_double_press(press: Press, last: Press, *, is_due: bool, turn_has_passed: bool) -> bool:
    """`last` is the latest press of the same pad that counted."""
    gap = press.time - last.time
    if turn_has_passed:
        return gap <= TREMOR
    return press.way == last.way == "touch" and gap <= (BOUNCE if is_due else TREMOR)
