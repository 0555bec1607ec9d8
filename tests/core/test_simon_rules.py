"""Simon's rules, as moves from state to state, with no clock."""

from dataclasses import replace

import pytest

from simon_core.simon import (
    COLOR_SOUNDS,
    Color,
    game,
    get_random_color,
    match_sequence,
    match_sequence_position,
)
from simon_core.simon.game import Ending, Phase, State
from simon_core.simon.modes import Mode

GREEN, RED, YELLOW, BLUE = Color


class Draws:
    def __init__(self, *values):
        self.random = iter(values).__next__


def turn(*sequence):
    return State(Mode(), Phase.REPEATING, sequence, level=len(sequence) - 1)


def test_the_tones_are_those_of_the_1978_console():
    """Only this test pins the tones. If you have changed them, change it too."""
    assert COLOR_SOUNDS == {"green": 415, "red": 310, "yellow": 252, "blue": 209}


def test_each_color_has_a_quarter_of_the_draws():
    draws = Draws(0, 0.249, 0.25, 0.499, 0.5, 0.749, 0.75, 1 - 2**-53)
    colors = [get_random_color(draws) for _ in range(8)]
    assert colors == [GREEN, GREEN, RED, RED, YELLOW, YELLOW, BLUE, BLUE]


@pytest.mark.parametrize(
    ("presses", "latest_is_right", "whole"),
    [
        ([], True, False),
        ([GREEN], True, False),
        ([RED], False, False),
        ([GREEN, RED], True, True),
        ([GREEN, GREEN], False, False),
        ([BLUE, RED], True, False),
        ([GREEN, RED, RED], False, False),
    ],
)
def test_presses_are_judged_against_green_then_red(presses, latest_is_right, whole):
    assert match_sequence_position((GREEN, RED), presses) is latest_is_right
    assert match_sequence((GREEN, RED), presses) is whole


def test_a_game_starts_at_level_0_with_one_color_to_watch():
    state = game.start(State(Mode()), Mode(), Draws(0.3))
    assert state == State(Mode(), Phase.PLAYBACK, (RED,), level=0)
    assert state.running and not state.takes_presses
    assert game.end_playback(state).takes_presses


def test_half_a_sequence_leaves_the_level_and_the_rest_raises_it():
    half = game.press(turn(GREEN, RED), GREEN, Draws())
    assert (half.phase, half.level, half.presses) == (Phase.REPEATING, 1, (GREEN,))

    whole = game.press(half, RED, Draws(0.9))
    assert whole == State(Mode(), Phase.PLAYBACK, (GREEN, RED, BLUE), level=2, moves=("blue",))


def test_a_wrong_press_ends_the_game_at_the_level_reached_and_names_what_was_due():
    state = game.press(game.press(turn(GREEN, RED), GREEN, Draws()), BLUE, Draws())
    assert (state.phase, state.ending, state.missed) == (Phase.OVER, Ending.MISTAKE, RED)
    assert state.score == state.level == 1


def test_the_next_game_starts_clean():
    lost = game.press(turn(GREEN, RED), BLUE, Draws())
    assert game.start(lost, Mode(), Draws(0.6)) == State(Mode(), Phase.PLAYBACK, (YELLOW,))


MOVES = {
    "start": lambda state: game.start(state, Mode(), Draws(0)),
    "end_playback": game.end_playback,
    "press": lambda state: game.press(state, GREEN, Draws(0)),
    "time_out": game.time_out,
    "replay": game.show_again,
    "resume": lambda state: game.pause(state, paused=False),
}


@pytest.mark.parametrize(
    ("phase", "taken"),
    [
        (Phase.IDLE, {"start"}),
        (Phase.PLAYBACK, {"end_playback"}),
        (Phase.REPEATING, {"press", "time_out"}),
        (Phase.ADDING, {"press"}),
        (Phase.OVER, {"start", "replay"}),
        (Phase.REVIEW, {"start", "end_playback"}),
    ],
)
def test_a_move_that_the_phase_does_not_take_returns_the_same_state(phase, taken):
    state = replace(turn(GREEN), phase=phase)
    assert {name for name, move in MOVES.items() if move(state) is not state} == taken


def test_a_pause_takes_no_press_and_outlasts_the_game():
    paused = game.pause(turn(GREEN), paused=True)
    assert game.press(paused, GREEN, Draws()) is paused
    assert MOVES["start"](replace(paused, phase=Phase.IDLE)).paused
