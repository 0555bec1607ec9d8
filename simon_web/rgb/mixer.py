"""Draws a round of Mix: the color to match beside the last try, and the three channels."""

from simon_core.presenters.mixer import Draft
from simon_core.rgb.channels import CHANNELS
from simon_core.rgb.game import Phase
from simon_core.rgb.mix import State
from simon_core.rgb.notation import NOTATIONS
from simon_web.browser.dom import find, put, set_value
from simon_web.browser.samples import paint
from simon_web.rgb import words


def draw(state: State, draft: Draft) -> None:
    notation, done = draft.notation, state.phase is Phase.REVIEW
    paint(find("#mix-target"), state.answer)
    put("#mix-answer", NOTATIONS[notation](state.answer) if done else "")
    put("#mix-name", words.ANSWER if done else words.MATCH_THIS)
    find("#mix-own").toggleAttribute("data-untried", not state.picked)
    paint(find("#mix-own"), state.picked or (119, 119, 119))
    put("#mix-tried", words.tried(state, notation))
    put("#mix-try", words.try_button(state))
    find("#mix-try").disabled = done

    for index, (channel, hint) in enumerate(
        zip(CHANNELS[notation], words.hints(state, notation), strict=True)
    ):
        slider, box = find(f"[data-channel='{index}']"), find(f"[data-field='{index}']")
        put(f"#mix-channel-{index} b", channel.name.capitalize())
        put(f"#mix-channel-{index} small", hint)
        slider.max, slider.value = channel.top, draft.values[index]
        slider.setAttribute("aria-valuetext", channel.write(draft.values[index]))
        set_value(box, draft.texts[index])
        box.inputMode = "text" if channel.is_hex else "numeric"
        box.setAttribute("aria-invalid", "true" if index in draft.faults else "false")
        slider.disabled = box.disabled = done
