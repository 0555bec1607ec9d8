"""What both games need around their rules: the attempt that is on the screen.

A session decides which attempt its screen shows, and keeps storage in step with it. The presenter
puts that attempt on its controller, and reports each move back with `record`.

    On the screen   Becomes    When
    nothing         running    Start or Continue, or a daily that is not over
    nothing         over       a link or a daily whose first attempt is over
    running         over       the game ends, here or in another tab
    running         nothing    it is stopped before its first move, or set aside still saved
    over            running    a fresh game starts, or a replay
    anything        nothing    another link is followed, or the records are erased

One rule holds between tabs. A tab that finds its game further on in storage, or finished, takes
that up. One that finds it missing writes it again, unless the player has erased since. A game that
another game has cut off is not finished while its own tab plays on.
"""

from collections.abc import Callable

from simon_core.challenges.daily import FIRST_DAILY_SETUPS, AnySetup
from simon_core.challenges.links import NO_LINK, Link
from simon_core.challenges.seeds import new_seed
from simon_core.presenters import attempts
from simon_core.presenters.address_bar import AddressBar, GameSpec
from simon_core.presenters.attempts import Attempt, Origin, Progress
from simon_core.presenters.services import Notice, Services
from simon_core.scores.first_attempts import daily_seed, day_of
from simon_core.scores.formats import CUT_OFF
from simon_core.scores.records import Records, is_daily
from simon_core.scores.table import sort_time, stamp, with_id


