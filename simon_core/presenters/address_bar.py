"""The link that a game's screen is following, kept in step with the address."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from simon_core.challenges.daily import DAILY_SETUPS, AnySetup
from simon_core.challenges.links import NO_LINK, Link, LinkError, Parameters, read_link, write_link
from simon_core.presenters.attempts import Attempt
from simon_core.presenters.services import Notice, Services
from simon_core.rgb.modes import mode_of
from simon_core.scores.first_attempts import day_of
from simon_core.scores.streaks import DATES_AHEAD


class GameSpec(NamedTuple):
    """All that a session knows of Simon, or of the RGB game."""

    name: str
    parameters: Parameters  # Of a link.
    optional: tuple[str, ...]  # The first release ignored these, so they cannot spoil a link.
    stored_parameters: Parameters  # Of a stored game's setup.
    setup_of: Callable[[Link], AnySetup | None]  # The game that a seeded link deals, if it says.


class AddressBar:
    def __init__(self, game: GameSpec, services: Services) -> None:
        self._game, self._services = game, services
        self.link = NO_LINK

    def read(self, query: str) -> Link:
        """A bad link gets a notice, and leaves the address. A score that cannot be is ignored."""
        try:
            link = read_link(query, self._game.parameters, optional=self._game.optional)
        except LinkError as error:
            link = error.usable
            notice = Notice.BAD_LINK if link == NO_LINK else Notice.BAD_PARAMETER
            self._services.notices.show(notice, str(error))
            self._services.address.replace(write_link(self._game.name, link))
        setup = self._game.setup_of(link)
        top_score = mode_of(setup.variant).top_score if setup else None
        return link._replace(beat=None) if top_score and (link.beat or 0) > top_score else link

    def show(self, link: Link) -> None:
        self.link = link
        self._services.address.replace(write_link(self._game.name, link))

    def return_to(self, attempt: Attempt) -> None:
        """Go back to the link that a game began from, unless a friend's link to it is on show."""
        if not self.has_rival_for(attempt.variant, attempt.seed):
            try:
                self.show(read_link(attempt.link, self._game.parameters))
            except LinkError:
                self.show(NO_LINK)

    def leads_to(self, variant: str, seed: str) -> bool:
        setup = self._game.setup_of(self.link)
        return seed == self.link.seed and (not setup or setup.variant == variant)

    def has_rival_for(self, variant: str, seed: str) -> bool:
        return self.link.beat is not None and self.leads_to(variant, seed)

    @property
    def leads_to_daily(self) -> bool:
        setup, seed = self._game.setup_of(self.link), self.link.seed
        return bool(setup and seed and self.daily_date(setup.variant, seed))

    def daily_date(self, variant: str, seed: str) -> date | None:
        """The date whose daily this game counts as. A friend may be a time zone ahead."""
        day = day_of(seed) if variant == DAILY_SETUPS[self._game.name].variant else None
        is_open = day and 0 <= (day - self._services.clock.today()).days <= DATES_AHEAD
        return day if is_open else None
