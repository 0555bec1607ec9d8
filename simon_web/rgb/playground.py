"""Draws How to play: a swatch, its three sliders, and the examples that set them."""

from simon_core.presenters.mixer import EXAMPLES
from simon_core.presenters.rgb_views import Lobby
from simon_core.rgb.channels import CHANNELS
from simon_core.rgb.notation import NOTATIONS
from simon_web.browser.dom import find, mark, put
from simon_web.browser.samples import paint, patch, repaint
from simon_web.language import _
from simon_web.rgb import teaching
from simon_web.rgb.mixer import draw_slider


def offer_examples() -> None:
    for name, color in EXAMPLES.items():
        chip = paint(patch("button", "sample"), color)
        chip.value = name
        find("#help-chips").append(chip)


def draw(view: Lobby) -> None:
    sliders = view.playground.sliders(view.notation)
    repaint("#help-sample", sliders.color)
    for index, channel in enumerate(CHANNELS[view.notation]):
        label, level = f"#help-channel-{index}", sliders.values[index]
        put(f"{label} span", teaching.channel_name(channel))
        put(f"{label} b", teaching.explained(channel, level))
        draw_slider(f"{label} input", channel, level)
    for notation in NOTATIONS:
        put(f"#help-{notation}", teaching.value(sliders, notation))
        mark(f"#help-{notation}", "data-chosen", notation == view.notation)
    for name in EXAMPLES:
        mark(f"#help-chips [value={name}]", "aria-label", _(teaching.EXAMPLES[name][0]))
        is_chosen = name == view.playground.example
        mark(f"#help-chips [value={name}]", "aria-pressed", "true" if is_chosen else "false")
    put("#help-example", teaching.example(view))
    put("#help-reading", teaching.reading(view))
