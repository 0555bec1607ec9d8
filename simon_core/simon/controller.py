"""Runs a game of Simon: it owns the state, and the one task that keeps its time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from simon_core.simon import game
from simon_core.simon.colors import COLOR_SOUNDS, Color
from simon_core.simon.game import Ending, Phase, State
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


class Controller:
    def __init__(
        self, stage: Stage, render: Callable[[State], None], on_end: Callable[[State], None]
    ) -> None:
        self.state = State(Mode())
        self._stage = stage
        self._render = render
        self._on_end = on_end
        self._task = TaskSlot()
        self._rng = Random(0)  # until `start` brings a game's own

    def prepare(self, mode: Mode) -> None:
        self._interrupt(game.prepare(self.state, mode))

    def start(self, mode: Mode, rng: Random, waited: float = 0, moves: Sequence[str] = ()) -> None:
        """Start a game, after any saved moves. Start was pressed `waited` milliseconds ago."""
        if not self.state.running:
            self._rng = rng
            self._interrupt(game.start(self.state, mode, rng, moves), waited)

    def press(self, color: Color) -> None:
        if self.state.takes_presses:
            self._stage.beep(COLOR_SOUNDS[color], PRESS_LENGTH)
            self._stage.flash(color, PRESS_LENGTH)
            self._move(game.press(self.state, color, self._rng))

    def replay(self) -> None:
        self._interrupt(game.replay(self.state))

    def stop(self) -> None:
        self._move(game.stop(self.state))
        self._task.cancel()  # the victory tune, which outlasts its game
        self._stage.hush()

    def pause(self, *, paused: bool) -> None:
        self._interrupt(game.pause(self.state, paused=paused))

    def _interrupt(self, new: State, waited: float = 0) -> None:
        if new is not self.state:
            self._stage.hush()
            self._move(new, waited)

    def _move(self, new: State, waited: float = 0) -> None:
        old, self.state = self.state, new
        if new is old:
            return
        self._task.cancel()
        self._stage.cue()
        if old.running and not new.running:
            self._on_end(new)  # first, so that no failure below can lose the score
        if new.missed and not old.missed:
            self._stage.beep(BUZZ_HERTZ, BUZZ_LENGTH)
            self._stage.jolt()

        if new.paused:
            pass
        elif new.phase in (Phase.PLAYBACK, Phase.REVIEW):
            self._task.run(self._play(new, waited))
        elif new.phase is Phase.REPEATING and new.mode.time_limit:
            self._task.run(self._count_down(new.mode.time_limit))
        elif new.ending is Ending.WON and old.running:
            self._task.run(play_victory(self._stage))
        self._render(new)

    async def _play(self, state: State, waited: float) -> None:
        tempo = state.mode.tempo(len(state.sequence))
        # A lead-in that the loading has used up gives way to one beat.
        tempo = replace(tempo, lead_in=max(tempo.lead_in - round(waited), 0) or tempo.lit)
        lights = state.mode.lights or state.phase is Phase.REVIEW
        await play_sequence(state.to_play, tempo, self._stage, lights=lights)
        self._move(game.end_playback(self.state))

    async def _count_down(self, time_limit: int) -> None:
        await self._stage.wait(time_limit)
        self._move(game.time_out(self.state))
