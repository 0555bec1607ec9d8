"""The RGB game's three views: the way into a game, the game itself, and what came of it."""

from typing import NamedTuple

from simon_core.presenters.board import BoardView
from simon_core.presenters.mixer import Draft
from simon_core.presenters.playground import Playground
from simon_core.presenters.surround import Outcome, Surround
from simon_core.rgb.coach import Lean
from simon_core.rgb.controller import AnyState
from simon_core.rgb.game import Turn
from simon_core.rgb.modes import Mode


class Lobby(NamedTuple):
    notation: str
    around: Surround
    linked: Mode | None  # A link that names its mode has one way to start it.
    offers_all_modes: bool  # A challenge that names no mode is for the difficulties alone.
    playground: Playground
    board: BoardView


class Playing(NamedTuple):
    notation: str
    around: Surround
    state: AnyState
    guide: Turn | None  # The value to explain: on a guided rung, or beside a wrong pick.
    draft: Draft | None  # In Mix.
    hints: tuple[str, ...]  # Likewise, once there is a try.


class Standing(NamedTuple):
    """What a ranked score is worth."""

    place: int | None  # Among the high scores. A mode with only a best has 1 for a new best.
    goal: int  # The least score that is a high score, or else the mode's best.


class Result(NamedTuple):
    notation: str
    around: Surround
    mode: Mode
    outcome: Outcome
    standing: Standing | None
    next_level: int | None  # Where the next game begins, in a mode that adapts.
    turns: tuple[Turn, ...]  # Empty for a game whose moves are not kept.
    chosen: int | None  # The turn whose lesson is open.
    lean: Lean | None
    playground: Playground
    board: BoardView

    @property
    def is_lost(self) -> bool:
        """Whether a miss has ended the game."""
        return not self.mode.rounds and any(turn.picked and not turn.points for turn in self.turns)


RgbView = Lobby | Playing | Result
