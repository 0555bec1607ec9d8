"""What a game of Simon does to the stage, and when: playing, stopping, pausing, restarting."""

import pytest

from simon_core.simon import COLOR_SOUNDS, SPEED, Color
from simon_core.simon.game import Ending, Phase
from tests.core.players import A_MINUTE, MID_FLASH
from tests.core.seeded_games import SimonPlayer

LEAD_IN, GAP = 3 * SPEED, SPEED // 5
TURN = LEAD_IN + SPEED + GAP  # When the first playback is over.


@pytest.fixture
def simon(clock):
    return SimonPlayer(clock)


def test_before_a_game_the_pads_only_point_to_start(simon):
    simon.stage.log.clear()
    simon.press(Color.GREEN)
    simon.watch_again()
    assert (simon.stage.log, simon.states) == ([(0, "nudge")], [])


def test_a_round_from_the_press_of_start_to_the_players_turn(simon):
    simon.begin()
    simon.clock.advance(TURN - 1)
    assert [state.phase for state in simon.states] == [Phase.PLAYBACK]
    simon.clock.advance(1)
    assert [state.phase for state in simon.states] == [Phase.PLAYBACK, Phase.REPEATING]
    (color,) = simon.state.sequence
    assert simon.stage.log == [
        (0, "hush"),
        (0, "cue"),
        (0, "wait", LEAD_IN),
        (LEAD_IN, "light", color),
        (LEAD_IN, "beep", COLOR_SOUNDS[color], SPEED),
        (LEAD_IN, "say", color),
        (LEAD_IN, "wait", SPEED),
        (TURN - GAP, "dim", color),
        (TURN - GAP, "wait", GAP),
        (TURN, "cue"),
    ]


def test_a_press_during_playback_is_not_heard_and_does_not_disturb_it(simon):
    simon.begin()
    simon.clock.advance(MID_FLASH)
    simon.stage.log.clear()
    simon.press(Color.GREEN)
    simon.begin(seed="another")
    simon.watch_again()
    assert simon.stage.log == []
    simon.win(3)

    undisturbed = SimonPlayer(simon.clock)
    undisturbed.begin()
    undisturbed.win(3)
    undisturbed.watch()
    assert simon.state == undisturbed.state


def test_the_last_press_of_a_round_sounds_and_flashes_in_full(simon):
    simon.begin()
    simon.watch()
    (color,) = simon.state.sequence
    simon.stage.log.clear()
    simon.press(color)
    assert simon.stage.log == [
        (TURN, "beep", COLOR_SOUNDS[color], 220),
        (TURN, "flash", color, 220),
        (TURN, "cue"),
    ]


def test_a_mistake_buzzes_once_and_ends_the_game_once(simon):
    simon.begin()
    simon.win(3)
    simon.watch()
    simon.miss()
    assert [entry[1:] for entry in simon.stage.log[-2:]] == [("beep", 42, 900), ("jolt",)]

    simon.watch_again()
    simon.watch()
    simon.stop()
    assert simon.stage.asked("beep").count(42) == 1
    assert [(end.ending, end.score) for end in simon.ended] == [(Ending.MISTAKE, 3)]


@pytest.mark.parametrize(
    ("waited", "lead_in"),
    [(400.4, LEAD_IN - 400), (LEAD_IN - 1, 1), (LEAD_IN, SPEED), (A_MINUTE, SPEED)],
)
def test_the_first_lead_in_counts_from_the_press_that_lets_the_game_go(simon, waited, lead_in):
    simon.start_early("", waited)
    assert simon.watch("wait") == [lead_in, SPEED, GAP]
    simon.win()
    assert simon.watch("wait")[0] == LEAD_IN


@pytest.mark.parametrize("mode", ["standard", "1978"])
@pytest.mark.parametrize("moment", [0, 1000, MID_FLASH, TURN - 50, 4000])
def test_no_light_tone_or_timer_of_an_old_game_reaches_a_new_one(simon, mode, moment):
    simon.begin(mode, seed="old")
    simon.clock.advance(moment)
    simon.set_aside()
    simon.begin(seed="new")
    fresh = SimonPlayer(simon.clock)
    fresh.begin(seed="new")
    simon.clock.advance(0)
    assert simon.stage.lit == set()

    simon.stage.log.clear()
    fresh.stage.log.clear()
    simon.clock.advance(A_MINUTE)
    assert (simon.stage.log, simon.state) == (fresh.stage.log, fresh.state)


def test_an_interrupted_playback_starts_again_on_return(simon):
    simon.begin()
    simon.win(1)
    simon.clock.advance(MID_FLASH)
    simon.pause(paused=True)
    assert simon.stage.log[-1][1] == "hush" and simon.states[-1].paused
    simon.clock.advance(A_MINUTE)
    assert (simon.stage.lit, simon.state.phase) == (set(), Phase.PLAYBACK)
    simon.pause(paused=False)
    assert simon.watch("wait") == [LEAD_IN, SPEED, GAP, SPEED, GAP]


@pytest.mark.parametrize("mode", ["standard", "quick", "add-one"])
def test_a_pause_on_the_players_turn_plays_the_whole_round_again(simon, mode):
    simon.begin(mode)
    simon.win(2)
    simon.watch()
    sequence = simon.state.sequence
    simon.press(sequence[0])
    simon.pause(paused=True)
    simon.press(sequence[1])
    simon.pause(paused=False)
    assert tuple(simon.watch()) == sequence
    for color in sequence:
        simon.press(color)
    assert simon.state.running and simon.state.missed is None


def test_a_finished_game_can_be_watched_again_and_stays_as_it_ended(simon):
    simon.begin()
    simon.win(2)
    simon.miss()
    over = simon.state
    simon.stage.log.clear()
    simon.watch_again()
    assert simon.watch("wait") == [LEAD_IN, *[SPEED, GAP] * 3]
    assert tuple(simon.stage.asked("light")) == over.sequence

    simon.watch_again()
    simon.clock.advance(MID_FLASH)
    simon.stop()
    simon.clock.advance(0)
    assert (simon.state, simon.ended, simon.stage.lit) == (over, [over], set())


def test_a_score_is_stored_even_if_drawing_the_end_fails(simon):
    simon.begin("1978")
    simon.win(2)
    simon.watch()
    simon.presenter.draw = lambda *_: 1 / 0
    with pytest.raises(ZeroDivisionError):
        simon.clock.advance(A_MINUTE)
    assert simon.page.browser.games("score", "ending") == [(2, "timeout")]


def test_a_failure_in_playback_reaches_the_loop_and_leaves_the_light_off(simon):
    def beep(*_):
        raise RuntimeError("cannot beep")

    simon.stage.beep = beep
    simon.begin()
    with pytest.raises(RuntimeError, match="cannot beep"):
        simon.watch()
    assert simon.stage.asked("light") and not simon.stage.lit
