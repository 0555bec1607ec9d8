"""The RGB game's table of high scores, and the box that names its newest row."""

from datetime import date
from itertools import takewhile
from typing import NamedTuple

from simon_core.presenters.services import Services
from simon_core.scores.formats import GAMES, HIGH_SCORES, Game, HighScore
from simon_core.scores.high_scores import best_ten, last_ten
from simon_core.scores.initials import InitialsError, read_initials
from simon_core.scores.table import moment


class Row(NamedTuple):
    score: HighScore
    day: date
    is_new: bool


class Naming(NamedTuple):
    score: HighScore
    text: str  # What the box holds.
    error: str
    confirmed: bool  # The player has pressed Save since they last typed.


class BoardView(NamedTuple):
    difficulty: str  # Whose best ten are shown. With none, the last ten are.
    rows: tuple[Row, ...]
    is_empty: bool  # There is no high score on any difficulty.
    year: int
    naming: Naming | None


class Board:
    def __init__(self, services: Services) -> None:
        self._shelf = services.shelf
        self._clock = services.clock
        self.difficulty = ""
        # The last game's row can be renamed until the next game ends, on a later visit too.
        games = self._games() if self._scores else []
        self.name_next(games[-1].get("id", "") if games else "")

    @property
    def _scores(self) -> list[HighScore]:
        return self._shelf.read(HIGH_SCORES)

    def _games(self) -> list[Game]:
        return [game for game in self._shelf.read(GAMES) if game["game"] == "rgb"]

    def name_next(self, game_id: str) -> None:
        """Give the box this game's row, and those of games cut off before it, which had no box."""
        games = self._games() if game_id else []
        earlier = list(takewhile(lambda game: game.get("id") != game_id, games))
        cut_off = takewhile(lambda game: game.get("cut_off"), reversed(earlier))
        self._ids = [game_id, *(game.get("id", "") for game in cut_off)]
        # The box shows the first of these. Any other is only given a name if it has none.
        self._ids = [s["id"] for n, s in enumerate(self._named()) if not (n and s["initials"])]
        self._typed: str | None = None
        self._error, self._confirmed = "", False

    def view(self) -> BoardView:
        scores, named = self._scores, self._named()
        shown = best_ten(scores, self.difficulty) if self.difficulty else last_ten(scores)
        rows = (
            Row(score, self._clock.local_date(moment(score)), score in named) for score in shown
        )
        naming = None
        if named:
            text = named[0]["initials"] if self._typed is None else self._typed
            naming = Naming(named[0], text, self._error, self._confirmed)
        return BoardView(self.difficulty, tuple(rows), not scores, self._clock.today().year, naming)

    def type(self, text: str) -> None:
        """The row follows the box. If that holds no valid name, the row keeps its last one."""
        self._typed, self._error, self._confirmed = text, "", False
        try:
            initials = read_initials(text)
        except InitialsError as error:
            self._error = str(error)
            return
        for score in self._named():
            named: HighScore = {**score, "initials": initials}
            self._shelf.add(HIGH_SCORES, named)

    def confirm(self) -> None:
        if naming := self.view().naming:
            self.type(naming.text)
            self._confirmed = not self._error

    def _named(self) -> list[HighScore]:
        scores = self._scores
        return [score for game_id in self._ids for score in scores if score.get("id") == game_id]
