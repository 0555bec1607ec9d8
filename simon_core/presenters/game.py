"""What both games' screens do: they take each event through the table in scenes.py.

    a press or a timer → an `@event` method → `handle`: step, store, perform, draw

An `@event` method applies its game's rules, and returns what has happened as one of the table's
events, or None. No such method calls another, so `handle` never runs inside itself.
"""

from collections.abc import Callable
from functools import wraps
from itertools import islice
from random import Random
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec, TypeVar

from simon_core.challenges.links import NO_LINK, Link, LinkError, link_to, read_link, write_link
from simon_core.challenges.results import results_in_link
from simon_core.challenges.seeds import new_seed, seeded
from simon_core.presenters import scenes
from simon_core.presenters.base import ScreenPresenter, View
from simon_core.presenters.continuing import to_continue
from simon_core.presenters.scenes import Attempt, Event, Scene, Signal
from simon_core.presenters.services import Notice, Services
from simon_core.records.game import DAILY, FRESH, LINK, AnySetup, Game, daily_date, daily_seed
from simon_core.records.history import RECENT_GAMES

State = TypeVar("State")
Arguments = ParamSpec("Arguments")


def event(method: Callable[Concatenate[Any, Arguments], Event | None]) -> Callable[..., None]:
    """Calling this method passes it to `handle`."""

    @wraps(method)
    def send(self: Any, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        self.handle(lambda: method(self, *args, **kwargs))

    return send


class GamePresenter(ScreenPresenter[View], Generic[View, State]):
    kind: ClassVar[str]
    waits_for_continue: ClassVar[bool]  # Or else two tabs could play one game's lights at once.

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.link = NO_LINK  # What the address selects.
        self.scene: Scene = scenes.Lobby()

    def handle(self, decide: Callable[[], Event | None]) -> None:
        """The only method that changes the scene. What other tabs have done comes first."""
        for source in (self._news, decide):
            if happened := source():
                before, self.scene = self.scene, scenes.step(self.scene, happened)
                self._store(before, happened)
                self._perform(before, happened)
        self.redraw()

    def _news(self) -> Event | None:
        """What another tab or an import has done to the game on the screen, or to the link's."""
        log = self.services.log
        log.storage.obey_erasure()
        if not (attempt := self.attempt):
            return self._linked_ending()
        game = (attempt.first or attempt).game
        if not (stored := log.look_up(game)):
            return Signal.CLOSE if game.id in log.erased else None
        # Another id means that another attempt at this seed counts in this one's place.
        is_further = stored.id != game.id or stored.progress > game.progress
        if is_further and scenes.stored_game(self.scene):
            return scenes.Overtaken(self._restore(stored), waits=self.waits_for_continue)
        return None

    def _store(self, before: Scene, happened: Event) -> None:
        """Store a move that has changed the record. A replay and practice are never stored."""
        log = self.services.log
        old, new = scenes.stored_game(before), scenes.stored_game(self.scene)
        if isinstance(happened, scenes.Move) and new and new != old:
            log.store_move(new)
        if isinstance(before, scenes.Playing | scenes.Waiting) and isinstance(
            self.scene, scenes.Stopped | scenes.Over
        ):
            log.flush()

    # What each game supplies

    def _perform(self, before: Scene, happened: Event) -> None:
        """Make the sounds and start the timer that the new scene calls for."""
        raise NotImplementedError

    def _daily_setup(self) -> AnySetup:
        raise NotImplementedError

    def _running_state(self, game: Game, rng: Random) -> State:
        """The state after a record's moves. Raises ValueError if they make no game in play."""
        raise NotImplementedError

    def _final_state(self, game: Game, rng: Random) -> State:
        """Likewise for a game that is over, whose moves may not have been kept."""
        raise NotImplementedError

    def _record_of(self, game: Game, state: State) -> Game:
        """The record, brought up to this state."""
        raise NotImplementedError

    # What is on the screen

    @property
    def attempt(self) -> Attempt | None:
        return None if isinstance(self.scene, scenes.Lobby) else self.scene.attempt

    @property
    def game(self) -> Game | None:
        return self.attempt.game if self.attempt else None

    @property
    def playing(self) -> bool:
        return isinstance(self.scene, scenes.Playing | scenes.Practicing | scenes.Waiting)

    @property
    def is_practicing(self) -> bool:
        scene = self.scene.interrupted if isinstance(self.scene, scenes.Waiting) else self.scene
        return isinstance(scene, scenes.Practicing)

    @property
    def offered(self) -> Game | None:
        """What Continue goes on with: the game on show, the link's, or one that was set aside."""
        if isinstance(self.scene, scenes.Stopped):
            return self.game
        recent = list(islice(self.services.log.history.latest(self.kind), RECENT_GAMES))
        linked = (g for g in recent if g.can_go_on and self.link.leads_to(g))
        return next(linked, None) or to_continue(recent, self.services.clock.today())

    # The events that both games have

    @event
    def enter(self, query: str, *, returning: bool, from_elsewhere: bool) -> Event | None:
        """Follow a link. What is on the screen stays, unless the link asks for something else."""
        link, shown = self._read(query), self.link
        self.services.log.add_opened(results_in_link(self.kind, link), self.services.clock.now())
        # Back takes no game in play away. Nor does the header's link, which names no game.
        comes_back = not query and from_elsewhere and (self.game or shown.is_challenge)
        if comes_back or (self.playing and (returning or link == NO_LINK)):
            self._select(shown)
        else:
            self.link = link
        if self.game and (self.link == shown or self.link.leads_to(self.game)):
            return None
        return self._linked_ending() or Signal.CLOSE

    @event
    def open_game(self, game: Game) -> Event | None:
        return self._open(game)

    @event
    def open_daily(self, press_age: float = 0) -> Event | None:
        today = self.services.clock.today()
        if begun := self.services.log.history.attempt_on(self.kind, today):
            return self._open(begun, press_age)
        game = self._new_game(self._daily_setup(), daily_seed(today))
        self._select_for(game)
        return self._start(game, press_age)

    @event
    def resume(self) -> Event | None:
        self.services.notices.clear()
        if self.playing:
            return Signal.CONTINUE if isinstance(self.scene, scenes.Waiting) else None
        if isinstance(self.scene, scenes.Stopped):
            stopped = self.scene.attempt
            return scenes.Play(self._begin(stopped.game)._replace(first=stopped.first))
        return self._open(game) if (game := self.offered) else None

    @event
    def replay(self) -> Event | None:
        game = self.game
        if self.playing or not game or game.can_go_on or not game.setup:
            return None
        return scenes.Replay(
            self._begin(self._new_game(game.setup, game.seed)._replace(origin=LINK))
        )

    # The address

    def _read(self, query: str) -> Link:
        """A bad link gets a notice, and is removed."""
        try:
            return read_link(self.kind, query)
        except LinkError as error:
            self.services.notices.show(error.fault, error.parameter)
            self.services.address.replace(f"#/{self.kind}")
            return NO_LINK

    def _select(self, link: Link) -> None:
        self.link = link
        self.services.address.replace(write_link(self.kind, link))

    def _select_for(self, game: Game) -> None:
        """The link on show may be another game's. Then take the one that this game came by."""
        is_dealt_afresh = game.origin == FRESH and self.link.seed is None
        if not (self.link.leads_to(game) or (is_dealt_afresh and self.link.fits(game))):
            self._select(link_to(game) if game.origin == LINK else NO_LINK)

    # The parts of events

    def _move(self, rule: Callable[[State, Random], State]) -> Event | None:
        """Apply a rule to the game in motion. None if that has left the state as it was."""
        if not isinstance(self.scene, scenes.Playing | scenes.Practicing | scenes.Watching):
            return None
        attempt = self.scene.attempt
        if (state := rule(attempt.state, attempt.rng)) is attempt.state:
            return None
        return scenes.Move(attempt._replace(game=self._record_of(attempt.game, state), state=state))

    def _start(self, game: Game, press_age: float = 0) -> Event | None:
        """Start a new game, unless its seed has had an attempt, which counts."""
        if stored := self.services.log.look_up(game):
            return self._open(stored, press_age)
        return scenes.Play(self._begin(game), press_age)

    def _open(self, game: Game, press_age: float = 0) -> Event | None:
        """Go on with a stored game as it stands at this moment, or show its ending."""
        if not (stored := self.services.log.look_up(game)):
            return None
        self._select_for(stored)
        attempt = self._restore(stored)
        return scenes.Play(attempt, press_age) if attempt.game.can_go_on else scenes.Open(attempt)

    def _linked_ending(self) -> Event | None:
        link = self.link
        game = self.services.log.history.counted_at(self.kind, link.variant(self.kind), link.seed)
        return scenes.Open(self._restore(game)) if game and not game.can_go_on else None

    def _new_game(self, setup: AnySetup, seed: str | None) -> Game:
        rng, clock = self.services.rng, self.services.clock
        day = daily_date(self.kind, setup.variant, seed)
        origin = FRESH if seed is None else DAILY if day and day >= clock.today() else LINK
        seed = seed or new_seed(rng)
        game = Game(new_seed(rng), self.kind, setup.variant, clock.now(), 0, seed, origin)
        # The variant does not hold these choices, so copy those that this game's setup has.
        chosen = {n: getattr(setup, n) for n in ("vision", "rung", "players") if hasattr(setup, n)}
        return self.services.log.placed_last(game._replace(**chosen))

    def _begin(self, game: Game) -> Attempt:
        rng = seeded(game.seed)
        return Attempt(game, self._running_state(game, rng), rng)

    def _restore(self, game: Game) -> Attempt:
        """A stored game. If its moves are damaged, it keeps its score and cannot go on."""
        rng = seeded(game.seed)
        try:
            if game.can_go_on:
                return self._begin(game)
            return Attempt(game, self._final_state(game, rng), rng)
        except ValueError:
            if game.can_go_on:
                game = game.trimmed()._replace(ending="stopped")
                self.services.log.store_move(game)
                self.services.notices.show(Notice.CANNOT_CONTINUE)
            return Attempt(game, self._final_state(game.trimmed(), rng), rng)
