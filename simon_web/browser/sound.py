"""Beeps and vibration, as the settings allow."""

from simon_core.records.settings import Preferences
from simon_core.simon import COLOR_SOUNDS, Color
from simon_core.simon.playback import PRESS_LENGTH
from simon_web.browser.bridge import audio, js, window
from simon_web.browser.dom import is_touch_screen


def can_vibrate() -> bool:
    """Desktop Chrome and Firefox for Android have `navigator.vibrate`, but it does nothing."""
    navigator = window.navigator
    return (
        hasattr(navigator, "vibrate") and is_touch_screen() and "Firefox" not in navigator.userAgent
    )


class Sound:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._navigator = window.navigator
        self._has_vibrate = hasattr(self._navigator, "vibrate")

    @property
    def is_on(self) -> bool:
        return self._preferences.current.loudness > 0 and bool(audio.isAvailable())

    def prepare(self) -> None:
        if self.is_on:
            audio.unlock()

    def beep(self, hertz: int, milliseconds: int) -> None:
        if loudness := self._preferences.current.loudness:
            audio.playBeep(hertz, milliseconds, loudness / 100)

    def sample(self) -> None:
        self.beep(COLOR_SOUNDS[Color.GREEN], PRESS_LENGTH)

    def hush(self) -> None:
        audio.hush()

    def release(self) -> None:
        audio.release()

    def vibrate(self, *pattern: int) -> None:
        """Shake and rest by turns, for so many milliseconds each."""
        if self._has_vibrate and self._preferences.current.vibration and self._was_touched():
            self._navigator.vibrate(js(list(pattern)))

    def _was_touched(self) -> bool:
        """Before a real gesture, asking to vibrate is an error."""
        activation = getattr(self._navigator, "userActivation", None)
        return activation is None or bool(activation.hasBeenActive)
