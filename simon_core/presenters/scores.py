"""The Scores screen: the streak, each game's figures, and moving or erasing the records."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from simon_core.challenges.results import results_in_text
from simon_core.challenges.seeds import new_seed
from simon_core.presenters import importing
from simon_core.presenters.base import ScreenPresenter
from simon_core.presenters.calendar import Day, Streaks, day_view, streaks
from simon_core.presenters.continuing import Recent, recent
from simon_core.presenters.importing import Contents, Pasted, Report
from simon_core.presenters.services import Services
from simon_core.records import backup
from simon_core.records.backup import BackupError, Records, Refusal
from simon_core.records.game import KINDS
from simon_core.records.summary import Summary, summarize
from simon_core.rgb.coach import Lean, find_lean

MAX_PASTED = 1_000_000  # Characters, which is several thousand messages.


class Exported(NamedTuple):
    name: str
    for_link: bool = False  # The records were too many for a link.


class Erased(NamedTuple):
    succeeded: bool


Status = Exported | Report | Pasted | BackupError | Erased | None


class ScoresView(NamedTuple):
    today: date
    streaks: Streaks
    day: Day | None  # The date of the calendar that was pressed.
    summaries: dict[str, Summary]  # By kind.
    recent: dict[str, Recent]  # Likewise.
    lean: Lean | None
    notation: str
    has_unreadable: bool  # Some stored entries may be a later release's, and count nowhere.
    question: Contents | None  # What a file or a link holds, until the player has answered.
    status: Status  # Of the last thing that the player did here.

    @property
    def is_empty(self) -> bool:
        return not any(summary.variants for summary in self.summaries.values())


class ScoresPresenter(ScreenPresenter[ScoresView]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._variants = {"simon": "", "rgb": ""}
        self._day: date | None = None
        self._in_full: set[str] = set()  # The kinds whose recent games are all listed.
        self._question: Contents | None = None
        self._status: Status = None
        # A long history is slow to go through, so that is done only when it has changed.
        self._summary = lru_cache(maxsize=4)(self._summarize)
        self._recent = lru_cache(maxsize=4)(self._list_recent)

    def view(self) -> ScoresView:
        log, today = self.services.log, self.services.clock.today()
        history, settings = log.history, self.services.preferences.current
        revision = log.revision, sum(row["rounds"] for row in log.high_scores)
        return ScoresView(
            today,
            streaks(log, today),
            day_view(log, self._day) if self._day else None,
            {kind: self._summary(kind, name, revision) for kind, name in self._variants.items()},
            {kind: self._recent(kind, kind in self._in_full, revision) for kind in KINDS},
            find_lean(history.misses(), settings.vision),
            settings.notation,
            log.storage.has_unreadable,
            self._question,
            self._status,
        )

    def enter(self, query: str, *, returning: bool, from_elsewhere: bool) -> None:
        self.report(None)
        # The records leave the address bar. The browser's History keeps the link all the same.
        if query:
            self.services.address.replace("#/scores")
            self.take_link(query)

    def filter(self, kind: str, variant: str) -> None:
        self._variants[kind] = variant
        self.redraw()

    def choose_day(self, day: date) -> None:
        self._day = None if day == self._day else day
        self.redraw()

    def list_in_full(self, kind: str) -> None:
        self._in_full.add(kind)
        self.redraw()

    def export(self, *, for_link: bool = False) -> tuple[str, str]:
        """The name and the text of the file to save."""
        clock = self.services.clock
        text = backup.write_file(importing.own_records(self.services), clock.now())
        self.report(exported := Exported(f"simon-says-{clock.today()}.json", for_link))
        return exported.name, text

    def link(self) -> str | None:
        """The link that holds the records, unless it would be too long to send."""
        link = backup.write_link(importing.own_records(self.services), self.services.clock.now())
        self.report(None)
        return link if len(link) <= backup.MAX_LINK_LENGTH else None

    def take_file(self, data: bytes) -> None:
        self._ask(lambda: backup.read_file(data))

    def take_link(self, text: str) -> None:
        self._ask(lambda: backup.read_link(text))

    def take_text(self, text: str) -> None:
        """Any pasted text: a chat with friends' links in it, or else a records link."""
        if len(text) > MAX_PASTED:
            self.report(BackupError(Refusal.TEXT_TOO_LONG))
        elif (found := results_in_text(text)).last_address or found.broken:
            self.report(importing.add_results(self.services, found))
        else:
            self.take_link(text)

    def confirm_import(self) -> None:
        if self._question:
            self.report(importing.add(self.services, self._question))

    def report(self, status: Status) -> None:
        """Whatever is reported takes the place of any question."""
        self._question, self._status = None, status
        self.redraw()

    def erase(self) -> None:
        self.report(Erased(self.services.log.storage.erase(new_seed(self.services.rng))))

    def _ask(self, read: Callable[[], tuple[Records, int]]) -> None:
        try:
            self._question, self._status = importing.contents(self.services, *read()), None
        except BackupError as error:
            self._question, self._status = None, error
        self.redraw()

    def _summarize(self, kind: str, variant: str, _revision: object) -> Summary:
        return summarize(self.services.log, kind, variant, self.services.clock.local_date)

    def _list_recent(self, kind: str, in_full: bool, _revision: object) -> Recent:
        games = self.services.log.history.latest(kind)
        return recent(games, self.services.clock.local_date, in_full=in_full)
