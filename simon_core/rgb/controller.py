"""Runs an RGB game: it owns the state, and the one task that lets a round settle."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from random import Random

from simon_core.rgb import game, mix
from simon_core.rgb.channels import Values
from simon_core.rgb.game import Phase
from simon_core.rgb.modes import MODES, Setup
from simon_core.tasks import TaskSlot

# Milliseconds. The usual limit of a double click, whose second half must not pick in a new round.
SETTLING_TIME = 500

AnyState = game.State | mix.State


def played(setup: Setup, rng: Random, moves: Sequence[str]) -> AnyState:
    """A game that is over or stopped, less any open round. Raises ValueError if it is no game."""
    state = _redo(setup, rng, moves)
    is_open = isinstance(state, mix.State) and state.phase is Phase.MIXING and state.tries
    return replace(state, phase=Phase.OVER, turns=state.turns[:-1] if is_open else state.turns)


def _redo(setup: Setup, rng: Random, moves: Sequence[str]) -> AnyState:
    state: AnyState
    if MODES[setup.mode].mixes:
        state = mix.start(setup.mode, setup.vision, rng)
    elif setup.rung and setup.rung >= len(MODES[setup.mode].ladder):
        raise ValueError("this mode has no such rung")
    else:
        state = game.start(setup.mode, setup.vision, rng, setup.rung)
    for move in moves:
        if isinstance(state, mix.State):
            state = mix.redo(state, move, rng)
        else:
            state = game.redo(state, move, rng)
    if state.moves != tuple(moves):
        raise ValueError("these moves are not those of this game")
    return state


class Controller:
    def __init__(
        self, wait: Callable[[float], Awaitable[None]], on_move: Callable[[AnyState], None]
    ) -> None:
        self.state: AnyState = game.State()
        self._wait = wait
        self._on_move = on_move
        self._task = TaskSlot()
        self._rng = Random(0)  # Each game brings its own to `start`.

    def show(self, state: AnyState) -> None:
        """Take this state and report it. A game whose place it takes does not end."""
        self.state = state
        self._task.cancel()
        if state.phase in (Phase.DEALING, Phase.FOUND):
            self._task.run(self._settle_later())
        self._on_move(state)

    def start(self, setup: Setup, rng: Random, moves: Sequence[str] = ()) -> None:
        """Start a game, or go on after its saved moves. Raises ValueError if they make no game."""
        if self.state.running:
            return
        state = _redo(setup, rng, moves)
        if not state.running:
            raise ValueError("these moves are not those of a game in progress")
        # A game that was saved on a right pick goes on with its next round, if it has one.
        if isinstance(state, game.State) and state.phase is Phase.FOUND:
            following = game.settle(state, rng)
            state = replace(following, phase=Phase.DEALING) if following.running else state
        self._rng = rng
        self.show(state)

    def pick(self, index: int) -> None:
        if isinstance(self.state, game.State):
            self._move(game.pick(self.state, index))

    def try_values(self, notation: str, values: Values) -> None:
        if isinstance(self.state, mix.State):
            self._move(mix.try_values(self.state, notation, values))

    def go_on(self) -> None:
        if isinstance(self.state, mix.State):
            self._move(mix.go_on(self.state, self._rng))
        else:
            self._move(game.go_on(self.state, self._rng))

    def settle(self) -> None:
        """Take picks from now on, which leaves no timer running."""
        if isinstance(self.state, game.State):
            self._move(game.settle(self.state, self._rng))

    def _move(self, new: AnyState) -> None:
        if new is not self.state:
            self.show(new)

    async def _settle_later(self) -> None:
        await self._wait(SETTLING_TIME)
        self.settle()
