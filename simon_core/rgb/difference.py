"""What the eye sees first between a wrong pick and its answer."""

from typing import NamedTuple

from simon_core.rgb.channels import CHANNELS, Channel, color_of, values_of, with_channel
from simon_core.rgb.game import Turn
from simon_core.rgb.vision import distance

PLAIN_GAP, WIDE_GAP = 0.1, 0.25  # As shares of the widest gap that a channel can have.
TOGETHER = 2.2  # The lights have moved as one if their gaps sum to so many of the largest.


class Difference(NamedTuple):
    channel: Channel | None  # None if red, green and blue have moved as one.
    gap: float  # How far the pick lies above the answer.


def most_visible(turn: Turn, notation: str) -> Difference:
    """The channel that changes the look most. It need not be the one with the widest gap."""
    channels = CHANNELS[notation]
    got, due = turn.values(notation), values_of(turn.answer, notation)
    gaps = list(map(Channel.gap, channels, got, due))
    widest = max(gaps, key=abs)
    if notation != "hsl" and abs(sum(gaps)) > TOGETHER * abs(widest):
        return Difference(None, widest)

    def visibility(index: int) -> tuple[float, float]:
        """A change must show on both colors: a gray's hue, say, makes no difference."""
        changes = ((a, with_channel(a, index, b[index])) for a, b in ((got, due), (due, got)))
        seen = min(distance(color_of(a, notation), color_of(b, notation)) for a, b in changes)
        return seen, abs(gaps[index])

    index = max(range(len(channels)), key=visibility)
    return Difference(channels[index], gaps[index])
