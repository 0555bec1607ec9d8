"""What Simon plays, and the stage that it plays on. All times are in milliseconds."""

from collections.abc import Sequence
from typing import Protocol

from simon_core.simon.colors import COLOR_SOUNDS, Color
from simon_core.simon.modes import SHORTEST_FLASH_PERIOD, Tempo

PRESS_LENGTH = 220
BUZZ_HERTZ = 42
BUZZ_LENGTH = 900

# Clockwise around the console, with notes in hertz that lie above all four of the pads' tones.
VICTORY_LAP = (
    (Color.GREEN, (523, 659)),
    (Color.RED, (784, 659)),
    (Color.BLUE, (784, 880)),
    (Color.YELLOW, (1047,)),
)


class Stage(Protocol):
    """Time, light and sound: all that a game does to the world."""

    def cue(self) -> None:
        """Count the waits that follow from this moment."""

    async def wait(self, milliseconds: float) -> None: ...

    def beep(self, hertz: int, milliseconds: int) -> None: ...

    def say(self, color: Color) -> None:
        """Only to a player who asked for that."""

    def light(self, color: Color) -> None: ...

    def dim(self, color: Color) -> None: ...

    def flash(self, color: Color, milliseconds: int) -> None:
        """Answer a press."""

    def glow(self, color: Color, milliseconds: int) -> None:
        """Celebrate, in a way that cannot be taken for a light to repeat."""

    def nudge(self) -> None:
        """Draw the eye to Start."""

    def jolt(self) -> None:
        """Let a mistake be felt."""

    def hush(self) -> None:
        """Cut short every beep, flash and glow."""

    def release(self) -> None:
        """Give the device's audio back."""


async def play_sequence(
    sequence: Sequence[Color], tempo: Tempo, stage: Stage, *, lights: bool
) -> None:
    await stage.wait(tempo.lead_in)
    for color in sequence:
        try:
            if lights:
                stage.light(color)
            stage.beep(COLOR_SOUNDS[color], tempo.lit)
            stage.say(color)
            await stage.wait(tempo.lit)
        finally:
            stage.dim(color)
        await stage.wait(tempo.gap)


async def play_victory(stage: Stage) -> None:
    for color, notes in VICTORY_LAP:
        stage.glow(color, SHORTEST_FLASH_PERIOD)
        for hertz in notes:
            stage.beep(hertz, SHORTEST_FLASH_PERIOD // len(notes))
            await stage.wait(SHORTEST_FLASH_PERIOD // len(notes))
