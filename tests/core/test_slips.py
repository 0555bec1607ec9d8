"""Which presses are slips, at the exact edges of each moment."""

import pytest

from simon_core.presenters.slips import Press, is_slip
from simon_core.simon import Color

HERE, NEAR, FAR = (100, 100), (100, 123), (100, 124)


@pytest.mark.parametrize(
    ("last", "press", "expected"),
    [
        (Press("touch", 0, HERE), Press("touch", 499, NEAR), True),
        (Press("touch", 0, HERE), Press("touch", 500, HERE), False),
        (Press("touch", 0, HERE), Press("touch", 1, FAR), False),
        (Press("mouse", 0, HERE), Press("mouse", 499, HERE), True),
        (Press("Enter", 0), Press("Enter", 999), True),
        (Press("Enter", 0), Press("Enter", 1000), False),
        (Press("Enter", 0), Press(" ", 1), False),
        (Press(), Press("mouse", 0), False),
    ],
)
def test_a_quick_repeat_is_a_slip_only_if_its_control_has_been_replaced(last, press, expected):
    assert is_slip(press, last, replaced=True) == expected
    assert not is_slip(press, last, replaced=False)


@pytest.mark.parametrize(
    ("way", "time", "expected"),
    [("touch", 250, True), ("touch", 499, True), ("touch", 500, False), ("mouse", 1, False)],
)
def test_after_a_miss_no_touch_counts_for_half_a_second_wherever_it_lands(way, time, expected):
    last = Press(way, 0, HERE)
    assert is_slip(Press(way, time, FAR), last, replaced=False, missed_at=0) == expected


def at_first_turn(browser, address):
    simon = browser.open(address)
    simon.start()
    simon.win()
    simon.watch()
    return simon


@pytest.mark.parametrize(
    ("way", "gap", "counts"),
    [
        ("touch", 65, False),
        ("touch", 250, False),
        ("touch", 300, False),
        ("touch", 301, True),
        ("mouse", 50, True),
        ("key", 50, True),
    ],
)
def test_a_finger_that_bounces_or_shakes_loses_no_game(browser, way, gap, counts):
    simon = at_first_turn(browser, "#/simon?seed=k7m2xq9d")  # Red, then green.
    for time in 0, gap:
        simon.press(Color.RED, Press(way, time))
    assert simon.status.startswith("FAIL!") == counts


def test_both_moments_run_from_that_pads_last_touch_that_counted(browser):
    simon = at_first_turn(browser, "#/simon?seed=k7m2xq9d")
    for time in 0, 200, 400:
        simon.press(Color.RED, Press("touch", time))
    assert simon.status.startswith("FAIL!")

    simon = at_first_turn(browser, "#/simon?mode=quick&seed=k7m2xq9d")
    simon.win(), simon.watch()
    for time, color in (1000, Color.RED), (1100, Color.GREEN), (1200, Color.RED):
        simon.press(color, Press("touch", time))
    assert simon.state.presses == ("red", "green") and simon.state.running


@pytest.mark.parametrize(("gap", "counts"), [(65, False), (100, False), (101, True), (250, True)])
def test_a_second_touch_whose_color_is_due_counts_unless_it_is_a_bounce(browser, gap, counts):
    simon = at_first_turn(browser, "#/simon?seed=k7m2xq9d")
    simon.win()
    for time, color in zip((0, 500, 500 + gap), simon.watch(), strict=True):  # Red, green, green.
        simon.press(color, Press("touch", time))
    assert (simon.state.level, simon.state.running) == (2 + counts, True)


@pytest.mark.parametrize("way", ["touch", "mouse", "key"])
@pytest.mark.parametrize("gap", [65, 250])
@pytest.mark.parametrize("added", [Color.RED, Color.BLUE], ids=["due next", "not due"])
def test_in_add_one_a_second_press_is_never_the_next_players(browser, way, gap, added):
    simon = browser.open("#/simon?mode=add-one&seed=k7m2xq9d")
    simon.start()
    simon.watch()
    for time, color in (0, Color.RED), (1000, added), (1000 + gap, added):
        simon.press(color, Press(way, time))
    state = simon.state
    assert (state.sequence, state.players, state.presses) == (("red", added), (2, 1), ())


def test_in_add_one_a_shaky_hand_adds_no_color(browser):
    simon = browser.open("#/simon?mode=add-one&seed=k7m2xq9d")
    simon.start()
    simon.watch()
    for time in 0, 250:
        simon.press(Color.RED, Press("touch", time))
    assert simon.status == "Player 1 Add a color."
