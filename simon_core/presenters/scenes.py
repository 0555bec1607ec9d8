"""A game's life on a screen, as one table: `step` takes a scene and an event to the next scene.

The table knows neither game's rules. A presenter applies those, and the event brings the result.
"""

from enum import Enum, auto
from random import Random
from typing import Any, NamedTuple

from simon_core.records.game import Game


class Attempt(NamedTuple):
    """One game, as a screen holds it."""

    game: Game  # Its record. Until the first move, that has no moves and is not stored.
    state: Any  # Its position, which only its own rules look into.
    rng: Random  # It deals the rest of the game.
    first: "Attempt | None" = None  # Set in a replay: the attempt whose score counts.

    @property
    def is_unplayed(self) -> bool:
        return self.game.moves is None


class _Holder(NamedTuple):
    attempt: Attempt


# The scenes. A screen is always in exactly one.


class Lobby:
    """No game is on the screen."""


class Playing(_Holder):
    """A game, or a replay of one, takes moves."""


class Stopped(_Holder):
    """It can go on, and until then a game that is no replay counts at its score so far."""


class Over(_Holder):
    """Its rules have ended it."""


class Watching(NamedTuple):
    """A finished game's sequence is playing again."""

    attempt: Attempt
    over: Over


class Practicing(NamedTuple):
    """The player goes on from a finished game's miss."""

    attempt: Attempt
    over: Over


class Waiting(NamedTuple):
    """The game stays on the screen, but goes on only when the player presses Continue."""

    attempt: Attempt
    interrupted: Playing | Practicing


Scene = Lobby | Playing | Stopped | Over | Watching | Practicing | Waiting


# The events. Most bring the attempt that the next scene will hold.


class Play(NamedTuple):
    """Start a game, or go on with one."""

    attempt: Attempt
    press_age: float = 0  # In milliseconds, for a press that was made while the page loaded.


class Open(_Holder):
    """Show the ending of a finished game."""


class Move(_Holder):
    """The rules have taken a press, a pause or a timer's end."""


class Hide(_Holder):
    """The page has been hidden, so the round will begin again."""


class Replay(_Holder):
    """Try this one again was pressed. A replay deals the same seed, and is never stored."""


class Watch(_Holder):
    """The player has pressed Watch again."""


class Practice(_Holder):
    """The player has pressed Practice from here."""


class Overtaken(NamedTuple):
    """Another tab or an import has taken this game further, to this copy."""

    attempt: Attempt
    waits: bool  # Whether a game in play must then wait for Continue.


class Signal(Enum):
    CONTINUE = auto()  # The player has ended a wait.
    STOP = auto()  # The player has pressed Stop or Escape.
    LEAVE = auto()  # Another screen is taking over from a game that cannot wait for it.
    CLOSE = auto()  # Another link or mode was chosen, or the records were erased.


Event = Play | Open | Move | Hide | Replay | Watch | Practice | Overtaken | Signal


def step(scene: Scene, event: Event) -> Scene:  # noqa: C901
    """The first row that matches decides. With none, the scene stays as it is."""
    match scene, event:
        case Watching(over=over), _:  # Any event ends the watching, its own timer's too.
            return step(over, event)

        # A game comes onto the screen, or leaves it.
        case _, Play(attempt):
            return Playing(attempt)
        case _, Open(attempt):
            return Over(attempt)
        case _, Signal.CLOSE:
            return Lobby()

        # It is played.
        case Playing(), Move(attempt) if attempt.game.ending:
            return Over(attempt)
        case Playing(), Move(attempt):
            return Playing(attempt)
        case Playing() | Practicing() as running, Hide(attempt):
            return Waiting(attempt, running)
        case Waiting(attempt, running), Signal.CONTINUE:
            return running._replace(attempt=attempt)

        # It has ended, and the player looks back at it.
        case Over(ended), Replay(attempt):
            return Playing(attempt._replace(first=ended.first or ended))
        case Over() as over, Watch(attempt):
            return Watching(attempt, over)
        case Over() as over, Practice(attempt):
            return Practicing(attempt, over)
        case Practicing(over=over), Move(attempt):
            return Practicing(attempt, over)

        # It is stopped, which ends no game.
        case Waiting(interrupted=running), Signal.STOP:
            return step(running, event)
        case Practicing(over=over), Signal.STOP:
            return over
        case Playing(attempt), Signal.STOP if attempt.is_unplayed:
            return Over(attempt.first) if attempt.first else Lobby()
        case Playing(attempt), Signal.STOP:
            return Stopped(attempt)
        case _, Signal.LEAVE:  # As Stop, but the player comes back to a calm first screen.
            stopped = step(scene, Signal.STOP)
            return Lobby() if isinstance(stopped, Stopped) else stopped

        # It has come further somewhere else, so that copy takes its place.
        case _, Overtaken(attempt) if not attempt.game.can_go_on:
            return Over(attempt)
        case Playing() | Waiting(), Overtaken(attempt, waits):
            return Waiting(attempt, Playing(attempt)) if waits else Playing(attempt)
        case _, Overtaken(attempt):
            return Stopped(attempt)

    return scene


def stored_game(scene: Scene) -> Game | None:
    """The record that a scene keeps up to date. A replay, practice and watching keep none."""
    match scene:
        case Waiting(interrupted=running):
            return stored_game(running)
        case Playing(attempt) | Stopped(attempt) | Over(attempt) if not attempt.first:
            return attempt.game
    return None
