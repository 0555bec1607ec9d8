"""The parts of a view that both games have: what is played, a friend's score, and an ending."""

from datetime import date
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from simon_core.presenters.game import GamePresenter
from simon_core.presenters.today import Message, Rival, Today, message_of, today_card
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


class Common(NamedTuple):
    title: Title
    is_challenge: bool  # A link has brought a seed or a score, and can be left.
    rival: Rival | None
    primary: Primary | None = None  # This and the rest are left out during a game.
    offer: Offer | None = None
    today: Today | None = None


def common_view(
    screen: Screen, variant: str, ending: Outcome | None = None, *, has_play_button: bool = False
) -> Common:
    """`variant` is that of the game on the screen, or else of the next one."""
    attempt, link = screen.attempt, screen.bar.link
    title = _title(screen, variant, attempt.game.seed if attempt else link.seed)
    if screen.is_practicing:
        return Common(title._replace(is_practice=True), link.is_challenge, None)
    title = title._replace(is_replay=bool(attempt and attempt.first))
    rival = _rival(screen, variant)
    if screen.playing:
        return Common(title, link.is_challenge, rival)
    offer, today = None, today_card(screen.services, screen.kind)
    if offered := screen.offered:
        score = None if offered.variant in PARTY_GAMES else offered.score
        offer = Offer(_title(screen, offered.variant, offered.seed), score)
    if ending and ending.message and today.message and ending.message.link == today.message.link:
        today = today._replace(message=None)
    primary = _primary(screen, ending, is_linked=link.is_challenge or has_play_button)
    return Common(title, link.is_challenge, rival, primary, offer, today)


def _primary(screen: Screen, ending: Outcome | None, *, is_linked: bool) -> Primary:
    if ending and ending.is_stopped:
        return Primary.CONTINUE
    if ending:
        return Primary.SHARE if ending.leads_with_share else Primary.START
    begun_last = next(screen.services.log.history.latest(screen.kind), None)
    leads = begun_last and begun_last == screen.offered and not is_linked
    return Primary.CONTINUE if leads else Primary.START


def outcome(screen: Screen, game: Game, *, is_won: bool = False) -> Outcome:
    """What came of a game that is over or stopped. Only a mode that compares scores is shared."""
    history, link = screen.services.log.history, screen.bar.link
    first, rival = _first(screen, game), _rival(screen, game.variant)
    has_known_seed = game.origin != FRESH or link.seed is not None
    is_challenge = has_known_seed or link.is_challenge
    can_share = is_contest(game.kind, game.variant) and (is_challenge or first.score > 0)
    has_verdict = first is game and rival is not None and rival.own is not None
    headline = Headline.VERDICT if has_verdict else Headline.WIN if is_won else Headline.SCORE
    return Outcome(
        score=game.score,
        first_score=None if first is game else first.score,
        message=message_of(history, first, rival) if can_share else None,
        headline=headline,
        has_badge=headline is Headline.SCORE and history.is_best(game),
        is_stopped=game.can_go_on,
        leads_with_share=can_share and is_challenge and not game.can_go_on,
        can_replay=has_known_seed and not game.can_go_on,
        is_new_best=history.is_best(game),
    )


def _first(screen: Screen, game: Game) -> Game:
    """The attempt that counts."""
    return screen.attempt.first.game if screen.attempt and screen.attempt.first else game


def _rival(screen: Screen, variant: str) -> Rival | None:
    game, link = screen.game, screen.bar.link
    if link.beat is None or not is_contest(screen.kind, variant):
        return None
    if not game or screen.playing or (first := _first(screen, game)).can_go_on:
        return Rival(link.beat)
    theirs = link.options.get("vision", "typical")
    # An RGB game with no notation is of a release that kept no vision either.
    differ = link.seed is not None and first.notation and first.vision != theirs
    return Rival(link.beat, first.score, (first.vision, theirs) if differ else None)


def _title(screen: Screen, variant: str, seed: str | None) -> Title:
    day = daily_date(screen.kind, variant, seed)
    return Title(variant, day, is_today=day == screen.services.clock.today())
