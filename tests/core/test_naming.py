"""The box for initials: what it shows is what the row gets."""

import pytest

from simon_web.rgb import words
from tests.core.rows import high_score


@pytest.fixture
def rgb(browser):
    """Just after a high score."""
    rgb = browser.open("#/rgb")
    rgb.play("easy", 1)
    return rgb


def answer(rgb):
    naming = rgb.view.board.naming
    return words.naming_answer(naming).format(initials=naming.score["initials"])


def test_what_is_typed_is_kept_without_save_and_can_be_changed_after_a_reload(rgb):
    rgb.type_initials("ab")
    rgb = rgb.page.reload()
    assert (rgb.table, rgb.view.board.naming.text) == ([("AB", 1, "easy")], "AB")
    rgb.sign("cd")
    assert (rgb.table, answer(rgb)) == ([("CD", 1, "easy")], "Saved as CD")


def test_playing_on_with_the_offered_initials_gives_them_to_the_row(rgb, browser):
    rgb.type_initials("ab")
    rgb.play("easy", 1)
    rgb.play("easy", 1)
    rgb.type_initials("3")
    rgb.start("easy")
    assert browser.stored("rgb-scores", "initials") == ["AB", "AB", "3"]


@pytest.mark.parametrize(
    ("typed", "cause"), [("four", "too long"), ("", "Type one"), ("\u3164", "Type one")]
)
def test_an_invalid_name_leaves_the_row_its_last_valid_one_and_says_so(rgb, typed, cause):
    rgb.type_initials("<ж李")
    rgb.sign(typed)
    assert cause in answer(rgb) and answer(rgb).endswith("Kept as <Ж李")
    assert (rgb.view.board.naming.text, rgb.table) == (typed, [("<Ж李", 1, "easy")])


@pytest.mark.parametrize("stored", ["<img src=x>", "\u3164"])
def test_a_stored_name_that_could_not_be_typed_stays_but_is_not_handed_on(browser, stored):
    older = high_score(8, minute=-2, initials="AB")
    browser.keep("rgb-scores", [older, high_score(9, minute=-1, initials=stored)])
    rgb = browser.open("#/rgb")
    rgb.play("easy", 1)
    assert rgb.table == [(stored, 9, "easy"), ("AB", 8, "easy"), ("AB", 1, "easy")]


def test_a_score_erased_before_its_initials_asks_for_none(rgb, browser):
    rgb.page.go("#/scores").erase()
    assert rgb.page.go("#/rgb").view.board.naming is None
    rgb.sign("ab")
    assert list(browser.store.texts) == ["erased"]


def test_two_tabs_lose_none_of_each_others_scores(rgb, browser):
    other = browser.open("#/rgb")
    other.play("easy", 1)
    other.sign("two")
    rgb.sign("one")
    assert rgb.table == [("ONE", 1, "easy"), ("TWO", 1, "easy")]
    assert browser.stored("rgb-scores", "initials") == ["ONE", "TWO"]


def test_the_row_of_the_game_begun_last_can_be_renamed_and_rises_with_its_score(rgb, browser):
    rgb.sign("ab")
    rgb.start("hard")
    rgb.win()
    rgb = rgb.page.reload()
    rgb.sign("cd")
    assert words.naming_label(rgb.view.board.naming) == "Initials for 1 on Hard"
    rgb.resume()
    rgb.win()
    rgb.miss()
    rgb.play("easy", 0)
    assert rgb.view.board.naming is rgb.page.reload().view.board.naming is None
    assert browser.stored("rgb-scores", "initials", "rounds") == [("AB", 1), ("CD", 2)]


@pytest.mark.parametrize("time", ["2026-03-14T13:00Z", "2001-01-01T00:00Z"])
def test_the_name_given_later_stays_on_both_devices_whatever_the_clock(rgb, browser, friend, time):
    rgb.sign("zed")
    here, there = browser.open("#/scores"), friend.open("#/scores")
    there.upload(here.download())
    friend.set_time(time)
    friend.open("#/rgb").sign("amy")
    assert there.upload(here.download()) == "Nothing new was added."
    here.upload(there.download())
    assert [one.stored("rgb-scores", "initials") for one in (browser, friend)] == [["AMY"]] * 2
