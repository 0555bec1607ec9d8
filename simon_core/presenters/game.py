"""What both games' screens do around their rules: they show one game, and keep its record.

    On the screen   Becomes    When
    nothing         playing    Start or Continue, or a daily that can go on
    nothing         over       a link or a daily whose first attempt is over
    playing         over       its rules end it, here or in another tab
    playing         stopped    Stop, which stores nothing; before the first move, it leaves nothing
    stopped, over   playing    Continue, a new game, or a replay
    anything        nothing    another link is followed, or the records are erased

One rule holds between tabs: a tab that finds its game further on in storage takes that copy.
"""

from itertools import islice
from typing import Any, ClassVar

from simon_core.challenges.links import NO_LINK
from simon_core.challenges.seeds import new_seed
from simon_core.presenters.address_bar import AddressBar
from simon_core.presenters.base import ScreenPresenter, View, event
from simon_core.presenters.services import Notice, Services
from simon_core.records.game import DAILY, FRESH, LINK, AnySetup, Game, daily_date, daily_seed
from simon_core.records.history import RECENT_GAMES


class GamePresenter(ScreenPresenter[View]):
    kind: ClassVar[str]

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.bar = AddressBar(self.kind, services)
        self.game: Game | None = None  # Until its first move, it has no moves and is not stored.
        self.is_replay = False  # Nothing of a replay is stored.
        self._erasures = 0  # Storage's count of erasures, when the game came onto the screen.

    def _install(self, game: Game | None, *, playing: bool) -> None:
        """Put a game on the controller. Raises ValueError if its moves make no game."""
        raise NotImplementedError

    @property
    def offered(self) -> Game | None:
        """What Continue goes on with: the game on show, the link's, or the one begun last."""
        today = daily_seed(self.services.clock.today())
        recent = list(islice(self.services.log.history.latest(self.kind), RECENT_GAMES))
        linked = [game for game in recent if self.bar.leads_to(game.variant, game.seed)]
        others = [game for game in recent if (game.origin, game.seed) != (DAILY, today)]
        games = (self.game, *linked[:1], *others[:1])
        return next((game for game in games if game and game.can_go_on), None)

    @event
    def enter(self, query: str, *, returning: bool, from_elsewhere: bool) -> None:
        """Follow a link. What is on the screen stays, unless the link asks for something else."""
        link = self.bar.read(query)
        self._catch_up()
        if self.playing:  # Only a new link takes the place of a game in play.
            stays = returning or link in (self.bar.link, NO_LINK)
        else:  # On its own screen, the plain address is how the player leaves a link's ending.
            stays = link == self.bar.link or (from_elsewhere and link == NO_LINK)
        if self.game and stays:
            self.bar.show_rival(self.game)
        else:
            self.bar.follow(link, from_elsewhere=from_elsewhere)
            self._show(self._linked_result())

    @event
    def refresh(self) -> None:
        self._catch_up()
        if not self.game and (result := self._linked_result()):
            self._show(result)

    @event
    def stop(self) -> None:
        self._catch_up()
        if not (self.game and self.playing):
            return
        if self.game.moves is None:  # Nothing was played. A replay gives way to its first attempt.
            self._show(self._result(self.game.variant, self.game.seed))
        else:
            self._show(self.game, is_replay=self.is_replay)
            self.services.log.flush()

    @event
    def resume(self) -> None:
        self.services.notices.clear()
        self._catch_up()
        if not self.playing and (game := self.offered):
            if game is not self.game:
                self.bar.return_to(game)
            self._show(game, playing=True, is_replay=self.is_replay and game is self.game)
            self._catch_up()

    @event
    def play_again(self) -> None:
        if (game := self.game) and game.setup and not (self.playing or game.can_go_on):
            replay = self._new_game(game.setup, game.seed)._replace(origin=LINK)
            self._show(replay, playing=True, is_replay=True)

    def _start(self, setup: AnySetup, seed: str | None) -> None:
        """Start a game or, if its seed has had a first attempt, go on with that or show its end."""
        first = self.services.log.history.counted_at(self.kind, setup.variant, seed)
        self._show(first or self._new_game(setup, seed), playing=not first or first.can_go_on)
        self._catch_up()

    def _open_daily(self, setup: AnySetup) -> None:
        today = self.services.clock.today()
        begun = self.services.log.history.dailies(today).get(self.kind)
        self._start((begun and begun.setup) or setup, daily_seed(today))
        if self.game:
            self.bar.return_to(self.game)

    def _record(self, moves: tuple[str, ...], ending: str, **fields: Any) -> bool:
        """Store a move or an ending. False if there was none, or another tab is ahead."""
        game, text = self.game, ",".join(moves)
        if not game or game.ending or (text == (game.moves or "") and not ending):
            return False
        if self._catch_up():
            return False
        self.game = game._replace(moves=text, ending=ending, **fields)
        if not self.is_replay:
            self.game = self.services.log.store_move(self.game)
            if ending:
                self.services.log.flush()
        return True

    def _new_game(self, setup: AnySetup, seed: str | None) -> Game:
        rng, clock = self.services.rng, self.services.clock
        day = daily_date(self.kind, setup.variant, seed)
        origin = FRESH if seed is None else DAILY if day and day >= clock.today() else LINK
        seed = seed or new_seed(rng)
        game = Game(new_seed(rng), self.kind, setup.variant, clock.now(), 0, seed, origin)
        # The variant does not hold these choices, so copy those that this game's setup has.
        chosen = {n: getattr(setup, n) for n in ("vision", "rung", "players") if hasattr(setup, n)}
        return game._replace(**chosen)

    def _catch_up(self) -> bool:
        """Look at what other tabs have stored. True if that has changed the game on show."""
        if not (game := self.game):
            return False
        log = self.services.log
        stored = log.look_up(game)
        is_ahead = stored and (stored.id != game.id or stored.progress > game.progress)
        if self._erasures != log.storage.erasures:
            self._show(None)
        elif stored and is_ahead and not self.is_replay:
            self._show(stored, playing=self.playing and stored.can_go_on)
        return self.game is not game

    def _result(self, variant: str, seed: str | None) -> Game | None:
        """The first attempt at a seed, if that is over."""
        first = self.services.log.history.counted_at(self.kind, variant, seed)
        return None if first and first.can_go_on else first

    def _linked_result(self) -> Game | None:
        return self._result(self.bar.link.variant(self.kind), self.bar.link.seed)

    def _show(self, game: Game | None, *, playing: bool = False, is_replay: bool = False) -> None:
        self.game = None  # The controller reports what it is given, and that is no move to record.
        try:
            self._install(game, playing=playing)
        except ValueError:  # Its moves are damaged, so keep its score and drop them.
            game = game and game.trimmed()
            if game and playing:
                game = self.services.log.store_move(game._replace(ending="stopped"))
                self.services.notices.show(Notice.CANNOT_CONTINUE)
            self._install(game, playing=False)
        self.game, self.is_replay = game, is_replay
        self._erasures = self.services.log.storage.erasures
