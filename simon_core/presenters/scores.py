"""The Scores screen: each game's records, and exporting, importing and erasing them."""

from collections.abc import Callable
from typing import NamedTuple

from simon_core.challenges.seeds import new_seed
from simon_core.presenters.base import ScreenPresenter, event
from simon_core.presenters.services import Services
from simon_core.scores.backup import BackupError, Report, export_file, import_file
from simon_core.scores.formats import CLOSEST, ERASABLE, RECORDS, Closest
from simon_core.scores.records import counted
from simon_core.scores.summary import Summary, summarize


class Exported(NamedTuple):
    name: str


class Erased:
    pass


Outcome = Exported | Report | BackupError | Erased | None


class ScoresView(NamedTuple):
    summaries: dict[str, Summary]  # By game.
    closest: Closest | None
    notation: str
    outcome: Outcome  # Of the last thing that the player did here.


class ScoresPresenter(ScreenPresenter[ScoresView]):
    def __init__(self, services: Services, on_import: Callable[[], None]) -> None:
        """An import may bring settings, so it calls `on_import` for the page to take them up."""
        super().__init__(services)
        self._services = services
        self._on_import = on_import
        self._kinds = {"simon": "", "rgb": ""}
        self._outcome: Outcome = None

    def view(self) -> ScoresView:
        clock, tables = self._services.clock, counted(self._services.shelf, *RECORDS)
        return ScoresView(
            {
                game: summarize(tables, game, kind, clock.today(), clock.local_date)
                for game, kind in self._kinds.items()
            },
            min(tables[CLOSEST.name], key=lambda pair: pair["distance"], default=None),
            self._services.preferences.current.notation,
            self._outcome,
        )

    @event
    def enter(self, query: str, *, returning: bool, from_elsewhere: bool) -> None:
        self._outcome = None

    @event
    def filter(self, game: str, kind: str) -> None:
        self._kinds[game] = kind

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
