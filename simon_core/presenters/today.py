"""The Today card, and the one message for both dailies. Neither needs a game's rules."""

from datetime import date, timedelta
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from simon_core.challenges.daily import DAILY_SETUPS, FIRST_DAILY_SETUPS
from simon_core.challenges.links import Link, write_link
from simon_core.presenters import attempts
from simon_core.presenters.attempts import Attempt
from simon_core.presenters.services import Services
from simon_core.rgb.modes import mode_of
from simon_core.scores.first_attempts import daily_seed
from simon_core.scores.formats import DAILIES, GAME_NAMES
from simon_core.scores.records import Records, is_daily
from simon_core.scores.streaks import streak


class Tile(NamedTuple):
    game: str
    score: int | None  # Once its daily is over.
    continues: bool  # It was cut off, and can go on.


class Message(NamedTuple):
    """What Share sends. It names no color, so it spoils nothing."""

    day: date | None  # For the dailies of a date.
    games: dict[str, Attempt]  # By the game's name.
    link: str


class Today(NamedTuple):
    own: Tile
    other: Tile
    streak: int
    week: tuple[bool, ...]  # Whether each of the last seven dates was played, oldest first.
    minutes_left: int | None  # Until the next dailies, once one of today's is played.
    message: Message | None


def today_card(services: Services, game: str) -> Today:
    today = services.clock.today()
    days = tuple(map(itemgetter("day"), services.shelf.read(DAILIES)))
    current, week = _streak_and_week(days, today)
    dailies = _dailies(services, today)
    tiles = {name: _tile(name, dailies.get(name)) for name in GAME_NAMES}
    message = _message(today, dailies, game)
    return Today(
        own=tiles.pop(game),
        other=tiles.popitem()[1],
        streak=current,
        week=week,
        minutes_left=services.clock.minutes_until_tomorrow() if message else None,
        message=message,
    )


def daily_message(services: Services, game: str, day: date) -> Message | None:
    return _message(day, _dailies(services, day), game)


def link_to(game: str, attempt: Attempt) -> str:
    """The link that sets a friend this attempt's game and score."""
    options, notation = dict(attempt.setup), attempt.progress.notation
    if notation not in ("", "rgb") and not attempt.day:  # Everyone plays a daily their own way.
        options["notation"] = notation
    if mode_of(attempt.variant).mixes:  # Its colors are the same for every vision.
        options.pop("vision", None)
    return write_link(game, Link(options, attempt.seed, attempt.progress.score))


@lru_cache(maxsize=1)  # Each drawing needs these, and years of dates are slow to go through.
def _streak_and_week(days: tuple[str, ...], today: date) -> tuple[int, tuple[bool, ...]]:
    played = set(days)
    week = tuple((today - timedelta(ago)).isoformat() in played for ago in range(6, -1, -1))
    return streak(played, today), week


def _dailies(services: Services, day: date) -> dict[str, Attempt]:
    """Each game's attempt at its daily of this date, if it has begun."""
    begun = {}
    for game in GAME_NAMES:
        records = Records(game, services.shelf)
        saved = (one for one in records.saved() if is_daily(one) and one["day"] == str(day))
        if running := next((one for one in saved if one["moves"] is not None), None):
            begun[game] = attempts.from_stored(running)
        elif row := records.daily(day):
            setup = (DAILY_SETUPS if "variant" in row else FIRST_DAILY_SETUPS)[game]
            begun[game] = attempts.from_row(row, setup, daily_seed(day))
    return begun


def _tile(game: str, daily: Attempt | None) -> Tile:
    if daily and daily.is_over:
        return Tile(game, daily.progress.score, continues=False)
    return Tile(game, None, continues=daily is not None)


def _message(day: date, dailies: dict[str, Attempt], game: str) -> Message | None:
    if not (played := {name: daily for name, daily in dailies.items() if daily.is_over}):
        return None
    linked = game if game in played else next(iter(played))
    return Message(day, played, link_to(linked, played[linked]))
