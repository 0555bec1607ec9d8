"""The parts of a view that both games have: what is played, a friend's score, and an ending."""

from datetime import date
from typing import NamedTuple

from simon_core.challenges.daily import DAILY_SETUPS, AnySetup
from simon_core.presenters.attempts import Attempt, Origin, first_attempt
from simon_core.presenters.session import Session
from simon_core.presenters.today import Message, Today, daily_message, link_to, today_card
from simon_core.scores.first_attempts import day_of


class Title(NamedTuple):
    """What a game is called."""

    variant: str  # Empty if the player has yet to choose.
    day: date | None = None  # A daily's date.
    is_today: bool = False
    is_replay: bool = False


class Rival(NamedTuple):
    theirs: int
    own: int | None  # The player's first attempt, once it is over.

    @property
    def lead(self) -> int:
        return 0 if self.own is None else self.own - self.theirs


class Offer(NamedTuple):
    """The saved game that Continue goes on with."""

    title: Title
    score: int


class Outcome(NamedTuple):
    score: int
    first_score: int | None  # After a replay, the score that counts.
    message: Message | None
    leads_with_share: bool  # Share is the primary action, and not playing again.
    can_replay: bool


class Surround(NamedTuple):
    title: Title
    is_challenge: bool  # A link has brought a seed or a score, and can be left.
    rival: Rival | None
    offer: Offer | None = None  # These two are left out during a game, when nothing shows them.
    today: Today | None = None


def surround(session: Session, setup: AnySetup | None, ending: Outcome | None = None) -> Surround:
    """`setup` is that of the game on the screen, or else of the next one."""
    attempt, link = session.attempt, session.link
    variant = setup.variant if setup else ""
    title = _title_of(session, attempt) if attempt else _title(session, variant, link.seed)
    own = ending and (ending.score if ending.first_score is None else ending.first_score)
    rival = None if link.beat is None else Rival(link.beat, own)
    if session.is_running:
        return Surround(title, link.is_challenge, rival)
    offered, today = session.offered, today_card(session.services, session.game.name)
    offer = Offer(_title_of(session, offered), offered.progress.score) if offered else None
    if ending and ending.message:  # The ending has a Share of its own.
        today = today._replace(message=None)
    return Surround(title, link.is_challenge, rival, offer, today)


def outcome(session: Session, attempt: Attempt, setup: AnySetup, *, is_shared: bool) -> Outcome:
    """What came of a finished attempt. A mode that follows the player's moves is not shared."""
    is_replay = attempt.origin is Origin.REPLAY
    earlier = first_attempt(session.records, setup, attempt.seed) if is_replay else None
    first = earlier or attempt
    has_known_seed = attempt.origin is not Origin.FRESH or session.link.seed is not None
    is_challenge = has_known_seed or session.link.is_challenge
    can_share = is_shared and (is_challenge or first.progress.score > 0)
    return Outcome(
        score=attempt.progress.score,
        first_score=first.progress.score if earlier else None,
        message=_message(session, first) if can_share else None,
        leads_with_share=can_share and is_challenge,
        can_replay=has_known_seed,
    )


def _message(session: Session, first: Attempt) -> Message:
    game, day = session.game.name, day_of(first.seed)
    both = daily_message(session.services, game, day) if day else None
    if both and game in both.games and both.games[game].id == first.id:
        return both
    return Message(None, {game: first}, link_to(game, first))


def _title_of(session: Session, attempt: Attempt) -> Title:
    title = _title(session, attempt.variant, attempt.seed)
    return title._replace(is_replay=attempt.origin is Origin.REPLAY)


def _title(session: Session, variant: str, seed: str | None) -> Title:
    day = day_of(seed or "") if variant == DAILY_SETUPS[session.game.name].variant else None
    return Title(variant, day, is_today=day == session.services.clock.today())
