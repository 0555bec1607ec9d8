"""Which key presses are the games' to take, and which clicks are only half of a double click."""

from simon_core.presenters.app import App
from simon_web.browser.bridge import Js, document
from simon_web.browser.dom import closest, listen
from simon_web.frame import dialogs


def bind(app: App) -> None:
    def on_keydown(event: Js) -> None:
        if event.key == "Enter" and event.repeat:
            event.preventDefault()  # Held down, it would press whatever takes the focus next.
        key = _shortcut(event)
        if key and not event.repeat and not dialogs.is_open() and app.take_key(key):
            event.preventDefault()

    listen(document, "keydown", on_keydown)
    DoubleClickGuard()


def _shortcut(keydown: Js) -> str | None:
    """A digit, "Escape", or a letter's place such as "KeyQ"; none for the browser's own keys."""
    if keydown.ctrlKey or keydown.altKey or keydown.metaKey or keydown.isComposing:
        return None
    if closest(keydown, "input, select, textarea"):
        return None
    key, code = str(keydown.key), str(keydown.code)
    if code.startswith("Digit"):  # A digit goes by its place, since on AZERTY it needs Shift.
        return code.removeprefix("Digit")
    return key if key == "Escape" or key.isdecimal() else code


class DoubleClickGuard:
    """Keeps the rest of a double click off whatever its first half has put under the pointer."""

    def __init__(self) -> None:
        self._clicked: Js | None = None
        listen(document, "click", self._on_click, capture=True)

    def _on_click(self, event: Js) -> None:
        # The swatches have a guard of their own: they are disabled after each deal.
        if event.detail > 1 and event.target != self._clicked and not closest(event, "#swatches"):
            event.preventDefault()
            event.stopPropagation()
        else:
            self._clicked = event.target
