"""Simon's three views: the way into a game, the game itself, and what came of it."""

from typing import NamedTuple

from simon_core.presenters.surround import Outcome, Surround
from simon_core.simon import Color
from simon_core.simon.game import State
from simon_core.simon.modes import Setup


class Light(NamedTuple):
    """One light in the picture of a run."""

    color: Color
    is_missed: bool
    is_reached: bool  # The player's last attempt at the sequence got this far.


class Lobby(NamedTuple):
    state: State
    setup: Setup  # What Start plays.
    around: Surround
    best: int
    needs_sound: bool  # The mode has no lights, and the sound is off.


class Playing(NamedTuple):
    state: State
    setup: Setup
    around: Surround
    best: int
    needs_sound: bool
    too_soon: bool  # The player pressed a pad during this round's playback.
    waits: bool  # The game goes on only once Continue is pressed.


class Result(NamedTuple):
    state: State  # An idle one, for a game whose moves are not kept.
    setup: Setup  # What was played, and what Start plays afresh.
    around: Surround
    best: int
    outcome: Outcome
    is_new_best: bool
    run: tuple[Light, ...]


SimonView = Lobby | Playing | Result


def picture_of(state: State) -> tuple[Light, ...]:
    missed = state.missed_index

    def is_reached(index: int) -> bool:
        if missed is None:
            return index < state.score
        return index >= missed if state.mode.backwards else index <= missed

    return tuple(Light(c, n == missed, is_reached(n)) for n, c in enumerate(state.sequence))
