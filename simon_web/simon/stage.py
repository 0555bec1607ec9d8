"""The pads as an output: Simon's stage, in a browser."""

from simon_core.presenters.services import Services
from simon_core.simon import Color
from simon_web.browser.bridge import js
from simon_web.browser.clock import Metronome
from simon_web.browser.dom import find, prefers_stillness
from simon_web.frame.notices import announce
from simon_web.simon.pads import pad
from simon_web.simon.words import color_name

# Each name is written out, so that a search for a class in styles.css finds its use.
BASE_CLASSES_MAP = {
    Color.GREEN: "pad-green",
    Color.RED: "pad-red",
    Color.YELLOW: "pad-yellow",
    Color.BLUE: "pad-blue",
}
ACTIVE_BG_CLASSES_MAP = {
    Color.GREEN: "pad-green-lit",
    Color.RED: "pad-red-lit",
    Color.YELLOW: "pad-yellow-lit",
    Color.BLUE: "pad-blue-lit",
}
ACTIVE_PSEUDO_CLASSES_MAP = {
    Color.GREEN: "pad-green-press",
    Color.RED: "pad-red-press",
    Color.YELLOW: "pad-yellow-press",
    Color.BLUE: "pad-blue-press",
}

# Full light at once; it fades only at the end, so that two quick presses show as two.
_LIT = {"backgroundColor": "var(--lit)", "boxShadow": "var(--glow)", "filter": "var(--boost)"}
_FLASH = js([{**_LIT, "offset": 0}, {**_LIT, "offset": 0.6}])
# A celebration must never be taken for playback, so a pad swells with a halo and does not light.
_GLOW = js({"scale": [1, 1.1, 1], "boxShadow": ["none", "0 0 32px 10px var(--lit)", "none"]})
_PULSE = {"scale": [1, 1.12, 1], "boxShadow": ["0 0 0 0 #fff", "0 0 0 24px #fff0"]}
_RING = {"boxShadow": ["0 0 0 8px #fff"] * 2}


class ConsoleStage(Metronome):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._sound = services.sound
        self._preferences = services.preferences
        for color in Color:
            pad(color).classList.add(BASE_CLASSES_MAP[color], ACTIVE_PSEUDO_CLASSES_MAP[color])

    def beep(self, hertz: int, milliseconds: int) -> None:
        self._sound.beep(hertz, milliseconds)

    def say(self, color: Color) -> None:
        if self._preferences.current.name_colors:
            announce(color_name(color))

    def light(self, color: Color) -> None:
        pad(color).classList.add(ACTIVE_BG_CLASSES_MAP[color])

    def dim(self, color: Color) -> None:
        pad(color).classList.toggle(ACTIVE_BG_CLASSES_MAP[color], False)

    def flash(self, color: Color, milliseconds: int) -> None:
        # An animation shows where :active does not: for a key, and once the pad is disabled.
        pad(color).animate(_FLASH, milliseconds)
        self._sound.vibrate(15)

    def glow(self, color: Color, milliseconds: int) -> None:
        if not prefers_stillness():
            pad(color).animate(_GLOW, milliseconds)

    def nudge(self) -> None:
        frames = _RING if prefers_stillness() else _PULSE
        find("#start").animate(js(frames), js({"duration": 500, "iterations": 2}))

    def release(self) -> None:
        self._sound.release()

    def jolt(self) -> None:
        self._sound.vibrate(150, 60, 150)

    def hush(self) -> None:
        self._sound.hush()
        for color in Color:
            self.dim(color)
            for flash in pad(color).getAnimations():
                flash.cancel()
