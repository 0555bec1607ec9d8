"""Makes a game of Simon seen and heard. It owns the one task that keeps the game's time."""

from collections.abc import Callable
from dataclasses import replace

from simon_core.simon import game
from simon_core.simon.colors import COLOR_SOUNDS, Color
from simon_core.simon.game import Phase, State
from simon_core.simon.playback import (
    BUZZ_HERTZ,
    BUZZ_LENGTH,
    PRESS_LENGTH,
    Stage,
    play_sequence,
    play_victory,
)
from simon_core.tasks import TaskSlot

TRIAL_TIME = 10_000  # For how many milliseconds the audio is kept after a tone that was only tried.

Rule = Callable[[State], State]


class Performer:
    def __init__(self, stage: Stage, on_timer: Callable[[Rule], None]) -> None:
        """When a playback or a time limit ends, `on_timer` is given the rule to apply."""
        self._stage = stage
        self._on_timer = on_timer
        self._task = TaskSlot()
        self._celebrates = False

    def answer(self, color: Color) -> None:
        self._stage.beep(COLOR_SOUNDS[color], PRESS_LENGTH)
        self._stage.flash(color, PRESS_LENGTH)

    def try_tone(self, color: Color) -> None:
        self.answer(color)
        self._task.run(self._wind_down(TRIAL_TIME))

    def nudge(self) -> None:
        self._stage.nudge()

    def play(self, state: State, press_age: float = 0) -> None:
        """Cut short whatever is playing, and play this state's sequence."""
        self._cancel()
        self._stage.hush()
        self._stage.cue()
        self._task.run(self._play(state, press_age))

    def follow(self, old: State, new: State, *, celebrates: bool) -> None:
        """Perform a move: buzz for a miss, then start the timer that the new phase needs."""
        self._cancel()
        self._stage.cue()
        if buzzes := bool(new.missed and not old.missed):
            self._stage.beep(BUZZ_HERTZ, BUZZ_LENGTH)
            self._stage.jolt()

        if new.paused:
            self._stage.hush()
        elif new.phase is Phase.PLAYBACK:
            self._task.run(self._play(new))
        elif new.phase is Phase.REPEATING and new.mode.time_limit:
            self._task.run(self._await_press(new.mode.time_limit))
        elif new.phase is Phase.OVER:
            self._celebrates = celebrates
            self._task.run(self._wind_down(BUZZ_LENGTH if buzzes else 2 * PRESS_LENGTH))

    def rest(self) -> None:
        """Fall silent, and give the device's audio back."""
        self._cancel()
        self._stage.hush()
        self._stage.release()

    def skip_celebration(self) -> None:
        if self._celebrates:
            self.rest()

    def _cancel(self) -> None:
        self._task.cancel()
        self._celebrates = False

    async def _play(self, state: State, press_age: float = 0) -> None:
        tempo = state.mode.tempo(len(state.sequence))
        # The lead-in counts from the press. If loading took all of it, one beat is still left.
        tempo = replace(tempo, lead_in=max(tempo.lead_in - round(press_age), 0) or tempo.lit)
        lights = state.mode.lights or state.phase is Phase.REVIEW
        await play_sequence(state.to_play, tempo, self._stage, lights=lights)
        self._on_timer(game.end_playback)

    async def _await_press(self, time_limit: int) -> None:
        await self._stage.wait(time_limit)
        self._on_timer(game.time_out)

    async def _wind_down(self, last_sound: int) -> None:
        await self._stage.wait(last_sound)
        if self._celebrates:
            await play_victory(self._stage)
        self._celebrates = False
        self._stage.release()
