"""The one rule between tabs, whether or not the browser has told a tab of the other's writes."""

import pytest

each_game = pytest.mark.parametrize("address", ["#/simon", "#/rgb?difficulty=easy"])
told_or_not = pytest.mark.parametrize("is_told", [True, False])


def playing(browser, address, rounds):
    screen = browser.open(address)
    screen.start()
    screen.win(rounds)
    return screen


def play_on(screen):
    """Try to win a round. A game of Simon that was taken up waits for Continue."""
    if getattr(screen.view, "waits", False):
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
    second.stop()
    if is_told:
        first.page.app.refresh()
    for _ in range(8):
        play_on(first)
    assert first.view.outcome.score == 6
    assert browser.stored("dailies", "score") == browser.stored("games", "score") == [6]


@each_game
@told_or_not
def test_stop_in_a_tab_that_is_behind_ends_the_game_where_it_has_come_to(browser, address, is_told):
    first, second = playing(browser, address, 2), browser.open(address)
    second.resume()
    second.win(10)
    if is_told:
        first.page.app.refresh()
    first.stop()
    assert (first.view.outcome.score, browser.stored("games", "score")) == (12, [12])
    second.page.app.refresh()
    assert second.view.outcome.score == 12


@each_game
def test_a_miss_in_a_tab_that_is_behind_costs_nothing(browser, address):
    first, second = playing(browser, address, 2), browser.open(address)
    second.resume()
    second.win(3)
    first.miss()
    assert (first.state.running, first.state.score, browser.stored("games")) == (True, 5, [])


def test_a_game_of_simon_that_is_taken_up_waits_and_cannot_time_out(browser):
    first, second = playing(browser, "#/simon?mode=1978", 1), browser.open()
    second.resume()
    second.win()
    first.page.app.refresh()
    second.win(3)
    assert (first.view.waits, second.state.score, browser.stored("games")) == (True, 5, [])


@each_game
@told_or_not
@pytest.mark.parametrize("fault", ["damaged", "cleared"])
@pytest.mark.parametrize("is_daily", [False, True])
def test_a_tab_that_finds_its_game_missing_writes_it_again(
    browser, address, is_told, fault, is_daily
):
    screen = browser.open(address)
    screen.start_daily() if is_daily else screen.start()
    screen.win(2)
    for key in list(browser.store.texts):
        if fault == "cleared":
            del browser.store.texts[key]
        elif "saved" in key:
            browser.keep(key, "[{")
    screen.page.app.refresh() if is_told else screen.win()
    assert browser.open(address).offer == f"Continue · Score {3 - is_told}"
    screen.stop()
    assert browser.stored("games", "score") == [3 - is_told]
    assert browser.stored("dailies", "score") == [3 - is_told] * is_daily


@each_game
@pytest.mark.parametrize("ends", [False, True])
def test_an_erasure_in_another_tab_takes_a_game_that_found_no_room(browser, address, ends):
    browser.store.full = True
    screen = playing(browser, address, 2)
    if ends:
        screen.miss()
    browser.store.full = False
    browser.open("#/scores").erase()
    screen.page.app.toggle_mute()
    assert sorted(browser.store.texts) == ["erased", "settings"]
    assert (screen.showing, screen.offer) == ("Lobby", None)


@each_game
def test_a_game_that_another_cut_off_is_not_finished_while_its_tab_plays_on(browser, address):
    first, second = playing(browser, address, 2), playing(browser, address, 1)
    for screen in first, second, first:
        stored = dict(browser.store.texts)
        first.page.app.refresh(), second.page.app.refresh()
        assert browser.store.texts == stored  # Or the tabs would answer each other for ever.
        screen.win()
    first.miss(), second.miss()
    assert sorted(browser.stored("games", "score", "cut_off")) == [(2, False), (4, False)]
    assert browser.open(first.link_to_share).view.outcome.score == 4


@each_game
def test_two_tabs_that_start_one_link_make_one_attempt(browser, address):
    link = f"{address}{'&' if '?' in address else '?'}seed=x&beat=1"
    first, second, waiting = (
        playing(browser, link, 0),
        playing(browser, link, 0),
        browser.open(link),
    )
    first.win(2)
    first.miss()
    second.win()
    waiting.page.app.refresh()
    assert second.rival == waiting.rival == "You won, 2 to 1"
    assert browser.stored("games", "score") == [2]
