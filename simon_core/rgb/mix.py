"""The state of a game of Mix, and its moves: the player sees a color, and sets its value."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from simon_core.rgb.channels import CHANNELS, Values, color_of
from simon_core.rgb.color import Rgb, random_color
from simon_core.rgb.game import NEXT, Phase
from simon_core.rgb.modes import MODES, Mode
from simon_core.rgb.vision import distance

TRIES = 3
# A try earns a point for each of these CIEDE2000 distances that it is within. At 2, the eye can
# only just tell two colors apart.
DISTANCES = (2, 4, 6, 9, 12, 16, 20, 26, 33, 42)


class Try(NamedTuple):
    notation: str
    values: Values  # As the player set them. A gray's color alone would not give its hue back.
    color: Rgb
    points: int


@dataclass(frozen=True)
class State:
    phase: Phase
    mode: Mode
    vision: str
    answer: Rgb
    tries: tuple[Try, ...] = ()  # At this color.
    marks: tuple[int, ...] = ()  # The points for each color tried, this one included.
    found: tuple[Rgb, ...] = ()  # Those colors.
    moves: tuple[str, ...] = ()

    @property
    def running(self) -> bool:
        return self.phase is not Phase.OVER

    @property
    def picked(self) -> Rgb | None:
        return self.tries[-1].color if self.tries else None

    @property
    def score(self) -> int:
        return sum(self.marks)


def points(color: Rgb, answer: Rgb, vision: str) -> int:
    gap = distance(color, answer, vision)
    return sum(gap <= limit for limit in DISTANCES)


def start(mode: str, vision: str, rng: Random) -> State:
    return State(Phase.MIXING, MODES[mode], vision, random_color(rng))


def try_values(state: State, notation: str, values: Values) -> State:
    if state.phase is not Phase.MIXING:
        return state
    color = color_of(values, notation)
    tries = (*state.tries, Try(notation, values, color, points(color, state.answer, state.vision)))
    best = max(one.points for one in tries)
    earlier = len(state.marks) - bool(state.tries)
    return replace(
        state,
        phase=Phase.REVIEW if len(tries) == TRIES or best == state.mode.points else Phase.MIXING,
        tries=tries,
        marks=(*state.marks[:earlier], best),
        found=(*state.found[:earlier], state.answer),
        moves=(*state.moves, " ".join([notation, *map(str, values)])),
    )


def go_on(state: State, rng: Random) -> State:
    if state.phase is not Phase.REVIEW:
        return state
    state = replace(state, moves=(*state.moves, NEXT))
    if len(state.marks) == state.mode.rounds:
        return replace(state, phase=Phase.OVER)
    return replace(state, phase=Phase.MIXING, answer=random_color(rng), tries=())


def redo(state: State, move: str, rng: Random) -> State:
    """Make one of a saved game's moves again. Raises ValueError for a text that is no move."""
    if move == NEXT:
        return go_on(state, rng)
    notation, *numbers = move.split()
    first, second, third = values = tuple(map(int, numbers))
    if not all(0 <= v <= c.top for v, c in zip(values, CHANNELS.get(notation, ()), strict=True)):
        raise ValueError(f"{move!r} is out of range")
    return try_values(state, notation, (first, second, third))
