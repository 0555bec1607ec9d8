"""Patches of color."""

from simon_core.rgb.color import Rgb
from simon_core.rgb.notation import NOTATIONS
from simon_web.browser.bridge import Js
from simon_web.browser.dom import make


def paint(element: Js, color: Rgb) -> Js:
    element.style.backgroundColor = NOTATIONS["rgb"](color)
    return element


def sample(color: Rgb, notation: str) -> Js:
    patch = make("div", className="sample", title=NOTATIONS[notation](color))
    patch.setAttribute("role", "img")
    return paint(patch, color)


def captioned_sample(color: Rgb, notation: str, caption: str = "") -> Js:
    return make("div", sample(color, notation), make("small", caption), NOTATIONS[notation](color))
