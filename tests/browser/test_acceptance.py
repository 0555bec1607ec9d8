"""The acceptance suite: fifteen things that make the game Simon."""

import pytest

from simon_core.simon import SPEED
from tests.browser.players import BUZZ, COLORS, TONES, Simon, other_than, pad, read
from tests.core.fakes import FakeClock
from tests.core.visits import Browser

pytestmark = pytest.mark.shared


@pytest.fixture
def simon(page):
    return Simon(page)


def test_01_the_title_is_shown(simon, page):
    """A fork may have a name of its own. tests/site/test_name.py pins this one's."""
    [title] = [h1.text for h1 in page.find_all("h1") if h1.is_displayed()]
    assert title and title == page.driver.title


def test_02_there_are_four_color_buttons(simon, page):
    buttons = page.find_all("button[data-pad]")
    assert tuple(button.get_attribute("data-pad") for button in buttons) == COLORS
    assert all(button.is_displayed() for button in buttons)


def test_03_a_wrong_press_shows_fail(simon, page):
    simon.start()
    [due] = simon.watch()
    assert "FAIL!" not in page.text("[data-part=status]")
    simon.press(other_than(due))
    assert read(page, "[data-part=status]") == f"FAIL! Step 1 of 1 was {due}."
    assert page.text("#simon-final") == "Score 0"


def test_04_one_matched_round_gives_level_1(simon, page):
    simon.start()
    sequence = simon.watch()
    assert page.text("[data-part=level]") == ""
    simon.repeat(sequence)
    assert page.text("[data-part=level]") == "Level 1"


def test_05_three_matched_rounds_give_level_3(simon, page):
    simon.start()
    sequence = []
    for length in (1, 2, 3):
        earlier, sequence = sequence, simon.win_rounds(1)
        assert len(sequence) == length and sequence[:-1] == earlier
    assert page.text("[data-part=level]") == "Level 3"


def test_06_a_wrong_press_at_level_3_shows_fail(simon, page):
    simon.start()
    simon.win_rounds(3)
    *right, last = simon.watch()
    simon.repeat([*right, other_than(last)])
    assert read(page, "[data-part=status]") == f"FAIL! Step 4 of 4 was {last}."
    assert (page.text("#simon-final"), simon.run()) == ("Level 3", ([*right, last], [3]))
    assert page.text("[data-part=level]") == "Level 3"
    assert simon.enabled_pads() == 0


@pytest.mark.real_time
def test_07_the_pads_are_disabled_during_playback(simon):
    simon.start()
    simon.win_rounds(1)
    assert simon.enabled_pads() == 0
    simon.watch()
    assert [light["enabled"] for light in simon.sensed("lights")] == [0, 0, 0]


@pytest.mark.real_time
def test_08_start_is_disabled_during_a_game_and_enabled_after_a_failure(simon, page):
    start = page.find("#start")
    assert start.is_enabled()
    simon.start()
    assert not start.is_enabled()
    simon.wait_for_turn()
    assert not start.is_enabled()
    simon.fail()
    assert start.is_enabled()


@pytest.mark.real_time
def test_09_only_the_pad_being_played_has_its_active_class_and_style(simon, page):
    look = "return getComputedStyle(arguments[0]).backgroundColor"
    unlit = [page.js(look, page.find(pad(color))) for color in COLORS]
    simon.start()
    simon.win_rounds(2)
    lights = simon.sensed("lights")
    assert len(lights) == 3
    for light in lights:
        for index, color in enumerate(COLORS):
            played = color == light["color"]
            active = {f"pad-{color}-lit"} if played else set()
            assert set(light["classes"][index]) == {f"pad-{color}", f"pad-{color}-press", *active}
            assert (light["backgrounds"][index] != unlit[index]) == played


@pytest.mark.real_time
def test_10_presses_before_a_game_change_neither_sequence_nor_level(simon, page):
    simon.repeat(COLORS)
    page.press("1", "2", "3", "4")
    assert (page.text("[data-part=level]"), simon.sensed("tones")) == ("", [])
    simon.start()
    assert len(simon.win_rounds(1)) == 1
    assert page.text("[data-part=level]") == "Level 1"


def test_11_failing_and_restarting_resets_everything(simon, page):
    simon.start()
    simon.win_rounds(1)
    first, second = simon.watch()
    simon.repeat([first, other_than(second)])
    assert "FAIL!" in page.text("[data-part=status]")
    simon.start()
    assert "FAIL!" not in page.text("[data-part=status]")
    assert (page.text("[data-part=level]"), page.text("#simon-result")) == ("", "")
    assert page.find_all("[data-due]") == []
    assert len(simon.win_rounds(1)) == 1
    assert page.text("[data-part=level]") == "Level 1"


def test_12_half_a_sequence_leaves_the_level_alone_and_the_rest_raises_it(simon, page):
    simon.start()
    simon.win_rounds(1)
    first, second = simon.watch()
    simon.press(first)
    assert (page.text("[data-part=level]"), simon.hub()) == ("Level 1", ("hand", True, 0.5))
    simon.press(second)
    assert page.text("[data-part=level]") == "Level 2"


@pytest.mark.real_time
def test_13_tones_sound_in_playback_and_on_presses(simon):
    simon.start()
    [first] = simon.watch()
    assert simon.sensed("tones") == [TONES[first]]
    simon.press(first)
    assert simon.sensed("tones") == [TONES[first]] * 2
    sequence = simon.fail()
    sounded = [first, first, *sequence, other_than(first)]
    tones = [*(TONES[color] for color in sounded), BUZZ]
    assert simon.sensed("tones")[: len(tones)] == tones  # The tune for a new best follows.


def test_14_each_pad_has_its_aria_label(simon, page):
    assert tuple(page.find(pad(color)).get_attribute("aria-label") for color in COLORS) == COLORS


def test_15_the_waits_are_three_speeds_then_a_speed_and_a_fifth_for_each_color():
    assert SPEED == 500
    with FakeClock() as clock:
        game = Browser(clock).play()
        stage = game.stage
        for length in (1, 2, 3):
            clock.advance(60_000)
            assert stage.asked("wait") == [SPEED * 3, *[SPEED, SPEED / 5] * length]
            sequence = stage.asked("light")
            stage.log.clear()
            for color in sequence:
                game.press(color)
