"""Draws a round of Mix: the color to match beside a try, and the three channels."""

from simon_core.presenters.mixer import Draft, hints
from simon_core.presenters.rgb_views import Playing
from simon_core.rgb.channels import CHANNELS, Channel
from simon_core.rgb.game import Phase, Turn
from simon_core.rgb.mix import State
from simon_web.browser.bridge import Js
from simon_web.browser.dom import changed, enable, find, make, mark, put, set_value
from simon_web.browser.samples import paint, patch, repaint
from simon_web.rgb import teaching, values, words

UNTRIED = (119, 119, 119)


def draw(view: Playing, state: State, draft: Draft) -> None:
    repaint("#mix-target", state.answer)
    repaint("#mix-own", state.picked or UNTRIED)
    mark("#mix-own", "data-untried", not state.picked)
    captions = "#mix-name", "#mix-answer", "#mix-caption", "#mix-tried"
    for caption, text in zip(captions, (*words.target(view), *words.tried(view)), strict=True):
        put(caption, text)
    put("#mix-try", words.try_button(state))
    if changed("#mix-tries", "tries", (state.tries, view.notation)):
        put("#mix-tries", *(_try(tried, state, view.notation) for tried in state.tries))

    for index, channel in enumerate(CHANNELS[draft.notation]):
        slider, box = f"[data-channel='{index}']", f"[data-field='{index}']"
        put(f"#mix-channel-{index} b", teaching.channel_name(channel))
        put(f"#mix-channel-{index} small", words.hint(view.hints[index]) if view.hints else "")
        draw_slider(slider, channel, draft.values[index])
        set_value(find(box), draft.texts[index])
        mark(box, "inputmode", "text" if channel.is_hex else "numeric")
        mark(box, "aria-invalid", "true" if index in draft.faults else "false")
        for control in (slider, box, "#mix-try"):
            enable(control, when=state.phase is Phase.MIXING)


def _try(tried: Turn, state: State, notation: str) -> Js:
    """Its color, its value with a hint at each number, and its points."""
    advice = hints(tried, notation)
    value = values.parts(words.value_tried(tried, notation), notation, advice)
    return make(
        "li",
        paint(patch("i", "sample"), tried.picked or UNTRIED),
        make("b", *value, translate=False),
        make("span", f" {words.advice(advice, notation)} ", className="unseen"),
        make("small", words.points(tried, state.mode)),
    )


def draw_slider(slider: str, channel: Channel, level: int) -> None:
    mark(slider, "data-track", channel.name)
    mark(slider, "max", str(channel.top))
    mark(slider, "aria-valuetext", channel.write(level))
    if changed(slider, "level", (channel, level)):
        find(slider).value = level
