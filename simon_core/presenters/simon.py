"""Simon's screen: what is chosen, the game on the console, and what came of it."""

from typing import NamedTuple

from simon_core.challenges.daily import DAILY_SETUP
from simon_core.challenges.links import linked_setup
from simon_core.challenges.seeds import seeded
from simon_core.presenters.base import ScreenPresenter, event
from simon_core.presenters.services import Services
from simon_core.presenters.session import Session, Share, Today
from simon_core.scores.records import Attempt, Records
from simon_core.simon import Color
from simon_core.simon.controller import Controller
from simon_core.simon.game import State
from simon_core.simon.modes import Setup
from simon_core.simon.playback import Stage

# The letters go by their place on the keyboard, which is that of the pads.
PAD_KEYS = dict(zip([*"1234", "KeyQ", "KeyW", "KeyA", "KeyS"], [*Color] * 2, strict=True))


class SimonView(NamedTuple):
    state: State
    chosen: Setup  # For the next game.
    played: Setup  # Of the game on the console.
    linked: bool
    daily: Attempt | None
    best: int
    new_best: bool
    sound_on: bool
    today: Today | None
    share: Share | None


class SimonPresenter(ScreenPresenter[SimonView]):
    def __init__(self, services: Services, stage: Stage) -> None:
        super().__init__()
        self._services = services
        self._records = Records(services.shelf, services.clock.now)
        self._session = Session("simon", services)
        self._controller = Controller(stage, self.refresh, self._finish)
        self._played = Setup()
        self._prepared_for = Setup()
        self._new_best = False

    @property
    def _chosen(self) -> Setup:
        settings = self._services.preferences.current
        own = Setup(settings.mode, settings.speed, settings.skill, settings.original_tempo)
        return linked_setup(self._session.link, own)

    def view(self) -> SimonView:
        state, session = self._controller.state, self._session
        linked = "seed" in session.link
        played = self._played
        return SimonView(
            state=state,
            chosen=self._chosen,
            played=played,
            linked=linked,
            daily=session.attempt if session.is_daily else None,
            best=0 if linked else self._records.best(played if state.running else self._chosen),
            new_best=self._new_best,
            sound_on=self._services.sound.is_on,
            today=session.today() if state.paused else None,
            share=session.share({"mode": played.mode, **played.options}),
        )

    @event
    def enter(self, query: str, *, returning: bool) -> None:
        earlier, self._session.link = self._session.link, self._session.read_link(query)
        if self._session.link != earlier:
            self.clear()
        self.refresh()

    def leave(self) -> None:
        self.stop()

    @event
    def refresh(self, *_: object) -> None:
        if self._chosen != self._prepared_for and not self._controller.state.running:
            self.clear()

    @event
    def choose(self, name: str, value: object) -> None:
        if name == "original_tempo":
            self._services.preferences.change(original_tempo=value)
        else:  # This is another game than any link's, and starts from what the dialog shows.
            shown = vars(self._chosen)
            self._session.show_link({})
            self._services.preferences.change(**{**shown, name: value})
        self.refresh()

    @event
    def clear(self) -> None:
        """Clear the last game away."""
        self._new_best, self._prepared_for = False, self._chosen
        self._controller.prepare(self._chosen.rules())

    @event
    def start(self) -> None:
        self._services.notices.clear()
        self.start_early("", 0)

    @event
    def start_early(self, choice: str, waited: float) -> None:
        daily_rules = self._chosen.variant == DAILY_SETUP.variant
        self._begin(self._chosen, self._session.begin(daily_rules=daily_rules), waited)

    @event
    def start_daily(self) -> None:
        self._services.notices.clear()
        self._begin(DAILY_SETUP, self._session.begin_daily(), 0)

    @event
    def press(self, color: Color) -> None:
        self._controller.press(color)

    def take_key(self, key: str) -> bool:
        if key in PAD_KEYS:
            self.press(PAD_KEYS[key])
        return key in PAD_KEYS

    @event
    def replay(self) -> None:
        self._controller.replay()

    @event
    def pause(self, *, paused: bool) -> None:
        self._controller.pause(paused=paused)

    @event
    def stop(self) -> None:
        self._controller.stop()

    def _begin(self, setup: Setup, attempt: Attempt, waited: float) -> None:
        self.clear()
        self._played = setup
        self._controller.start(setup.rules(), seeded(attempt.seed), waited)

    def _finish(self, state: State) -> None:
        if attempt := self._session.attempt:
            self._new_best = self._records.add_simon_game(attempt, self._played, state.score)
