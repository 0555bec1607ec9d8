"""The RGB game's table of high scores, and the box that names a row."""

from datetime import date
from typing import NamedTuple

from simon_core.presenters.services import Services
from simon_core.records.game import Game
from simon_core.records.high_scores import HighScore, best_ten, id_of, last_ten, renamed
from simon_core.records.names import InitialsError, read_initials
from simon_core.records.times import moment


class ScoreRow(NamedTuple):
    score: HighScore
    day: date
    is_new: bool


class Naming(NamedTuple):
    score: HighScore
    text: str  # What the box holds.
    error: type[InitialsError] | None
    confirmed: bool  # The player has pressed Save since they last typed.
    in_result: bool  # The row is that of the result on show, so the box stands there.


class BoardView(NamedTuple):
    difficulty: str  # Whose best ten are shown. With none, the last ten are.
    rows: tuple[ScoreRow, ...]
    is_empty: bool  # There is no high score on any difficulty.
    year: int
    naming: Naming | None


class Board:
    """The box names the game on show or, with none, the game begun last, on a later visit too."""

    def __init__(self, services: Services) -> None:
        self._log, self._clock = services.log, services.clock
        self.reset()

    def reset(self, difficulty: str = "") -> None:
        self.difficulty = difficulty
        self._typed: str | None = None
        self._error: type[InitialsError] | None = None
        self._confirmed = False

    def view(self, shown: Game | None) -> BoardView:
        scores, clock = self._log.high_scores, self._clock
        game = shown or next(self._log.history.latest("rgb"), None)
        named = next((row for row in scores if game and id_of(row) == game.id), None)
        listed = best_ten(scores, self.difficulty) if self.difficulty else last_ten(scores)
        rows = (ScoreRow(r, clock.local_date(moment(r["date"])), r is named) for r in listed)
        naming = None
        if named:
            text = named["initials"] if self._typed is None else self._typed
            naming = Naming(named, text, self._error, self._confirmed, shown is not None)
        return BoardView(self.difficulty, tuple(rows), not scores, clock.today().year, naming)

    def type(self, shown: Game | None, text: str) -> None:
        """The row follows the box. If that holds no valid name, the row keeps its last one."""
        self._typed, self._error, self._confirmed = text, None, False
        try:
            initials = read_initials(text)
        except InitialsError as error:
            self._error = error.__class__
            return
        if naming := self.view(shown).naming:
            row = renamed(naming.score, initials, self._clock.now(), self._log.high_scores)
            self._log.merge(high_scores=[row])

    def confirm(self, shown: Game | None) -> None:
        if naming := self.view(shown).naming:
            self.type(shown, naming.text)
            self._confirmed = not self._error
