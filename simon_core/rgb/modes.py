"""The RGB game's modes, each a row of independent policies."""

from typing import NamedTuple

from simon_core.rgb import first_lesson
from simon_core.rgb.color import Rgb
from simon_core.rgb.difficulties import DIFFICULTIES

Rung = tuple[str, int]  # How hard a round is: it is dealt as in this difficulty and this set.


class Mode(NamedTuple):
    name: str = ""
    rounds: int | None = None  # With a fixed length, misses are forgiven. Without, one ends it.
    script: tuple[tuple[Rgb, tuple[Rgb, ...]], ...] = ()  # Each round's answer and choices.
    ladder: tuple[Rung, ...] = ()  # One rung for each round. A difficulty has no script or ladder.
    adapts: bool = False  # The player's picks choose the rung, and the next game starts from it.
    guided_rungs: int = 0  # On this many of the lowest rungs, bars explain the value.
    mixes: bool = False  # The player sets a color's value, by the rules in mix.py.
    points: int = 1  # The most that a round can score.
    ranked: bool = True
    high_scores: bool = False  # Its best ten are kept, with initials, in place of a single best.
    leads_to: str = ""  # The mode to play next, once this one is finished.

    @property
    def top_score(self) -> int | None:
        return self.rounds and self.rounds * self.points

    @property
    def parameter(self) -> str:
        """The link parameter that names this mode."""
        return "difficulty" if self.name in DIFFICULTIES else "mode"


def _rungs(difficulty: str, *sets: int) -> tuple[Rung, ...]:
    return tuple((difficulty, number) for number in sets)


# A seed promises the same rounds in every release, so a ladder that has shipped must not change.
_ROWS = (
    *(Mode(difficulty, high_scores=True) for difficulty in DIFFICULTIES),
    Mode(
        "intro",
        rounds=len(first_lesson.ROUNDS),
        script=first_lesson.ROUNDS,
        guided_rungs=1,
        ranked=False,
        leads_to="learn",
    ),
    Mode(
        "learn",
        rounds=10,
        ladder=_rungs("easy", 1, 2, 3) + _rungs("medium", 2, 3, 4) + _rungs("hard", 4, 5, 6, 8),
        adapts=True,
        guided_rungs=3,
        ranked=False,
    ),
    Mode("ten", rounds=10, ladder=_rungs("medium", 1, 1, 1, 2, 2, 2, 3, 3, 4, 5)),
    Mode("mix", rounds=5, mixes=True, points=10),
)
MODES = {mode.name: mode for mode in _ROWS}


def mode_of(variant: str) -> Mode:
    """The mode that a stored game names. One that this release does not know has no policies."""
    return MODES.get(variant, Mode(variant))


class Setup(NamedTuple):
    """What is chosen before a game."""

    mode: str
    vision: str = "typical"
    rung: int = 0  # Where a mode that adapts begins.

    @property
    def variant(self) -> str:
        """What its scores are stored under."""
        return self.mode

    @property
    def parameters(self) -> dict[str, str | int]:
        """As a link holds it."""
        vision = {} if self.vision == "typical" else {"vision": self.vision}
        return {mode_of(self.mode).parameter: self.mode, **vision}
