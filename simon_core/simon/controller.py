"""Runs a game of Simon: it owns the state, and the one task that keeps its time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from simon_core.simon import game
from simon_core.simon.colors import COLOR_SOUNDS, Color
from simon_core.simon.game import Phase, State
from simon_core.simon.modes import Mode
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


class Controller:
    def __init__(
        self, stage: Stage, render: Callable[[State], None], on_end: Callable[[State], object]
    ) -> None:
        """`on_end` is given each game as it ends, and says whether to celebrate it."""
        self.state = State(Mode())
        self._stage = stage
        self._render = render
        self._on_end = on_end
        self._task = TaskSlot()
        self._rng = Random(0)  # Each game brings its own to `start`.
        self.celebrates = False

    def show(self, state: State) -> None:
        """Put a game that does not run, or none, in the place of this one, which does not end."""
        if self.state.phase is not Phase.IDLE:
            self._rest()
        self.state = replace(state, paused=self.state.paused)
        self._render(self.state)

    def start(self, mode: Mode, rng: Random, moves: Sequence[str] = ()) -> None:
        """Start a game, after any saved moves."""
        if not self.state.running:
            self._rng = rng
            self._interrupt(game.start(self.state, mode, rng, moves))

    def press(self, color: Color) -> None:
        if self.state.takes_presses:
            self._stage.beep(COLOR_SOUNDS[color], PRESS_LENGTH)
            self._stage.flash(color, PRESS_LENGTH)
            if self.state.running:
                self._move(game.press(self.state, color, self._rng))
            else:
                self._task.run(self._wind_down(TRIAL_TIME))
        elif self.state.phase is Phase.IDLE:
            self._stage.nudge()

    def replay(self) -> None:
        self._interrupt(game.replay(self.state))

    def quiet(self) -> None:
        """Cut short whatever still plays after a game."""
        if not self.state.running:
            self._rest()
            self._move(game.end_playback(self.state))

    def skip_celebration(self) -> None:
        if self.celebrates:
            self._rest()

    def pause(self, *, paused: bool, press_age: float = 0) -> None:
        """The press that lets the game go on may have been made some milliseconds ago."""
        self._interrupt(game.pause(self.state, paused=paused), press_age)

    def _interrupt(self, new: State, press_age: float = 0) -> None:
        if new is not self.state:
            self._stage.hush()
            self._move(new, press_age)

    def _move(self, new: State, press_age: float = 0) -> None:
        old, self.state = self.state, new
        if new is old:
            return
        self._task.cancel()
        # The end is reported first, so that no failure below can lose the score.
        self.celebrates = bool(old.running and not new.running and self._on_end(new))
        if self.state is not new:  # Whoever heard of the end has put another game in its place.
            return
        self._stage.cue()
        if buzzes := bool(new.missed and not old.missed):
            self._stage.beep(BUZZ_HERTZ, BUZZ_LENGTH)
            self._stage.jolt()

        if new.phase in (Phase.PLAYBACK, Phase.REVIEW) and not new.paused:
            self._task.run(self._play(new, press_age))
        elif new.phase is Phase.REPEATING and new.mode.time_limit:
            self._task.run(self._await_press(new.mode.time_limit))
        elif buzzes or self.celebrates:
            self._task.run(self._wind_down(BUZZ_LENGTH if buzzes else 2 * PRESS_LENGTH))
        elif new.phase is Phase.OVER:
            self._stage.release()
        self._render(new)

    def _rest(self) -> None:
        self._task.cancel()
        self.celebrates = False
        self._stage.hush()
        self._stage.release()

    async def _play(self, state: State, press_age: float) -> None:
        tempo = state.mode.tempo(len(state.sequence))
        # The lead-in counts from the press. If loading took all of it, one beat is still left.
        tempo = replace(tempo, lead_in=max(tempo.lead_in - round(press_age), 0) or tempo.lit)
        lights = state.mode.lights or state.phase is Phase.REVIEW
        await play_sequence(state.to_play, tempo, self._stage, lights=lights)
        self._move(game.end_playback(self.state))

    async def _await_press(self, time_limit: int) -> None:
        await self._stage.wait(time_limit)
        self._move(game.time_out(self.state))

    async def _wind_down(self, last_sound: int) -> None:
        await self._stage.wait(last_sound)
        if self.celebrates:
            await play_victory(self._stage)
        self.celebrates = False
        self._stage.release()
