"""The header's controls: the mute button, and the settings dialog."""

from simon_core.presenters.app import App
from simon_core.records.names import is_too_long_a_name
from simon_core.records.settings import Settings
from simon_web.browser.bridge import Js, boot, document
from simon_web.browser.dom import (
    find,
    find_all,
    is_touch_screen,
    make,
    on_click,
    on_each,
    put,
    root,
    show,
)
from simon_web.browser.sound import can_vibrate
from simon_web.frame import dialogs, words
from simon_web.language import _

_LANGUAGE = "select[name=language]"
_NAME = "input[name=player]"  # In Settings, and beside each game's scoreboard.


def bind(app: App) -> None:
    def type_name(box: Js) -> None:
        app.change_name(box.value)
        is_cut = is_too_long_a_name(box.value)
        box.setCustomValidity(_("It goes with your links. Up to 12 characters.") if is_cut else "")
        box.reportValidity()

    def finish_name(box: Js) -> None:
        box.setCustomValidity("")
        box.value = app.services.preferences.current.player
        if is_touch_screen():
            box.blur()  # This puts the keyboard away.

    languages = boot.languages.to_py()
    options = (make("option", name, value=code, lang=code) for code, name in languages)
    put(_LANGUAGE, make("option", value=""), *options)
    on_each(_LANGUAGE, "change", "select", lambda menu: app.change_setting("language", menu.value))
    dialogs.offer_choices("vision", words.VISIONS.__getitem__)
    dialogs.on_change("#settings-form", app.change_setting)
    on_each("body", "input", _NAME, type_name)
    on_each("body", "change", _NAME, finish_name)
    on_click("#mute", app.toggle_mute)
    show("#vibration-setting", when=can_vibrate())


def draw(settings: Settings, language: str) -> None:
    dialogs.fill("#settings-form", {**vars(settings), "volume": settings.loudness})
    put(f"{_LANGUAGE} [value='']", _("Same as browser"))
    find(_LANGUAGE).value = language if language == settings.language else ""
    for box in find_all(_NAME):
        if box != document.activeElement:  # A space that was just typed must stay.
            box.value = settings.player
    find("#mute").setAttribute("aria-pressed", "false" if settings.loudness else "true")
    root.dataset.keys = "on" if settings.keys else "off"
