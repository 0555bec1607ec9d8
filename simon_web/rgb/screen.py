"""Binds the RGB game's controls to its presenter."""

from simon_core.presenters.app import App
from simon_core.presenters.rgb import RgbPresenter
from simon_web.browser.bridge import Js
from simon_web.browser.dom import on_click, on_each, on_submit
from simon_web.frame import session
from simon_web.rgb import words
from simon_web.rgb.view import draw


def bind(app: App) -> RgbPresenter:
    rgb = RgbPresenter(app.services)
    rgb.draw = draw

    def share() -> None:
        view = rgb.view()
        session.share(words.boast(view), view.link_to_share)

    def set_channel(control: Js) -> None:
        if control.type == "range":
            rgb.slide(int(control.dataset.channel), int(control.value))
        else:
            rgb.type_value(int(control.dataset.field), control.value)

    on_each("#rgb-ways", "click", "button", lambda button: rgb.start(button.dataset.early))
    on_click("#rgb-play", rgb.start)
    on_click("#rgb-again", rgb.start)
    on_click("#rgb-today", rgb.start_daily)
    on_click("#rgb-continue", rgb.resume)
    on_click("#rgb-share", share)

    on_each("#swatches", "click", ".swatch", lambda swatch: rgb.pick(int(swatch.dataset.key) - 1))
    on_each("#mixer", "input", "input", set_channel)
    on_each("#mixer", "focusin", "[data-field]", lambda box: box.select())
    on_submit("#mixer", rgb.try_mix)
    on_click("#rgb-next", rgb.go_on)
    on_click("#give-up", rgb.stop)

    on_each("#rgb-table", "change", "select", lambda menu: rgb.filter_scores(menu.value))
    on_each("#rgb-naming", "input", "input", lambda box: rgb.type_initials(box.value))
    on_each("#rgb-naming", "click", "input", lambda box: box.select())
    on_submit("#rgb-naming", rgb.save_initials)
    return rgb
