"""The four difficulties, and the sets of rounds by which a game gets harder."""

from typing import NamedTuple

ROUNDS_PER_SET = 5


class Difficulty(NamedTuple):
    choices: int
    narrows: bool  # the choices close in with each set; otherwise they are neighbors in hue


DIFFICULTIES = {
    "easy": Difficulty(choices=3, narrows=True),
    "medium": Difficulty(choices=6, narrows=True),
    "hard": Difficulty(choices=9, narrows=True),
    "impossible": Difficulty(choices=3, narrows=False),
}


def set_number(rounds_won: int) -> int:
    """The set that the next round belongs to, counted from 1."""
    return rounds_won // ROUNDS_PER_SET + 1
