"""The link that a game's screen is following, kept in step with the address.

A link with a friend's score is also remembered, so that the verdict comes however the player gets
to that game: from a tile, by Continue, or after a look at another screen.
"""

from collections.abc import Iterator
from contextlib import suppress

from simon_core.challenges.links import NO_LINK, Link, LinkError, link_to, read_link, write_link
from simon_core.presenters.services import Services
from simon_core.records.game import (
    DAILY_SETUPS,
    FRESH,
    LINK,
    OTHER_KIND,
    Game,
    daily_date,
    is_contest,
)
from simon_core.records.opened_links import OpenedLink
from simon_core.rgb.modes import mode_of


class AddressBar:
    def __init__(self, kind: str, services: Services) -> None:
        self._kind, self._services = kind, services
        self.link = NO_LINK

    def read(self, query: str) -> Link:
        """A bad link gets a notice and is removed. A score that cannot be compared is dropped."""
        try:
            link = read_link(self._kind, query)
        except LinkError as error:
            self._services.notices.show(error.fault, error.parameter)
            self._services.address.replace(write_link(self._kind, NO_LINK))
            return NO_LINK
        return link if self._has_rival(link) else link._replace(beat=None, also=None)

    def follow(self, link: Link, *, from_elsewhere: bool) -> None:
        """The plain address brings back a waiting challenge, unless the player is leaving it."""
        if link == NO_LINK and not from_elsewhere:
            self.change(NO_LINK)
        self.link = link
        if link.seed is not None and link.beat is not None:
            self._remember(write_link(self._kind, link), *self._other_daily(link))
        elif link == NO_LINK and (awaiting := self._awaiting()):
            self.show(awaiting)

    def show(self, link: Link) -> None:
        self.link = link
        self._services.address.replace(write_link(self._kind, link))

    def change(self, link: Link) -> None:
        """The player has changed or left the link, so it must not come back as it was."""
        if (awaiting := self._awaiting()) and awaiting.seed == self.link.seed:
            self._remember(write_link(self._kind, link))
        self.show(link)

    def return_to(self, game: Game) -> None:
        """The link on show may be another game's, so bring back the one that this game came by."""
        if not self.leads_to(game.variant, None if game.origin == FRESH else game.seed):
            self.link = link_to(game) if game.origin == LINK else NO_LINK
        self.show_rival(game)

    def show_rival(self, game: Game) -> None:
        """Put the latest friend's link to this game in the address, if there is one."""
        links = [self.link, *(link for _, link in self._remembered())]
        leading = (link for link in links if self.leads_to(game.variant, game.seed, link))
        self.show(next(filter(self._has_rival, leading), self.link))

    def leads_to(self, variant: str, seed: str | None, link: Link | None = None) -> bool:
        link = link or self.link
        return seed == link.seed and link.variant(self._kind) in ("", variant)

    def _has_rival(self, link: Link) -> bool:
        """Whether its score could be true, is one to compare, and is not the player's own."""
        variant = link.variant(self._kind)
        top_score = mode_of(variant).top_score if self._kind == "rgb" else None
        return (
            link.beat is not None
            and link.beat <= (top_score or link.beat)
            and is_contest(self._kind, variant)
            and link.sender not in self._services.log.history.games
        )

    def _other_daily(self, link: Link) -> list[str]:
        """A daily's link carries both scores, so it is also a link to the other daily."""
        if not (link.also and daily_date(self._kind, link.variant(self._kind), link.seed)):
            return []
        kind = OTHER_KIND[self._kind]
        score, _, vision = link.also.partition("-")
        options = {**DAILY_SETUPS[kind].parameters, **({"vision": vision} if vision else {})}
        beat = int(score) if score.isdecimal() else None
        return [write_link(kind, Link(options, link.seed, beat, sender=link.sender))]

    def _awaiting(self) -> Link | None:
        """The challenge that was opened last, if that was today and it has yet to be begun."""
        services = self._services
        opened, link = next(self._remembered(), (0, NO_LINK))
        if not self._has_rival(link) or services.clock.local_date(opened) != services.clock.today():
            return None
        is_begun = any(g.seed == link.seed for g in services.log.history.latest(self._kind))
        day = daily_date(self._kind, link.variant(self._kind), link.seed)
        return None if is_begun or day == services.clock.today() else link  # Today's has its tile.

    def _remember(self, *addresses: str) -> None:
        """The clock may have been set back, so a link is dated after all that came before."""
        log = self._services.log
        now = max([self._services.clock.now(), *(link.opened + 1 for link in log.links)])
        log.merge(links=[OpenedLink(now, address) for address in addresses])

    def _remembered(self) -> Iterator[tuple[int, Link]]:
        """This game's opened links, each with its time, and with the latest first."""
        for opened, address in reversed(self._services.log.links):
            path, _, query = address.partition("?")
            if path == f"#/{self._kind}":
                with suppress(LinkError):
                    yield opened, read_link(self._kind, query)
