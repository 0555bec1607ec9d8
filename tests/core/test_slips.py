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
    [("touch", 50, False), ("touch", 149, False), ("touch", 150, True), ("mouse", 50, True)],
)
def test_a_finger_that_bounces_on_a_pad_loses_no_game(browser, way, gap, counts):
    simon = at_first_turn(browser, "#/simon?seed=k7m2xq9d")  # Red, then green.
    for time in 0, gap:
        simon.press(Color.RED, Press(way, time))
    assert simon.status.startswith("FAIL!") == counts


def test_a_bounce_does_not_put_off_the_next_press(browser):
    simon = at_first_turn(browser, "#/simon?seed=k7m2xq9d")
    for time in 0, 100, 200:
        simon.press(Color.RED, Press("touch", time))
    assert simon.status.startswith("FAIL!")


def test_a_quick_second_touch_counts_if_its_color_is_due(browser):
    simon = at_first_turn(browser, "#/simon?seed=k7m2xq9d")
    simon.win()
    for time, color in enumerate(simon.watch()):  # Red, green, green.
        simon.press(color, Press("touch", 50 * time))
    assert simon.state.level == 3


def test_in_add_one_a_bounce_adds_no_color_and_knocks_nobody_out(browser):
    simon = browser.open("#/simon?mode=add-one&seed=k7m2xq9d")
    simon.start()
    simon.watch()
    for time, color in (0, Color.RED), (50, Color.RED), (400, Color.BLUE), (450, Color.BLUE):
        simon.press(color, Press("touch", time))
    assert (simon.state.sequence, simon.state.players) == (("red", "blue"), (2, 1))
