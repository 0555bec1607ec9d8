"""A color as the three numbers of a notation: to show them, compare them and read them as typed."""

import re
import unicodedata
from typing import NamedTuple

from simon_core.rgb.color import Rgb
from simon_core.rgb.hsl import from_hsl, to_hsl
from simon_core.rgb.names import color_named

Values = tuple[int, int, int]

# A number in CSS, and its unit. The patterns are compiled on first use, to spare start-up.
_NUMBER = r"([+-]?(?:\d{1,9}(?:\.\d+)?|\.\d+))(%|°|deg|turn|)"
_FUNCTION = (
    rf"(rgb|hsl)a? ?\( ?{_NUMBER}(?: ?, ?| ){_NUMBER}(?: ?, ?| ){_NUMBER}"
    r"(?: ?[,/] ?[\d.]+%?)? ?\)"
)
_HEX = r"#([\da-f]{3})|#?([\da-f]{6})(?:[\da-f]{2})?"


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
        text = _plain(typed)
        if self.is_hex:
            match = re.fullmatch(r"(?:#|0x)? *([\da-f]{1,2})", text)
            return int(match[1], 16) if match else None
        match = re.fullmatch(r"(\d{1,9}) *" + ("(°|deg)?" if self.is_circle else "(%)?"), text)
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
    return from_hsl(*values) if notation == "hsl" else values


def with_channel(values: Values, index: int, value: int) -> Values:
    first, second, third = (value if at == index else old for at, old in enumerate(values))
    return first, second, third


def middle(notation: str) -> Values:
    """Where Mix's sliders stand before a color's first try."""
    first, second, third = ((channel.top + 1) // 2 for channel in CHANNELS[notation])
    return first, second, third


def read_color(typed: str, notation: str) -> Values | None:
    """A whole color, by name or in any notation, as values in this one. An alpha is ignored.

    Three bare numbers are red, green and blue, unless the notation is HSL.
    """
    text = _plain(typed).removesuffix(";").rstrip()
    if named := color_named(text):
        return values_of(named, notation)
    if match := re.fullmatch(_HEX, text):
        digits = match[2] or "".join(digit * 2 for digit in match[1])
        red, green, blue = int(digits, 16).to_bytes(3)
        return values_of((red, green, blue), notation)
    if "(" not in text:
        text = f"hsl({text})" if notation == "hsl" else f"rgb({text})"
    if not (match := re.fullmatch(_FUNCTION, text)):
        return None
    name, *parts = match.groups()
    first, second, third = map(_amount, CHANNELS[name], parts[::2], parts[1::2])
    if first is None or second is None or third is None:
        return None
    if name == "hsl" and notation != "hsl":
        return from_hsl(first, second, third)
    values = int(first + 0.5), int(second + 0.5), int(third + 0.5)
    return values if name == "hsl" else values_of(values, notation)


def _amount(channel: Channel, number: str, unit: str) -> float | None:
    """A number in a CSS function, on its channel's scale, or None if it does not fit there."""
    if unit not in (("", "°", "deg", "turn") if channel.is_circle else ("", "%")):
        return None
    amount = float(number) * channel.top / {"%": 100, "turn": 1}.get(unit, channel.top)
    if 0 <= amount <= channel.top:
        return amount
    return amount % 360 if channel.is_circle else None


def _plain(typed: str) -> str:
    """A keyboard may give full-width letters, or its own signs for degrees and percent."""
    text = unicodedata.normalize("NFKC", typed.translate(str.maketrans("º˚٪", "°°%")))
    return " ".join(text.lower().split())
