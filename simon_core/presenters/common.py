"""The parts of a view that both games have: what is played, a friend's score, and an ending."""

from datetime import date
from typing import Any, NamedTuple

from simon_core.presenters.game import GamePresenter
from simon_core.presenters.today import Message, Rival, Today, message_of, today_card
from simon_core.records.game import FRESH, Game, daily_date, is_contest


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
    score: int


class Outcome(NamedTuple):
    score: int
    first_score: int | None  # After a replay, the score that counts.
    message: Message | None
    is_stopped: bool  # It can go on, so its card leads with Continue.
    leads_with_share: bool  # Share is the primary action, and not playing again.
    can_replay: bool
    is_new_best: bool


class Common(NamedTuple):
    title: Title
    is_challenge: bool  # A link has brought a seed or a score, and can be left.
    rival: Rival | None
    offer: Offer | None = None  # These two are left out during a game, when nothing shows them.
    today: Today | None = None


def common_view(screen: GamePresenter[Any], variant: str, ending: Outcome | None = None) -> Common:
    """`variant` is that of the game on the screen, or else of the next one."""
    game, link = screen.game, screen.bar.link
    title = _title(screen, variant, game.seed if game else link.seed)
    title = title._replace(is_replay=screen.is_replay)
    rival = _rival(screen, variant)
    if screen.playing:
        return Common(title, link.is_challenge, rival)
    offer, today = None, today_card(screen.services, screen.kind)
    if offered := screen.offered:
        offer = Offer(_title(screen, offered.variant, offered.seed), offered.score)
    if ending and ending.message and today.message and ending.message.link == today.message.link:
        today = today._replace(message=None)
    return Common(title, link.is_challenge, rival, offer, today)


def outcome(screen: GamePresenter[Any], game: Game) -> Outcome:
    """What came of a game that is over or stopped. Only a mode that compares scores is shared."""
    history, link = screen.services.log.history, screen.bar.link
    first = _first(screen, game)
    has_known_seed = game.origin != FRESH or link.seed is not None
    is_challenge = has_known_seed or link.is_challenge
    can_share = is_contest(game.kind, game.variant) and (is_challenge or first.score > 0)
    message = message_of(history, first, _rival(screen, game.variant)) if can_share else None
    return Outcome(
        score=game.score,
        first_score=None if first is game else first.score,
        message=message,
        is_stopped=game.can_go_on,
        leads_with_share=can_share and is_challenge and not game.can_go_on,
        can_replay=has_known_seed and not game.can_go_on,
        is_new_best=history.is_best(game),
    )


def _first(screen: GamePresenter[Any], game: Game) -> Game:
    """The attempt that counts."""
    history = screen.services.log.history
    return (screen.is_replay and history.counted_at(game.kind, game.variant, game.seed)) or game


def _rival(screen: GamePresenter[Any], variant: str) -> Rival | None:
    game, link = screen.game, screen.bar.link
    if link.beat is None or not is_contest(screen.kind, variant):
        return None
    if not game or screen.playing or (first := _first(screen, game)).can_go_on:
        return Rival(link.beat)
    theirs = link.options.get("vision", "typical")
    # An RGB game with no notation is of a release that kept no vision either.
    differ = link.seed is not None and first.notation and first.vision != theirs
    return Rival(link.beat, first.score, (first.vision, theirs) if differ else None)


def _title(screen: GamePresenter[Any], variant: str, seed: str | None) -> Title:
    day = daily_date(screen.kind, variant, seed)
    return Title(variant, day, is_today=day == screen.services.clock.today())
