"""The statistics of docs/fairness.md, on smaller samples."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from bench import fairness
from simon_core.rgb.dealing import Round
from simon_core.rgb.hsl import hue_of
from simon_core.rgb.vision import distance

pytestmark = pytest.mark.slow

NARROWING = ["easy", "medium", "hard"]


@cache
def sets(difficulty, vision="typical", count=500):
    return [fairness.sample(difficulty, number, vision, count) for number in fairness.SETS]


def every_round(difficulty):
    return [dealt for rounds in sets(difficulty) for dealt in rounds]


def worst_edge(rounds):
    return max(map(abs, fairness.blind_edges(rounds, "typical").values()))


@pytest.mark.parametrize("difficulty", NARROWING)
def test_the_decoys_close_in_with_every_set_from_25_to_5(difficulty):
    means = [fairness.mean_distance(rounds, "typical") for rounds in sets(difficulty)]
    assert means[0] >= 25
    assert all(later < 0.85 * earlier for earlier, later in pairwise(means))
    assert means[-1] == pytest.approx(5, abs=0.3)


@pytest.mark.parametrize("vision", ["protan", "deutan", "tritan"])
def test_with_a_vision_setting_they_close_in_to_6_as_simulated(vision):
    means = [fairness.mean_distance(rounds, vision) for rounds in sets("medium", vision, 100)]
    assert means[0] >= 25
    assert all(later < earlier for earlier, later in pairwise(means))
    assert means[-1] == pytest.approx(6, abs=0.5)


@pytest.mark.parametrize("number", [9, 100])
def test_later_sets_stay_where_the_eighth_is(number):
    rounds = fairness.sample("medium", number, "typical", 200)
    assert fairness.mean_distance(rounds, "typical") == pytest.approx(5, abs=0.3)


@pytest.mark.parametrize("difficulty", NARROWING)
def test_no_two_choices_are_closer_than_2(difficulty):
    assert fairness.closest_pair(every_round(difficulty), "typical") >= 2.0


@pytest.mark.parametrize("difficulty", NARROWING)
def test_no_blind_strategy_is_3_points_from_chance_over_a_game(difficulty):
    assert worst_edge(every_round(difficulty)) < 3


@pytest.mark.parametrize("number", [1, 8])
def test_nor_within_one_set(number):
    # Luck alone moves a strategy by 3 points in a smaller sample, so only Easy is quick enough.
    assert worst_edge(fairness.sample("easy", number, "typical", 5000)) < 3


def test_the_blind_strategies_do_catch_an_unfair_dealer():
    def answer_in_the_middle(choices):
        middle = min(choices, key=lambda one: sum(distance(one, other) for other in choices))
        return Round(choices, choices.index(middle))

    assert worst_edge([answer_in_the_middle(dealt.choices) for dealt in sets("easy")[0]]) > 50


def test_on_impossible_every_order_of_the_three_hues_is_as_likely():
    def order(dealt):
        middle = hue_of(dealt.choices[dealt.answer])
        return tuple(round((hue_of(color) - middle) / 3) % 120 for color in dealt.choices)

    rounds = every_round("impossible")
    shares = [count / len(rounds) for count in Counter(map(order, rounds)).values()]
    assert shares == pytest.approx([1 / 6] * 6, abs=0.02)


@pytest.mark.parametrize("difficulty", NARROWING)
def test_answers_spread_over_every_channel_in_every_set(difficulty):
    for rounds in sets(difficulty):
        bands = fairness.band_shares(fairness.answers(rounds))
        assert min(bands) > 0.45 and max(bands) < 1.7


@pytest.mark.parametrize("difficulty", [*NARROWING, "impossible"])
def test_answers_reach_0_and_255_without_piling_up_there(difficulty):
    colors = fairness.answers(every_round(difficulty))
    for levels in zip(*colors, strict=True):
        assert (min(levels), max(levels)) == (0, 255)
    assert 0.6 < fairness.edge_share(colors) < 1.5
