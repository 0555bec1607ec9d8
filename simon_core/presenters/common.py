"""The parts of a view that both games have: what is played, a friend's score, and an ending."""

from datetime import date
from enum import Enum, StrEnum, auto
from operator import attrgetter
from typing import Any, NamedTuple

from simon_core.presenters.game import GamePresenter
from simon_core.presenters.standings import Rival, Standing, friends_in, standings
from simon_core.presenters.today import Message, Today, message_of, today_card
from simon_core.records.friends import FriendResult
from simon_core.records.game import FRESH, Game, daily_date, is_contest
from simon_core.simon.modes import MODES

Screen = GamePresenter[Any, Any]
PARTY_GAMES = {name for name, mode in MODES.items() if mode.player_extends}


class Title(NamedTuple):
    """What a game is called."""

    variant: str  # Empty if the player has yet to choose.
    day: date | None = None  # A daily's date.
    is_today: bool = False
    is_replay: bool = False
    is_practice: bool = False


class Offer(NamedTuple):
    """The unfinished game that Continue goes on with."""

    title: Title
    is_on_show: bool  # It was just stopped, so Continue is on its card.
    score: int | None  # A game for several players has no score of the player's own.


class Primary(Enum):
    """The one button that a scene leads with."""

    START = auto()
    CONTINUE = auto()
    SHARE = auto()


class Headline(StrEnum):
    """What an ending leads with."""

    VERDICT = auto()  # The scoreboard, which has the score too.
    WIN = auto()
    SCORE = auto()


class Outcome(NamedTuple):
    score: int
    first_score: int | None  # After a replay, the score that counts.
    message: Message | None
    headline: Headline
    has_badge: bool  # For a new best, unless something else leads.
    is_stopped: bool  # It can go on, so its card leads with Continue.
    leads_with_share: bool
    can_replay: bool
    is_new_best: bool
    average: float | None  # The player's recent one, to compare a final score with.


class Common(NamedTuple):
    title: Title
    is_challenge: bool  # A link has brought a seed or a score, and can be left.
    rival: Rival | None  # With one friend or, during a game, with the best of several.
    # The rest is left out during a game.
    standings: tuple[Standing, ...] = ()  # With several friends.
    offers_name: bool = False
    primary: Primary | None = None
    offer: Offer | None = None
    today: Today | None = None


def common_view(
    screen: Screen, variant: str, outcome: Outcome | None = None, *, is_link_page: bool = False
) -> Common:
    """`variant` is that of the game on the screen, or else of the next one."""
    attempt, link, services = screen.attempt, screen.link, screen.services
    title = _title(screen, variant, attempt.game.seed if attempt else link.seed)
    if screen.is_practicing:
        return Common(title._replace(is_practice=True), link.is_challenge, None)
    title = title._replace(is_replay=bool(attempt and attempt.first))
    friends, own = _players(screen, variant)
    if screen.playing:
        to_beat = Rival(max(friends, key=attrgetter("score"))) if friends else None
        return Common(title, link.is_challenge, to_beat)
    rival = Rival(friends[0], own) if len(friends) == 1 else None
    if rival and not outcome and rival.lead is None:  # Before a game, there is a score to beat.
        rival = rival._replace(own=None)
    today = today_card(services, screen.kind)
    if outcome and outcome.message and today.message and outcome.message.link == today.message.link:
        today = today._replace(message=None)
    name = services.preferences.current.player
    return Common(
        title=title,
        is_challenge=link.is_challenge,
        rival=rival,
        standings=standings(friends, own, name) if len(friends) > 1 else (),
        offers_name=bool(friends or link.is_challenge) and is_contest(screen.kind, variant),
        primary=_primary(screen, outcome, is_link_page=is_link_page),
        offer=_offer(screen),
        today=today,
    )


def _players(screen: Screen, variant: str) -> tuple[list[FriendResult], Game | None]:
    """The friends who have played the challenge on show, and the player's attempt that counts."""
    log, attempt, link = screen.services.log, screen.attempt, screen.link
    seed = attempt.game.seed if attempt else link.seed
    is_own_game = attempt and not attempt.first
    own = screen.game if is_own_game else log.history.counted_at(screen.kind, variant, seed)
    return friends_in(log, screen.kind, variant, seed, link), own


def _offer(screen: Screen) -> Offer | None:
    if not (game := screen.offered):
        return None
    score = None if game.variant in PARTY_GAMES else game.score
    return Offer(_title(screen, game.variant, game.seed), game is screen.game, score)


def _primary(screen: Screen, outcome: Outcome | None, *, is_link_page: bool) -> Primary:
    if outcome and outcome.is_stopped:
        return Primary.CONTINUE
    if outcome:
        return Primary.SHARE if outcome.leads_with_share else Primary.START
    begun_last = next(screen.services.log.history.latest(screen.kind), None)
    leads = begun_last and begun_last == screen.offered and not is_link_page
    return Primary.CONTINUE if leads else Primary.START


def outcome_of(screen: Screen, game: Game, *, is_won: bool = False) -> Outcome:
    """What came of a game that is over or stopped. Only a mode that compares scores is shared."""
    history, link = screen.services.log.history, screen.link
    friends, own = _players(screen, game.variant)
    is_replay, first = bool(screen.attempt and screen.attempt.first), own or game
    has_known_seed = game.origin != FRESH or link.leads_to(game)
    is_for_friends = has_known_seed or bool(friends)
    can_share = is_contest(game.kind, game.variant) and (is_for_friends or first.score > 0)
    has_verdict = len(friends) == 1 and not is_replay and Rival(friends[0], game).lead is not None
    headline = Headline.VERDICT if has_verdict else Headline.WIN if is_won else Headline.SCORE
    return Outcome(
        score=game.score,
        first_score=first.score if is_replay else None,
        message=message_of(screen.services, first, link) if can_share else None,
        headline=headline,
        has_badge=headline is Headline.SCORE and history.is_best(game),
        is_stopped=game.can_go_on,
        leads_with_share=can_share and is_for_friends and not game.can_go_on,
        can_replay=has_known_seed and not game.can_go_on,
        is_new_best=history.is_best(game),
        average=history.recent_average(game) if game.ending and not is_replay else None,
    )


def _title(screen: Screen, variant: str, seed: str | None) -> Title:
    day = daily_date(screen.kind, variant, seed)
    return Title(variant, day, is_today=day == screen.services.clock.today())
