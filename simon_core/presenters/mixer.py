"""Mix's three sliders and their fields, as set for the next try, and the hints beside them."""

from typing import NamedTuple

from simon_core.rgb.channels import CHANNELS, Channel, Values, color_of, read_color, values_of
from simon_core.rgb.color import Rgb
from simon_core.rgb.mix import DISTANCES, State, Try

CLOSE = 0.04  # Of the widest gap: 10 of a channel's 255, 7° of hue, or 4%.


class Draft(NamedTuple):
    notation: str
    values: Values
    texts: tuple[str, ...]  # What each field holds, which may be no value at all.

    @classmethod
    def of(cls, notation: str, values: Values) -> "Draft":
        channels = zip(CHANNELS[notation], values, strict=True)
        return cls(notation, values, tuple(channel.write(value) for channel, value in channels))

    @classmethod
    def for_game(cls, state: State, notation: str) -> "Draft":
        """A color's try on show, or else every slider in the middle."""
        if state.shown:
            return cls.of(notation, values_tried(state.shown, notation))
        first, second, third = ((channel.top + 1) // 2 for channel in CHANNELS[notation])
        return cls.of(notation, (first, second, third))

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
        return self.type(index, CHANNELS[self.notation][index].write(value))

    def type(self, index: int, text: str) -> "Draft":
        """The slider follows its field, and stays where it is while that holds no value.

        A whole color fills all three fields, even if it was pasted after the field's number.
        """
        before, pasted = self.texts[index], text.removeprefix(self.texts[index])
        if whole := read_color(text, self.notation) or read_color(pasted, self.notation):
            filled = self.of(self.notation, whole)
            # Typed key by key, "#99CC00" passes through the color "#99C", and must be let go on.
            unfinished = len(text.strip()) == len("#99C") and before.startswith(text[:-1])
            return filled._with_text(index, text) if unfinished else filled
        values, value = list(self.values), CHANNELS[self.notation][index].read(text)
        if value is not None:
            values[index] = value
        return self._replace(values=(values[0], values[1], values[2]))._with_text(index, text)

    def _with_text(self, index: int, text: str) -> "Draft":
        return self._replace(texts=(*self.texts[:index], text, *self.texts[index + 1 :]))


def values_tried(one: Try, notation: str) -> Values:
    return one.values if one.notation == notation else values_of(one.color, notation)


def hints(tried: Try, answer: Rgb, notation: str) -> tuple[str, str, str]:
    """For each slider: "higher", "lower", "exact" or, in a try that matches, "close"."""
    matches = tried.points == len(DISTANCES)
    got, due = values_tried(tried, notation), values_of(answer, notation)
    first, second, third = map(_hint, CHANNELS[notation], got, due, [matches] * 3)
    return first, second, third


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
