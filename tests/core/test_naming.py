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
    return "".join(words.naming_answer(rgb.view.board.naming))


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


def test_the_newest_row_can_be_renamed_until_the_next_game_ends(rgb):
    rgb.start("hard")
    rgb.win()
    rgb = rgb.page.reload()
    rgb.sign("ab")
    assert words.naming_label(rgb.view.board.naming) == "Initials for 1 on Easy"
    rgb.resume()
    rgb.miss()
    rgb.sign("cd")
    rgb.play("easy", 0)
    assert rgb.view.board.naming is rgb.page.reload().view.board.naming is None
    assert rgb.page.browser.stored("rgb-scores", "initials") == ["AB", "CD"]


@pytest.mark.parametrize("reloads", [False, True])
def test_a_saved_game_that_gives_way_to_another_can_still_be_named(browser, reloads):
    rgb = browser.open("#/rgb")
    rgb.start("hard")
    rgb.win(3)
    rgb = rgb.page.reload()
    rgb.start("easy")
    if reloads:
        rgb = rgb.page.reload()
    else:
        rgb.miss()
    assert words.naming_label(rgb.view.board.naming) == "Initials for 3 on Hard"
    rgb.sign("ab")
    assert browser.stored("rgb-scores", "initials", "rounds") == [("AB", 3)]


def test_an_import_never_changes_a_named_row(rgb, browser):
    rgb.sign("old")
    exported = browser.open("#/scores").download()
    rgb.sign("new")
    assert browser.open("#/scores").upload(exported) == "Nothing new was added."
    assert browser.stored("rgb-scores", "initials") == ["NEW"]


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


def test_a_game_that_gave_way_can_be_named_though_the_next_one_was_cut_off_too(rgb):
    for difficulty, rounds in [("easy", 3), ("hard", 1)]:
        rgb.start(difficulty)
        rgb.win(rounds)
        rgb = rgb.page.reload()
    rgb.resume()
    rgb.miss()
    rgb.sign("zed")
    rgb.filter_scores("")
    assert [row for row in rgb.table if row[0] == "ZED"] == [("ZED", 3, "easy"), ("ZED", 1, "hard")]


@pytest.mark.parametrize("own", ["ME", ""])
def test_a_friends_newer_file_brings_neither_their_name_nor_a_row_to_rename(browser, friend, own):
    if own:
        rgb = browser.open("#/rgb")
        rgb.play("easy", 1)
        rgb.sign(own)
    friend.set_time("2026-03-14T13:00Z")
    theirs = friend.open("#/rgb")
    theirs.play("easy", 3)
    theirs.sign("you")
    browser.open("#/scores").upload(friend.open("#/scores").download())
    browser.set_time("2026-03-14T14:00Z")
    rgb = browser.open("#/rgb")
    naming = rgb.view.board.naming
    assert (naming.text if naming else "") == own
    rgb.play("easy", 2)
    assert rgb.table[:2] == [("YOU", 3, "easy"), (own, 2, "easy")]
