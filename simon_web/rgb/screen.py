"""Binds the RGB game's controls to its presenter."""

from simon_core.presenters.app import App
from simon_core.presenters.rgb import RgbPresenter
from simon_core.presenters.rgb_views import LESSON, Playing
from simon_web.browser.bridge import Js, document, js
from simon_web.browser.dom import (
    closest,
    find,
    focus_group_on_click,
    listen,
    on_click,
    on_each,
    on_submit,
    set_value,
)
from simon_web.frame import cards
from simon_web.rgb import playground, words
from simon_web.rgb.view import draw

FIELDS = "[data-field], .naming input"


def bind(app: App) -> RgbPresenter:
    rgb = RgbPresenter(app.services)
    rgb.draw = draw
    cards.bind(app, rgb, words.share_message)

    def set_channel(control: Js) -> None:
        if control.type == "range":
            rgb.slide(int(control.dataset.channel), int(control.value))
        else:
            rgb.type_value(index := int(control.dataset.field), control.value)
            # Pasting the color that is set already changes no view, so nothing would be drawn.
            if isinstance(view := rgb.view(), Playing) and view.draft:
                set_value(control, view.draft.texts[index])

    def try_mix() -> None:
        rgb.try_mix()
        # Enter leaves the caret after the number, and the next digits would be added to it.
        if document.activeElement.matches(FIELDS):
            document.activeElement.select()

    def open_lesson(tile: Js) -> None:
        rgb.choose_turn(int(tile.value))
        find("#rgb-lesson").scrollIntoView(js({"block": "nearest"}))

    def slide_playground(slider: Js) -> None:
        rgb.slide_playground(int(slider.name), int(slider.value))

    on_each("#rgb-ways", "click", "button", lambda button: rgb.start(button.dataset.early))
    on_each("#rgb-notation", "change", "input", lambda radio: rgb.choose_notation(radio.value))
    on_click("#rgb-play", rgb.start)

    on_each("#swatches", "click", ".swatch", lambda swatch: rgb.pick(int(swatch.dataset.key) - 1))
    focus_group_on_click("#swatches")
    on_each("#mixer", "input", "input", set_channel)
    for event in ("focusin", "click"):
        on_each("#rgb", event, FIELDS, lambda box: box.select())
    # Safari drops the selection as a tap ends, unless that is prevented.
    listen(find("#rgb"), "mouseup", lambda event: closest(event, FIELDS) and event.preventDefault())
    on_submit("#mixer", try_mix)
    on_click("#rgb-next", rgb.go_on)
    on_click("#give-up", rgb.stop)

    on_each("#rgb-review", "click", "button", open_lesson)
    on_click("#rgb-again", rgb.start_next)
    on_click("#rgb-leave", rgb.close_result)

    playground.offer_examples()
    on_click("#rgb .lesson", lambda: rgb.start(LESSON))
    on_each("#help-mixer", "input", "input", slide_playground)
    on_each("#help-chips", "click", "button", lambda chip: rgb.choose_example(chip.value))

    on_each("#rgb-table", "change", "select", lambda menu: rgb.filter_scores(menu.value))
    on_each("#rgb", "input", ".naming input", lambda box: rgb.type_initials(box.value))
    on_submit(".naming", rgb.save_initials)
    return rgb
