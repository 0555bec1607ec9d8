"""The Today card, and the messages that Share sends. Neither needs a game's rules."""

from datetime import date, timedelta
from operator import attrgetter
from typing import NamedTuple

from simon_core.challenges.links import NO_LINK, Link, daily_address, link_to, write_link
from simon_core.presenters.services import Services
from simon_core.presenters.standings import Rival, friends_in
from simon_core.records.game import DAILY, DAILY_SETUPS, KINDS, OTHER_KIND, Game, daily_seed, day_of
from simon_core.records.log import Log

WEEK = 7


class Tile(NamedTuple):
    score: int | None  # Once its daily is over.
    continues: bool
    has_standings: bool
    address: str  # Of its own page, which shows the standings to anyone.


class Message(NamedTuple):
    """What Share sends. It names no color, so it spoils nothing."""

    kind: str  # Of the game that the link leads to.
    link: str
    games: dict[str, Game]  # By kind.
    rivals: dict[str, Rival]  # Likewise, for each game that just one friend has played.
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
        message=message_of(services, linked) if linked else None,
    )


def message_of(services: Services, game: Game, followed: Link = NO_LINK) -> Message:
    """Its link sets a friend this game and score. A daily's speaks for both games of its date."""
    log, history = services.log, services.log.history
    day = day_of(game.seed) if game.origin == DAILY else None
    games = (history.dailies(day) if day else {}) | {game.kind: game}
    rivals = {}
    for kind, own in games.items():
        friends = friends_in(log, kind, own.variant, own.seed, followed if own is game else NO_LINK)
        if len(friends) == 1:
            rivals[kind] = Rival(friends[0], own)
    address = write_link(game.kind, _link(game, games, services.preferences.current.player))
    if not day:
        return Message(game.kind, address, games, rivals)
    streak = history.streak(services.clock.today())
    totals = {kind: history.total(kind, day, WEEK) for kind in KINDS}
    return Message(game.kind, address, games, rivals, day, streak, totals)


def _link(game: Game, games: dict[str, Game], name: str) -> Link:
    other = games.get(OTHER_KIND[game.kind])
    # Everyone plays a daily in their own notation.
    return link_to(game._replace(notation="") if game.origin == DAILY else game)._replace(
        beat=game.score,
        also=other and f"{other.score}-{other.vision}".removesuffix("-typical"),
        # Both dailies' links have one id, so that their sender has one row in the standings.
        sender=min(games.values(), key=attrgetter("order")).sender,
        name=name,
        so_far=tuple(kind for kind in games if games[kind].can_go_on),
    )


def tile(log: Log, kind: str, day: date) -> Tile:
    daily = log.history.attempt_on(kind, day)
    continues = daily is not None and daily.can_go_on
    friends = log.friends_at(kind, DAILY_SETUPS[kind].variant, daily_seed(day))
    score = daily.score if daily and not continues else None
    return Tile(score, continues, len(friends) > 1, daily_address(kind, day))
