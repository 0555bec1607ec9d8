"""Today's challenge as the player meets it: its line, its ending, and the text that it shares."""

import pytest

from simon_web.frame import words as frame
from simon_web.rgb import words as rgb_words
from simon_web.simon import words as simon_words

each_game = pytest.mark.parametrize("name", ["simon", "rgb"])


def daily(browser, name, rounds):
    screen = browser.open(f"#/{name}")
    screen.start_daily()
    screen.win(rounds)
    return screen


def title(screen):
    if "chosen" in screen.view._fields:
        return screen.title
    if screen.state.running:
        return rgb_words.game_name(screen.view)
    return rgb_words.prompt(screen.view, has_one_way=True)


@each_game
def test_the_line_holds_the_streak_and_then_the_score_over_three_days(browser, name):
    for day, streak in (14, ""), (15, " · 1-day streak"), (16, " · 2-day streak"):
        browser.set_time(f"2026-03-{day}T20:30+01:00")
        assert browser.open(f"#/{name}").today == f"Today’s challenge{streak}"
        screen = daily(browser, name, 2)
        assert title(screen).startswith("Today")
        screen.stop()
        assert screen.today == screen.page.reload().today == "Today’s challenge · Score 2"
    today = screen.view.session.today
    assert screen.view.session.ends_daily and today.week == (False,) * 4 + (True,) * 3
    assert frame.streak_and_wait(today) == "3-day streak · Next in 3 h 30 min"
    assert browser.open("#/scores").figures(name)["Day streak"] == "3"


@each_game
def test_the_ending_leads_on_to_the_other_games_daily(browser, name):
    browser.keep_settings(vision="protan")
    screen = daily(browser, name, 1)
    screen.stop()
    other = screen.page.go(screen.view.session.today.other_daily)
    assert (title(other), other.page.notices.shown) == ("Today’s challenge", [])
    other.start()
    assert sorted(browser.stored("dailies", "game")) == ["rgb", "simon"]


@each_game
def test_the_line_continues_a_daily_that_was_cut_off_even_with_nothing_won(browser, name):
    screen = browser.open(f"#/{name}")
    screen.start_daily()
    for score in 0, 1:
        screen = screen.page.reload()
        assert "Continue" in screen.today and screen.offer == f"Continue · Score {score}"
        screen.start_daily()
        screen.win()
    screen.stop()
    assert browser.stored("games", "score", "ranked") == [(2, True)]
    assert browser.stored("dailies", "score") == [2]


@each_game
def test_a_friends_link_continues_a_daily_that_was_cut_off_against_their_score(
    browser, friend, name
):
    theirs = daily(friend, name, 2)
    theirs.stop()
    daily(browser, name, 1).page.kill()
    screen = browser.open(theirs.view.link_to_share)
    screen.start()
    assert (screen.state.score, screen.rival) == (1, "Your friend scored 2")
    screen.win(2)
    screen.stop()
    assert (screen.rival, browser.stored("dailies", "score")) == ("You won, 3 to 2", [3])


@each_game
def test_a_daily_continued_after_midnight_keeps_its_date_and_is_not_called_todays(browser, name):
    browser.set_time("2026-03-14T23:59Z")
    screen = daily(browser, name, 1)
    browser.set_time("2026-03-15T00:01Z")
    screen = screen.page.reload()
    assert screen.today == "Today’s challenge · 1-day streak"
    screen.resume()
    assert "Today" not in title(screen)
    screen.win()
    screen.stop()
    assert browser.stored("dailies", "day", "score") == [("2026-03-14", 2)]
    assert frame.streak_and_wait(screen.view.session.today) == "1-day streak · A new one is ready"


@each_game
def test_a_page_left_open_learns_of_midnight(browser, name):
    browser.set_time("2026-03-14T23:59Z")
    screen = daily(browser, name, 1)
    screen.stop()
    linked = browser.open(screen.view.link_to_share)
    assert title(linked) == "Replay of today"
    browser.set_time("2026-03-15T00:00Z")
    screen.page.app.tick(), linked.page.app.tick()
    assert screen.today == "Today’s challenge · 1-day streak"
    assert title(linked).startswith("Challenge")


@each_game
def test_a_second_attempt_deals_the_same_game_and_counts_for_nothing(browser, name):
    screen = browser.open(f"#/{name}")
    screen.start_daily()
    first_title, first_round = title(screen), screen.win()
    screen.stop()
    screen.start_daily()
    assert title(screen) != first_title and screen.win() == first_round
    screen.win()
    screen.stop()
    assert not screen.view.session.ends_daily and screen.today == "Today’s challenge · Score 1"
    assert browser.stored(f"{name}-bests", "score") == [1]


def test_the_shared_text_has_the_date_the_score_and_squares_that_spoil_nothing(browser):
    rgb = daily(browser, "rgb", 2)
    rgb.miss()
    rgb.win(7)
    rgb.look()
    assert rgb_words.boast(rgb.view) == (
        "The RGB Color Game, 2026-03-14: I scored 9 of 10.\n🟪🟪⬜🟪🟪🟪🟪🟪🟪🟪"
    )
    simon = daily(browser, "simon", 3)
    simon.miss()
    assert simon_words.boast(simon.view) == "Simon Says, 2026-03-14: I scored 3.\n🟪🟪🟪⬜"


@pytest.mark.parametrize(
    ("theirs", "own"), [("typical", "deutan"), ("protan", "typical"), ("tritan", "tritan")]
)
def test_a_linked_daily_is_dealt_for_the_receivers_vision_and_says_if_that_differs(
    browser, friend, theirs, own
):
    friend.keep_settings(vision=theirs)
    browser.keep_settings(vision=own)
    sender = daily(friend, "rgb", 1)
    sender.stop()
    rgb = browser.open(sender.view.link_to_share)
    assert title(rgb) == "Today’s challenge"
    assert ["differ" in notice for notice in rgb.page.notices.shown] == [True] * (theirs != own)
    rgb.start()
    rgb.win()
    rgb.stop()
    assert (rgb.state.vision, rgb.today) == (own, "Today’s challenge · Score 1")


def test_a_friends_link_to_a_daily_already_played_says_who_won_without_a_replay(browser):
    simon = browser.open("#/simon")
    simon.start_daily()
    simon.win(2)
    simon.stop()
    simon.page.go("#/simon?seed=daily-2026-03-14&beat=3")
    assert simon.rival == "Your friend scored 3. You lost, 2 to 3."
