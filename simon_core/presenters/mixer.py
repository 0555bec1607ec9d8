"""Three sliders that make a color: in Mix, with their fields and hints, and in How to play."""

from typing import NamedTuple

from simon_core.rgb.channels import (
    CHANNELS,
    Channel,
    Values,
    color_of,
    middle,
    read_color,
    values_of,
    with_channel,
)
from simon_core.rgb.color import Rgb
from simon_core.rgb.game import Turn
from simon_core.rgb.mix import DISTANCES, State

CLOSE = 0.04  # Of the widest gap: 10 of a channel's 255, 7° of hue, or 4%.
EXAMPLES: dict[str, Rgb] = {
    "red": (255, 0, 0),
    "yellow": (255, 255, 0),
    "cyan": (0, 255, 255),
    "white": (255, 255, 255),
    "gray": (128, 128, 128),
    "dark-red": (128, 0, 0),
}


class Draft(NamedTuple):
    notation: str
    values: Values
    texts: tuple[str, ...]  # What each field holds, which may be no value at all.
    spelled: tuple[int, str] | None = None  # A field, and the whole color just keyed into it.

    @classmethod
    def of(cls, notation: str, values: Values) -> "Draft":
        channels = zip(CHANNELS[notation], values, strict=True)
        return cls(notation, values, tuple(channel.write(value) for channel, value in channels))

    @classmethod
    def for_game(cls, state: State, notation: str) -> "Draft":
        """A color's try on show, or else every slider in the middle."""
        return cls.of(notation, state.shown.values(notation) if state.shown else middle(notation))

    @property
    def color(self) -> Rgb:
        return color_of(self.values, self.notation)

    @property
    def faults(self) -> list[int]:
        """The fields that hold no value."""
        fields = enumerate(zip(CHANNELS[self.notation], self.texts, strict=True))
        return [
            index
            for index, (channel, text) in fields
            if channel.read(text) is None and read_color(text, self.notation) is None
        ]

    def in_notation(self, notation: str) -> "Draft":
        if notation == self.notation:
            return self
        return self.of(notation, values_of(self.color, notation))

    def slide(self, index: int, value: int) -> "Draft":
        return self._with_text(index, CHANNELS[self.notation][index].write(value))

    def type(self, index: int, text: str) -> "Draft":
        """A whole color fills all three fields, even if it was pasted after the field's number.

        Typed key by key, "goldenrod" passes through "gold" and "#99CC00" through "#99C". So a key
        that follows a whole color goes on with it, and the start of a hex color stays in view.
        """
        before = self.texts[index]
        added = text.removeprefix(before)
        is_key = text.startswith(before) and len(added) == 1
        if is_key and self.spelled and self.spelled[0] == index:
            text = self.spelled[1] + added
        # "80" and a pasted "99CC00" would pass for one color with an alpha, so the paste wins.
        likelier, other = (added, text) if text.isalnum() else (text, added)
        if not (whole := read_color(likelier, self.notation) or read_color(other, self.notation)):
            return self._with_text(index, text)
        filled = self.of(self.notation, whole)
        if is_key and text.startswith("#") and len(text) == len("#99C"):
            return filled._with_text(index, text)
        return filled._replace(spelled=(index, text)) if is_key else filled

    def _with_text(self, index: int, text: str) -> "Draft":
        """The slider follows its field, and stays where it is while that holds no value."""
        value = CHANNELS[self.notation][index].read(text)
        values = self.values if value is None else with_channel(self.values, index, value)
        return Draft(self.notation, values, (*self.texts[:index], text, *self.texts[index + 1 :]))


class Playground(NamedTuple):
    """How to play's swatch, which is set by its sliders or from one of the examples."""

    draft: Draft = Draft.of("rgb", (255, 136, 0))
    example: str = ""  # The one that the sliders were set from, until they are moved.
    channel: int = 1  # The one whose number is worked out as an example.

    def sliders(self, notation: str) -> Draft:
        return self.draft.in_notation(notation)


def hints(tried: Turn, notation: str) -> tuple[str, ...]:
    """For each slider: "higher", "lower", "exact" or, in a try that matches, "close"."""
    matches = tried.points == len(DISTANCES)
    got, due = tried.values(notation), values_of(tried.answer, notation)
    return tuple(map(_hint, CHANNELS[notation], got, due, [matches] * 3))


def _hint(channel: Channel, got: int, due: int, matches: bool) -> str:
    gap = abs(channel.gap(got, due))
    if gap == 0:
        return "exact"
    if matches and gap <= CLOSE:
        return "close"
    # A slider cannot go round the circle of hues, so a hint points along it. Red is at both ends.
    if channel.is_circle and due == 0 and got > 180:
        return "higher"
    return "higher" if got < due else "lower"
