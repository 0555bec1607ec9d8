"""Each of Simon's modes, played through the controller on a fake clock."""

import pytest

from simon_core.simon import COLOR_SOUNDS, SPEED, Color
from simon_core.simon.game import Ending, Phase, State
from simon_core.simon.modes import MODES, SPEEDS, Mode, Setup, Tempo
from simon_core.simon.playback import BUZZ_HERTZ
from tests.core.players import A_MINUTE, SimonPlayer


@pytest.fixture
def simon(clock):
    return SimonPlayer(clock)


def test_standard_is_the_default_and_waits_three_beats_then_a_beat_and_a_fifth_a_color(simon):
    simon.begin()
    simon.win(2)
    assert SPEED == 500
    assert simon.watch("wait") == [SPEED * 3, *[SPEED, SPEED / 5] * 3]


@pytest.mark.parametrize(("speed", "waits"), [(700, [2100, 700, 140]), (300, [900, 300, 60])])
@pytest.mark.parametrize("mode", ["standard", "quick", "reverse", "practice", "by-ear"])
def test_the_player_can_choose_another_speed(simon, mode, speed, waits):
    simon.begin(mode, speed)
    assert simon.watch("wait") == waits


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "1978"])
def test_only_1978_has_a_time_limit_or_a_goal(simon, mode):
    simon.begin(mode)
    simon.clock.advance(60 * A_MINUTE)
    assert simon.state.phase is Phase.REPEATING
    assert simon.state.mode.goal is None


def test_reverse_plays_forwards_and_is_repeated_backwards(simon):
    simon.begin("reverse", seed="back")
    simon.win(2)
    simon.watch()
    first, second, third = simon.stage.asked("light")[-3:]
    assert (first, second, third) == simon.state.sequence and first != third
    for color in third, second, first:
        simon.press(color)
    assert simon.state.level == 3


def test_in_reverse_the_pad_that_was_due_is_counted_from_the_end(simon):
    simon.begin("reverse", seed="back")
    simon.win(2)
    simon.watch()
    first, _, third = simon.state.sequence
    simon.press(first)
    assert (simon.state.ending, simon.state.missed) == (Ending.MISTAKE, third)


def test_in_practice_every_mistake_buzzes_and_replays_the_round(simon):
    simon.begin("practice")
    simon.win(1)
    simon.watch()
    sequence = simon.state.sequence
    for mistakes in 1, 2:
        simon.press(sequence[0])
        due = simon.miss()
        assert (simon.state.missed, simon.state.presses) == (due, ())
        assert simon.stage.asked("beep").count(BUZZ_HERTZ) == mistakes
        assert simon.watch("wait") == [1500, 500, 100, 500, 100]
        assert (simon.state.sequence, simon.state.level, simon.state.missed) == (sequence, 1, None)
    assert simon.ended == []


def test_in_practice_the_player_can_ask_for_a_replay(simon):
    simon.begin("practice")
    simon.win(1)
    simon.watch()
    simon.press(simon.state.sequence[0])
    simon.replay()
    assert simon.watch("wait") == [1500, 500, 100, 500, 100]
    simon.win()
    assert simon.state.level == 2
    assert BUZZ_HERTZ not in simon.stage.asked("beep")


def test_only_stop_ends_practice_and_it_is_no_failure_even_after_a_mistake(simon):
    simon.begin("practice")
    simon.win(2)
    simon.watch()
    simon.miss()
    simon.stop()
    assert [(end.ending, end.score, end.missed) for end in simon.ended] == [
        (Ending.STOPPED, 2, None)
    ]


def test_by_ear_plays_tones_and_no_lights_until_the_game_is_watched_again(simon):
    simon.begin("by-ear")
    simon.watch()
    (color,) = simon.state.sequence
    assert (simon.stage.asked("beep"), simon.stage.asked("light")) == ([COLOR_SOUNDS[color]], [])
    simon.miss()
    simon.replay()
    simon.watch()
    assert simon.stage.asked("light") == [color]


def test_by_ear_the_four_tones_can_be_tried_first(simon):
    simon.show(State(Setup("by-ear").rules()))
    waiting = simon.state
    for color in Color:
        simon.press(color)
    assert simon.stage.asked("beep") == [415, 310, 252, 209]
    assert simon.state is waiting


