"""What both games need around their rules: the link, the attempt, the daily and the saved game."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from random import Random
from typing import Any, NamedTuple

from simon_core.challenges.daily import DAILY_SETUPS, daily_seed
from simon_core.challenges.links import Link, LinkError, Parameters, read_link, write_link
from simon_core.challenges.seeds import new_seed, seeded
from simon_core.presenters.services import Notice, Services
from simon_core.scores.formats import DAILIES, SAVED_VERSION, Daily, Saved
from simon_core.scores.records import Records
from simon_core.scores.streaks import streak
from simon_core.scores.table import stamp


class Game(NamedTuple):
    """All that a session knows of Simon, or of the RGB game."""

    name: str
    parameters: Parameters  # Of a link.
    optional: tuple[str, ...]  # The first release ignored these, so they cannot spoil a link.
    setups: Parameters  # Of a saved game.
    daily_variant: str
    variant_of: Callable[[Link], str]  # The kind of game that a seeded link deals.


class Attempt(NamedTuple):
    id: str
    setup: Link
    seed: str
    ranked: bool  # False for a seed that could have been learned.
    day: str | None  # The date of a daily challenge. Only its first attempt is ranked.


class Progress(NamedTuple):
    """How far a game has come."""

    variant: str
    score: int
    moves: Sequence[str]
    has_won: bool
    ranked: bool  # By its mode.
    details: Mapping[str, Any] = {}


class Today(NamedTuple):
    day: date
    entry: Daily | None
    continues: bool  # It was cut off, and can go on.
    streak: int
    week: tuple[bool, ...]  # Whether each of the last seven dates was played, oldest first.
    minutes_left: int
    other_daily: str  # The link to the other game's challenge of today.


class SessionView(NamedTuple):
    attempt: Attempt | None  # That of the game on the screen.
    is_challenge: bool
    links_to_daily: bool
    linked_daily_score: int | None  # The player's own, if they have finished that daily.
    rival: int | None
    offered: Saved | None  # The game that Continue goes on with.
    today: Today | None  # Left out during a game, when nothing shows it.
    ends_daily: bool  # The game on the screen was a daily's first attempt, and is over.


class Session:
    def __init__(self, game: Game, services: Services) -> None:
        self._game = game
        self._services = services
        self.records = Records(game.name, services.shelf)
        self.link: Link = {}
        self.attempt: Attempt | None = None
        self._saved_moves: Sequence[str] | None = None  # None until the attempt is first saved.
        self._erasures = 0

    def view(self, *, running: bool) -> SessionView:
        attempt = self.attempt
        if running and attempt and attempt.day and attempt.day != str(self._services.clock.today()):
            # Past midnight, the page must not call the game today's.
            attempt = attempt._replace(day=None)
        today = None if running else self._today()
        entry = today.entry if today and self.links_to_daily and not today.continues else None
        # The first release's RGB daily names no variant, and was a game of another kind.
        is_comparable = entry and ("variant" in entry or self._game.name == "simon")
        return SessionView(
            attempt=attempt,
            is_challenge=self.is_challenge,
            links_to_daily=self.links_to_daily,
            linked_daily_score=entry["score"] if entry and is_comparable else None,
            rival=self.link.get("beat"),
            offered=None if running else self.offered,
            today=today,
            ends_daily=bool(not running and attempt and attempt.day and attempt.ranked),
        )

    # The link

    @property
    def is_challenge(self) -> bool:
        return "seed" in self.link or "beat" in self.link

    @property
    def links_to_daily(self) -> bool:
        has_seed = self.link.get("seed") == daily_seed(self._services.clock.today())
        return has_seed and self._game.variant_of(self.link) == self._game.daily_variant

    def read_link(self, query: str) -> Link:
        """The link in an address. A bad one gets a notice, and leaves the address bar."""
        try:
            return read_link(query, self._game.parameters, optional=self._game.optional)
        except LinkError as error:
            notice = Notice.BAD_PARAMETER if error.usable else Notice.BAD_LINK
            self._services.notices.show(notice, str(error))
            self._services.address.replace(write_link(self._game.name, error.usable))
            return error.usable

    def show_link(self, link: Link) -> None:
        self.link = link
        self._services.address.replace(write_link(self._game.name, link))

    def link_to_share(self, setup: Link, score: int) -> str:
        """The link to the game on the screen. It is empty if there is no score to beat."""
        if not (self.attempt and score):
            return ""
        return write_link(self._game.name, {**setup, "seed": self.attempt.seed, "beat": score})

    def allows_early_start(self, *, today: bool) -> bool:
        """During the loading, the player could not see a game on offer or a friend's link."""
        if today:
            return not self.is_challenge and (self.offers_daily or not self.offered)
        return not self.offered

    # The attempt

    def begin(self, setup: Link, *, daily: bool) -> Random:
        """End any saved game, and begin another. Returns the generator that deals it."""
        self.records.end_saved()
        services, game = self._services, self._game
        game_id, today = new_seed(services.rng), services.clock.today()
        if daily:
            day, seed, ranked = today.isoformat(), daily_seed(today), not self._today().entry
            if ranked:  # The first attempt is spent at its start, so leaving gives no second look.
                entry = Daily(
                    game=game.name, day=day, score=None, variant=game.daily_variant, id=game_id
                )
                services.shelf.add(DAILIES, entry)
        else:
            day, ranked = None, "seed" not in self.link
            seed = new_seed(services.rng) if ranked else self.link["seed"]
        self._take(Attempt(game_id, setup, seed, ranked, day))
        return seeded(seed)

    def drop(self) -> None:
        """Let go of the game on the screen. If it was saved, it stays saved."""
        self.attempt = None

    def _take(self, attempt: Attempt) -> None:
        self.attempt, self._saved_moves = attempt, None
        self._erasures = self._services.shelf.erasures

    # The saved game

    def save(self, progress: Progress) -> None:
        """Save the game after a move, if it is a daily or has won something."""
        attempt = self.attempt
        if not attempt or progress.moves == self._saved_moves or self.was_erased:
            return
        if progress.has_won or (attempt.day and attempt.ranked):
            self.records.save(self._entry(attempt, progress))
            self._saved_moves = progress.moves

    def finish(self, progress: Progress) -> None:
        if self.attempt and not self.was_erased:
            self.records.finish(self._entry(self.attempt, progress))

    @property
    def was_erased(self) -> bool:
        """Whether the records were erased, here or in another tab, since the attempt began."""
        if not self.attempt:
            return False
        is_gone = self._saved_moves is not None and not self.records.knows(self.attempt.id)
        return is_gone or self._erasures != self._services.shelf.erasures

    @property
    def offered(self) -> Saved | None:
        """The saved game, unless it is over, or is of a kind that this release cannot play."""
        saved = self.records.saved()
        if not saved or saved["version"] != SAVED_VERSION or saved["moves"] is None:
            return None
        choices = self._game.setups
        usable = all(value in choices.get(name, ()) for name, value in saved["setup"].items())
        return saved if usable else None

    @property
    def offers_daily(self) -> bool:
        saved, today = self.offered, self._services.clock.today().isoformat()
        return bool(saved and saved["ranked"] and saved["day"] == today)

    def resume(self, restore: Callable[[Link, Random, Sequence[str]], None]) -> None:
        """Go on with the offered game. `restore` raises ValueError if its moves make no game."""
        if not (saved := self.offered):
            return
        self._take(
            Attempt(saved["id"], saved["setup"], saved["seed"], saved["ranked"], saved["day"])
        )
        self._saved_moves = moves = tuple(saved["moves"] or ())
        try:
            # A friend's link to this same daily brings a score to beat, so that link stays.
            if not ("beat" in self.link and self.links_to_daily and self.offers_daily):
                self.show_link(read_link(saved["link"], self._game.parameters))
            restore(saved["setup"], seeded(saved["seed"]), moves)
        except ValueError:
            self.drop()
            self.records.end_saved()
            self._services.notices.show(Notice.CANNOT_CONTINUE)

    def _entry(self, attempt: Attempt, progress: Progress) -> Saved:
        return Saved(
            version=SAVED_VERSION,
            id=attempt.id,
            setup=dict(attempt.setup),
            seed=attempt.seed,
            moves=list(progress.moves),
            link=write_link(self._game.name, self.link).partition("?")[2],
            day=attempt.day,
            variant=progress.variant,
            score=progress.score,
            ranked=attempt.ranked and progress.ranked,
            date=stamp(self._services.clock.now()),
            details=dict(progress.details),
        )

    def _today(self) -> Today:
        clock = self._services.clock
        today, dailies = clock.today(), self._services.shelf.read(DAILIES)
        entries = {entry["day"]: entry for entry in dailies if entry["game"] == self._game.name}
        other = next(name for name in DAILY_SETUPS if name != self._game.name)
        other_setup, vision = DAILY_SETUPS[other], self._services.preferences.current.vision
        if other == "rgb" and vision != "typical":
            other_setup = {**other_setup, "vision": vision}
        return Today(
            day=today,
            entry=entries.get(today.isoformat()),
            continues=self.offers_daily,
            streak=streak(entries, today),
            week=tuple((today - timedelta(ago)).isoformat() in entries for ago in range(6, -1, -1)),
            minutes_left=clock.minutes_until_tomorrow(),
            other_daily=write_link(other, {**other_setup, "seed": daily_seed(today)}),
        )
