"""The state of a game of picking, and its moves. A move that the phase does not take is ignored."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from simon_core.rgb.channels import Values, values_of
from simon_core.rgb.color import Rgb
from simon_core.rgb.dealing import deal_round
from simon_core.rgb.difficulties import ROUNDS_PER_SET, set_number
from simon_core.rgb.modes import MODES, Mode
from simon_core.rgb.vision import distance

NEXT = "next"  # The move of going on. A pick is written as its index.

# Up after two right picks in a row and down after a miss, a player settles at about 71% right.
PICKS_TO_CLIMB = 2


class Phase(StrEnum):
    OPENING = auto()
    DEALING = auto()  # A new round is on show, but takes no pick yet.
    PICKING = auto()
    FOUND = auto()  # A right pick stays on show for a moment.
    MIXING = auto()  # Mix has this in place of the three above.
    REVIEW = auto()  # The round's lesson is on show until the player goes on.
    OVER = auto()


class Pair(NamedTuple):
    distance: float
    answer: Rgb
    decoy: Rgb


class Turn(NamedTuple):
    """What came of a round, or of one try in Mix."""

    answer: Rgb
    picked: Rgb | None  # None while the round is open.
    points: int
    hsl: Values | None = None  # As the player set it. A gray's color would not give its hue back.

    def values(self, notation: str) -> Values:
        """The numbers of the pick or, without one, of the answer."""
        if notation == "hsl" and self.hsl:
            return self.hsl
        return values_of(self.picked or self.answer, notation)


@dataclass(frozen=True)
class State:
    phase: Phase = Phase.OPENING
    mode: Mode = MODES["easy"]
    vision: str = "typical"
    choices: tuple[Rgb, ...] = ()
    answer: Rgb = (0, 0, 0)
    picked: Rgb | None = None  # In this round.
    turns: tuple[Turn, ...] = ()  # One for each pick so far.
    closest: Pair | None = None  # The nearest two colors told apart.
    rung: int = 0  # Where a ladder that adapts will deal the next round.
    run: int = 0  # Right picks in a row on that rung.
    dealt_on: int = 0  # The rung of this round or, with no ladder, its set.
    step: int = 0  # Above 0 if this round is harder than the last, and below 0 if easier.
    moves: tuple[str, ...] = ()

    @property
    def running(self) -> bool:
        return self.phase not in (Phase.OPENING, Phase.OVER)

    @property
    def score(self) -> int:
        return sum(turn.points for turn in self.turns)

    @property
    def misses(self) -> tuple[tuple[Rgb, Rgb], ...]:
        """Each answer with its wrong pick. Fixed choices would mislead the coach, and give none."""
        dealt = () if self.mode.script else self.turns
        return tuple((t.answer, t.picked) for t in dealt if t.picked and not t.points)


def start(mode: str, vision: str, rng: Random, rung: int = 0) -> State:
    return replace(_deal(State(mode=MODES[mode], vision=vision, rung=rung), rng), step=0)


def settle(state: State, rng: Random) -> State:
    """End a moment in which no pick is taken."""
    if state.phase is Phase.FOUND:
        state = _deal(state, rng)
    return replace(state, phase=Phase.PICKING) if state.phase is Phase.DEALING else state


def pick(state: State, index: int) -> State:
    if state.phase is not Phase.PICKING or index not in range(len(state.choices)):
        return state
    picked, answer = state.choices[index], state.answer
    turns = (*state.turns, Turn(answer, picked, int(picked == answer)))
    state = _adapt(replace(state, picked=picked, turns=turns, moves=(*state.moves, str(index))))
    if picked != answer:
        return replace(state, phase=Phase.REVIEW if state.mode.rounds else Phase.OVER)

    decoys = (choice for choice in state.choices if choice != answer)
    nearest = min(Pair(distance(answer, decoy, state.vision), answer, decoy) for decoy in decoys)
    closest = min(nearest, state.closest or nearest)
    return replace(state, phase=Phase.FOUND, closest=closest)


def go_on(state: State, rng: Random) -> State:
    if state.phase is not Phase.REVIEW:
        return state
    return _deal(replace(state, moves=(*state.moves, NEXT)), rng)


def redo(state: State, move: str, rng: Random) -> State:
    """Make one of a saved game's moves again."""
    state = settle(state, rng)
    return go_on(state, rng) if move == NEXT else pick(state, int(move))


def _adapt(state: State) -> State:
    if not state.mode.adapts:
        return state
    if not state.turns[-1].points:
        return replace(state, rung=max(state.rung - 1, 0), run=0)
    if state.run + 1 < PICKS_TO_CLIMB:
        return replace(state, run=state.run + 1)
    return replace(state, rung=min(state.rung + 1, len(state.mode.ladder) - 1), run=0)


def _deal(state: State, rng: Random) -> State:
    mode, played = state.mode, len(state.turns)
    if played == mode.rounds:
        return replace(state, phase=Phase.OVER)
    if mode.script:
        answer, choices = mode.script[played]
        return replace(state, phase=Phase.DEALING, choices=choices, answer=answer, picked=None)
    if mode.ladder:
        place = state.rung if mode.adapts else played
        difficulty, number = mode.ladder[place]
        rounds_won, dealt_on = (number - 1) * ROUNDS_PER_SET, place if mode.adapts else number
    else:
        difficulty, rounds_won, dealt_on = mode.name, played, set_number(played)
    dealt = deal_round(difficulty, rounds_won, rng, vision=state.vision)
    return replace(
        state,
        phase=Phase.DEALING,
        choices=dealt.choices,
        answer=dealt.choices[dealt.answer],
        picked=None,
        dealt_on=dealt_on,
        step=dealt_on - state.dealt_on,
    )
