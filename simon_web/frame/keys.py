"""Which key presses are the games' to take."""

from simon_core.presenters.app import App
from simon_web.browser import clock
from simon_web.browser.bridge import Js, document
from simon_web.browser.dom import closest, field, listen
from simon_web.frame import dialogs

# In these, a player presses Escape to take back what was typed or to close a list.
TEXT_FIELDS = "input:not([type=range], [type=radio], [type=checkbox]), select, textarea"


def bind(app: App) -> None:
    def on_keydown(event: Js) -> None:
        if field(event, "repeat"):
            if field(event, "key") == "Enter":
                event.preventDefault()  # Held down, it would press whatever takes the focus next.
        elif (
            (key := _shortcut(event))
            and not dialogs.is_open()
            and app.take_key(key, clock.time_of(event))
        ):
            event.preventDefault()

    listen(document, "keydown", on_keydown)


def is_modified(event: Js) -> bool:
    return any(field(event, name) for name in ("ctrlKey", "altKey", "metaKey", "isComposing"))


def _shortcut(keydown: Js) -> str | None:
    """A digit, "Escape", or a letter's place such as "KeyQ"; none for the browser's own keys."""
    key, code = str(field(keydown, "key", "")), str(field(keydown, "code", ""))
    fields = TEXT_FIELDS if key == "Escape" else f"{TEXT_FIELDS}, input"
    if is_modified(keydown) or closest(keydown, fields):
        return None
    if code.startswith("Digit"):  # A digit goes by its place, since on AZERTY it needs Shift.
        return code.removeprefix("Digit")
    return key if key == "Escape" or key.isdecimal() else code
