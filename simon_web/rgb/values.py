"""Writes a color's value with each channel's number as an element of its own, to be marked."""

from simon_core.rgb.channels import CHANNELS
from simon_web.browser.bridge import Js
from simon_web.browser.dom import make


def parts(value: str, notation: str, hints: tuple[str, ...] = ("", "", "")) -> list[Js | str]:
    if notation == "hex":
        opening, numbers, comma, closing = "#", [value[1:3], value[3:5], value[5:]], "", ""
    else:
        opening, numbers, comma, closing = value[:4], value[4:-1].split(", "), ", ", ")"
    first, second, third = (
        make("span", number, className=f"{channel.name} {hint}".strip())
        for number, channel, hint in zip(numbers, CHANNELS[notation], hints, strict=True)
    )
    return [opening, first, comma, second, comma, third, closing]
