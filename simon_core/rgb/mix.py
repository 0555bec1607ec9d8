"""The state of a game of Mix, and its moves: the player sees a color, and sets its value."""

from dataclasses import dataclass, replace
from random import Random

from simon_core.rgb.channels import CHANNELS, Values, color_of, middle
from simon_core.rgb.color import Rgb, random_color
from simon_core.rgb.game import NEXT, Phase, Turn
from simon_core.rgb.modes import MODES, Mode
from simon_core.rgb.vision import distance

TRIES = 3
# A try earns a point for each of these CIEDE2000 distances that it is within. At 2, the eye can
# only just tell two colors apart.
DISTANCES = (2, 4, 6, 9, 12, 16, 20, 26, 33, 42)


@dataclass(frozen=True)
class State:
    phase: Phase
    mode: Mode
    vision: str
    answer: Rgb
    tries: tuple[Turn, ...] = ()  # At this color.
    turns: tuple[Turn, ...] = ()  # The best try at each color, this one included.
    misses: tuple[tuple[Rgb, Rgb], ...] = ()  # Answers with their first tries, for the coach.
    moves: tuple[str, ...] = ()

    @property
    def running(self) -> bool:
        return self.phase is not Phase.OVER

    @property
    def shown(self) -> Turn | None:
        """The last try while there are more to make, and then the one that scored."""
        if not self.tries:
            return None
        return self.tries[-1] if self.phase is Phase.MIXING else self.turns[-1]

    @property
    def picked(self) -> Rgb | None:
        return self.shown.picked if self.shown else None

    @property
    def score(self) -> int:
        return sum(turn.points for turn in self.turns)


def points(color: Rgb, answer: Rgb, vision: str) -> int:
    gap = distance(color, answer, vision)
    return sum(gap <= limit for limit in DISTANCES)


def start(mode: str, vision: str, rng: Random) -> State:
    return State(Phase.MIXING, MODES[mode], vision, random_color(rng))


def try_values(state: State, notation: str, values: Values) -> State:
    if state.phase is not Phase.MIXING:
        return state
    color = color_of(values, notation)
    earned = points(color, state.answer, state.vision)
    tries = (*state.tries, Turn(state.answer, color, earned, values if notation == "hsl" else None))
    best = _closest(tries, state.vision)
    earlier = state.turns[:-1] if state.tries else state.turns
    is_done = len(tries) == TRIES or best.points == state.mode.points
    # Only a first guess shows a habit. Later tries follow hints, and unmoved sliders are no guess.
    is_miss = not (state.tries or is_done or values == middle(notation))
    return replace(
        state,
        phase=Phase.REVIEW if is_done else Phase.MIXING,
        tries=tries,
        turns=(*earlier, best),
        misses=(*state.misses, (state.answer, color)) if is_miss else state.misses,
        moves=(*state.moves, " ".join([notation, *map(str, values)])),
    )


def go_on(state: State, rng: Random) -> State:
    if state.phase is not Phase.REVIEW:
        return state
    state = replace(state, moves=(*state.moves, NEXT))
    if len(state.turns) == state.mode.rounds:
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


def _closest(tries: tuple[Turn, ...], vision: str) -> Turn:
    """No other try has more points. Of two that are equally close, it is the later."""
    return min(reversed(tries), key=lambda one: distance(one.values("rgb"), one.answer, vision))
