"""Simon's screen: what is chosen, the game on the console, and what came of it."""

from dataclasses import replace

from simon_core.challenges.links import NO_LINK, Link
from simon_core.challenges.seeds import seeded
from simon_core.presenters.base import event
from simon_core.presenters.common import common_view, outcome
from simon_core.presenters.game import GamePresenter
from simon_core.presenters.services import Services
from simon_core.presenters.simon_views import Light, Lobby, Playing, Result, SimonView, picture_of
from simon_core.presenters.slips import Press, is_bounce
from simon_core.records.game import DAILY_SETUPS, Game
from simon_core.simon import Color
from simon_core.simon import game as rules
from simon_core.simon.controller import Controller
from simon_core.simon.game import Ending, Phase, State
from simon_core.simon.modes import Setup
from simon_core.simon.playback import Stage

# The letters go by their place on the keyboard, which is that of the pads.
PAD_KEYS = dict(zip([*"1234", "KeyQ", "KeyW", "KeyA", "KeyS"], [*Color] * 2, strict=True))


class SimonPresenter(GamePresenter[SimonView]):
    kind = "simon"

    def __init__(self, services: Services, stage: Stage) -> None:
        super().__init__(services)
        self._controller = Controller(stage, self._on_move, self._on_end)
        self._too_soon = False
        self._last_press: dict[Color, Press] = {}  # Only the latest, under its pad's color.
        self._paused = self._needs_continue = False
        self._best_before = 0  # The best would rise with the game in play, so show this one.
        self._slip: tuple[Light, ...] = ()  # The run, after a mistake in practice.

    @property
    def playing(self) -> bool:
        return self._controller.state.running

    def view(self) -> SimonView:
        state, game, setup = self._controller.state, self.game, self._setup_of(self.game)
        best = self.services.log.history.best(self.kind, setup.variant)
        if game and not self.playing:
            ending = outcome(self, game)
            common = common_view(self, setup.variant, ending)
            return Result(state, setup, common, best, ending, picture_of(state))
        common = common_view(self, setup.variant)
        needs_sound = not (state.mode.lights or self.services.sound.is_on)
        if not game:
            day, today = common.title.day, self.services.clock.today()
            can_beat_best = self.bar.link.seed is None or (day and day >= today)
            return Lobby(state, setup, common, best if can_beat_best else 0, needs_sound)
        if game.ending:  # To play on after the ending is to practice.
            common = common._replace(rival=None, title=common.title._replace(is_practice=True))
        best = self._best_before if game.is_ranked and not game.ending else 0
        slip = self._slip if len(self._slip) == len(state.sequence) else ()
        waits = self._needs_continue
        return Playing(state, setup, common, best, needs_sound, self._too_soon, waits, slip)

    # The page's events

    @event
    def refresh(self) -> None:
        super().refresh()
        # The settings may have changed the lobby's mode, or turned Original top speed off. Fast
        # flashes can cause seizures, so even a game that is on show must lose its old tempos.
        tempos = self._setup_of(self.game).rules().tempos
        if not self.game or tempos != self._controller.state.mode.tempos:
            super().stop()
            self._show(self.game, is_replay=self.is_replay)

    @event
    def leave(self) -> None:
        self.stop()
        if self.game and self.game.can_go_on:  # The player comes back to a calm first screen.
            self._show(None)

    @event
    def pause(self, *, paused: bool) -> None:
        self._paused = paused
        self._controller.pause(paused=paused or self._needs_continue)

    @event
    def hide(self) -> None:
        """Safari starts audio only inside a press, so a game must not go on by itself."""
        if self.playing:
            self._wait_for_continue(needed=True)
        else:
            self._controller.quiet()

    @event
    def stop(self) -> None:
        super().stop()
        self._controller.quiet()

    def take_key(self, key: str) -> bool:
        if key in PAD_KEYS:
            self.press(PAD_KEYS[key])
        return key in PAD_KEYS

    @event
    def open_daily(self, press_age: float = 0) -> None:
        self._open_daily(DAILY_SETUPS[self.kind])
        self._play_on(press_age)

    @event
    def start_early(self, choice: str, press_age: float) -> None:
        if not self.game:  # Neither a notice nor a result that a link has opened may go unseen.
            self._start(self._setup_of(None), self.bar.link.seed)
            self._play_on(press_age)

    # The screen's own events

    @event
    def choose(self, name: str, value: object) -> None:
        """Change one setting, and leave any link or result.

        The dialog may have shown a link's mode. A speed or level that is chosen there is meant
        for that mode, so the address keeps it.
        """
        mode = self._setup_of(self.game).mode
        keeps_mode = name != "mode" and mode != self.services.preferences.current.mode
        self.services.preferences.change(**{name: value})
        if name != "original_tempo":
            self.bar.change(Link({"mode": mode}) if keeps_mode else NO_LINK)
            self._show(None)
        self.refresh()

    @event
    def close_result(self) -> None:
        """Go back to the lobby, with the mode that was played."""
        if self.game and not self.playing:
            played, own = self._setup_of(self.game), self.services.preferences.current.simon
            is_own = played.parameters == own.parameters
            self.bar.show(NO_LINK if is_own else Link(played.parameters))
            self._show(None)

    @event
    def start(self) -> None:
        """The hub was pressed. It starts a game, or goes on with one that is paused."""
        self.services.notices.clear()
        if not self.playing:
            self.close_result()
            self._start(self._setup_of(None), self.bar.link.seed)
        self._play_on()

    @event
    def resume(self) -> None:
        super().resume()
        self._play_on()

    @event
    def play_again(self) -> None:
        super().play_again()
        self._play_on()

    @event
    def practice(self) -> None:
        """Go on from a miss, with mistakes forgiven. The game has ended, so nothing is recorded."""
        view = self.view()
        if (game := self.game) and isinstance(view, Result) and view.can_practice:
            mode = replace(view.state.mode, forgiving=True, time_limit=None, goal=None)
            self._controller.show(State(mode))
            self._controller.start(mode, seeded(game.seed), game.move_list)
            self._play_on()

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
        if self.game and self.game.ending and state.due not in (None, color):
            self._slip = picture_of(replace(state, missed=state.due, ending=Ending.MISTAKE))
        self._controller.press(color)

    @event
    def watch_again(self) -> None:
        """Play the sequence again: after a game, or in one that forgives mistakes."""
        self.services.sound.prepare()
        self._controller.replay()

    def skip_celebration(self) -> None:
        self._controller.skip_celebration()

    # Between the record and the controller

    def _setup_of(self, game: Game | None) -> Setup:
        """What a link leaves out is the player's own choice, unless a seed must mean one game."""
        own, link = self.services.preferences.current.simon, self.bar.link
        if game and isinstance(played := game.setup, Setup):
            return replace(played, original_tempo=own.original_tempo)
        base = own if link.seed is None else Setup(original_tempo=own.original_tempo)
        return replace(base, **link.options)

    def _install(self, game: Game | None, *, playing: bool) -> None:
        setup = self._setup_of(game)
        mode, self._too_soon, self._slip = setup.rules(), False, ()
        self._controller.show(State(mode, level=game.score if game else 0))
        # Only a press lets a game play. Otherwise, two tabs could play one game at once.
        self._wait_for_continue(needed=playing)
        if game and playing:
            self._best_before = self.services.log.history.best(self.kind, setup.variant)
            self._controller.start(mode, seeded(game.seed), game.move_list)
        elif game and game.ending and game.is_whole:
            ending = Ending(game.ending)
            self._controller.show(
                rules.finished(mode, seeded(game.seed), game.move_list, ending, game.step)
            )

    def _play_on(self, press_age: float = 0) -> None:
        if self.playing:
            # The first tone comes after a wait, but audio can only be started inside a press.
            self.services.sound.prepare()
            self._wait_for_continue(needed=False, press_age=press_age)

    def _wait_for_continue(self, *, needed: bool, press_age: float = 0) -> None:
        self._needs_continue = needed
        self._controller.pause(paused=self._paused or needed, press_age=press_age)

    @event
    def _on_move(self, state: State) -> None:
        if state.phase is Phase.PLAYBACK and not state.paused:
            self._too_soon = False
        if state.running:
            self._record(state.moves, "", score=state.score)

    @event
    def _on_end(self, state: State) -> bool:
        """Keep the game, and say whether to celebrate it."""
        ending, step = str(state.ending), len(state.presses)
        if not (self._record(state.moves, ending, score=state.score, step=step) and self.game):
            return False
        beat = None if self.is_replay else self.bar.link.beat
        beats_friend = beat is not None and state.score > beat
        is_best = self.services.log.history.is_best(self.game)
        return bool(state.ending is Ending.WON or state.winner or beats_friend or is_best)
