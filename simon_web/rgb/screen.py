"""Binds the RGB game's controls to its presenter."""

from simon_core.presenters.app import App
from simon_core.presenters.rgb import RgbPresenter
from simon_web.browser.dom import on_click, on_each, on_submit
from simon_web.frame import daily
from simon_web.rgb import words
from simon_web.rgb.view import draw


def bind(app: App) -> RgbPresenter:
    rgb = RgbPresenter(app.services)
    rgb.draw = draw
    daily.bind_daily("rgb", rgb.start_daily)
    on_each("#rgb", "click", "[data-difficulty]", lambda b: rgb.start(b.dataset.difficulty))
    on_each("#rgb", "click", ".swatch", lambda swatch: rgb.pick(int(swatch.dataset.key) - 1))
    on_each("#rgb", "change", "#rgb-filter", lambda menu: rgb.filter_scores(menu.value))
    on_each("#rgb", "input", "#rgb-initials", lambda box: rgb.type_initials(box.value))
    on_submit("#rgb-naming", rgb.save_initials)
    on_click("#give-up", rgb.stop)
    on_click("#rgb-share", lambda: daily.share(*words.boast(rgb.view()), rgb.view().share))
    return rgb
