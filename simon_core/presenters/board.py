"""The RGB game's table of high scores, and the box that names its newest row."""

from collections.abc import Iterator
from datetime import date
from itertools import dropwhile, islice, takewhile
from typing import NamedTuple

from simon_core.presenters.services import Services
from simon_core.scores.formats import HIGH_SCORES, Game, HighScore
from simon_core.scores.high_scores import best_ten, last_ten
from simon_core.scores.initials import InitialsError, read_initials
from simon_core.scores.records import Records
from simon_core.scores.table import moment, with_id


class Row(NamedTuple):
    score: HighScore
    day: date
    is_new: bool


class Naming(NamedTuple):
    score: HighScore
    text: str  # What the box holds.
    error: str
    confirmed: bool  # The player has pressed Save since they last typed.
    in_result: bool  # The box stands in the result on show, and not above the table.
    is_for_result: bool  # The row is that result's own.


class BoardView(NamedTuple):
    difficulty: str  # Whose best ten are shown. With none, the last ten are.
    rows: tuple[Row, ...]
    is_empty: bool  # There is no high score on any difficulty.
    year: int
    naming: Naming | None


class Board:
    def __init__(self, services: Services, records: Records) -> None:
        self._shelf, self._clock, self._records = services.shelf, services.clock, records
        self.difficulty = ""
        # The last game's row can be renamed until the next game ends, on a later visit too.
        last = next(self._own_games(), None) if self._scores else None
        self.open_naming(last.get("id", "") if last else "")

    def open_naming(self, game_id: str) -> None:
        """Offer the box to name this game's row.

        The games that were cut off just before it had no ending, and so no box. Their rows take
        the same name, if they have none.
        """
        games = self._own_games() if game_id else iter(())
        earlier = islice(dropwhile(lambda game: game.get("id") != game_id, games), 1, None)
        cut_off = (game.get("id", "") for game in takewhile(lambda g: g.get("cut_off"), earlier))
        rows = self._rows_of([game_id, *cut_off])
        self._after = game_id
        self._ids = [row["id"] for row in rows if row is rows[0] or not row["initials"]]
        self._typed: str | None = None
        self._error, self._confirmed = "", False

    def view(self, shown_id: str = "") -> BoardView:
        """`shown_id` is that of the game whose result is on the screen."""
        scores, named = self._scores, self._rows_of(self._ids)
        shown = best_ten(scores, self.difficulty) if self.difficulty else last_ten(scores)
        rows = (
            Row(score, self._clock.local_date(moment(score)), score in named) for score in shown
        )
        naming = None
        if named:
            text = named[0]["initials"] if self._typed is None else self._typed
            in_result, is_own = shown_id == self._after, shown_id == named[0]["id"]
            naming = Naming(named[0], text, self._error, self._confirmed, in_result, is_own)
        return BoardView(self.difficulty, tuple(rows), not scores, self._clock.today().year, naming)

    def type(self, text: str) -> None:
        """The row follows the box. If that holds no valid name, the row keeps its last one."""
        self._typed, self._error, self._confirmed = text, "", False
        try:
            initials = read_initials(text)
        except InitialsError as error:
            self._error = str(error)
            return
        for score in self._rows_of(self._ids):
            named: HighScore = {**score, "initials": initials}
            self._shelf.add(HIGH_SCORES, named)

    def confirm(self) -> None:
        if naming := self.view().naming:
            self.type(naming.text)
            self._confirmed = not self._error
            self._shelf.save_soon()

    @property
    def _scores(self) -> list[HighScore]:
        return self._shelf.read(HIGH_SCORES)

    def _own_games(self) -> Iterator[Game]:
        return (game for game in self._records.history() if not game.get("imported"))

    def _rows_of(self, ids: list[str]) -> list[HighScore]:
        return list(filter(None, (with_id(self._scores, game_id) for game_id in ids)))
