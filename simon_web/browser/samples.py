"""Patches of color, drawn true.

Chromium's forced dark mode repaints pale backgrounds, whatever the page asks, but it leaves a
canvas alone. So each patch has its color twice: as its background, and on a canvas over that.
"""

from simon_core.rgb.color import Rgb
from simon_core.rgb.notation import NOTATIONS
from simon_web.browser.bridge import Js, js
from simon_web.browser.dom import changed, find, make, picture, verbatim

_IN_MEMORY = js({"willReadFrequently": True})  # A canvas on the graphics card is slower to make.


def patch(tag: str, class_name: str, *children: Js) -> Js:
    return make(tag, make("canvas", width=1, height=1), *children, className=class_name)


def paint(element: Js, color: Rgb) -> Js:
    """Color an element whose first child is a canvas."""
    pen = element.firstElementChild.getContext("2d", _IN_MEMORY)
    element.style.backgroundColor = pen.fillStyle = NOTATIONS["rgb"](color)
    pen.fillRect(0, 0, 1, 1)
    return element


def repaint(selector: str, color: Rgb) -> None:
    if changed(selector, "color", color):
        paint(find(selector), color)


def captioned_sample(color: Rgb, notation: str) -> Js:
    value = NOTATIONS[notation](color)
    sample = picture(paint(patch("div", "sample"), color), value)
    return make("div", sample, verbatim("span", value))
