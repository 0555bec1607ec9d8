"""Seeds, daily challenges and streaks, across midnight and changes of the clock."""

import re
from datetime import timedelta

import pytest

from simon_core.simon.modes import Setup
from tests.core.players import FAST
from tests.core.rows import NOON

TODAY = "daily-2026-03-14"


def attempt(screen):
    """The seed of the game on the screen, and whether it is ranked."""
    return screen.game.seed, screen.game.is_ranked


def daily(browser, game="simon"):
    """Lose today's challenge in a new tab."""
    return browser.play_daily(game).lose()


def streak_of(browser):
    (streak,) = {browser.open(f"#/{game}").today.streak for game in ("simon", "rgb")}
    return streak


def test_an_ordinary_game_has_a_new_seed_that_is_easy_to_read_out(browser):
    games = [browser.play().game for _ in range(100)]
    assert len({game.seed for game in games}) == 100
    assert all(re.fullmatch("[2-9a-hjkmnp-z]{8}", game.seed) and game.is_ranked for game in games)


def test_the_dailies_are_standard_and_ten_whatever_the_player_has_chosen(browser):
    browser.keep_settings(mode="reverse", speed=FAST)
    assert daily(browser).view.setup == Setup("standard")
    assert daily(browser, "rgb").state.mode.name == "ten"


def test_everyone_on_the_same_local_date_gets_the_same_challenge(browser, friend):
    browser.set_time("2026-03-14T00:00+13:00")
    friend.set_time("2026-03-14T23:59-10:00")
    auckland, honolulu = daily(browser, "rgb"), daily(friend, "rgb")
    assert attempt(auckland) == attempt(honolulu) == (TODAY, True)
    assert auckland.state == honolulu.state


@pytest.mark.parametrize("game", ["simon", "rgb"])
def test_a_daily_is_begun_by_its_first_move_and_in_every_tab(browser, game):
    screen = browser.play_daily(game)
    screen.stop()
    assert (screen.showing, browser.games(), streak_of(browser)) == ("Lobby", [], 0)
    screen.start_daily().win()
    assert (browser.play_daily(game).game.id, streak_of(browser)) == (screen.game.id, 1)


@pytest.mark.parametrize("ahead", [15, 16])
def test_a_friend_may_be_two_dates_ahead_and_their_daily_counts_for_its_own_date(browser, ahead):
    today = browser.open().start_daily()
    today.win()
    simon = today.page.go(f"#/simon?seed=daily-2026-03-{ahead}&beat=1")
    assert simon.title == f"Challenge of Mar {ahead}" and simon.today.own.continues
    simon.start()
    simon.win(2)
    simon.miss()
    assert (simon.rival, simon.today.own.continues) == ("You won, 2 to 1", True)
    browser.set_time(f"2026-03-{ahead}T09:00Z")
    assert browser.open().today.own.score == 2


def test_a_daily_played_far_too_early_joins_the_streak_once_its_date_has_come(browser):
    browser.play("#/simon?seed=daily-2026-03-20", 2).miss()
    assert streak_of(browser) == 0
    browser.set_time("2026-03-20T09:00Z")
    simon = browser.play_daily("simon")
    assert (simon.result[0], simon.today.own.score, simon.today.streak) == (2, 2, 1)


def test_a_game_that_runs_past_midnight_counts_for_the_date_of_its_start(browser):
    browser.set_time("2026-03-14T23:59+01:00")
    rgb = browser.open("#/rgb")
    rgb.start_daily()
    browser.set_time("2026-03-15T00:05+01:00")
    rgb.win(6)
    rgb.stop()
    assert browser.games("origin", "seed", "score") == [("daily", TODAY, 6)]
    assert attempt(daily(browser, "rgb")) == ("daily-2026-03-15", True)
    assert streak_of(browser) == 2


@pytest.mark.parametrize("game", ["simon?mode=standard&", "simon?", "rgb?mode=ten&"])
def test_a_link_with_todays_seed_and_rules_is_the_daily_and_counts_in_full(browser, game):
    screen = browser.open(f"#/{game}seed={TODAY}")
    assert screen.title.startswith("Today’s") and browser.store.texts == {}
    screen.start()
    screen.win(2)
    screen.stop()
    name = game.partition("?")[0]
    assert browser.games("origin", "score") == [("daily", 2)] and screen.view.outcome.is_new_best
    assert daily(browser, name).game.id == screen.game.id


@pytest.mark.parametrize(
    "link",
    [
        "simon?seed=k7m2xq9d",
        "simon?seed=daily-2026-03-13",
        f"simon?speed={FAST}&seed={TODAY}",
        f"simon?mode=quick&seed={TODAY}",
        f"rgb?difficulty=medium&seed={TODAY}",
        "rgb?mode=ten&seed=daily-2026-03-13",
        "rgb?mode=mix&seed=k7m2xq9d",
    ],
)
def test_any_other_link_is_unranked_spends_nothing_and_sets_no_record(browser, link):
    screen = browser.open(f"#/{link}")
    screen.start()
    screen.win()
    screen.stop()
    assert attempt(screen) == (link.rpartition("=")[2], False)
    name = link.partition("?")[0]
    assert (streak_of(browser), browser.stored("rgb-scores")) == (0, [])
    assert screen.page.go("#/scores").counted(name) == (1, None)


@pytest.mark.parametrize(
    ("days_from_today", "streak"),
    [
        ([], 0),
        ([0], 1),
        pytest.param([-3, -2, -1], 3, id="today is still to play"),
        pytest.param([-3, -2], 0, id="yesterday was missed"),
        pytest.param([-5, -4, -3, -1, 0], 2, id="begun again"),
        pytest.param([0, 1, 2], 1, id="flown back in time"),
        pytest.param([-3, -2, -1, 1], 3, id="tomorrow's before today's"),
        pytest.param([3], 0, id="a clock that was wrong"),
        pytest.param(range(-100, 1), 101, id="over a new year"),
    ],
)
def test_a_streak_is_the_dates_in_a_row_of_a_run_that_can_go_on(browser, days_from_today, streak):
    for days in days_from_today:
        browser.now = NOON + timedelta(days)
        daily(browser)
    browser.now = NOON
    assert streak_of(browser) == streak


@pytest.mark.parametrize(
    ("times", "is_new", "streak"),
    [
        pytest.param(
            ["03-07T23:30-05:00", "03-08T23:30-04:00", "03-09T00:10-04:00"],
            [True, True, True],
            3,
            id="a day of 23 hours",
        ),
        pytest.param(
            ["11-01T00:10-04:00", "11-01T23:50-05:00", "11-02T23:50-05:00"],
            [True, False, True],
            2,
            id="a day of 25 hours",
        ),
        pytest.param(
            ["03-14T09:00+13:00", "03-13T20:00-10:00", "03-14T09:00-10:00"],
            [True, True, False],
            2,
            id="Auckland to Honolulu, where a date comes twice",
        ),
        pytest.param(
            ["03-14T09:00-07:00", "03-15T09:00-07:00", "03-16T09:00+11:00"],
            [True, True, True],
            3,
            id="Los Angeles to Sydney, with a game on the way",
        ),
    ],
)
def test_each_date_counts_once_whatever_the_clock_does(browser, times, is_new, streak):
    attempts = []
    for time in times:
        browser.set_time(f"2026-{time}")
        attempts.append(browser.open().start_daily().showing == "Playing")
        daily(browser)
    assert (attempts, streak_of(browser)) == (is_new, streak)
