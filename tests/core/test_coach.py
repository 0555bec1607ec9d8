"""The coach names a habit that the misses show, with true evidence, and invents none."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench import coach as simulated
from bench.learning import ERRORS
from simon_core.rgb.coach import Lean, find_lean

ANSWER = (160, 120, 80)
colors = st.tuples(*[st.integers(0, 255)] * 3)


def missed(*offsets):
    """A miss for each offset from the answer."""
    return [(ANSWER, tuple(map(sum, zip(ANSWER, offset, strict=True)))) for offset in offsets]


# Each scatters on the other axes, as a player's misses do.
BLUE = missed((30, -30, 20), (-30, 30, 25), (-25, -25, 30), (25, 25, 20))
LIGHT = missed((60, -10, -10), (-10, 60, -10), (-10, -10, 60), (15, 15, 10))
VIVID = missed((40, 0, 10), (-10, 5, -40), (15, -5, -15), (15, 0, -15))
EVEN = missed((30, 0, 0), (-30, 0, 0), (0, 9, -30), (0, -9, 30))


@pytest.mark.parametrize(
    ("misses", "axis"), [(BLUE, "blue"), (LIGHT, "lightness"), (VIVID, "vividness")]
)
def test_a_lean_is_named_either_way(misses, axis):
    assert find_lean(misses * 5, "typical") == Lean(axis, True, 20, 20)
    turned = [(picked, answer) for answer, picked in misses]
    assert find_lean(turned * 5, "typical") == Lean(axis, False, 20, 20)


def test_misses_that_are_all_alike_are_told_what_they_have_in_common():
    assert find_lean(missed((-30, -30, -30)) * 20, "typical") == Lean("lightness", False, 20, 20)
    assert find_lean(missed((0, 0, 40)) * 20, "typical") == Lean("blue", True, 20, 20)


def test_nothing_is_said_of_fewer_than_12_misses_or_of_even_ones():
    assert find_lean([], "typical") is None
    assert find_lean((BLUE * 3)[1:], "typical") is None
    assert find_lean(BLUE * 3, "typical") == Lean("blue", True, 12, 12)
    assert find_lean(EVEN * 15, "typical") is None


def test_only_the_latest_60_misses_count():
    assert find_lean(EVEN * 50 + BLUE * 15, "typical") == Lean("blue", True, 60, 60)
    assert find_lean(BLUE * 50 + EVEN * 15, "typical") is None


def test_a_lean_is_not_named_once_the_newest_misses_are_free_of_it():
    assert find_lean(EVEN * 5 + BLUE * 10, "typical") == Lean("blue", True, 45, 60)
    assert find_lean(BLUE * 10 + EVEN * 5, "typical") is None


def test_wide_misses_are_no_habit_while_their_count_would_not_show_one():
    wide, narrow = missed((0, 40, 0)), missed((0, -2, 0))
    assert find_lean(narrow * 9 + wide * 15, "typical") is None
    assert find_lean(narrow * 8 + wide * 16, "typical") == Lean("green", True, 16, 24)


@pytest.mark.parametrize("vision", ["protan", "deutan", "tritan"])
def test_with_a_vision_setting_only_lightness_is_named(vision):
    assert find_lean(LIGHT * 5, vision) == Lean("lightness", True, 20, 20)
    assert find_lean(BLUE * 15, vision) is find_lean(VIVID * 15, vision) is None


@given(st.lists(st.tuples(colors, colors), min_size=1, max_size=6), st.integers(1, 30))
def test_the_evidence_is_true_of_the_latest_misses(some, times):
    misses = some * times
    if lean := find_lean(misses, "typical"):
        measure = {
            "red": lambda color: color[0],
            "green": lambda color: color[1],
            "blue": lambda color: color[2],
            "lightness": sum,
            "vividness": lambda color: max(color) - min(color),
        }[lean.axis]
        more = [measure(picked) - measure(answer) for answer, picked in misses[-lean.total :]]
        assert lean.times == sum(gap > 0 if lean.too_much else gap < 0 for gap in more)
        assert lean.times >= 2 / 3 * lean.total and lean.total == min(len(misses), 60)


@pytest.mark.parametrize("kind", simulated.KINDS)
def test_a_simulated_player_is_told_their_habit_and_no_other(kind):
    assert all(simulated.told(kind, habit, players=1) == 1 for habit in simulated.HABITS)
    assert all(simulated.told_falsely(kind, error, players=1) == 0 for error in ERRORS)
    assert simulated.told(kind, ("blue", True), players=1, stop=True) == 0


@pytest.mark.slow
@pytest.mark.parametrize("kind", simulated.KINDS)
def test_9_in_10_are_told_their_habit_and_at_most_1_in_20_a_false_one(kind):
    assert all(simulated.told(kind, habit, players=20) >= 18 for habit in simulated.HABITS)
    assert all(simulated.told_falsely(kind, error, players=40) <= 2 for error in ERRORS)


@pytest.mark.slow
@pytest.mark.parametrize("kind", simulated.KINDS)
def test_a_habit_that_stopped_25_games_ago_is_not_named(kind):
    assert not any(simulated.told(kind, habit, players=10, stop=True) for habit in simulated.HABITS)
