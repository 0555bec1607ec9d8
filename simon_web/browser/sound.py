"""Beeps and vibration, as the settings allow."""

from simon_core.settings import Preferences
from simon_web.browser.bridge import audio, js, window


def can_vibrate() -> bool:
    return hasattr(window.navigator, "vibrate")


class Sound:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._navigator = window.navigator
        self._can_vibrate = can_vibrate()

    @property
    def is_on(self) -> bool:
        settings = self._preferences.current
        return not settings.muted and settings.volume > 0 and bool(audio.isAvailable())

    def beep(self, hertz: int, milliseconds: int) -> None:
        if self.is_on:
            audio.playBeep(hertz, milliseconds, self._preferences.current.volume / 100)

    def hush(self) -> None:
        audio.hush()

    def vibrate(self, *pattern: int) -> None:
        """Shake and rest by turns, for so many milliseconds each."""
        if self._can_vibrate and self._preferences.current.vibration and self._was_touched():
            self._navigator.vibrate(js(list(pattern)))

    def _was_touched(self) -> bool:
        """Before a real gesture, asking to vibrate is an error."""
        activation = getattr(self._navigator, "userActivation", None)
        return activation is None or bool(activation.hasBeenActive)
