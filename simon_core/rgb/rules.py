"""The moves of any RGB game, whether it is one of picking (game.py) or of mixing (mix.py)."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from simon_core.rgb import game, mix
from simon_core.rgb.channels import Values
from simon_core.rgb.game import Phase, Turn
from simon_core.rgb.modes import MODES, Setup

AnyState = game.State | mix.State


def start(setup: Setup, rng: Random, moves: Sequence[str] = ()) -> AnyState:
    """Start a game, or go on after its saved moves. Raises ValueError if they make no game."""
    state = redo(setup, rng, moves)
    if not state.running:
        raise ValueError("these moves are not those of a game in progress")
    # A game that was saved on a right pick goes on with its next round, if it has one.
    if state.phase is Phase.FOUND and (following := settle(state, rng)).running:
        return replace(following, phase=Phase.DEALING)
    return state


def redo(setup: Setup, rng: Random, moves: Sequence[str]) -> AnyState:
    """A game as its saved moves leave it. Raises ValueError if they make no game."""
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


def at_rest(state: AnyState) -> AnyState:
    """A game that is not in play. A color of Mix that has tries left keeps its answer hidden."""
    return replace(
        state, phase=Phase.OVER, turns=state.turns[:-1] if open_try(state) else state.turns
    )


def open_try(state: AnyState) -> Turn | None:
    """The best try at such a color, with itself in the answer's place."""
    if not (isinstance(state, mix.State) and state.phase is Phase.MIXING and state.tries):
        return None
    best = state.turns[-1]
    return best._replace(answer=best.picked or best.answer)


def pick(state: AnyState, index: int) -> AnyState:
    return game.pick(state, index) if isinstance(state, game.State) else state


def try_values(state: AnyState, notation: str, values: Values) -> AnyState:
    return mix.try_values(state, notation, values) if isinstance(state, mix.State) else state


def go_on(state: AnyState, rng: Random) -> AnyState:
    return mix.go_on(state, rng) if isinstance(state, mix.State) else game.go_on(state, rng)


def settle(state: AnyState, rng: Random) -> AnyState:
    return game.settle(state, rng) if isinstance(state, game.State) else state
