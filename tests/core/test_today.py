"""Today's challenge as the player meets it: one card, one streak and one message."""

from datetime import timedelta

import pytest

from simon_web.frame import words as frame
from tests.core.rows import NOON

each_game = pytest.mark.parametrize("name", ["simon", "rgb"])
OTHER = {"simon": "rgb", "rgb": "simon"}


def daily(browser, name, rounds):
    screen = browser.open(f"#/{name}").start_daily()
    screen.win(rounds)
    return screen


@each_game
def test_the_card_has_the_streak_and_once_played_the_score_the_wait_and_share(browser, name):
    for day, streak in (14, ""), (15, "1 day"), (16, "2 days"):
        browser.set_time(f"2026-03-{day}T20:30+01:00")
        card = browser.open(f"#/{name}").today
        assert (frame.streak(card), frame.wait(card), card.message) == (streak, "", None)
        screen = daily(browser, name, 2)
        assert screen.title == f"Today’s {frame.GAMES[name]}"
        screen.stop()
    assert screen.today.message is None  # The ending has a Share of its own.
    card = screen.page.reload().today
    assert (frame.tile(card.own), frame.tile(card.other)) == (("", "2"), ("", ""))
    assert (frame.streak(card), card.week) == ("3 days", (False,) * 4 + (True,) * 3)
    assert frame.wait(card) == "Next in 3 h 30 min"
    assert card.message.link == screen.link_to_share
    assert frame.message(card.message) == screen.text_to_share


@each_game
@pytest.mark.parametrize("where", ["own", "other"])
def test_a_tile_starts_continues_and_opens_its_daily_from_either_screen(browser, name, where):
    def press():
        screen = browser.open(f"#/{name if where == 'own' else OTHER[name]}")
        return frame.tile(getattr(screen.today, where)), screen.start_daily(name)

    for score, note in (0, ""), (1, "Continue"):
        tile, screen = press()
        assert (tile, screen.showing, screen.state.score) == ((note, ""), "Playing", score)
        screen.win()
    screen.stop()
    tile, opened = press()
    assert (tile, opened.page.address) == (("", "2"), f"#/{name}")
    assert opened.view.outcome == screen.view.outcome and opened.view.outcome.leads_with_share
    assert browser.stored("games", "score", "ranked") == [(2, True)]


def test_a_month_with_gaps_on_one_games_daily_and_the_others_is_one_streak(browser):
    month = "ssrbr-srs--rrrrrsbs-bssrrsrsbb"
    streak = 0
    for day, played in enumerate(month):
        browser.now = NOON + timedelta(day)
        assert browser.open().today.streak == streak
        for name in {"s": ["simon"], "r": ["rgb"], "b": ["simon", "rgb"], "-": []}[played]:
            daily(browser, name, 1).stop()
        streak = 0 if played == "-" else streak + 1
        week = tuple(one != "-" for one in ("-" * 6 + month)[day : day + 7])
        assert browser.open("#/rgb").today.week == week
    assert browser.open().today.streak == 10


@each_game
def test_no_other_game_ends_a_daily_on_its_date_and_continue_offers_the_later(browser, name):
    address = "#/simon?mode=quick" if name == "simon" else "#/rgb?difficulty=hard"
    daily(browser, name, 2).page.kill()
    browser.set_time("2026-03-14T13:00Z")
    screen = browser.open(address)
    assert screen.words.offer(screen.view.common.offer).endswith(f"Today’s {frame.GAMES[name]}")
    screen.start()
    screen.win()
    screen = screen.page.reload()
    mode = "Quick" if name == "simon" else "Hard"
    assert screen.words.offer(screen.view.common.offer) == f"Continue · Score 1 · {mode}"
    screen.start_daily().win()
    screen.stop()
    assert (screen.today.own.score, screen.offer) == (3, "Continue · Score 1")


@each_game
@pytest.mark.parametrize("starts", ["daily", "other"])
def test_after_its_date_the_next_game_to_start_ends_a_daily_at_its_score(browser, name, starts):
    daily(browser, name, 2).page.kill()
    browser.set_time("2026-03-15T08:00Z")
    screen = browser.open("#/simon" if name == "simon" else "#/rgb?difficulty=easy")
    screen.start_early("today", 0)
    assert (screen.showing, screen.today.own.continues) == ("Lobby", False)
    screen.start_daily() if starts == "daily" else screen.start()
    assert browser.stored("dailies", "day", "score")[0] == ("2026-03-14", 2)
    assert browser.stored("games", "score") == [2]


@each_game
def test_an_early_press_on_the_other_screen_ends_no_daily_either(browser, name):
    daily(browser, name, 2).page.kill()
    browser.set_time("2026-03-15T08:00Z")
    screen = browser.open("#/rgb" if name == "simon" else "#/simon")
    screen.start_early("today-other", 0)
    assert screen.page.notices.shown[0].startswith("Nothing has started")
    assert browser.stored("games", "score") == []


