"""The Scores screen: the streak, each game's figures, and moving or erasing the records."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from simon_core.challenges.seeds import new_seed
from simon_core.presenters import importing
from simon_core.presenters.base import ScreenPresenter, event
from simon_core.presenters.importing import Contents, Report
from simon_core.presenters.services import Services
from simon_core.records import backup
from simon_core.records.backup import BackupError, Records
from simon_core.records.summary import Summary, summarize
from simon_core.rgb.coach import Lean, find_lean

CALENDAR_WEEKS = 5


class Exported(NamedTuple):
    name: str
    for_link: bool = False  # The records were too many for a link.


class Erased(NamedTuple):
    succeeded: bool


Status = Exported | Report | BackupError | Erased | None


class Streaks(NamedTuple):
    current: int
    longest: int
    calendar: dict[date, dict[str, int]]  # Whole weeks from a Monday, with each date's scores.


class ScoresView(NamedTuple):
    today: date
    streaks: Streaks
    summaries: dict[str, Summary]  # By kind.
    lean: Lean | None
    notation: str
    has_unreadable: bool  # Some stored entries may be a later release's, and count nowhere.
    question: Contents | None  # What a file or a link holds, until the player has answered.
    status: Status  # Of the last thing that the player did here.

    @property
    def is_empty(self) -> bool:
        return not any(summary.variants for summary in self.summaries.values())


class ScoresPresenter(ScreenPresenter[ScoresView]):
    def __init__(self, services: Services, on_import: Callable[[], None]) -> None:
        """An import may bring settings, so it calls `on_import` for the page to take them up."""
        super().__init__(services)
        self._on_import = on_import
        self._variants = {"simon": "", "rgb": ""}
        self._question: Contents | None = None
        self._status: Status = None
        # A long history is slow to go through, so that is done only when it has changed.
        self._summary = lru_cache(maxsize=4)(self._summarize)

    def view(self) -> ScoresView:
        log, today = self.services.log, self.services.clock.today()
        history, settings = log.history, self.services.preferences.current
        monday = today - timedelta(today.weekday(), weeks=CALENDAR_WEEKS - 1)
        days = (monday + timedelta(number) for number in range(7 * CALENDAR_WEEKS))
        calendar = {day: {k: g.score for k, g in history.dailies(day).items()} for day in days}
        revision = log.revision, sum(row["rounds"] for row in log.high_scores)
        return ScoresView(
            today,
            Streaks(history.streak(today), history.longest_streak(today), calendar),
            {kind: self._summary(kind, name, revision) for kind, name in self._variants.items()},
            find_lean(history.misses(), settings.vision),
            settings.notation,
            log.storage.has_unreadable,
            self._question,
            self._status,
        )

    @event
    def enter(self, query: str, *, returning: bool, from_elsewhere: bool) -> None:
        self.report(None)
        # The records leave the address bar. The browser's History keeps the link all the same.
        if query:
            self.services.address.replace("#/scores")
            self.take_link(query)

    @event
    def filter(self, kind: str, variant: str) -> None:
        self._variants[kind] = variant

    @event
    def export(self, *, for_link: bool = False) -> tuple[str, str]:
        """The name and the text of the file to save."""
        clock = self.services.clock
        self.report(exported := Exported(f"simon-says-{clock.today()}.json", for_link))
        return exported.name, backup.write_file(importing.own_records(self.services), clock.now())

    @event
    def link(self) -> str | None:
        """The link that holds the records, unless it would be too long to send."""
        self.report(None)
        link = backup.write_link(importing.own_records(self.services), self.services.clock.now())
        return link if len(link) <= backup.MAX_LINK_LENGTH else None

    @event
    def take_file(self, data: bytes) -> None:
        self._ask(lambda: backup.read_file(data))

    @event
    def take_link(self, text: str) -> None:
        self._ask(lambda: backup.read_link(text))

    @event
    def confirm_import(self) -> None:
        if self._question:
            self.report(importing.add(self.services, self._question))
            self._on_import()

    @event
    def report(self, status: Status) -> None:
        """Whatever is reported takes the place of any question."""
        self._question, self._status = None, status

    @event
    def erase(self) -> None:
        self.report(Erased(self.services.log.storage.erase(new_seed(self.services.rng))))

    def _ask(self, read: Callable[[], tuple[Records, int]]) -> None:
        try:
            self._question, self._status = importing.contents(self.services, *read()), None
        except BackupError as error:
            self.report(error)

    def _summarize(self, kind: str, variant: str, _revision: object) -> Summary:
        return summarize(self.services.log, kind, variant, self.services.clock.local_date)
