"""The RGB game's table of high scores, and the initials for its newest row."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from simon_core.presenters.services import Clock
from simon_core.scores.formats import HIGH_SCORES, HighScore
from simon_core.scores.high_scores import best_ten, last_initials, last_ten
from simon_core.scores.initials import InitialsError
from simon_core.scores.records import Records
from simon_core.scores.table import moment


class Row(NamedTuple):
    score: HighScore
    day: date
    is_new: bool


class BoardView(NamedTuple):
    difficulty: str  # Whose best ten are shown. With none, the last ten are.
    rows: tuple[Row, ...]
    year: int
    asking: bool
    draft: str
    error: str
    saved_as: str


class Board:
    def __init__(self, records: Records, clock: Clock) -> None:
        self._records = records
        self._clock = clock
        self.open()

    def open(self, difficulty: str = "", new: HighScore | None = None) -> None:
        self.difficulty, self._new = difficulty, new
        self._typed: str | None = None
        self._error = ""

    @property
    def is_asking(self) -> bool:
        scores = self._records.high_scores()
        return bool(self._new and not self._new["initials"] and any(map(self._is_new, scores)))

    def view(self) -> BoardView:
        scores = self._records.high_scores()
        shown = best_ten(scores, self.difficulty) if self.difficulty else last_ten(scores)
        rows = (Row(s, self._clock.local_date(moment(s)), self._is_new(s)) for s in shown)
        draft = last_initials(scores) if self._typed is None else self._typed
        saved_as = self._new["initials"] if self._new else ""
        year = self._clock.today().year
        return BoardView(
            self.difficulty, tuple(rows), year, self.is_asking, draft, self._error, saved_as
        )

    def type(self, text: str) -> None:
        self._typed = text

    def save(self) -> None:
        try:
            if self._new:
                self._new = self._records.give_initials(self._new, self.view().draft)
        except InitialsError as error:
            self._error = str(error)

    def keep_typed_initials(self) -> None:
        """For a player who plays on without saving. Bare digits are picks that came late."""
        if self._new and self._typed and self.is_asking and not self._typed.isdecimal():
            with suppress(InitialsError):
                self._new = self._records.give_initials(self._new, self._typed)

    def _is_new(self, score: HighScore) -> bool:
        identify = HIGH_SCORES.identify
        return self._new is not None and identify(score) == identify(self._new)
