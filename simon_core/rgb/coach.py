"""Finds a player's habit in their latest misses, and says nothing unless it is plain.

Dealing is even-handed, so without a habit a miss is as likely to have more of anything as less.
The differences on an axis then sum to about their root sum of squares, and rarely to three times
that. docs/fairness.md has how often the coach is right about simulated players.
"""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from simon_core.rgb.color import Rgb

FEWEST_MISSES = 12
MOST_MISSES = 60
LEAST_STRENGTH = 3  # The sum of an axis's differences, over their root sum of squares.
# A good player is slow to replace sixty misses, so the newest must show the habit too.
RECENT_MISSES = 20
LEAST_RECENT_STRENGTH = 2.5

AXES = ("red", "green", "blue", "lightness", "vividness")


class Lean(NamedTuple):
    axis: str
    too_much: bool
    times: int  # The misses that went this way.
    total: int  # The latest misses, all of which were looked at.


def find_lean(misses: Sequence[tuple[Rgb, Rgb]], vision: str) -> Lean | None:
    """The one clear lean in these misses, each an answer and a pick, with the oldest first."""
    latest = misses[-MOST_MISSES:]
    if len(latest) < FEWEST_MISSES:
        return None
    by_axis = zip(*(_differences(answer, picked) for answer, picked in latest), strict=True)
    # Too much blue also makes a pick lighter, so only the strongest axis is the habit.
    # Of two that are as strong, it is the one with the larger sum.
    axis, differences = max(
        zip(AXES, by_axis, strict=True), key=lambda pair: (_strength(pair[1]), abs(sum(pair[1])))
    )
    # A player with a color-vision setting may be unable to see a difference on the other axes.
    if vision != "typical" and axis != "lightness":
        return None
    net, recent = sum(differences), differences[-RECENT_MISSES:]
    count = sum(difference * net > 0 for difference in differences)
    is_clear = _strength(differences) >= LEAST_STRENGTH
    goes_on = sum(recent) * net > 0 and _strength(recent) >= LEAST_RECENT_STRENGTH
    # A few wide misses can make a large sum. The count is the evidence shown, so it must agree.
    is_usual = 3 * count >= 2 * len(latest)
    return Lean(axis, net > 0, count, len(latest)) if is_clear and goes_on and is_usual else None


def _differences(answer: Rgb, picked: Rgb) -> tuple[int, ...]:
    """How much more the pick has on each of the axes."""
    red, green, blue = picked[0] - answer[0], picked[1] - answer[1], picked[2] - answer[2]
    vividness = (max(picked) - min(picked)) - (max(answer) - min(answer))
    return red, green, blue, red + green + blue, vividness


def _strength(differences: Sequence[int]) -> float:
    return round(abs(sum(differences)) / (hypot(*differences) or 1), 6)