class Session:
    def __init__(
        self, game: GameSpec, services: Services, show: Callable[[Attempt | None], None]
    ) -> None:
        """`show` puts an attempt on the screen, and raises ValueError if its moves make no game."""
        self.game, self.services, self._show = game, services, show
        self.records = Records(game.name, services.shelf)
        self.bar = AddressBar(game, services)
        self.attempt: Attempt | None = None
        self._erasures = 0  # The shelf's count, when the attempt came onto the screen.

    @property
    def is_running(self) -> bool:
        return bool(self.attempt and not self.attempt.is_over)

    @property
    def link(self) -> Link:
        return self.bar.link

    def enter(self, query: str, *, returning: bool, from_elsewhere: bool) -> None:
        """Follow a link. What is on the screen stays, unless the link asks for something else."""
        link = self.bar.read(query)
        self.catch_up()
        if self.is_running:  # Only a new link takes the place of a game in play.
            stays = returning or link in (self.link, NO_LINK)
        else:  # On its own screen, the plain address is how the player leaves a link's ending.
            stays = link == self.link or (from_elsewhere and link == NO_LINK)
        if self.attempt and stays:
            self.bar.show(self.link)
        else:
            self.bar.link = link
            self.clear()
            self._open_linked_result()

    # Starting

    def start(self, setup: AnySetup) -> None:
        """Start the link's game, or with no seed there a fresh one."""
        if self.link.seed is None:
            self._begin(Origin.FRESH, setup, new_seed(self.services.rng))
        else:
            self._open(setup, self.link.seed)

    def open_daily(self, setup: AnySetup) -> None:
        """Start today's daily, go on with it, or show its result."""
        today = self.services.clock.today()
        seed, daily = daily_seed(today), self.records.daily(today)
        played = FIRST_DAILY_SETUPS[self.game.name] if daily and "variant" not in daily else setup
        if not self.bar.has_rival_for(played.variant, seed):
            self.bar.show(NO_LINK)
        if daily and played.variant != setup.variant:
            self._take(attempts.from_row(daily, played, seed))
            return
        self._open(setup, seed)
        if self.attempt and self.is_running and "beat=" in self.attempt.link:
            self.bar.return_to(self.attempt)
        self._join_streak()

    def resume(self) -> None:
        if (offered := self.offered) and self._take(offered):
            self.bar.return_to(offered)

    def replay(self, setup: AnySetup) -> None:
        """Play the finished game's seed again."""
        if self.attempt and self.attempt.is_over:
            self._begin(Origin.REPLAY, setup, self.attempt.seed)

    def clear(self) -> None:
        """Take the attempt off the screen. If it was saved, it stays saved."""
        self.attempt = None
        self._show(None)

    @property
    def offered(self) -> Attempt | None:
        """The saved game that Continue goes on with: the link's, or else the latest."""
        saved = map(attempts.from_stored, sorted(self.records.saved(), key=sort_time)[::-1])
        running = [game for game in saved if self._can_show(game) and not game.is_over]
        return max(
            running, key=lambda game: self.bar.leads_to(game.variant, game.seed), default=None
        )

    @property
    def takes_early_start(self) -> bool:
        """During the loading, the player could see neither a game on offer nor a result."""
        return not (self.offered or self.attempt)

    @property
    def takes_early_daily(self) -> bool:
        """Nor could they see a friend's link, or an earlier daily that this one would end."""
        today = self.services.clock.today().isoformat()
        ends_one = any(is_daily(one) and str(one["day"]) < today for one in self.records.saved())
        return not (self.link.is_challenge or ends_one)

    def _can_show(self, attempt: Attempt) -> bool:
        """Whether this release knows its rules and, unless it is over, can read its moves."""
        known = self.game.stored_parameters
        has_rules = all(value in known.get(name, ()) for name, value in attempt.setup.items())
        return has_rules and (attempt.is_over or attempt.progress.moves is not None)

    def _open(self, setup: AnySetup, seed: str) -> None:
        if first := attempts.first_attempt(self.records, setup, seed):
            self._take(first, setup)
        else:
            day = self.bar.daily_date(setup.variant, seed)
            is_free = day and not self.records.daily(day)
            self._begin(Origin.DAILY if is_free else Origin.LINK, setup, seed)

    def _open_linked_result(self) -> None:
        setup, seed = self.game.setup_of(self.link), self.link.seed
        first = attempts.first_attempt(self.records, setup, seed) if setup and seed else None
        if first and first.is_over:
            self._take(first, setup)

    def _begin(self, origin: Origin, setup: AnySetup, seed: str) -> None:
        game_id, today = new_seed(self.services.rng), self.services.clock.today().isoformat()
        for saved in self.records.saved():
            if is_daily(saved) and str(saved["day"]) < today:
                self.records.cut_off(saved)
        if origin in (Origin.FRESH, Origin.LINK):
            self.records.make_room(game_id)
        ranked = setup.ranked and origin in (Origin.FRESH, Origin.DAILY)
        attempt = Attempt(game_id, origin, seed, setup.variant, setup.parameters, ranked)
        self._take(attempt)
        if origin is Origin.DAILY:  # It is spent at its start, so leaving gives no second look.
            self.records.enter_daily(attempt.to_stored(self._now), day_of(seed))
            self._store(attempt)

    def _join_streak(self) -> None:
        """A daily that was played from a link long before its date is entered once that comes."""
        if (attempt := self.attempt) and attempt.origin is Origin.LINK and attempt.is_over:
            day = self.bar.daily_date(attempt.variant, attempt.seed)
            if day and not self.records.daily(day):
                self.records.enter_daily(attempt.to_stored(self._now), day)

    def _take(self, attempt: Attempt, setup: AnySetup | None = None) -> bool:
        """Put an attempt on the screen. False if it is a saved game that cannot go on."""
        self.clear()
        try:
            if not self._can_show(attempt):
                raise ValueError("the game is of another release")
            self._show(attempt)
        except ValueError:
            if attempt.is_over:  # Its score stands without its picture.
                bare = attempt._replace(progress=attempt.progress._replace(moves=None))
                return self._take(bare._replace(setup=setup.parameters if setup else {}))
            self._end_saved(attempt)
            self.services.notices.show(Notice.CANNOT_CONTINUE)
            return False
        if attempt.origin is Origin.REPLAY:
            self._end_saved(attempt)  # An earlier release saved replays, and counted them.
        self.attempt, self._erasures = attempt, self.services.shelf.erasures
        return True

    def _end_saved(self, attempt: Attempt) -> None:
        if saved := with_id(self.records.saved(), attempt.id):
            self.records.cut_off(saved)

    # Keeping in step with storage

    def record(self, progress: Progress) -> bool:
        """Store a move or an ending. False if there was none, or another tab is ahead."""
        attempt = self.attempt
        if not attempt or attempt.is_over or progress.headway == attempt.progress.headway:
            return False
        if self._take_up(attempt):
            return False
        self.attempt = attempt = attempt._replace(progress=progress)
        if attempt.is_game:
            self._store(attempt)
            self._join_streak()
        else:
            self.clear()
            self._open_linked_result()
        return attempt.is_game

    def catch_up(self) -> bool:
        """Look at what other tabs have stored. True if that has changed the attempt on show."""
        self.records.count_waiting()
        if not (attempt := self.attempt):
            self._open_linked_result()
            return False
        if self._take_up(attempt):
            return True
        if not attempt.is_over and attempt.is_game and not self._stored(attempt):
            self._store(attempt)
        return False

    def _take_up(self, attempt: Attempt) -> bool:
        if self._erasures != self.services.shelf.erasures:
            self.clear()
            return True
        stored = self._stored(attempt)
        if not stored:
            return False
        if stored.id == attempt.id and stored.progress.headway <= attempt.progress.headway:
            return False
        if stored.progress.ending == CUT_OFF and stored.id == attempt.id and not attempt.is_over:
            stored = stored._replace(progress=stored.progress._replace(ending=""))
        if stored.is_over or not attempt.is_over:
            self._take(stored, self._setup_of(attempt))
        else:
            self.clear()  # A game that was cut off has gone on in its own tab.
        return True

    def _stored(self, attempt: Attempt) -> Attempt | None:
        setup = self._setup_of(attempt)
        return attempts.stored_copy(self.records, attempt, setup) if setup else None

    def _setup_of(self, attempt: Attempt) -> AnySetup | None:
        return self.game.setup_of(Link(attempt.setup, attempt.seed))

    def _store(self, attempt: Attempt) -> None:
        if attempt.origin is not Origin.REPLAY:
            game = attempt._replace(link=self.link.query).to_stored(self._now)
            (self.records.finish if attempt.is_over else self.records.save)(game)

    @property
    def _now(self) -> str:
        return stamp(self.services.clock.now())
