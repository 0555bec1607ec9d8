"""All that the page says of friends: pure functions of their results and the player's games."""

from collections.abc import Sequence
from typing import NamedTuple

from simon_core.challenges.links import Link
from simon_core.challenges.results import sent_score
from simon_core.records.friends import FriendResult
from simon_core.records.game import Game
from simon_core.records.log import Log


def friends_in(
    log: Log, kind: str, variant: str, seed: str | None, link: Link
) -> list[FriendResult]:
    """Those who have played a challenge. A link that names no one game adds its own sender."""
    unstored = None if link.names_one_game(kind) else sent_score(kind, variant, link)
    return log.friends_at(kind, variant, seed) + ([unstored] if unstored else [])


class Rival(NamedTuple):
    """The player beside one friend."""

    theirs: FriendResult
    own: Game | None = None  # The attempt that counts, if there is one to show.

    @property
    def lead(self) -> int | None:
        """1 if the player has won, -1 if the friend has, 0 for a tie, and None while it is open.

        A game that can go on may yet catch up, or break a tie.
        """
        own, theirs = self.own, self.theirs
        if not own:
            return None
        if own.score > theirs.score:
            return None if theirs.can_go_on else 1
        if own.score < theirs.score:
            return None if own.can_go_on else -1
        return None if own.can_go_on or theirs.can_go_on else 0

    @property
    def has_answer(self) -> bool:
        """Whether there is a final score or a verdict to send back."""
        return self.own is not None and (self.lead is not None or not self.own.can_go_on)

    @property
    def visions(self) -> tuple[str, str] | None:
        """Those that the player's game and the friend's were dealt for, if they differ."""
        # An RGB game with no notation is of a release that kept no vision either.
        if self.own and self.own.notation and self.own.seed == self.theirs.seed:
            visions = self.own.vision, self.theirs.vision
            return visions if self.own.vision != self.theirs.vision else None
        return None


class Standing(NamedTuple):
    place: int
    name: str
    score: int
    can_go_on: bool
    is_own: bool


def standings(friends: Sequence[FriendResult], own: Game | None, name: str) -> tuple[Standing, ...]:
    """A row for each player, with the best first. Equal scores share a place."""
    rows = [Standing(0, friend.name, friend.score, friend.can_go_on, False) for friend in friends]
    if own:
        rows.append(Standing(0, name, own.score, own.can_go_on, True))
    rows.sort(key=lambda row: (-row.score, not row.is_own, row.name.casefold(), row))
    scores = [row.score for row in rows]
    return tuple(row._replace(place=scores.index(row.score) + 1) for row in rows)
