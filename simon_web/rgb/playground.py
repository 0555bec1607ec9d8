"""Draws How to play: a swatch, its three sliders, and the examples that set them."""

from simon_core.presenters.playground import EXAMPLES
from simon_core.presenters.rgb_views import Lobby
from simon_core.rgb.channels import CHANNELS
from simon_core.rgb.notation import NOTATIONS
from simon_web.browser.dom import find, mark, put
from simon_web.browser.samples import paint, patch, repaint
from simon_web.rgb import words
from simon_web.rgb.mixer import draw_slider


def offer_examples() -> None:
    for name, color in EXAMPLES.items():
        chip = paint(patch("button", "sample"), color)
        chip.value = name
        chip.setAttribute("aria-label", words.EXAMPLES[name][0])
        find("#help-chips").append(chip)


def draw(view: Lobby) -> None:
    sliders = view.playground.sliders(view.notation)
    repaint("#help-sample", sliders.color)
    for index, channel in enumerate(CHANNELS[view.notation]):
        label, level = f"#help-channel-{index}", sliders.values[index]
        put(f"{label} span", channel.name.capitalize())
        put(f"{label} b", words.explained(channel, level))
        draw_slider(f"{label} input", channel, level)
    for notation in NOTATIONS:
        put(f"#help-{notation}", words.value(sliders, notation))
        mark(f"#help-{notation}", "data-chosen", notation == view.notation)
    for name in EXAMPLES:
        is_chosen = name == view.playground.example
        mark(f"#help-chips [value={name}]", "aria-pressed", "true" if is_chosen else "false")
    put("#help-example", words.example(view))
    put("#help-reading", words.reading(view))
