"""What both games need around their rules: the link, the attempt, the daily and the share."""

from typing import NamedTuple

from simon_core.challenges.attempts import Attempts
from simon_core.challenges.links import Link, LinkError, read_link, write_link
from simon_core.presenters.services import Notice, Services
from simon_core.scores.formats import Daily
from simon_core.scores.records import Attempt


class Today(NamedTuple):
    entry: Daily | None
    streak: int


class Share(NamedTuple):
    day: str | None
    fragment: str  # The link, from its "#" on.


class Session:
    def __init__(self, game: str, services: Services) -> None:
        self._game = game
        self._services = services
        self._attempts = Attempts(game, services.shelf, services.clock.today, services.rng)
        self.link: Link = {}
        self.attempt: Attempt | None = None  # That of the game on the screen.
        self.is_daily = False

    def read_link(self, query: str) -> Link:
        """The link in an address. A bad one gets a notice, and gives the plain game."""
        try:
            return read_link(self._game, query)
        except LinkError as error:
            self._services.notices.show(Notice.BAD_LINK, str(error))
            self._services.address.replace(write_link(self._game, {}))
            return {}

    def show_link(self, link: Link) -> None:
        self.link = link
        self._services.address.replace(write_link(self._game, link))

    def begin(self, *, daily_rules: bool) -> Attempt:
        seed = self.link.get("seed")
        attempts = self._attempts
        self.attempt = attempts.linked(seed, daily_rules=daily_rules) if seed else attempts.fresh()
        self.is_daily = False
        return self.attempt

    def begin_daily(self) -> Attempt:
        self.show_link({})
        self.attempt, self.is_daily = self._attempts.daily(), True
        return self.attempt

    def today(self) -> Today:
        return Today(self._attempts.todays_entry(), self._attempts.streak())

    def share(self, setup: Link) -> Share | None:
        if not self.attempt:
            return None
        return Share(self.attempt.day, write_link(self._game, {**setup, "seed": self.attempt.seed}))
