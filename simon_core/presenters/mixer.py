"""Mix's three sliders and their fields, as the player has set them for the next try."""

from typing import NamedTuple

from simon_core.rgb.channels import CHANNELS, Values, color_of, values_of
from simon_core.rgb.mix import State, Try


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
        """A color's last try, or else every slider in the middle."""
        if state.tries:
            return cls.of(notation, values_tried(state.tries[-1], notation))
        first, second, third = ((channel.top + 1) // 2 for channel in CHANNELS[notation])
        return cls.of(notation, (first, second, third))

    @property
    def faults(self) -> list[int]:
        """The fields that hold no value."""
        fields = enumerate(zip(CHANNELS[self.notation], self.texts, strict=True))
        return [index for index, (channel, text) in fields if channel.read(text) is None]

    def in_notation(self, notation: str) -> "Draft":
        if notation == self.notation:
            return self
        return self.of(notation, values_of(color_of(self.values, self.notation), notation))

    def slide(self, index: int, value: int) -> "Draft":
        return self.type(index, CHANNELS[self.notation][index].write(value))

    def type(self, index: int, text: str) -> "Draft":
        """The slider follows its field, and stays where it is while that holds no value."""
        values, texts = list(self.values), list(self.texts)
        value, texts[index] = CHANNELS[self.notation][index].read(text), text
        if value is not None:
            values[index] = value
        return Draft(self.notation, (values[0], values[1], values[2]), tuple(texts))


def values_tried(one: Try, notation: str) -> Values:
    return one.values if one.notation == notation else values_of(one.color, notation)
