"""The one rule between tabs, whether or not the browser has told a tab of the other's writes."""

import pytest

from simon_core.simon.playback import BUZZ_HERTZ

each_game = pytest.mark.parametrize("address", ["#/simon", "#/rgb?difficulty=easy"])
told_or_not = pytest.mark.parametrize("is_told", [True, False])


def play_on(screen):
    """Try to win a round. A game of Simon that was taken up waits for Continue."""
    if getattr(screen.view, "needs_continue", False):
        screen.resume()
    if screen.state.running:
        screen.win()


@each_game
@told_or_not
def test_a_tab_takes_up_a_daily_that_another_has_finished(browser, address, is_told):
    first = browser.open(address).start_daily()
    first.win(2)
    second = browser.open(address).start_daily()
    second.win(4)
    second.lose()
    if is_told:
        first.page.app.refresh()
    for _ in range(8):
        play_on(first)
    assert first.view == second.view and browser.games("score") == [6]


@pytest.mark.parametrize("address", ["#/simon?mode=1978", "#/rgb?difficulty=hard&vision=tritan"])
def test_a_game_that_ends_in_another_tab_has_the_same_whole_ending_in_both(browser, address):
    first, second = browser.play(address, 2), browser.open(address)
    second.resume()
    second.win(2), second.miss()
    first.page.app.refresh()
    assert first.view[1:] == second.view[1:] and first.text_to_share == second.text_to_share
    assert browser.games() == [second.game]


@each_game
@told_or_not
def test_stop_in_a_tab_that_is_behind_shows_the_score_so_far(browser, address, is_told):
    first, second = browser.play(address, 2), browser.open(address)
    second.resume()
    second.win(10)
    if is_told:
        first.page.app.refresh()
    first.stop()
    assert (first.view.outcome.score, browser.games("score")) == (12, [12])
    second.page.app.refresh()
    assert second.state.running


@each_game
def test_a_miss_in_a_tab_that_is_behind_costs_nothing(browser, address):
    first, second = browser.play(address, 2), browser.open(address)
    second.resume()
    second.win(3)
    first.miss()
    assert (first.state.score, browser.games("score", "ending")) == (5, [(5, "")])


def test_nor_does_that_tab_buzz_for_the_miss(browser):
    first, second = browser.play("#/simon", 2), browser.open()
    first.watch()
    second.resume()
    second.win()
    first.miss()
    assert first.view.needs_continue and BUZZ_HERTZ not in first.stage.asked("beep")


def test_a_game_of_simon_that_is_taken_up_waits_and_cannot_time_out(browser):
    first, second = browser.play("#/simon?mode=1978", 1), browser.open()
    second.resume()
    second.win()
    first.page.app.refresh()
    second.win(3)
    assert (first.view.needs_continue, browser.games("score", "ending")) == (True, [(5, "")])


@each_game
@told_or_not
@pytest.mark.parametrize("fault", ["damaged", "cleared"])
def test_a_tab_that_finds_its_game_missing_writes_it_again_at_its_next_move(
    browser, address, is_told, fault
):
    screen = browser.play(address, 2)
    for key in list(browser.store.texts):
        if fault == "cleared":
            del browser.store.texts[key]
        else:
            browser.keep(key, "[{")
    if is_told:
        screen.page.app.refresh()
    screen.win()
    assert browser.open(address).offer == "Continue · Score 3"


@each_game
@pytest.mark.parametrize("ends", [False, True])
def test_an_erasure_in_another_tab_takes_a_game_that_found_no_room(browser, address, ends):
    browser.store.full = True
    screen = browser.play(address, 2)
    if ends:
        screen.miss()
    browser.store.full = False
    browser.open("#/scores").erase()
    screen.page.app.toggle_mute()
    assert sorted(browser.store.texts) == ["erased", "settings"]
    assert (screen.showing, screen.offer) == ("Lobby", None)


@each_game
def test_two_tabs_play_two_games_side_by_side(browser, address):
    first, second = browser.play(address, 2), browser.play(address, 1)
    for screen in first, second, first:
        stored = dict(browser.store.texts)
        first.page.app.refresh(), second.page.app.refresh()
        assert browser.store.texts == stored  # Or the tabs would answer each other for ever.
        screen.win()
    first.miss(), second.miss()
    assert browser.games("score", "ending") == [(4, "mistake"), (2, "mistake")]
    assert browser.open(first.link_to_share).view.outcome.score == 4


@each_game
def test_two_tabs_that_start_one_link_make_one_attempt(browser, address):
    link = f"{address}{'&' if '?' in address else '?'}seed=x&beat=1"
    first, second, waiting = browser.play(link), browser.play(link), browser.open(link)
    first.win(2)
    first.miss()
    second.win()
    waiting.page.app.refresh()
    assert second.rival == waiting.rival == "You won, 2 to 1"
    assert browser.games("score") == [2]


def test_a_page_that_is_hidden_writes_nothing_into_storage_that_was_cleared(browser):
    rgb = browser.open("#/rgb")
    rgb.play("easy", 2)
    browser.store.texts.clear()
    rgb.page.app.hide()
    assert browser.store.texts == {}
