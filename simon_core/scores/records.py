"""What a finished game leaves in the records."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from simon_core.rgb.game import State as RgbState
from simon_core.scores.formats import (
    BESTS,
    CLOSEST,
    DAILIES,
    GAMES,
    HIGH_SCORES,
    Best,
    Closest,
    Daily,
    Game,
    HighScore,
)
from simon_core.scores.high_scores import is_high_score
from simon_core.scores.initials import read_initials
from simon_core.scores.shelf import Shelf
from simon_core.scores.table import stamp
from simon_core.simon.modes import Setup


@dataclass(frozen=True)
class Attempt:
    seed: str
    ranked: bool  # False for a seed that could have been learned.
    day: str | None = None  # The daily challenge that this is the first attempt at.


class Records:
    def __init__(self, shelf: Shelf, now: Callable[[], datetime]) -> None:
        self._shelf = shelf
        self._now = now

    def best(self, setup: Setup) -> int:
        bests = self._shelf.read(BESTS)
        return max((best["score"] for best in bests if best["variant"] == setup.variant), default=0)

    def high_scores(self) -> list[HighScore]:
        return self._shelf.read(HIGH_SCORES)

    def add_simon_game(self, attempt: Attempt, setup: Setup, score: int) -> bool:
        """Keep the game, and say whether it is a new best."""
        date = stamp(self._now())
        ranked = attempt.ranked and setup.rules().ranked
        is_best = ranked and score > self.best(setup)
        if is_best:
            self._shelf.add(BESTS, Best(variant=setup.variant, score=score, date=date))
        self._log(
            attempt,
            Game(game="simon", variant=setup.variant, score=score, ranked=ranked, date=date),
        )
        return is_best

    def add_rgb_game(self, attempt: Attempt, state: RgbState) -> HighScore | None:
        """Keep the game, and return its high score, still without initials, if it earned one."""
        date, difficulty, score = stamp(self._now()), state.difficulty, state.score
        high_score = None
        if attempt.ranked and is_high_score(self.high_scores(), difficulty, score):
            high_score = HighScore(initials="", rounds=score, difficulty=difficulty, date=date)
            self._shelf.add(HIGH_SCORES, high_score)
        if pair := state.closest:
            closest = Closest(
                difficulty=difficulty,
                distance=round(pair.distance, 2),
                answer=list(pair.answer),
                decoy=list(pair.decoy),
            )
            self._shelf.add(CLOSEST, closest)
        self._log(
            attempt,
            Game(game="rgb", variant=difficulty, score=score, ranked=attempt.ranked, date=date),
        )
        return high_score

    def give_initials(self, high_score: HighScore, typed: str) -> HighScore:
        """Raises InitialsError."""
        named: HighScore = {**high_score, "initials": read_initials(typed)}
        self._shelf.add(HIGH_SCORES, named)
        return named

    def _log(self, attempt: Attempt, game: Game) -> None:
        if attempt.day:
            self._shelf.add(DAILIES, Daily(game=game["game"], day=attempt.day, score=game["score"]))
        self._shelf.add(GAMES, game)
