"""Hypothesis plays both games in any order of moves, beside a plain count of the score."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from simon_core.rgb.difficulties import DIFFICULTIES
from simon_core.rgb.vision import VISIONS
from simon_core.simon import Color
from simon_core.simon.game import Ending, Phase
from simon_core.simon.modes import MODES, PLAYERS, SPEEDS, Setup
from tests.core.fakes import FakeClock
from tests.core.seeded_games import RgbPlayer, SimonPlayer

SEEDS = st.sampled_from("abcdefgh")
SETUPS = st.builds(
    Setup,
    st.sampled_from(list(MODES)),
    st.sampled_from(SPEEDS),
    players=st.sampled_from(PLAYERS),
)


class Machine(RuleBasedStateMachine):
    """What holds for both games."""

    def __init__(self, player):
        super().__init__()
        self.clock = FakeClock().__enter__()
        self.player = player(self.clock)
        self.rounds_won = []  # in each game that was started

    @property
    def state(self):
        return self.player.state

    def teardown(self):
        self.clock.__exit__()

    @rule(milliseconds=st.sampled_from([1, 499, 900, 1600, 3000]))
    def wait(self, milliseconds):
        self.clock.advance(milliseconds)

    @invariant()
    def the_screen_shows_the_state(self):
        assert self.player.view == self.player.presenter.view()

    @invariant()
    def at_most_one_task_keeps_time(self):
        self.clock.advance(0)
        assert self.clock.running_tasks <= 1

    def set_aside(self):
        """A game that is set aside does not end."""
        if self.state.running:
            self.rounds_won.pop()
            self.player.set_aside()

    def games(self):
        """Each game that has ended, once, and the one that is running."""
        return self.player.ended + [self.state] * self.state.running


class SimonMachine(Machine):
    def __init__(self):
        super().__init__(SimonPlayer)

    @initialize(setup=SETUPS, seed=SEEDS)
    def open_the_page(self, setup, seed):
        self.start(setup, seed)

    @rule(setup=SETUPS, seed=SEEDS)
    def start(self, setup, seed):
        if not self.state.running:
            self.rounds_won.append(0)
        self.player.pause(paused=False)
        self.player.begin(**vars(setup), seed=seed)

    @rule(setup=SETUPS)
    def choose_a_mode(self, setup):
        if not self.state.running:
            self.player.choose("mode", setup.mode)

    @rule(color=st.sampled_from(Color))
    def press(self, color):
        if self.state.mode.player_extends and self.state.phase is Phase.REPEATING:
            self.clock.advance(500)  # This is no double tap.
        before = self.state
        self.player.press(color)
        if before.paused or before.phase not in (Phase.REPEATING, Phase.ADDING):
            assert self.state == before
            return
        assert self.state.sequence[: len(before.sequence)] == before.sequence
        to_go = before.expected[len(before.presses) :]
        if before.phase is Phase.REPEATING and color != to_go[0]:
            goes_on = before.mode.forgiving or len(before.players) > 2
            assert (self.state.missed, self.state.running) == (to_go[0], goes_on)
        elif len(to_go) == (0 if before.mode.player_extends else 1):
            self.rounds_won[-1] += 1

    @precondition(lambda self: self.state.running)
    @rule(rounds=st.integers(1, 5))
    def play_well(self, rounds):
        self.player.pause(paused=False)
        target = self.state.level + rounds
        while self.state.running and self.state.level < target:
            self.player.watch()
            self.press((*self.state.expected, Color.BLUE)[len(self.state.presses)])
        assert self.state.level == target or self.state.ending is Ending.WON

    @rule()
    def replay(self):
        self.player.watch_again()

    @rule(paused=st.booleans())
    def pause(self, paused):
        self.player.pause(paused=paused)

    @rule()
    def stop(self):
        self.set_aside()
        self.player.stop()
        self.clock.advance(0)
        assert not self.state.running and self.clock.running_tasks == 0

    @invariant()
    def no_score_is_lost_or_doubled(self):
        assert [game.level for game in self.games()] == self.rounds_won

    @invariant()
    def the_sequence_is_one_longer_than_the_level_until_the_game_is_won(self):
        if self.state.phase is not Phase.IDLE:
            won = self.state.ending is Ending.WON
            assert len(self.state.sequence) == self.state.level + (not won)

    @invariant()
    def no_light_sticks_and_no_playback_stalls(self):
        self.clock.advance(0)
        if self.state.phase in (Phase.PLAYBACK, Phase.REVIEW) and not self.state.paused:
            assert len(self.player.stage.lit) <= self.clock.running_tasks == 1
        else:
            assert not self.player.stage.lit


class RgbMachine(Machine):
    GAMES = {
        "difficulty": st.sampled_from(list(DIFFICULTIES)),
        "vision": st.sampled_from(VISIONS),
        "seed": SEEDS,
    }

    def __init__(self):
        super().__init__(RgbPlayer)
        self.takes_picks_from = 0

    @initialize(**GAMES)
    def open_the_page(self, **game):
        self.start(**game)

    @rule(**GAMES)
    def start(self, **game):
        if not self.state.running:
            self.rounds_won.append(0)
            self.takes_picks_from = self.clock.now + 500
        self.player.begin(**game)

    @rule(index=st.integers(-1, 9))
    def pick(self, index):
        before = self.state
        self.player.pick(index)
        too_soon = self.clock.now < self.takes_picks_from
        if too_soon or not before.running or not 0 <= index < len(before.choices):
            assert self.state == before
        elif before.choices[index] == before.answer:
            self.rounds_won[-1] += 1
            self.takes_picks_from = self.clock.now + 500
        else:
            assert (self.state.running, self.state.picked) == (False, before.choices[index])

    @precondition(lambda self: self.state.running)
    @rule(milliseconds=st.sampled_from([500, 499]))
    def pick_well(self, milliseconds):
        self.clock.advance(milliseconds)
        self.pick(self.player.right)

    @rule()
    def leave(self):
        self.player.leave()
        self.takes_picks_from = self.clock.now
        self.clock.advance(0)
        assert self.clock.running_tasks == 0

    @rule()
    def stop(self):
        self.set_aside()
        assert not self.state.running

    @invariant()
    def no_score_is_lost_or_doubled(self):
        assert [game.score for game in self.games()] == self.rounds_won

    @invariant()
    def a_round_holds_its_answer_once(self):
        if self.state.running:
            assert self.state.choices.count(self.state.answer) == 1
            assert len(self.state.choices) == DIFFICULTIES[self.state.mode.name].choices


TestSimon = SimonMachine.TestCase
TestSimon.settings = settings(max_examples=30, stateful_step_count=40)
TestRgb = RgbMachine.TestCase
TestRgb.settings = settings(max_examples=15, stateful_step_count=40)
