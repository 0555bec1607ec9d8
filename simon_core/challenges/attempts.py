"""Where a game's seed comes from, which decides what the game counts for."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from random import Random

from simon_core.challenges.daily import daily_seed
from simon_core.challenges.seeds import new_seed
from simon_core.scores.formats import DAILIES, Daily
from simon_core.scores.records import Attempt
from simon_core.scores.shelf import Shelf
from simon_core.scores.streaks import DATES_AHEAD, streak


class Attempts:
    """Hands out the attempts at one game."""

    def __init__(self, game: str, shelf: Shelf, today: Callable[[], date], rng: Random) -> None:
        self._game = game
        self._shelf = shelf
        self._today = today
        self._rng = rng

    def fresh(self) -> Attempt:
        return Attempt(new_seed(self._rng), ranked=True)

    def daily(self) -> Attempt:
        """Today's challenge. The first attempt is spent here, at its start."""
        return self._spend(self._today())

    def linked(self, seed: str, *, daily_rules: bool) -> Attempt:
        """A seed from a link. A friend's link to their daily challenge is an attempt at it.

        That holds where their date is ahead of ours, or it would be learned before it came.
        """
        today = self._today()
        for day in (today + timedelta(ahead) for ahead in range(DATES_AHEAD + 1)):
            if daily_rules and seed == daily_seed(day):
                return replace(self._spend(day), ranked=False)
        return Attempt(seed, ranked=False)

    def todays_entry(self) -> Daily | None:
        return self._entry(self._today())

    def streak(self) -> int:
        return streak(self._shelf.read(DAILIES), self._game, self._today())

    def _spend(self, day: date) -> Attempt:
        if self._entry(day):
            return Attempt(daily_seed(day), ranked=False)
        self._shelf.add(DAILIES, Daily(game=self._game, day=day.isoformat(), score=None))
        return Attempt(daily_seed(day), ranked=True, day=day.isoformat())

    def _entry(self, day: date) -> Daily | None:
        wanted = (self._game, day.isoformat())
        return next((d for d in self._shelf.read(DAILIES) if (d["game"], d["day"]) == wanted), None)
