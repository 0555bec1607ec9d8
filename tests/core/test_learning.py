"""The simulated players of docs/fairness.md, in Learn and Ten."""

from functools import cache

import pytest

from bench import learning
from simon_core.rgb.dealing import Round

pytestmark = pytest.mark.slow


@cache
def played(kind):
    """Each player's turns, the best player's first."""
    return [learning.play(kind, error, games=500) for error in (10, 25, 50)]


def test_in_learn_each_player_settles_at_60_to_85_percent_on_rungs_in_the_order_of_their_skill():
    assert all(0.60 <= learning.share_right(turns) <= 0.85 for turns in played("learn"))
    best, middling, weakest = map(learning.mean_level, played("learn"))
    assert best - 1 > middling > weakest + 1


@pytest.mark.parametrize("vision", ["protan", "deutan", "tritan"])
def test_with_a_vision_setting_the_top_rung_still_holds_the_best_player_back(vision):
    assert 0.60 <= learning.share_right(learning.play("learn", 10, 100, vision)) <= 0.85


def test_in_ten_the_weakest_averages_4_to_5_and_a_half_and_the_best_9_to_9_point_7():
    best, middling, weakest = (10 * learning.share_right(turns) for turns in played("ten"))
    assert 4 <= weakest <= 5.5 < middling < 9 <= best <= 9.7


@pytest.mark.parametrize("kind", ["learn", "ten"])
def test_no_blind_strategy_is_3_points_from_chance(kind):
    assert all(learning.worst_blind_edge(turns) < 3 for turns in played(kind))


def test_the_blind_strategies_do_catch_an_unfair_dealer():
    turns = learning.play("learn", 25, games=5)
    unfair = [turn._replace(dealt=Round(turn.dealt.choices, answer=0)) for turn in turns]
    assert learning.worst_blind_edge(unfair) > 50
