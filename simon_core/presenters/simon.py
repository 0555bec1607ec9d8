"""Simon's screen: what is chosen, the game on the console, and what came of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from simon_core.challenges.daily import DAILY_SETUPS
from simon_core.challenges.links import NO_LINK, Link
from simon_core.challenges.seeds import seeded
from simon_core.presenters.address_bar import GameSpec
from simon_core.presenters.attempts import Attempt, Origin, Progress
from simon_core.presenters.base import ScreenPresenter, event
from simon_core.presenters.services import Services
from simon_core.presenters.session import Session
from simon_core.presenters.simon_views import Lobby, Playing, Result, SimonView, picture_of
from simon_core.presenters.slips import Press, is_bounce
from simon_core.presenters.surround import outcome, surround
from simon_core.scores.formats import CUT_OFF
from simon_core.settings import CHOICES
from simon_core.simon import Color, game
from simon_core.simon.controller import Controller
from simon_core.simon.game import Ending, Phase, State
from simon_core.simon.modes import Setup
from simon_core.simon.playback import Stage

# The letters go by their place on the keyboard, which is that of the pads.
PAD_KEYS = dict(zip([*"1234", "KeyQ", "KeyW", "KeyA", "KeyS"], [*Color] * 2, strict=True))
PARAMETERS = {name: CHOICES[name] for name in ("mode", "speed", "skill", "players")}


def linked_setup(link: Link, own: Setup) -> Setup:
    """What a link leaves out is the player's own choice, unless a seed must mean one game."""
    base = own if link.seed is None else Setup(original_tempo=own.original_tempo)
    return replace(base, **link.options)


SIMON = GameSpec(
    name="simon",
    parameters=PARAMETERS,
    optional=("players",),
    stored_parameters=PARAMETERS,
    setup_of=lambda link: linked_setup(link, Setup()),
)


