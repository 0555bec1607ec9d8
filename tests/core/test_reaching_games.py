"""Every game is one press away: by Continue, from the lists on Scores, or from the calendar."""

from datetime import timedelta

import pytest

from simon_core.presenters.common import Primary
from simon_web.simon import words
from tests.core.rows import NOON

HARD, EASY = "#/rgb?difficulty=hard", "#/rgb?difficulty=easy"
each_game = pytest.mark.parametrize("name", ["simon", "rgb"])
PLAIN = {"simon": "#/simon", "rgb": "#/rgb?mode=ten"}  # The variants of the dailies.


def offered(browser, name):
    """What the first screen's Continue says, and whether it is the primary button."""
    screen = browser.open(f"#/{name}")
    common = screen.view.common
    return common.offer and screen.words.offer(common.offer), common.primary is Primary.CONTINUE


@pytest.mark.parametrize("where", ["here", "on another device"])
def test_a_game_of_another_variant_leaves_continue_but_not_as_the_primary(browser, friend, where):
    browser.play(HARD, 6).stop()
    assert offered(browser, "rgb") == ("Continue · Score 6 · Hard", True)
    friend.now += timedelta(hours=1)
    (browser if where == "here" else friend).play(EASY, 1).lose()
    browser.open("#/scores").upload(friend.open("#/scores").download())
    assert offered(browser, "rgb") == ("Continue · Score 6 · Hard", False)


@each_game
def test_a_daily_or_a_links_game_displaces_none(browser, name):
    browser.play(PLAIN[name], 3).stop()
    offer, _ = offered(browser, name)
    browser.play_daily(name, 1).lose()
    browser.play(f"#/{name}?mode={'standard' if name == 'simon' else 'ten'}&seed=x", 1).lose()
    browser.now += timedelta(1)
    assert offered(browser, name) == (offer, False)


def test_on_a_friends_link_continue_is_not_the_primary(browser):
    browser.play("#/simon", 3).stop()
    assert browser.open("#/simon?seed=x&beat=1").view.common.primary is Primary.START


def test_scores_leads_to_a_game_that_a_later_one_of_its_variant_has_displaced(browser):
    simon = browser.play("#/simon", 9)
    simon.stop()
    simon.start()
    simon.miss()
    assert offered(browser, "simon") == (None, False)
    scores = simon.page.go("#/scores")
    assert scores.recent("simon") == [("Standard", 0, False), ("Standard", 9, True)]
    simon = scores.press_recent("simon", 1)
    assert (len(simon.watch()), simon.page.address) == (10, "#/simon")
    simon.win()
    assert browser.games("score") == [10, 0]


@pytest.mark.parametrize("address", ["#/simon?mode=quick", "#/rgb?mode=learn", f"{EASY}&seed=x"])
def test_a_finished_game_opens_its_ending_with_its_review(browser, address):
    played = browser.play(address, 2).lose()
    opened = browser.open("#/scores").press_recent(played.name, 0)
    assert opened.view[2:] == played.view[2:]


def test_scores_lists_five_games_and_the_rest_that_are_whole_on_request(browser):
    for _ in range(52):
        browser.play("#/simon").miss()
    scores = browser.open("#/scores").page.reload()  # A visit begins by trimming the old games.
    assert (len(scores.recent("simon")), scores.view.recent["simon"].has_more) == (5, True)
    scores.list_in_full("simon")
    assert (len(scores.recent("simon")), scores.view.recent["simon"].has_more) == (50, False)
    assert scores.recent("rgb") == []


@each_game
def test_a_day_of_the_calendar_goes_on_with_its_daily_or_opens_its_ending(browser, name):
    browser.play_daily(name, 2).stop()
    browser.now += timedelta(3)
    for showing, tile in ("Playing", (None, True)), ("Result", (2, False)):
        scores = browser.open("#/scores")
        scores.choose_day(NOON.date())
        assert scores.view.day.tiles[name][:2] == tile
        screen = scores.press_daily(name)
        assert (screen.showing, screen.title) == (showing, "Challenge of Mar 14")
        screen.lose()


@each_game
def test_a_missed_daily_can_be_played_but_mends_no_streak_and_sets_no_record(browser, friend, name):
    dealt = friend.play_daily(name).win(2)
    browser.now += timedelta(1)
    scores = browser.open("#/scores")
    scores.choose_day(NOON.date())
    screen = scores.press_daily(name)
    screen.start()
    assert screen.win(2) == dealt
    screen.lose().page.go("#/scores")
    assert (scores.view.streaks.longest, scores.counted(name)) == (0, (1, None))
    assert scores.view.recent[name].rows[0][2:4] == ("daily", NOON.date())
    assert scores.view.day.tiles[name].score == 2 and scores.press_daily(name).showing == "Result"


def test_the_hub_says_continue_on_the_page_of_a_link_that_was_begun(browser):
    link = "#/simon?seed=x"
    assert words.hub(browser.open(link).view) == "Start Game"
    browser.play(link, 2).stop()
    assert [words.hub(browser.open(page).view) for page in (link, "")] == ["Continue", "Start Game"]
