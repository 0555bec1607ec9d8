"""Simon's state, and its moves. A move that the phase does not take returns the same state."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from random import Random

from simon_core.simon.colors import (
    Color,
    get_random_color,
    match_sequence,
    match_sequence_position,
)
from simon_core.simon.modes import Mode

OUT = "out"  # The move that knocks a player out. Any other is the color that a round adds.


class Phase(StrEnum):
    IDLE = auto()
    PLAYBACK = auto()  # Simon plays the sequence
    REPEATING = auto()  # the player repeats it
    ADDING = auto()  # the player adds a color to it
    OVER = auto()
    REVIEW = auto()  # the player watches a finished game's sequence


class Ending(StrEnum):
    MISTAKE = auto()
    TIMEOUT = auto()
    STOPPED = auto()  # An old game, or one with damaged moves. Stop itself ends no game.
    WON = auto()


@dataclass(frozen=True)
class State:
    mode: Mode
    phase: Phase = Phase.IDLE
    sequence: tuple[Color, ...] = ()
    presses: tuple[Color, ...] = ()  # the right ones so far, in this round
    level: int = 0  # rounds completed
    missed: Color | None = None  # what was due at the mistake just made
    ending: Ending | None = None
    paused: bool = False
    players: tuple[int, ...] = (1,)  # those still in, starting with the one whose turn it is
    out: int | None = None  # the player whom the mistake just made has knocked out
    in_full: bool = False  # this playback gives the whole sequence, whatever the mode
    moves: tuple[str, ...] = ()  # all that it takes, beside the seed, to get here again

    @property
    def running(self) -> bool:
        return self.phase in (Phase.PLAYBACK, Phase.REPEATING, Phase.ADDING)

    @property
    def takes_presses(self) -> bool:
        trying_tones = self.phase is Phase.IDLE and not self.mode.lights
        return not self.paused and (trying_tones or self.phase in (Phase.REPEATING, Phase.ADDING))

    @property
    def expected(self) -> tuple[Color, ...]:
        return self.sequence[::-1] if self.mode.backwards else self.sequence

    @property
    def due(self) -> Color | None:
        """The color that the player must press next."""
        return self.expected[len(self.presses)] if self.phase is Phase.REPEATING else None

    @property
    def to_play(self) -> tuple[Color, ...]:
        newest_only = self.mode.newest_only and self.phase is Phase.PLAYBACK and not self.in_full
        return self.sequence[-1:] if newest_only else self.sequence

    @property
    def missed_index(self) -> int | None:
        """Where in the sequence the miss that ended the game lies."""
        if not (self.missed and self.ending):
            return None
        step = len(self.presses)
        return len(self.sequence) - 1 - step if self.mode.backwards else step

    @property
    def winner(self) -> int | None:
        return self.players[0] if self.out and self.ending else None

    @property
    def is_won(self) -> bool:
        return self.ending is Ending.WON or self.winner is not None

    @property
    def can_practice(self) -> bool:
        """Whether one player's miss has ended the game."""
        return self.missed_index is not None and self.mode.players == 1

    @property
    def score(self) -> int:
        return len(self.sequence) if self.mode.player_extends else self.level


def start(state: State, mode: Mode, rng: Random, moves: Sequence[str] = ()) -> State:
    """Start a game, or go on after its saved moves. Raises ValueError if they make no game."""
    if state.running:
        return state
    started = _redo(mode, rng, moves)
    if not started.running:
        raise ValueError("these moves are not those of a game in progress")
    return replace(started, paused=state.paused, in_full=bool(moves), missed=None, out=None)


def finished(mode: Mode, rng: Random, moves: Sequence[str], ending: Ending, step: int) -> State:
    """A game as it ended, `step` right presses into its last round. Bad moves raise ValueError."""
    state = _redo(mode, rng, moves)
    state = replace(state, phase=Phase.OVER, ending=ending, presses=state.expected[:step])
    if ending in (Ending.WON, Ending.STOPPED):
        return replace(state, level=state.level + (ending is Ending.WON), missed=None, out=None)
    if step >= len(state.sequence):
        raise ValueError("this game has no such step to miss")
    return replace(state, missed=state.expected[step])


def end_playback(state: State) -> State:
    match state.phase:
        case Phase.PLAYBACK:
            return replace(state, phase=Phase.REPEATING, missed=None, out=None)
        case Phase.REVIEW:
            return replace(state, phase=Phase.OVER)
        case _:
            return state


def press(state: State, color: Color, rng: Random) -> State:
    if not (state.running and state.takes_presses):
        return state
    if state.phase is Phase.ADDING:
        return _next_round(state, color, Phase.REPEATING)

    presses = (*state.presses, color)
    if not match_sequence_position(state.expected, presses):
        return _miss(state, Ending.MISTAKE)
    state = replace(state, presses=presses)
    if not match_sequence(state.expected, presses):
        return state
    if state.mode.player_extends:
        return replace(state, phase=Phase.ADDING)
    if state.level + 1 == state.mode.goal:
        return replace(state, phase=Phase.OVER, ending=Ending.WON, level=state.level + 1)
    return _next_round(state, get_random_color(rng), Phase.PLAYBACK)


def time_out(state: State) -> State:
    return _miss(state, Ending.TIMEOUT) if state.phase is Phase.REPEATING else state


def restart_round(state: State) -> State:
    """Play the whole sequence again, and forget the presses so far."""
    return replace(state, phase=Phase.PLAYBACK, presses=(), in_full=True)


def show_again(state: State) -> State:
    """Play the sequence again: after any game, or on the player's turn in a forgiving one."""
    if state.phase is Phase.OVER:
        return replace(state, phase=Phase.REVIEW)
    if state.phase is Phase.REPEATING and state.mode.forgiving:
        return restart_round(state)
    return state


def pause(state: State, *, paused: bool) -> State:
    """A round that is interrupted plays again from its start."""
    if state.paused == paused:
        return state
    if paused and state.running:
        state = restart_round(state)
    return replace(state, paused=paused)


def _redo(mode: Mode, rng: Random, moves: Sequence[str]) -> State:
    players = tuple(range(1, mode.players + 1))
    state = State(mode, Phase.PLAYBACK, (get_random_color(rng),), players=players)
    for move in moves:
        if move == OUT:
            state = _miss(state, Ending.MISTAKE)
        else:
            color = Color(move) if mode.player_extends else get_random_color(rng)
            state = _next_round(state, color, state.phase)
    if state.moves != tuple(moves):
        raise ValueError("these moves are not those of this game")
    return state


def _next_round(state: State, color: Color, phase: Phase) -> State:
    return replace(
        state,
        phase=phase,
        sequence=(*state.sequence, color),
        presses=(),
        level=state.level + 1,
        players=(*state.players[1:], state.players[0]),
        in_full=False,
        moves=(*state.moves, color.value),
    )


def _miss(state: State, ending: Ending) -> State:
    state = replace(state, missed=state.expected[len(state.presses)])
    if state.mode.forgiving:
        return show_again(state)
    erring, *left = state.players
    if left:
        state = replace(state, players=tuple(left), out=erring, moves=(*state.moves, OUT))
    if len(left) > 1:  # They hear the sequence once, and play on.
        return restart_round(state)
    return replace(state, phase=Phase.OVER, ending=ending)
