"""Each of Simon's modes, played on a fake clock."""

import pytest

from simon_core.simon import COLOR_SOUNDS, SPEED, Color
from simon_core.simon.game import Ending, Phase
from simon_core.simon.modes import MODES, SHORTEST_FLASH_PERIOD, SPEEDS, Mode, Setup, Tempo
from simon_core.simon.playback import BUZZ_HERTZ
from tests.core.players import A_MINUTE, FAST, SLOW
from tests.core.seeded_games import SimonPlayer

LEAD_IN, LIGHT = 3 * SPEED, [SPEED, SPEED // 5]


@pytest.fixture
def simon(clock):
    return SimonPlayer(clock)


def test_the_speeds_are_those_that_links_and_records_name():
    """Only this test pins the speeds. A link that names one that has gone gets a notice."""
    assert (SPEED, SPEEDS) == (500, (700, 500, 300))


def test_standard_is_the_default_and_waits_three_beats_then_a_beat_and_a_fifth_a_color(simon):
    simon.begin()
    simon.win(2)
    assert simon.watch("wait") == [LEAD_IN, *LIGHT * 3]


@pytest.mark.parametrize("speed", [SLOW, FAST])
@pytest.mark.parametrize("mode", ["standard", "quick", "reverse", "practice", "by-ear"])
def test_the_player_can_choose_another_speed(simon, mode, speed):
    simon.begin(mode, speed)
    lead_in, lit, gap = simon.watch("wait")
    assert (lead_in, lit, gap) == (3 * speed, max(speed, SHORTEST_FLASH_PERIOD - gap), speed // 5)


@pytest.mark.parametrize("mode", ["standard", "quick", "reverse", "practice", "by-ear", "add-one"])
def test_these_modes_have_no_time_limit_and_no_goal(simon, mode):
    simon.begin(mode)
    simon.clock.advance(60 * A_MINUTE)
    assert simon.state.phase is Phase.REPEATING
    assert simon.state.mode.goal is None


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
        assert simon.watch("wait") == [LEAD_IN, *LIGHT * 2]
        assert (simon.state.sequence, simon.state.level, simon.state.missed) == (sequence, 1, None)
    assert simon.ended == []


def test_by_ear_plays_tones_and_no_lights_until_the_game_is_watched_again(simon):
    simon.begin("by-ear")
    simon.watch()
    (color,) = simon.state.sequence
    assert (simon.stage.asked("beep"), simon.stage.asked("light")) == ([COLOR_SOUNDS[color]], [])
    simon.miss()
    simon.watch_again()
    simon.watch()
    assert simon.stage.asked("light") == [color]


@pytest.mark.parametrize(("original_tempo", "fastest"), [(False, 290), (True, 220)])
def test_1978_quickens_after_lengths_5_and_13(simon, original_tempo, fastest):
    simon.begin("1978", speed=SLOW, skill=20, original_tempo=original_tempo)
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
    simon.begin("add-one", speed=FAST)
    assert simon.watch("wait") == [LEAD_IN, *LIGHT]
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
    ranked = {Setup(mode, 300, 14).variant: MODES[mode].ranked for mode in MODES}
    assert ranked == ranked | {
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
