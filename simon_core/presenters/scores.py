"""The Scores screen: each game's records, and exporting, importing and erasing them."""

from collections.abc import Callable
from typing import NamedTuple

from simon_core.presenters.base import ScreenPresenter, event
from simon_core.presenters.services import Services
from simon_core.scores.backup import BackupError, Report, export_file, import_file
from simon_core.scores.formats import BESTS, CLOSEST, RECORDS, Best, Closest
from simon_core.scores.summary import Summary, summarize


class Exported(NamedTuple):
    name: str


class Erased:
    pass


Outcome = Exported | Report | BackupError | Erased | None


class ScoresView(NamedTuple):
    simon: Summary
    rgb: Summary
    bests: list[Best]
    closest: list[Closest]
    notation: str
    outcome: Outcome  # Of the last thing that the player did here.


class ScoresPresenter(ScreenPresenter[ScoresView]):
    def __init__(self, services: Services, on_import: Callable[[], None]) -> None:
        super().__init__()
        self._services = services
        self._on_import = on_import
        self._outcome: Outcome = None

    def view(self) -> ScoresView:
        shelf, today = self._services.shelf, self._services.clock.today()
        return ScoresView(
            summarize(shelf, "simon", today),
            summarize(shelf, "rgb", today),
            shelf.read(BESTS),
            shelf.read(CLOSEST),
            self._services.preferences.current.notation,
            self._outcome,
        )

    @event
    def enter(self, query: str, *, returning: bool) -> None:
        self._outcome = None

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
        for table in RECORDS:
            self._services.shelf.erase(table)
        self._outcome = Erased()
