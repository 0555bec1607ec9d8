"""The Today card, and the messages that Share sends. Neither needs a game's rules."""

from datetime import date, timedelta
from typing import NamedTuple

from simon_core.challenges.links import link_to, write_link
from simon_core.challenges.seeds import SEED_LENGTH
from simon_core.presenters.services import Services
from simon_core.records.game import DAILY, KINDS, OTHER_KIND, Game, day_of
from simon_core.records.history import History
from simon_core.records.log import Log

WEEK = 7


class Rival(NamedTuple):
    theirs: int
    own: int | None = None  # The player's first attempt, once it is over.
    visions: tuple[str, str] | None = None  # The player's and the friend's, if they differ.

    @property
    def lead(self) -> int:
        """1 if the player has won, -1 if the friend has, and otherwise 0."""
        return 0 if self.own is None else (self.own > self.theirs) - (self.own < self.theirs)


class Tile(NamedTuple):
    score: int | None  # Once its daily is over.
    continues: bool


class Message(NamedTuple):
    """What Share sends. It names no color, so it spoils nothing."""

    kind: str  # Of the game that the link leads to.
    link: str
    games: dict[str, Game]  # By kind.
    rival: Rival | None = None
    day: date | None = None  # This and the rest are for the dailies of a date.
    streak: int = 0
    totals: dict[str, int] | None = None  # By kind, over that date and the six before.


class Today(NamedTuple):
    own: Tile
    other: Tile
    streak: int
    week: tuple[bool, ...]  # Whether each of the last seven dates was played, oldest first.
    minutes_left: int | None  # Until the next dailies, once one of today's is played.
    message: Message | None


def today_card(services: Services, kind: str) -> Today:
    history, today = services.log.history, services.clock.today()
    dailies = history.dailies(today)
    own, other = dailies.get(kind), dailies.get(OTHER_KIND[kind])
    linked = own or other
    return Today(
        own=tile(services.log, kind, today),
        other=tile(services.log, OTHER_KIND[kind], today),
        streak=history.streak(today),
        week=tuple(bool(history.dailies(today - timedelta(ago))) for ago in range(WEEK))[::-1],
        minutes_left=services.clock.minutes_until_tomorrow() if linked else None,
        message=message_of(history, linked) if linked else None,
    )


def message_of(history: History, game: Game, rival: Rival | None = None) -> Message:
    """Its link sets a friend this game and score. A daily's speaks for both games of its date."""
    day = day_of(game.seed) if game.origin == DAILY else None
    # Everyone plays a daily in their own notation.
    link = link_to(game._replace(notation="") if day else game)
    link = link._replace(beat=game.score, sender=game.id[:SEED_LENGTH].ljust(SEED_LENGTH, "0"))
    if not day:
        return Message(game.kind, write_link(game.kind, link), {game.kind: game}, rival)
    dailies = history.dailies(day)
    if other := dailies.get(OTHER_KIND[game.kind]):
        link = link._replace(also=f"{other.score}-{other.vision}".removesuffix("-typical"))
    totals = {kind: history.total(kind, day, WEEK) for kind in KINDS}
    address = write_link(game.kind, link)
    return Message(game.kind, address, dailies, rival, day, history.streak(day), totals)


def tile(log: Log, kind: str, day: date) -> Tile:
    daily = log.history.attempt_on(kind, day)
    if daily and not daily.can_go_on:
        return Tile(daily.score, continues=False)
    return Tile(None, continues=daily is not None)