class SimonPresenter(ScreenPresenter[SimonView]):
    def __init__(self, services: Services, stage: Stage) -> None:
        super().__init__(services)
        self._session = Session(SIMON, services, self._show)
        self._controller = Controller(stage, self._on_move, self._on_end)
        self._too_soon = False
        self._last_press: dict[Color, Press] = {}  # It holds only the latest.
        self._paused = self._waits = False
        # While a press is handled, how long ago it was made. Only then may a game begin to play.
        self._waited: float | None = None

    @property
    def playing(self) -> bool:
        return self._controller.state.running

    @property
    def is_timing_lights(self) -> bool:
        controller = self._controller
        return controller.celebrates or controller.state.phase in (Phase.PLAYBACK, Phase.REVIEW)

    def view(self) -> SimonView:
        state, session, setup = self._controller.state, self._session, self._setup
        attempt = session.attempt
        record = session.records.best(setup.variant, apart_from=attempt.id if attempt else "")
        best = record["score"] if record else 0
        if attempt and attempt.is_over:
            ending = outcome(session, attempt, setup, is_shared=not state.mode.player_extends)
            around = surround(session, setup, ending)
            return Result(state, setup, around, best, ending, self._is_new_best, picture_of(state))
        around = surround(session, setup)
        if session.link.seed is not None and not session.bar.leads_to_daily:
            best = 0  # This game cannot beat it.
        needs_sound = not (state.mode.lights or self.services.sound.is_on)
        if attempt:
            return Playing(state, setup, around, best, needs_sound, self._too_soon, self._waits)
        return Lobby(state, setup, around, best, needs_sound)

    # The page's events

    @event
    def enter(self, query: str, *, returning: bool, from_elsewhere: bool) -> None:
        self._session.enter(query, returning=returning, from_elsewhere=from_elsewhere)

    @event
    def leave(self) -> None:
        if self.playing:  # The game stays saved, and Continue is offered on the player's return.
            self._session.clear()
        self._controller.stop()

    @event
    def refresh(self) -> None:
        self._session.catch_up()
        if not self._session.attempt:  # The player's choice of mode may have changed.
            self._show(None)

    @event
    def pause(self, *, paused: bool) -> None:
        self._paused = paused
        self._controller.pause(paused=paused or self._waits)

    @event
    def hide(self) -> None:
        """Safari starts audio only inside a press, so a game must not go on by itself."""
        if self.playing:
            self._wait_for_continue(waits=True)
        else:
            self._controller.stop()

    @event
    def stop(self) -> None:
        if self.playing:
            self._session.catch_up()
            self._wait_for_continue(waits=False)
        self._controller.stop()

    def take_key(self, key: str) -> bool:
        if key in PAD_KEYS:
            self.press(PAD_KEYS[key])
        return key in PAD_KEYS

    @event
    def open_daily(self, waited: float = 0) -> None:
        with self._pressed(waited):
            self._session.open_daily(DAILY_SETUPS["simon"])

    @event
    def start_early(self, choice: str, waited: float) -> bool:
        if takes := self._session.takes_early_start:
            with self._pressed(waited):
                self._session.start(self._setup)
        return takes

    @property
    def takes_early_daily(self) -> bool:
        return self._session.takes_early_daily

    # The screen's own events

    @event
    def choose(self, name: str, value: object) -> None:
        """Change one setting, and leave any link or result.

        The dialog may have shown a link's mode. A speed or level that is chosen there is meant
        for that mode, so the address keeps it.
        """
        if name != "original_tempo":
            mode = self._setup.mode
            keeps_mode = name != "mode" and mode != self.services.preferences.current.mode
            self._session.bar.show(Link({"mode": mode}) if keeps_mode else NO_LINK)
            self._session.clear()
        self.services.preferences.change(**{name: value})
        self.refresh()

    @event
    def close_result(self) -> None:
        """Go back to the lobby, with the mode that was played."""
        if self._session.attempt and not self.playing:
            played, own = self._setup, self.services.preferences.current.simon
            if self._session.link.is_challenge or self._session.link == NO_LINK:
                is_own = played.parameters == own.parameters
                self._session.bar.show(NO_LINK if is_own else Link(played.parameters))
            self._session.clear()

    @event
    def start(self) -> None:
        if not self.playing:
            self.services.notices.clear()
            self.close_result()
            with self._pressed():
                self._session.start(self._setup)

    @event
    def resume(self) -> None:
        self.services.notices.clear()
        with self._pressed():
            if self.playing:
                self._session.catch_up()
            else:
                self._session.resume()

    @event
    def play_again(self) -> None:
        with self._pressed():
            self._session.replay(self._setup)

    @event
    def press(self, color: Color, how: Press = Press()) -> None:
        state = self._controller.state
        if is_bounce(how, self._last_press.get(color, Press()), is_due=color is state.due):
            return
        self._last_press = {color: how}
        if not state.paused:
            self._too_soon = state.phase is Phase.PLAYBACK
        if state.takes_presses and not state.running:  # The player is trying the tones.
            self.services.sound.prepare()
        self._controller.press(color)

    @event
    def watch_again(self) -> None:
        """Play the sequence again: after a game, or in one that forgives mistakes."""
        self.services.sound.prepare()
        self._controller.replay()

    def skip_celebration(self) -> None:
        self._controller.skip_celebration()

    # Between the session and the controller

    @property
    def _setup(self) -> Setup:
        """That of the game on the console, or else of the next one."""
        return self._setup_of(self._session.attempt)

    def _setup_of(self, attempt: Attempt | None) -> Setup:
        link = Link(attempt.setup, attempt.seed) if attempt else self._session.link
        return linked_setup(link, self.services.preferences.current.simon)

    @property
    def _is_new_best(self) -> bool:
        attempt = self._session.attempt
        record = attempt and self._session.records.best(attempt.variant)
        return bool(attempt and record and record.get("id") == attempt.id)

    @contextmanager
    def _pressed(self, waited: float = 0) -> Iterator[None]:
        self._waited = waited
        try:
            yield
        finally:
            self._waited = None
        if self.playing:
            # The first tone comes after a wait, but audio can only be started inside a press.
            self.services.sound.prepare()
            self._wait_for_continue(waits=False)

    def _wait_for_continue(self, *, waits: bool) -> None:
        self._waits = waits
        self._controller.pause(paused=self._paused or waits)

    def _show(self, attempt: Attempt | None) -> None:
        mode = self._setup_of(attempt).rules()
        if not attempt or (moves := attempt.progress.moves) is None:
            self._controller.show(State(mode))
            self._wait_for_continue(waits=False)
        elif ending := attempt.progress.ending:
            how = Ending.STOPPED if ending == CUT_OFF else Ending(ending)
            step = attempt.progress.step
            self._controller.show(game.finished(mode, seeded(attempt.seed), moves, how, step))
        else:
            self._too_soon = False
            # A game that is taken up from another tab waits, or both tabs would play it at once.
            self._wait_for_continue(waits=self._waited is None)
            self._controller.start(mode, seeded(attempt.seed), self._waited or 0, moves)

    @event
    def _on_move(self, state: State) -> None:
        if state.phase is Phase.PLAYBACK and not state.paused:
            self._too_soon = False
        if state.running:
            self._session.record(_progress(state))

    @event
    def _on_end(self, state: State) -> bool:
        """Keep the game, and say whether to celebrate it."""
        if not (self._session.record(_progress(state)) and (attempt := self._session.attempt)):
            return False
        beat = None if attempt.origin is Origin.REPLAY else self._session.link.beat
        beats_friend = beat is not None and state.score > beat
        return bool(state.ending is Ending.WON or state.winner or beats_friend or self._is_new_best)


def _progress(state: State) -> Progress:
    step = len(state.presses) if state.ending else 0
    squares = "+" * state.score + "-" * (state.missed_index is not None)
    return Progress(state.score, state.moves, str(state.ending or ""), step, squares)
