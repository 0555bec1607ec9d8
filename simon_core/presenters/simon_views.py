"""Simon's three views: the way into a game, the game itself, and what came of it."""

from typing import NamedTuple

from simon_core.presenters.common import Common, Outcome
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
    common: Common
    best: int
    needs_sound: bool  # The mode has no lights, and the sound is off.
    is_begun: bool  # The link's game was set aside, so the hub goes on with it.


class Playing(NamedTuple):
    state: State
    setup: Setup
    common: Common
    best: int
    needs_sound: bool
    too_soon: bool  # The player pressed a pad during this round's playback.
    needs_continue: bool  # The game goes on only once Continue is pressed.
    run: tuple[Light, ...]  # After a mistake in practice, until the round is won.

    @property
    def score(self) -> int | None:
        """Practice from a miss has none, and in Add one it is nobody's."""
        has_none = self.common.title.is_practice or self.state.mode.player_extends
        return None if has_none else self.state.score

    @property
    def is_players_move(self) -> bool:
        return self.state.takes_presses or self.needs_continue


class Result(NamedTuple):
    state: State  # An idle one, for a game that is stopped or whose moves are not kept.
    setup: Setup  # What was played, and what Start plays afresh.
    common: Common
    best: int
    outcome: Outcome
    run: tuple[Light, ...]


SimonView = Lobby | Playing | Result


def picture_of(state: State) -> tuple[Light, ...]:
    missed = state.missed_index

    def is_reached(index: int) -> bool:
        if missed is None:
            return index < state.score
        return index >= missed if state.mode.backwards else index <= missed

    return tuple(Light(c, n == missed, is_reached(n)) for n, c in enumerate(state.sequence))
