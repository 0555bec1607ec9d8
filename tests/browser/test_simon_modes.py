"""Modes as a player chooses and senses them. Their rules are tested in tests/core."""

import pytest

from tests.browser.players import (
    BUZZ,
    FAST,
    KEYS,
    Simon,
    choose,
    close_dialog,
    games,
    other_than,
    read,
)

pytestmark = pytest.mark.shared


def test_the_dialog_offers_what_each_mode_takes_and_the_choice_lasts(page):
    simon = Simon(page)
    page.click("#choose-mode")
    assert page.find('[name=speed][value="500"]').is_selected()
    assert not page.find("[name=original_tempo]").is_displayed()
    page.click('[name=mode][value="1978"]')
    assert "seizures" in page.text("[name=original_tempo] ~ small")
    assert not page.find("[name=original_tempo]").is_selected()
    assert not page.find("[data-choice=speed]").is_displayed()
    page.click('[name=skill][value="14"]')
    close_dialog(page)

    page.reload()
    assert page.text("#choose-mode") == "1978, to 14"
    simon.start()
    page.wait_for_text("[data-part=status]", "FAIL! Too slow.")
    assert page.text("#simon-final") == "Score 0"
    assert simon.sensed("tones")[-1] == BUZZ


def test_practice_replays_on_request(page):
    simon = Simon(page, "#/simon?mode=practice&speed=300")
    simon.start()
    sequence = simon.watch()
    page.click("#replay")
    assert simon.win_rounds(1) == sequence


def test_practice_from_here_forgives_a_slip_and_stop_returns_to_the_ending(page):
    simon = Simon(page, FAST)
    simon.start()
    simon.win_rounds(1)
    sequence = simon.fail()
    ending, stored = page.text("#simon-result"), games(page)
    simon.start("#simon-practice")
    assert simon.watch() == sequence
    assert (page.text("#choose-mode"), page.text("#simon-mistake")) == (
        "Practice: Standard, fast",
        "",
    )

    simon.repeat([sequence[0], other_than(sequence[1])])
    assert simon.watch() == sequence
    assert simon.run() == (sequence, [1]) and "Groups of four" in page.text("#simon-mistake")
    simon.repeat(sequence)
    assert (page.text("[data-part=level]"), page.text("#simon-mistake")) == ("Level 2", "")
    page.click("[data-part=stop]")
    assert (page.text("#simon-result"), games(page)) == (ending, stored)


def test_add_one_knocks_players_out_until_one_wins(page):
    simon = Simon(page)
    choose(page, "modes", mode="add-one", players=3)
    simon.start()
    [first] = simon.watch()
    sequence = [first, other_than(first)]
    wrong = other_than(sequence[1])  # Not the added color, whose double tap is ignored.
    simon.repeat(sequence)
    assert (page.text("[data-part=status] b"), page.text("[data-part=level]")) == (
        "Player 2",
        "Length 2",
    )
    simon.press(wrong)
    assert simon.watch() == sequence
    assert page.text("[data-part=status] b") == "Player 3"
    simon.press(wrong)
    assert (
        read(page, "[data-part=status]") == f"Player 1 wins! FAIL! It was {first}. Player 3 is out."
    )
    assert not page.find("#simon-share").is_displayed()


def test_in_add_one_a_double_key_press_is_not_the_next_players(page):
    simon = Simon(page, "#/simon?mode=add-one&players=2")
    simon.start()
    [first] = simon.watch()
    added = other_than(first)
    with page.in_one_moment() as wait:
        page.press(KEYS[first], KEYS[added])
        wait(250)
        page.press(KEYS[added])
    assert (page.text("[data-part=status] b"), simon.hub()) == ("Player 2", ("hand", True, 0))
    page.set_clock(skip=100)
    page.press(KEYS[added])
    assert page.text("[data-part=status] b") == "Player 1 wins!"