@each_game
def test_a_friends_link_continues_a_daily_that_was_cut_off_against_their_score(
    browser, friend, name
):
    theirs = daily(friend, name, 2)
    theirs.stop()
    daily(browser, name, 1).page.kill()
    screen = browser.open(theirs.link_to_share)
    screen.start()
    assert (screen.state.score, screen.rival) == (1, 2)
    screen.win(2)
    screen.stop()
    assert (screen.rival, browser.stored("dailies", "score")) == ("You won, 3 to 2", [3])


@each_game
def test_a_daily_continued_after_midnight_keeps_its_date_and_says_it(browser, name):
    browser.set_time("2026-03-14T23:59Z")
    screen = daily(browser, name, 1)
    browser.set_time("2026-03-15T00:01Z")
    screen = screen.page.reload()
    screen.resume()
    assert screen.title == "Challenge of Mar 14"
    screen.win()
    screen.stop()
    assert browser.stored("dailies", "day", "score") == [("2026-03-14", 2)]
    assert (screen.today.own.score, screen.today.streak) == (None, 1)
    assert screen.text_to_share.startswith("Simon Says, 2026-03-14\n")


@each_game
def test_a_tab_left_on_a_dailys_link_says_its_date_the_next_day_and_offers_todays(
    browser, friend, name
):
    theirs = daily(friend, name, 1)
    theirs.stop()
    screen = browser.open(theirs.link_to_share)
    for one in browser, friend:
        one.set_time("2026-03-15T00:00Z")
    screen.page.app.tick(), theirs.page.app.tick()
    assert screen.title.startswith("Challenge of Mar 14") and theirs.today.own.score is None

    screen.start()
    screen.win(2)
    screen.stop()
    assert (screen.rival, screen.today.streak) == ("You won, 2 to 1", 0)
    assert browser.stored("dailies") == browser.stored(f"{name}-bests") == []
    screen.start_daily()
    assert (screen.attempt.seed, screen.page.address) == ("daily-2026-03-15", f"#/{name}")


def test_one_message_has_the_date_both_scores_with_their_squares_and_one_link(browser):
    browser.keep_settings(notation="hex")
    rgb = daily(browser, "rgb", 2)
    rgb.miss(), rgb.win(7), rgb.look()
    assert browser.open("#/simon").today.message.link == rgb.link_to_share  # The only one played.
    assert "notation" not in rgb.link_to_share
    simon = daily(browser, "simon", 3)
    simon.miss()
    text = "Simon Says, 2026-03-14\nSimon: 3\n🟪🟪🟪⬜\nRGB: 9 of 10, in hex\n🟪🟪⬜🟪🟪🟪🟪🟪🟪🟪"
    assert simon.text_to_share == text
    for screen in simon, rgb:
        message = browser.open(f"#/{screen.name}").today.message
        assert (frame.message(message), message.link) == (text, screen.link_to_share)


@pytest.mark.parametrize(("score", "squares"), [(19, "🟪" * 19 + "⬜"), (20, "🟪×20 ⬜")])
def test_simons_squares_stay_within_two_lines_at_any_score(browser, score, squares):
    simon = daily(browser, "simon", score)
    simon.miss()
    assert simon.text_to_share.splitlines()[-1] == squares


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
    rgb = browser.open(sender.link_to_share)
    assert ["differ" in notice for notice in rgb.page.notices.shown] == [True] * (theirs != own)
    rgb.start()
    rgb.win()
    rgb.stop()
    assert (rgb.state.vision, rgb.today.own.score) == (own, 1)
    assert (f"vision={own}" in rgb.link_to_share) == (own != "typical")
    assert browser.open("#/rgb?mode=ten&seed=daily-2026-03-14").page.notices.shown == []


@each_game
def test_a_tile_that_continues_a_friends_daily_brings_their_score_back(browser, friend, name):
    theirs = daily(friend, name, 2)
    theirs.stop()
    screen = browser.open(theirs.link_to_share)
    screen.start()
    screen.win()
    assert browser.open(f"#/{name}").start_daily().rival == 2


def test_a_released_daily_is_not_told_that_its_colors_differ_and_one_on_medium_settles_nothing(
    browser,
):
    link = "#/rgb?mode=ten&vision=deutan&seed=daily-2026-03-14&beat=7"
    row = {"game": "rgb", "day": "2026-03-14", "score": 9}
    browser.keep_settings(vision="deutan")
    browser.keep("dailies", [row | {"variant": "ten", "id": "a"}])
    rgb = browser.open(link)
    assert (rgb.rival, rgb.page.notices.shown) == ("You won, 9 to 7", [])
    browser.keep("dailies", [row])
    assert browser.open(link).start_daily().rival is None
