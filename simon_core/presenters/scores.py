"""The Scores screen: the streak, each game's records, and exporting, importing and erasing them."""

from collections.abc import Callable
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from simon_core.challenges.seeds import new_seed
from simon_core.presenters import coaching
from simon_core.presenters.base import ScreenPresenter, event
from simon_core.presenters.services import Services
from simon_core.rgb.coach import Lean
from simon_core.scores.backup import BackupError, Report, export_file, import_file
from simon_core.scores.formats import DAILIES, ERASABLE, MISSES, RECORDS, SAVED, SAVED_DAILIES
from simon_core.scores.records import counted
from simon_core.scores.streaks import Streaks, streaks
from simon_core.scores.summary import Summary, summarize

_SHOWN = (*RECORDS, MISSES, *SAVED.values(), *SAVED_DAILIES.values())


class Exported(NamedTuple):
    name: str


class Erased:
    pass


Outcome = Exported | Report | BackupError | Erased | None


class ScoresView(NamedTuple):
    today: date
    streaks: Streaks
    summaries: dict[str, Summary]  # By game.
    lean: Lean | None
    notation: str
    outcome: Outcome  # Of the last thing that the player did here.


class _Tally:
    """What is worked out from the records, which is slow with a full history and so done once."""

    def __init__(self, services: Services, today: date) -> None:
        self._local_date = services.clock.local_date
        self._tables = counted(services.shelf, *RECORDS)
        self.streaks = streaks([row["day"] for row in self._tables[DAILIES.name]], today)
        self.lean = coaching.lean(services)
        self.summary = cache(self._summary)

    def _summary(self, game: str, variant: str) -> Summary:
        return summarize(self._tables, game, variant, self._local_date)


class ScoresPresenter(ScreenPresenter[ScoresView]):
    def __init__(self, services: Services, on_import: Callable[[], None]) -> None:
        """An import may bring settings, so it calls `on_import` for the page to take them up."""
        super().__init__(services)
        self._services = services
        self._on_import = on_import
        self._variants = {"simon": "", "rgb": ""}
        self._outcome: Outcome = None
        self._tallied: list[Any] = []  # What the tally was made from.
        self._tally: _Tally

    def view(self) -> ScoresView:
        services, today = self._services, self._services.clock.today()
        settings = services.preferences.current
        sources = [today, settings.vision, *map(services.shelf.read, _SHOWN)]
        if sources != self._tallied:
            self._tally, self._tallied = _Tally(services, today), sources
        return ScoresView(
            today,
            self._tally.streaks,
            {game: self._tally.summary(game, variant) for game, variant in self._variants.items()},
            self._tally.lean,
            settings.notation,
            self._outcome,
        )

    @event
    def enter(self, query: str, *, returning: bool, from_elsewhere: bool) -> None:
        self._outcome = None

    @event
    def filter(self, game: str, variant: str) -> None:
        self._variants[game] = variant

    @event
    def export(self) -> tuple[str, str]:
        """The name and the text of the file to save."""
        clock = self._services.clock
        self._outcome = Exported(f"simon-says-{clock.today()}.json")
        return self._outcome.name, export_file(self._services.shelf, clock.now())

    @event
    def take_file(self, data: bytes) -> None:
        try:
            self._outcome = import_file(self._services.shelf, data)
        except BackupError as error:
            self._outcome = error
        self._on_import()

    @event
    def report(self, outcome: BackupError | None) -> None:
        """Say why a file cannot be read, or nothing while one is being read."""
        self._outcome = outcome

    @event
    def erase(self) -> None:
        self._services.shelf.erase(new_seed(self._services.rng), *ERASABLE)
        self._outcome = Erased()
