"""Simulated players in Learn and Ten: `python -m bench.learning [--games N]`.

The tests apply the same measures to fewer games.
"""

import argparse
from collections.abc import Iterator
from itertools import islice
from math import dist
from random import Random
from statistics import fmean
from typing import NamedTuple

from bench.fairness import blind_edges
from simon_core.rgb import game
from simon_core.rgb.dealing import Round
from simon_core.rgb.game import Phase, State
from simon_core.rgb.modes import MODES
from simon_core.rgb.vision import VISIONS

ERRORS = (10, 25, 50)  # The standard deviation with which each player misjudges a channel.
WARM_UP = 5  # Games of Learn that are left out, while a player climbs from the lowest rung.


class Turn(NamedTuple):
    dealt: Round
    rung: int
    pick: int

    @property
    def right(self) -> bool:
        return self.pick == self.dealt.answer


class Player(NamedTuple):
    error: float
    rng: Random
    bias: tuple[int, int, int] = (0, 0, 0)  # How much too high each channel is read.


def guess(state: State, player: Player) -> int:
    """Misjudge each channel of the value, and pick the swatch nearest to that."""
    levels = zip(state.answer, player.bias, strict=True)
    imagined = [level + player.rng.gauss(bias, player.error) for level, bias in levels]
    return min(range(len(state.choices)), key=lambda index: dist(state.choices[index], imagined))


def career(kind: str, player: Player, dealer: Random, vision: str) -> Iterator[list[Turn]]:
    """One game after another, without end. Each game of Learn begins where the last one ended."""
    rung = 0
    while True:
        state, turns = game.start(kind, vision, dealer, rung), []
        while (state := game.settle(state, dealer)).phase is Phase.PICKING:
            dealt = Round(state.choices, state.choices.index(state.answer))
            turns.append(Turn(dealt, state.dealt_on, guess(state, player)))
            state = game.go_on(game.pick(state, turns[-1].pick), dealer)
        rung = state.rung
        yield turns


def play(kind: str, error: float, games: int, vision: str = "typical") -> list[Turn]:
    """The same games on every run."""
    played = career(kind, Player(error, Random(error)), Random(f"{kind} {error} {vision}"), vision)
    first = WARM_UP if MODES[kind].adapts else 0
    return [turn for turns in islice(played, first, first + games) for turn in turns]


def share_right(turns: list[Turn]) -> float:
    return fmean(turn.right for turn in turns)


def mean_level(turns: list[Turn]) -> float:
    """Learn's rung, counted from 1 as the page counts it."""
    return fmean(turn.rung + 1 for turn in turns)


def worst_blind_edge(turns: list[Turn], vision: str = "typical") -> float:
    """How many percentage points from chance the farthest blind strategy lands.

    Chance depends on the number of choices, so rounds of each size are measured apart and weighed.
    """
    edges: dict[str, float] = {}
    for size in {len(turn.dealt.choices) for turn in turns}:
        rounds = [turn.dealt for turn in turns if len(turn.dealt.choices) == size]
        for strategy, edge in blind_edges(rounds, vision).items():
            edges[strategy] = edges.get(strategy, 0) + edge * len(rounds) / len(turns)
    return max(map(abs, edges.values()))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.learning")
    parser.add_argument("--games", type=int, default=500, help="for each player (default: 500)")
    parser.add_argument("--vision", choices=VISIONS, help="only this one (default: each in turn)")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be 1 or more")

    print(f"{options.games} games a figure. docs/fairness.md explains the columns.")
    print("vision   error  Learn: right  level  blind  Ten: score  blind")
    for vision in [options.vision] if options.vision else VISIONS:
        for error in ERRORS:
            learn, ten = (play(kind, error, options.games, vision) for kind in ("learn", "ten"))
            print(
                f"{vision:<8} {error:>5} {share_right(learn):>13.0%} {mean_level(learn):>6.1f}"
                f" {worst_blind_edge(learn, vision):>6.1f} {10 * share_right(ten):>11.2f}"
                f" {worst_blind_edge(ten, vision):>6.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
