"""Simon's screen: it turns presses into the table's events, and performs each new scene."""

from dataclasses import replace
from random import Random

from simon_core.challenges.links import NO_LINK, Link
from simon_core.challenges.seeds import seeded
from simon_core.presenters import scenes
from simon_core.presenters.common import common_view, outcome_of
from simon_core.presenters.game import GamePresenter, event
from simon_core.presenters.scenes import Event, Scene, Signal
from simon_core.presenters.services import Services
from simon_core.presenters.simon_views import Light, Lobby, Playing, Result, SimonView, picture_of
from simon_core.presenters.slips import Press, is_double_press
from simon_core.presenters.standings import Rival, friends_in
from simon_core.records.game import DAILY_SETUPS, AnySetup, Game
from simon_core.simon import Color
from simon_core.simon import game as rules
from simon_core.simon.game import Ending, Phase, State
from simon_core.simon.modes import Mode, Setup
from simon_core.simon.performer import Performer, Rule
from simon_core.simon.playback import Stage

# The letters go by their place on the keyboard, which is that of the pads.
PAD_KEYS = dict(zip([*"1234", "KeyQ", "KeyW", "KeyA", "KeyS"], [*Color] * 2, strict=True))


class SimonPresenter(GamePresenter[SimonView, State]):
    kind = "simon"
    waits_for_continue = True

    def __init__(self, services: Services, stage: Stage) -> None:
        super().__init__(services)
        self._performer = Performer(stage, self._on_timer)
        self._too_soon = False  # A pad was pressed during this round's playback.
        self._last_presses: dict[Color, tuple[Press, int]] = {}  # Each with its player.
        self._best_before = 0  # The best would rise with the game in play, so show this one.
        self._mistake: tuple[Light, ...] = ()  # The run at the last mistake in practice.
        self._was_audible = services.sound.is_on

    @property
    def state(self) -> State:
        """As the player sees it. A stopped game shows nothing of its sequence."""
        match self.scene:
            case scenes.Lobby():
                return State(self._mode)
            case scenes.Stopped(attempt):
                return State(self._mode, level=attempt.game.score)
            case scenes.Waiting(attempt):
                return rules.pause(attempt.state, paused=True)
        state: State = self.scene.attempt.state
        return state

    def view(self) -> SimonView:
        state, game, setup = self.state, self.game, self._setup_of(self.game)
        history = self.services.log.history
        best = history.best(self.kind, setup.variant)
        if game and not self.playing:
            outcome = outcome_of(self, game, is_won=state.is_won)
            common = common_view(self, setup.variant, outcome)
            return Result(state, setup, common, best, outcome, picture_of(state))
        common = common_view(self, setup.variant, is_link_page=self.link.is_challenge)
        needs_sound = not (state.mode.lights or self.services.sound.is_on)
        if not game:
            day, today = common.title.day, self.services.clock.today()
            can_beat_best = self.link.seed is None or (day and day >= today)
            is_begun = bool(history.counted_at(self.kind, setup.variant, self.link.seed))
            return Lobby(state, setup, common, best if can_beat_best else 0, needs_sound, is_begun)
        best = self._best_before if scenes.stored_game(self.scene) and game.is_ranked else 0
        run = self._mistake if len(self._mistake) == len(state.sequence) else ()
        waits = isinstance(self.scene, scenes.Waiting)
        return Playing(state, setup, common, best, needs_sound, self._too_soon, waits, run)

    # A game

    @event
    def start(self) -> Event | None:
        """The hub was pressed. It starts a game, or goes on with one that is waiting."""
        self.services.notices.clear()
        if self.playing:
            return Signal.CONTINUE if isinstance(self.scene, scenes.Waiting) else None
        self._leave_ending()
        return self._start(self._new_game(self._setup_of(None), self.link.seed))

    @event
    def start_early(self, choice: str, press_age: float) -> Event | None:
        if self.game:  # Neither a notice nor an ending that a link has opened may go unseen.
            return None
        return self._start(self._new_game(self._setup_of(None), self.link.seed), press_age)

    @event
    def press(self, color: Color, how: Press = Press()) -> Event | None:
        state = self.state
        last, player = self._last_presses.get(color, (Press(), 0))
        turn_has_passed = player != state.players[0]
        if is_double_press(how, last, is_due=color is state.due, turn_has_passed=turn_has_passed):
            return None
        if not state.running:
            self._press_outside_game(color)
        elif state.takes_presses:
            self._performer.answer(color)  # At once, since storing the move takes a moment.
            self._last_presses[color] = how, state.players[0]
        self._too_soon = state.phase is Phase.PLAYBACK and not state.paused
        if self.is_practicing and state.due not in (None, color):
            self._mistake = picture_of(replace(state, missed=state.due, ending=Ending.MISTAKE))
        return self._move(lambda state, rng: rules.press(state, color, rng))

    def take_key(self, key: str, time: float) -> bool:
        if key in PAD_KEYS:
            self.press(PAD_KEYS[key], Press("key", time))
        return key in PAD_KEYS

    @event
    def _on_timer(self, rule: Rule) -> Event | None:
        return self._move(lambda state, _: rule(state))

    @event
    def pause(self, *, paused: bool) -> Event | None:
        return self._move(lambda state, _: rules.pause(state, paused=paused))

    @event
    def hide(self) -> Event | None:
        """Safari starts audio only inside a press, so a game must not go on by itself."""
        if not (self.playing and self.attempt):
            return Signal.STOP  # This silences whatever still plays after a game.
        state = rules.restart_round(rules.pause(self.state, paused=False))
        return scenes.Hide(self.attempt._replace(state=state))

    @event
    def stop(self) -> Event | None:
        return Signal.STOP

    @event
    def leave(self) -> Event | None:
        return Signal.LEAVE

    # An ending

    @event
    def watch_again(self) -> Event | None:
        """Play the sequence again: after a game, or in one that forgives mistakes."""
        if isinstance(self.scene, scenes.Over) and self.state.phase is Phase.OVER:
            state = rules.show_again(replace(self.state, mode=self._mode))
            return scenes.Watch(self.scene.attempt._replace(state=state))
        return self._move(lambda state, _: rules.show_again(state))

    @event
    def practice(self) -> Event | None:
        """Go on from the miss, with mistakes forgiven."""
        if self.playing or not (self.attempt and self.state.can_practice):
            return None
        mode = replace(self._mode, forgiving=True, time_limit=None, goal=None)
        game, rng = self.attempt.game, seeded(self.attempt.game.seed)
        state = rules.start(State(mode), mode, rng, game.move_list)
        return scenes.Practice(self.attempt._replace(state=state, rng=rng))

    @event
    def close_result(self) -> Event | None:
        if self.playing:
            return None
        self._leave_ending()
        return Signal.CLOSE

    def skip_celebration(self) -> None:
        self._performer.skip_celebration()

    # The settings

    @event
    def choose(self, name: str, value: object) -> Event | None:
        """Change one setting, and leave any link or ending.

        The dialog may have shown a link's mode. A speed or level that is chosen there is meant
        for that mode, so the address keeps it.
        """
        mode = self._setup_of(self.game).mode
        keeps_mode = name != "mode" and mode != self.services.preferences.current.mode
        self.services.preferences.change(**{name: value})
        if name == "original_tempo":
            return None
        self._select(Link({"mode": mode}) if keeps_mode else NO_LINK)
        return Signal.CLOSE

    @event
    def refresh(self) -> Event | None:
        """The settings or the records have changed. As for any event, `handle` takes the news."""
        state, is_audible = self.state, self.services.sound.is_on
        turned_on, self._was_audible = is_audible and not self._was_audible, is_audible
        # Fast flashes can cause seizures, so a game stops once Original top speed is turned off.
        if state.mode.tempos != self._mode.tempos:
            return Signal.STOP
        if turned_on and state.running and not state.mode.lights:  # Its tones were never heard.
            return self._move(lambda state, _: rules.restart_round(state))
        return None

    # What each scene sounds and looks like

    def _perform(self, before: Scene, happened: Event) -> None:
        state, performer = self.state, self._performer
        if isinstance(happened, scenes.Play | scenes.Replay | scenes.Practice):
            variant = self._setup_of(self.game).variant
            self._best_before = self.services.log.history.best(self.kind, variant)
            self._mistake, self._last_presses = (), {}
        match before, happened:
            case _, scenes.Play(press_age=press_age):
                self._play(press_age)
            case _, scenes.Replay() | scenes.Practice() | scenes.Watch() | Signal.CONTINUE:
                self._play()
            case scenes.Playing(old) | scenes.Practicing(old), scenes.Move():
                performer.follow(old.state, state, celebrates=self._celebrates())
            case _:
                performer.rest()

    def _play(self, press_age: float = 0) -> None:
        self._too_soon = False
        # The first tone comes after a wait, but audio can only be started inside a press.
        self.services.sound.prepare()
        self._performer.play(self.state, press_age)

    def _celebrates(self) -> bool:
        if not (isinstance(self.scene, scenes.Over) and (game := self.game)):
            return False
        friends = friends_in(self.services.log, self.kind, game.variant, game.seed, self.link)
        leads = [Rival(friend, game).lead for friend in friends]
        beats_friends = scenes.stored_game(self.scene) is not None and set(leads) == {1}
        return self.state.is_won or beats_friends or self.services.log.history.is_best(game)

    def _press_outside_game(self, color: Color) -> None:
        if self.state.takes_presses:  # The player is learning the tones of a mode without lights.
            self.services.sound.prepare()
            self._performer.try_tone(color)
        elif self.state.phase is Phase.IDLE:
            self._performer.nudge()

    def _leave_ending(self) -> None:
        """The link is left behind, and the mode that was played stays."""
        if self.game:
            played, own = self._setup_of(self.game), self.services.preferences.current.simon
            is_own = played.parameters == own.parameters
            self._select(NO_LINK if is_own else Link(played.parameters))

    # Between the record and the rules

    @property
    def _mode(self) -> Mode:
        return self._setup_of(self.game).rules()

    def _setup_of(self, game: Game | None) -> Setup:
        """What a link leaves out is the player's own choice, unless a seed must mean one game."""
        own, link = self.services.preferences.current.simon, self.link
        if game and isinstance(played := game.setup, Setup):
            return replace(played, original_tempo=own.original_tempo)
        base = own if link.seed is None else Setup(original_tempo=own.original_tempo)
        return replace(base, **link.options)

    def _daily_setup(self) -> AnySetup:
        return DAILY_SETUPS[self.kind]

    def _running_state(self, game: Game, rng: Random) -> State:
        mode = self._setup_of(game).rules()
        return rules.start(State(mode), mode, rng, game.move_list)

    def _final_state(self, game: Game, rng: Random) -> State:
        mode = self._setup_of(game).rules()
        if not game.is_whole:
            return State(mode, level=game.score)
        return rules.finished(mode, rng, game.move_list, Ending(game.ending), game.step)

    def _record_of(self, game: Game, state: State) -> Game:
        moves = ",".join(state.moves)
        if state.ending:
            ending, step = str(state.ending), len(state.presses)
            return game._replace(moves=moves, score=state.score, ending=ending, step=step)
        return game._replace(moves=moves, score=state.score) if moves else game
