"""The ways back to a stored game: a first screen's Continue, and the lists on Scores."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import NamedTuple

from simon_core.records.game import DAILY, FRESH, Game, daily_date, daily_seed

LISTED = 5  # Until the player asks for more.


class ListedGame(NamedTuple):
    id: str
    variant: str
    origin: str
    day: date
    score: int
    can_go_on: bool


class Recent(NamedTuple):
    rows: list[ListedGame]
    has_more: bool


def recent(
    latest_first: Iterable[Game], local_date: Callable[[int], date], *, in_full: bool
) -> Recent:
    """The latest few games, and then all that are kept whole."""
    places = enumerate(latest_first)
    games = [game for place, game in places if (place < LISTED or game.is_whole) and game.setup]
    shown = games if in_full else games[:LISTED]
    return Recent([_listed(game, local_date) for game in shown], has_more=len(shown) < len(games))


def _listed(game: Game, local_date: Callable[[int], date]) -> ListedGame:
    """A daily goes by its own date, even if it was played late."""
    day = daily_date(game.kind, game.variant, game.seed)
    origin, day = (DAILY, day) if day else (game.origin, local_date(game.started))
    return ListedGame(game.id, game.variant, origin, day, game.score, game.can_go_on)


def to_continue(latest_first: Iterable[Game], today: date) -> Game | None:
    """The latest unfinished game that no later one of its variant has displaced.

    A daily or a link's game displaces none, and today's daily is offered only by its tile.
    """
    displaced = set()
    for game in latest_first:
        is_todays = game.origin == DAILY and game.seed == daily_seed(today)
        if game.can_go_on and game.variant not in displaced and not is_todays:
            return game
        if game.origin == FRESH:
            displaced.add(game.variant)
    return None