@pytest.mark.parametrize(("original_tempo", "fastest"), [(False, 290), (True, 220)])
def test_1978_quickens_after_lengths_5_and_13(simon, original_tempo, fastest):
    simon.begin("1978", speed=700, skill=20, original_tempo=original_tempo)
    for length, lit in enumerate([420] * 5 + [320] * 8 + [fastest] * 2, start=1):
        assert simon.watch("wait") == [800, *[lit, 50] * length]
        simon.win()


def test_in_1978_each_press_has_3_seconds(simon):
    simon.begin("1978")
    simon.win(1)
    simon.watch()
    first, second = simon.state.sequence
    simon.clock.advance(2999)
    simon.press(first)
    simon.clock.advance(2999)
    assert simon.state.running
    simon.clock.advance(1)
    assert [(end.ending, end.score, end.missed) for end in simon.ended] == [
        (Ending.TIMEOUT, 1, second)
    ]
    assert simon.stage.asked("beep")[-1] == BUZZ_HERTZ


def test_in_1978_a_pause_stops_the_time_limit_and_a_return_gives_all_of_it_back(simon):
    simon.begin("1978")
    simon.watch()
    simon.clock.advance(2000)
    simon.pause(paused=True)
    simon.clock.advance(A_MINUTE)
    simon.pause(paused=False)
    simon.watch()
    simon.clock.advance(2999)
    assert simon.state.running
    simon.clock.advance(1)
    assert simon.state.ending is Ending.TIMEOUT


@pytest.mark.parametrize("skill", [8, 14, 20, 31])
def test_1978_is_won_at_its_skill_level(simon, skill):
    simon.begin("1978", skill=skill)
    simon.win(skill - 1)
    assert simon.state.running
    simon.win(1)
    (end,) = simon.ended
    assert (end.ending, end.score, len(end.sequence)) == (Ending.WON, skill, skill)
    assert end.phase is Phase.OVER


def test_in_add_one_simon_gives_the_first_color_and_the_players_the_rest(simon):
    simon.begin("add-one", speed=300)
    assert simon.watch("wait") == [1500, 500, 100]
    (first,) = simon.state.sequence
    for added in Color.BLUE, Color.BLUE, Color.RED:
        simon.clock.advance(500)
        for color in simon.state.sequence:
            simon.press(color)
        assert simon.state.phase is Phase.ADDING
        simon.press(added)
        assert simon.state.phase is Phase.REPEATING
    simon.miss()
    simon.clock.advance(A_MINUTE)
    assert simon.state.sequence == (first, Color.BLUE, Color.BLUE, Color.RED)
    assert (simon.state.ending, simon.state.score) == (Ending.MISTAKE, 4)
    assert simon.stage.asked("light") == [first]


@pytest.mark.parametrize("mode", MODES)
def test_no_playback_flashes_more_than_three_times_in_a_second(mode):
    for speed in SPEEDS:
        tempos = map(Setup(mode, speed).rules().tempo, range(1, 100))
        assert all(3 * (tempo.lit + tempo.gap) > 1000 for tempo in tempos)


def test_a_variant_names_the_mode_and_the_one_choice_that_matters_in_it():
    assert {Setup(mode, 300, 14).variant: MODES[mode].ranked for mode in MODES} == {
        "standard/300": True,
        "quick/300": True,
        "reverse/300": True,
        "practice/300": False,
        "by-ear/300": True,
        "1978/14": True,
        "add-one": False,
    }


def test_a_row_keeps_each_policy_that_is_not_the_players_choice(monkeypatch):
    slow = Tempo(900, 800, 100)
    monkeypatch.setitem(MODES, "to ten", Mode(goal=10))
    monkeypatch.setitem(MODES, "slow", Mode(tempos=((1, slow),), choice=None))
    to_ten = Setup("to ten", 700, 14).rules()
    assert (to_ten.goal, to_ten.tempo(1).lit) == (10, 700)
    assert Setup("slow", 300, 14).rules() == MODES["slow"]
