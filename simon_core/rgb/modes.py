"""The RGB game's modes, each a row of independent policies."""

from typing import NamedTuple


class Rung(NamedTuple):
    """How hard a round is: it is dealt as in this set of this difficulty."""

    difficulty: str
    set_number: int


class Mode(NamedTuple):
    rounds: int | None = None  # A game of a fixed length forgives misses. One ends any other.
    ladder: tuple[Rung, ...] = ()  # One rung for each round. Without it, the difficulty decides.
    adapts: bool = False  # The player's picks choose the rung, and the next game starts from it.
    guided_rungs: int = 0  # On this many of the lowest rungs, bars explain the value.
    mixes: bool = False  # The player sets a color's value, by the rules in mix.py.
    points: int = 1  # The most that a round can score.
    ranked: bool = True

    @property
    def top_score(self) -> int | None:
        return self.rounds and self.rounds * self.points


def _rungs(difficulty: str, *sets: int) -> tuple[Rung, ...]:
    return tuple(Rung(difficulty, number) for number in sets)


# A seed promises the same rounds in every release, so a ladder that has shipped must not change.
MODES = {
    "learn": Mode(
        rounds=10,
        ladder=_rungs("easy", 1, 2, 3) + _rungs("medium", 2, 3, 4) + _rungs("hard", 4, 5, 6, 8),
        adapts=True,
        guided_rungs=3,
        ranked=False,
    ),
    "ten": Mode(rounds=10, ladder=_rungs("medium", 1, 1, 1, 2, 2, 2, 3, 3, 4, 5)),
    "mix": Mode(rounds=5, mixes=True, points=10),
}


def mode_of(kind: str) -> Mode:
    """A kind of game is a mode or a difficulty. The four difficulties share the default row."""
    return MODES.get(kind, Mode())
