"""The header's controls: the mute button, and the settings dialog."""

from simon_core.presenters.app import App
from simon_core.records.settings import Settings
from simon_web.browser.dom import find, on_click, root, show
from simon_web.browser.sound import can_vibrate
from simon_web.frame import dialogs, words


def bind(app: App) -> None:
    dialogs.offer_choices("vision", words.VISIONS.__getitem__)
    dialogs.on_change("#settings-form", app.change_setting)
    on_click("#mute", app.toggle_mute)
    show("#vibration-setting", when=can_vibrate())


def draw(settings: Settings) -> None:
    dialogs.fill("#settings-form", {**vars(settings), "volume": settings.loudness})
    find("#mute").setAttribute("aria-pressed", "false" if settings.loudness else "true")
    root.dataset.keys = "on" if settings.keys else "off"
