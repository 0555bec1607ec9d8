"""A color as the three numbers of a notation: to show them, compare them and read them as typed."""

import re
import unicodedata
from colorsys import hls_to_rgb
from typing import NamedTuple

from simon_core.rgb.color import Rgb
from simon_core.rgb.hsl import to_hsl

Values = tuple[int, int, int]


class Channel(NamedTuple):
    name: str
    top: int = 255
    unit: str = ""
    is_hex: bool = False

    @property
    def is_circle(self) -> bool:
        return self.unit == "°"

    def write(self, value: int) -> str:
        return f"{value:02X}" if self.is_hex else f"{value}{self.unit}"

    def read(self, typed: str) -> int | None:
        """The value in a field, or None if it holds none in range."""
        # A phone's keyboard may give full-width digits, or an ordinal sign for a degree sign.
        text = unicodedata.normalize("NFKC", re.sub("[º˚]", "°", typed)).strip().lower()
        if self.is_hex:
            match = re.fullmatch("(?:#|0x)? *([0-9a-f]{1,2})", text)
            return int(match[1], 16) if match else None
        match = re.fullmatch("([0-9]{1,9}) *" + ("(°|deg)?" if self.is_circle else "(%)?"), text)
        if not match:
            return None
        # As in CSS, 50% of red is 128.
        value = (int(match[1]) * self.top + 50) // 100 if match[2] == "%" else int(match[1])
        return value if value <= self.top else None

    def gap(self, got: int, due: int) -> float:
        """How far `got` lies above `due`, as a share of the widest gap that there can be."""
        if self.is_circle:
            return ((got - due + 180) % 360 - 180) / 180
        return (got - due) / self.top


CHANNELS = {
    "rgb": tuple(Channel(name) for name in ("red", "green", "blue")),
    "hex": tuple(Channel(name, is_hex=True) for name in ("red", "green", "blue")),
    "hsl": (
        Channel("hue", 360, "°"),
        Channel("saturation", 100, "%"),
        Channel("lightness", 100, "%"),
    ),
}


def values_of(color: Rgb, notation: str) -> Values:
    return to_hsl(color) if notation == "hsl" else color


def color_of(values: Values, notation: str) -> Rgb:
    if notation != "hsl":
        return values
    hue, saturation, lightness = values
    shares = hls_to_rgb(hue / 360, lightness / 100, saturation / 100)
    red, green, blue = (int(share * 255 + 0.5) for share in shares)
    return red, green, blue


def gaps(got: Values, answer: Rgb, notation: str) -> list[tuple[Channel, float]]:
    """Each channel, with how far these values lie above the answer's."""
    compared = zip(CHANNELS[notation], got, values_of(answer, notation), strict=True)
    return [(channel, channel.gap(value, due)) for channel, value, due in compared]
