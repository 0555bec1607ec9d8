"""What the coach tells simulated players: `python -m bench.coach [--players N]`.

The tests apply the same measures to fewer players.
"""

import argparse
from functools import cache
from itertools import islice
from random import Random

from bench.learning import ERRORS, Player, career
from simon_core.rgb import mix
from simon_core.rgb.coach import Lean, find_lean
from simon_core.rgb.color import Rgb
from simon_core.rgb.vision import VISIONS

Bias = tuple[int, int, int]
Habit = tuple[str, bool]  # An axis, and whether the player picks too much of it.

KINDS = ("learn", "ten", "mix")
GAMES = 10  # Before the coach is asked.
GAMES_TO_FORGET = 25
ERROR = 25  # Of each player who has a habit.
NO_BIAS = (0, 0, 0)
HABITS: dict[Habit, Bias] = {
    ("red", True): (40, 0, 0),
    ("red", False): (-40, 0, 0),
    ("green", True): (0, 40, 0),
    ("green", False): (0, -40, 0),
    ("blue", True): (0, 0, 40),
    ("blue", False): (0, 0, -40),
    ("lightness", False): (-30, -30, -30),
}


@cache
def misses(
    kind: str, error: float, bias: Bias, games: int, vision: str, number: int
) -> list[tuple[Rgb, Rgb]]:
    """Those of one numbered player, the same on every run."""
    rng = Random(f"{kind} {error} {bias} {games} {vision} {number}")
    if kind == "mix":
        player = Player(error, rng, bias)
        return [miss for _ in range(games) for miss in _mixed(player, vision).misses]
    return [
        (turn.dealt.choices[turn.dealt.answer], turn.dealt.choices[turn.pick])
        for turns in islice(career(kind, Player(error, rng, bias), rng, vision), games)
        for turn in turns
        if not turn.right
    ]


def _mixed(player: Player, vision: str) -> mix.State:
    """A game of Mix, in which each try misjudges each channel as far as its slider goes."""
    state = mix.start("mix", vision, player.rng)
    while state.running:
        levels = zip(state.answer, player.bias, strict=True)
        judged = (round(level + player.rng.gauss(bias, player.error)) for level, bias in levels)
        red, green, blue = (min(max(level, 0), 255) for level in judged)
        state = mix.go_on(mix.try_values(state, "rgb", (red, green, blue)), player.rng)
    return state


def told(kind: str, habit: Habit, players: int, vision: str = "typical", stop: bool = False) -> int:
    """How many players are told their habit. With `stop`, they first play on without it."""
    count = 0
    for number in range(players):
        missed = misses(kind, ERROR, HABITS[habit], GAMES, vision, number)
        later = misses(kind, ERROR, NO_BIAS, GAMES_TO_FORGET, vision, number) if stop else []
        count += _habit(find_lean(missed + later, vision)) == habit
    return count


def told_falsely(kind: str, error: float, players: int, vision: str = "typical") -> int:
    """How many players who have no habit are told of one."""
    each = (misses(kind, error, NO_BIAS, GAMES, vision, number) for number in range(players))
    return sum(find_lean(missed, vision) is not None for missed in each)


def _habit(lean: Lean | None) -> Habit | None:
    return (lean.axis, lean.too_much) if lean else None


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.coach")
    parser.add_argument("--players", type=int, default=100, help="for each figure (default: 100)")
    parser.add_argument("--vision", choices=VISIONS, default="typical")
    options = parser.parse_args()
    if options.players < 1:
        parser.error("--players must be 1 or more")
    players, vision = options.players, options.vision

    def report(label: str, counts: list[int]) -> None:
        print(f"{label:<22}", *(f"{count / players:>12.1%}" for count in counts), flush=True)

    print(f"{players} players a figure. docs/fairness.md explains the columns.")
    names = [kind.capitalize() + when for when in ("", ", later") for kind in KINDS]
    print(f"{'':<22}", *(f"{name:>12}" for name in names))
    for habit in HABITS:
        axis, too_much = habit
        if vision == "typical" or axis == "lightness":
            report(
                f"too {'much' if too_much else 'little'} {axis}",
                [told(k, habit, players, vision, stop) for stop in (False, True) for k in KINDS],
            )
    for error in ERRORS:
        report(f"no habit, error {error}", [told_falsely(k, error, players, vision) for k in KINDS])


if __name__ == "__main__":
    main()
