"""The RGB game's three views: the way into a game, the game itself, and what came of it."""

from enum import Enum, auto
from typing import NamedTuple

from simon_core.presenters.board import BoardView
from simon_core.presenters.common import Common, Outcome
from simon_core.presenters.mixer import Draft, Playground
from simon_core.records.game import Game
from simon_core.records.high_scores import best_ten, id_of, score_to_enter
from simon_core.records.history import History
from simon_core.records.log import Log
from simon_core.rgb.coach import Lean
from simon_core.rgb.first_lesson import ROUNDS
from simon_core.rgb.game import Turn
from simon_core.rgb.modes import Mode, mode_of
from simon_core.rgb.rules import AnyState

LESSON = "intro"  # The first lesson's mode.


class Learner(Enum):
    """How far the player has come, which decides what the Learn tile starts."""

    NEW = auto()  # They have played no RGB game.
    UNTAUGHT = auto()  # They have neither finished the first lesson nor played Learn.
    TAUGHT = auto()

    @property
    def mode(self) -> str:
        return "learn" if self is Learner.TAUGHT else LESSON


class Lobby(NamedTuple):
    notation: str
    common: Common
    is_link_page: bool  # The ways to start are one card, of the link's game.
    linked: Mode | None  # A link that names its mode has one way to start it.
    playground: Playground
    board: BoardView
    learner: Learner
    can_switch_notation: bool  # A link may have set it.
    offers_lesson: bool  # On a link's page, which has no Learn tile.

    @property
    def has_high_scores(self) -> bool:
        """Whether a game that starts here can have one."""
        return not self.common.is_challenge and (not self.linked or self.linked.high_scores)


class Playing(NamedTuple):
    notation: str
    common: Common
    state: AnyState
    guide: Turn | None  # The value to explain: on a guided rung, or beside a wrong pick.
    draft: Draft | None  # In Mix.
    hints: tuple[str, ...]  # Likewise, once there is a try.
    is_newcomer: bool  # They have yet to finish a game, so a round explains its numbers.


class Rank(NamedTuple):
    """What a ranked score is worth."""

    place: int | None  # Among the high scores. A mode with only a best has 1 for a new best.
    goal: int  # The least score that is a high score, or else the mode's best.


class Result(NamedTuple):
    notation: str
    common: Common
    mode: Mode
    outcome: Outcome
    rank: Rank | None
    next_level: int  # Where the next game begins, in a mode that adapts. In any other it is 0.
    turns: tuple[Turn, ...]  # Empty for a game whose moves are not kept.
    chosen: int | None  # The turn whose lesson is open.
    lean: Lean | None
    board: BoardView
    open_try: Turn | None  # In a stopped game of Mix, the best so far at a color that is not done.
    offers_lesson: bool
    has_link_waiting: bool  # The player took the first lesson on a challenge's page.

    @property
    def has_high_scores(self) -> bool:
        """Whether this game could have had one."""
        return self.mode.high_scores and self.rank is not None

    @property
    def next_mode(self) -> str:
        """What the ending's own start button plays."""
        return self.mode.name if self.outcome.is_stopped else self.mode.leads_to or self.mode.name

    @property
    def is_lost(self) -> bool:
        """Whether a miss has ended the game."""
        return not self.mode.rounds and any(not turn.points for turn in self.turns)


RgbView = Lobby | Playing | Result


def is_newcomer(history: History, besides: Game | None = None) -> bool:
    """Whether the player has finished no RGB game."""
    finished = (game for game in history.latest("rgb") if not game.can_go_on)
    return all(besides and game.id == besides.id for game in finished)


def learner_of(history: History) -> Learner:
    has_finished = any(game.rounds == len(ROUNDS) for game in history.latest("rgb", LESSON))
    if has_finished or any(history.latest("rgb", "learn")):
        return Learner.TAUGHT
    return Learner.UNTAUGHT if any(history.latest("rgb")) else Learner.NEW


def rank_of(log: Log, game: Game) -> Rank | None:
    if not game.is_ranked:
        return None
    if not mode_of(game.variant).high_scores:
        best = log.history.best(game.kind, game.variant)
        return Rank(1 if log.history.is_best(game) else None, best)
    scores = log.high_scores
    ids = [id_of(score) for score in best_ten(scores, game.variant)]
    place = ids.index(game.id) + 1 if game.id in ids else None
    return Rank(place, score_to_enter(scores, game.variant))
