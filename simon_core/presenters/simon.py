"""Simon's screen: what is chosen, the game on the console, and what came of it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from simon_core.challenges.daily import DAILY_SETUPS
from simon_core.challenges.links import Link
from simon_core.presenters.base import ScreenPresenter, event
from simon_core.presenters.services import Services
from simon_core.presenters.session import Game, Progress, Session, SessionView
from simon_core.settings import CHOICES
from simon_core.simon import Color
from simon_core.simon.controller import Controller
from simon_core.simon.game import Phase, State
from simon_core.simon.modes import Setup
from simon_core.simon.playback import Stage

# The letters go by their place on the keyboard, which is that of the pads.
PAD_KEYS = dict(zip([*"1234", "KeyQ", "KeyW", "KeyA", "KeyS"], [*Color] * 2, strict=True))
PARAMETERS = {name: CHOICES[name] for name in ("mode", "speed", "skill", "players")}


def linked_setup(link: Link, own: Setup) -> Setup:
    """What a link leaves out is the player's own choice, unless a seed must mean one game."""
    base = Setup(original_tempo=own.original_tempo) if "seed" in link else own
    return replace(base, **{name: link[name] for name in PARAMETERS if name in link})


SIMON = Game(
    name="simon",
    parameters=PARAMETERS,
    optional=("players",),
    setups=PARAMETERS,
    daily_variant=linked_setup(DAILY_SETUPS["simon"], Setup()).variant,
    variant_of=lambda link: linked_setup(link, Setup()).variant,
)


class SimonView(NamedTuple):
    state: State
    chosen: Setup  # For the next game.
    played: Setup  # Of the game on the console.
    session: SessionView
    best: int
    new_best: bool
    too_soon: bool  # The player pressed a pad during this round's playback.
    sound_on: bool
    link_to_share: str


class SimonPresenter(ScreenPresenter[SimonView]):
    def __init__(self, services: Services, stage: Stage) -> None:
        super().__init__()
        self._services = services
        self._session = Session(SIMON, services)
        self._controller = Controller(stage, self._on_move, self._on_end)
        self._played = Setup()
        self._prepared_for = Setup()
        self._too_soon = False

    @property
    def playing(self) -> bool:
        return self._controller.state.running

    @property
    def _chosen(self) -> Setup:
        return linked_setup(self._session.link, self._services.preferences.current.simon)

    def view(self) -> SimonView:
        state, session, attempt = self._controller.state, self._session, self._session.attempt
        chosen, played = self._chosen, self._played
        best = session.records.best((played if state.running else chosen).variant)
        can_beat_best = session.links_to_daily or "seed" not in session.link
        new_best, link = False, ""
        if attempt and state.ending:
            record = session.records.best(played.variant)
            new_best = record is not None and record.get("id") == attempt.id
            if not state.mode.player_extends:  # No friend would be dealt the same sequence.
                link = session.link_to_share(attempt.setup, state.score)
        return SimonView(
            state=state,
            chosen=chosen,
            played=played,
            session=session.view(running=state.running),
            best=best["score"] if best and can_beat_best else 0,
            new_best=new_best,
            too_soon=self._too_soon,
            sound_on=self._services.sound.is_on,
            link_to_share=link,
        )

    # The page's events

    @event
    def enter(self, query: str, *, returning: bool) -> None:
        earlier, self._session.link = self._session.link, self._session.read_link(query)
        if self._session.link != earlier:
            self.clear()
        self.refresh()

    @event
    def leave(self) -> None:
        if self.playing:  # The game stays saved, and Continue is offered on the player's return.
            self.clear()
        self._controller.stop()

    @event
    def refresh(self) -> None:
        if self._session.was_erased or (self._chosen != self._prepared_for and not self.playing):
            self.clear()

    @event
    def pause(self, *, paused: bool) -> None:
        self._controller.pause(paused=paused)

    @event
    def stop(self) -> None:
        self._controller.stop()

    def take_key(self, key: str) -> bool:
        if key in PAD_KEYS:
            self.press(PAD_KEYS[key])
        return key in PAD_KEYS

    @event
    def start_early(self, choice: str, waited: float) -> None:
        if self._session.allows_early_start(today=choice == "today"):
            if choice == "today":
                self._session.show_link({})
            self._start(daily=choice == "today" or self._session.links_to_daily, waited=waited)

    # The screen's own events

    @event
    def choose(self, name: str, value: object) -> None:
        """Only the one setting changes. A link gives way, but an option keeps the mode it is of."""
        if name != "original_tempo":
            mode = self._chosen.mode
            keeps_mode = name != "mode" and mode != self._services.preferences.current.mode
            self._session.show_link({"mode": mode} if keeps_mode else {})
            self.clear()
        self._services.preferences.change(**{name: value})
        self.refresh()

    @event
    def clear(self) -> None:
        """Take the game off the console, without ending it."""
        self._session.drop()
        self._controller.stop()
        self._prepared_for = self._chosen
        self._controller.prepare(self._chosen.rules())

    @event
    def start(self) -> None:
        self._services.notices.clear()
        self._start(daily=self._session.links_to_daily)

    @event
    def start_daily(self) -> None:
        self._services.notices.clear()
        self._session.show_link({})
        self._start(daily=True)

    @event
    def resume(self) -> None:
        if not self.playing:
            self._services.notices.clear()
            self.clear()
            self._session.resume(self._play)

    @event
    def press(self, color: Color) -> None:
        state = self._controller.state
        if not state.paused:
            self._too_soon = state.phase is Phase.PLAYBACK
        self._controller.press(color)

    @event
    def replay(self) -> None:
        self._services.sound.prepare()
        self._controller.replay()

    def _start(self, *, daily: bool, waited: float = 0) -> None:
        if self.playing:
            return
        self.clear()
        if daily and self._session.offers_daily:
            self._session.resume(self._play)
            return
        chosen = self._chosen
        setup = DAILY_SETUPS["simon"] if daily else {"mode": chosen.mode, **chosen.options}
        self._play(setup, self._session.begin(setup, daily=daily), (), waited)

    def _play(self, setup: Link, rng: Random, moves: Sequence[str], waited: float = 0) -> None:
        self._played = linked_setup(setup, Setup(original_tempo=self._chosen.original_tempo))
        self._prepared_for, self._too_soon = self._chosen, False
        # The first tone comes after a wait, but audio can only be started inside a press.
        self._services.sound.prepare()
        self._controller.start(self._played.rules(), rng, waited, moves)

    @event
    def _on_move(self, state: State) -> None:
        if state.phase is Phase.PLAYBACK and not state.paused:
            self._too_soon = False
        if state.running:
            self._session.save(self._progress(state))

    def _on_end(self, state: State) -> None:
        self._session.finish(self._progress(state))

    def _progress(self, state: State) -> Progress:
        variant, ranked = self._played.variant, state.mode.ranked
        return Progress(variant, state.score, state.moves, has_won=state.level > 0, ranked=ranked)
