"""The RGB game, played on a fake clock."""

import pytest

from simon_core.challenges.seeds import seeded
from simon_core.rgb import deal_round
from simon_core.rgb.game import Phase, Turn
from simon_core.rgb.vision import distance
from tests.core.players import A_MINUTE
from tests.core.seeded_games import RgbPlayer


@pytest.fixture
def rgb(clock):
    return RgbPlayer(clock)


def test_before_a_game_there_is_nothing_to_pick(rgb):
    rgb.pick(0)
    rgb.leave()
    assert rgb.states == rgb.ended == []


@pytest.mark.parametrize(
    ("difficulty", "choices"), [("easy", 3), ("medium", 6), ("hard", 9), ("impossible", 3)]
)
def test_a_right_pick_adds_one_and_deals_the_next_round(rgb, difficulty, choices):
    rgb.begin(difficulty)
    first = rgb.state
    assert (first.score, len(first.choices)) == (0, choices)
    rgb.win(1)
    assert rgb.state.turns == (Turn(first.answer, first.answer, 1),)
    assert (rgb.state.choices, rgb.state.picked) == (first.choices, first.answer)
    rgb.clock.advance(500)
    assert rgb.state.answer != first.answer and rgb.state.answer in rgb.state.choices
    assert [state.phase for state in rgb.states] == ["dealing", "picking", "found", "picking"]


def test_the_rounds_are_dealt_for_the_players_vision(rgb):
    rgb.begin("hard", "tritan")
    rgb.win(1)
    rgb.leave()
    rng = seeded("story")
    dealt = [deal_round("hard", won, rng, vision="tritan").choices for won in (0, 1)]
    assert [state.choices for state in rgb.states if state.phase is Phase.PICKING] == dealt


def test_a_wrong_pick_ends_the_game_with_all_that_its_lesson_shows(rgb):
    rgb.begin()
    rgb.win(2)
    rgb.leave()
    answers = [state.answer for state in rgb.states if state.phase is Phase.PICKING]
    picked = rgb.state.choices[rgb.wrong]
    rgb.miss()
    rgb.pick(rgb.right)
    (end,) = rgb.ended
    assert (end.phase, end.score, end.picked) == (Phase.OVER, 2, picked)
    assert [turn.answer for turn in end.turns] == answers
    assert rgb.state is end


def test_the_second_half_of_a_double_click_does_not_lose_the_next_round(rgb):
    rgb.begin()
    rgb.win(1)
    rgb.clock.advance(499)
    rgb.pick(rgb.wrong)
    assert rgb.state.running
    rgb.clock.advance(1)
    rgb.pick(rgb.right)
    assert rgb.state.score == 2


@pytest.mark.parametrize("index", [-1, 3])
def test_a_key_with_no_swatch_is_no_pick(rgb, index):
    rgb.begin()
    rgb.leave()
    waiting = rgb.state
    rgb.pick(index)
    assert rgb.state is waiting


def test_a_game_that_is_left_waits_with_nothing_running(rgb):
    rgb.begin()
    rgb.win(1)
    rgb.leave()
    rgb.clock.advance(0)
    assert rgb.clock.running_tasks == 0
    rgb.clock.advance(60 * A_MINUTE)
    rgb.pick(rgb.right)
    assert rgb.state.score == 2


def test_any_difficulty_starts_clean_from_the_result_and_no_old_timer_reaches_it(rgb):
    rgb.begin()
    rgb.win(1)
    rgb.clock.advance(400)
    rgb.set_aside()
    rgb.begin("hard", "protan")
    fresh = RgbPlayer(rgb.clock)
    fresh.begin("hard", "protan")
    rgb.clock.advance(499)
    assert rgb.state == fresh.state and rgb.state.phase is Phase.DEALING


def test_a_start_in_mid_game_changes_neither_this_round_nor_the_next(rgb):
    undisturbed = RgbPlayer(rgb.clock)
    undisturbed.begin()
    undisturbed.win(1)
    expected = undisturbed.state
    rgb.begin()
    rgb.begin("hard", seed="another")
    rgb.win(1)
    assert rgb.state == expected
    rgb.leave()
    undisturbed.leave()
    assert rgb.state == undisturbed.state


@pytest.mark.parametrize("vision", ["typical", "deutan"])
def test_the_closest_colors_told_apart_come_from_the_rounds_won(rgb, vision):
    rgb.begin("medium", vision)
    assert rgb.state.closest is None
    rgb.win(10)
    rgb.miss()
    *won, _lost = (state for state in rgb.states if state.phase is Phase.PICKING)
    assert rgb.state.closest == min(
        (distance(state.answer, decoy, vision), state.answer, decoy)
        for state in won
        for decoy in set(state.choices) - {state.answer}
    )
