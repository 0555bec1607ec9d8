"""Today's challenge as the player meets it: one card, one streak and one message."""

from datetime import timedelta

import pytest

from simon_web.frame import words as frame
from tests.core.rows import NOON

each_game = pytest.mark.parametrize("name", ["simon", "rgb"])
OTHER = {"simon": "rgb", "rgb": "simon"}


@each_game
def test_the_card_has_the_streak_and_once_played_the_score_the_wait_and_share(browser, name):
    for day, streak in (14, ""), (15, "1 day"), (16, "2 days"):
        browser.set_time(f"2026-03-{day}T20:30+01:00")
        card = browser.open(f"#/{name}").today
        assert (frame.days(card.streak), frame.wait(card), card.message) == (streak, "", None)
        screen = browser.play_daily(name, 2)
        assert screen.title == f"Today’s {frame.GAMES[name]}"
        screen.lose()
    assert screen.today.message is None  # The ending has a Share of its own.
    card = screen.page.reload().today
    assert (frame.tile(card.own), frame.tile(card.other)) == (("", "2"), ("", ""))
    assert (frame.days(card.streak), card.week) == ("3 days", (False,) * 4 + (True,) * 3)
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
    screen.lose()
    tile, opened = press()
    assert (tile, opened.page.address) == (("", "2"), f"#/{name}")
    assert opened.view.outcome == screen.view.outcome and opened.view.outcome.leads_with_share
    assert browser.games("score", "is_ranked") == [(2, True)]


def test_a_month_with_gaps_on_one_games_daily_and_the_others_is_one_streak(browser):
    month = "ssrbr-srs--rrrrrsbs-bssrrsrsbb"
    streak = 0
    for day, played in enumerate(month):
        browser.now = NOON + timedelta(day)
        assert browser.open().today.streak == streak
        for name in {"s": ["simon"], "r": ["rgb"], "b": ["simon", "rgb"], "-": []}[played]:
            browser.play_daily(name, 1).lose()
        streak = 0 if played == "-" else streak + 1
        week = tuple(one != "-" for one in ("-" * 6 + month)[day : day + 7])
        assert browser.open("#/rgb").today.week == week
    assert browser.open().today.streak == 10


@each_game
def test_todays_daily_goes_on_from_its_tile_and_continue_offers_the_other_game(browser, name):
    address = "#/simon?mode=quick" if name == "simon" else "#/rgb?difficulty=hard"
    browser.play_daily(name, 2).page.kill()
    browser.set_time("2026-03-14T13:00Z")
    screen = browser.open(address)
    assert (screen.offer, screen.today.own.continues) == (None, True)
    screen.start()
    screen.win()
    screen = screen.page.reload()
    mode = "Quick" if name == "simon" else "Hard"
    assert screen.words.offer(screen.view.common.offer) == f"Continue · Score 1 · {mode}"
    screen.start_daily().win()
    screen.lose()
    assert (screen.today.own.score, screen.offer) == (3, "Continue · Score 1")


@each_game
def test_a_stopped_daily_counts_at_its_score_so_far_in_the_message_too(browser, name):
    screen = browser.play_daily(name, 2)
    screen.stop()
    assert (screen.offer, screen.today.streak) == ("Continue · Score 2", 1)
    assert f"\n{frame.GAMES[name]}: 2" in screen.text_to_share
    assert frame.message(screen.page.reload().today.message) == screen.text_to_share


@each_game
def test_the_card_keeps_its_share_after_an_ordinary_game(browser, name):
    screen = browser.play_daily(name, 2).lose()
    message = screen.view.outcome.message
    screen.start()
    screen.win(), screen.lose()
    assert screen.today.message == message != screen.view.outcome.message


@each_game
@pytest.mark.parametrize("choice", ["today", "today-other"])
def test_an_early_press_on_a_tile_starts_its_daily_and_ends_no_other(browser, name, choice):
    browser.play_daily(name, 2).page.kill()
    browser.set_time("2026-03-15T08:00Z")
    page = browser.open(f"#/{name if choice == 'today' else OTHER[name]}").page
    page.app.start_early(choice, 0)
    page.screen.win()
    assert page.screen.title == f"Today’s {frame.GAMES[name]}"
    assert browser.games("score", "ending") == [(2, ""), (1, "")]


@each_game
def test_a_friends_link_continues_a_daily_that_was_cut_off_against_their_score(
    browser, friend, name
):
    theirs = friend.play_daily(name, 2)
    theirs.lose()
    browser.play_daily(name, 1).page.kill()
    screen = browser.open(theirs.link_to_share)
    screen.start()
    assert (screen.state.score, screen.rival) == (1, 2)
    screen.win(2)
    screen.lose()
    assert (screen.rival, browser.games("score")) == ("You won, 3 to 2", [3])


@each_game
def test_a_daily_continued_after_midnight_keeps_its_date_and_says_it(browser, name):
    browser.set_time("2026-03-14T23:59Z")
    screen = browser.play_daily(name, 1)
    browser.set_time("2026-03-15T00:01Z")
    screen = screen.page.reload()
    screen.resume()
    assert screen.title == "Challenge of Mar 14"
    screen.win()
    screen.lose()
    assert browser.games("origin", "score") == [("daily", 2)]
    assert (screen.today.own.score, screen.today.streak) == (None, 1)
    assert screen.text_to_share.startswith(f"{frame.NAME}, Mar 14, 2026\n")


@each_game
def test_a_tab_left_on_a_dailys_link_says_its_date_the_next_day_and_offers_todays(
    browser, friend, name
):
    theirs = friend.play_daily(name, 1)
    theirs.lose()
    screen = browser.open(theirs.link_to_share)
    for one in browser, friend:
        one.set_time("2026-03-15T00:00Z")
    screen.page.app.tick(), theirs.page.app.tick()
    assert screen.title.startswith("Challenge of Mar 14") and theirs.today.own.score is None

    screen.start()
    screen.win(2)
    screen.lose()
    assert (screen.rival, screen.today.streak) == ("You won, 2 to 1", 0)
    assert browser.games("is_ranked") == [False]
    screen.start_daily()
    assert (screen.game.seed, screen.page.address) == ("daily-2026-03-15", f"#/{name}")


def test_one_message_has_the_date_both_scores_with_their_squares_and_one_link(browser):
    browser.keep_settings(notation="hex")
    rgb = browser.play_daily("rgb", 2)
    rgb.miss(), rgb.win(7), rgb.look()
    assert browser.open("#/simon").today.message.link == rgb.link_to_share  # The only one played.
    assert "notation" not in rgb.link_to_share
    simon = browser.play_daily("simon", 3)
    simon.miss()
    text = (
        f"{frame.NAME}, Mar 14, 2026\n"
        "Simon: 3\n🟪🟪🟪⬜\n"
        "RGB: 9 of 10, in hex\n🟪🟪⬜🟪🟪🟪🟪🟪🟪🟪\n"
        "Streak: 1 day · Week: Simon 3, RGB 9"
    )
    assert simon.text_to_share == text
    rgb.page.app.refresh()
    for screen in simon, rgb:
        message = browser.open(f"#/{screen.name}").today.message
        assert (frame.message(message), message.link) == (text, screen.link_to_share)


@pytest.mark.parametrize(("score", "squares"), [(19, "🟪" * 19 + "⬜"), (20, "🟪×20 ⬜")])
def test_simons_squares_stay_within_two_lines_at_any_score(browser, score, squares):
    simon = browser.play_daily("simon", score)
    simon.miss()
    assert simon.text_to_share.splitlines()[2] == squares


def test_the_message_has_the_streak_and_each_games_total_over_seven_dates(browser):
    for day in range(9):
        browser.now = NOON + timedelta(day)
        if day != 4:
            browser.play_daily("simon", day).lose()
        rgb = browser.play_daily("rgb", 1).lose()
    assert "RGB: 1 of 10\n" in rgb.text_to_share
    assert rgb.text_to_share.endswith("\nStreak: 9 days · Week: Simon 31, RGB 7")


@each_game
@pytest.mark.parametrize("when", ["before", "after"])
def test_one_link_gives_each_daily_its_verdict(browser, friend, name, when):
    friend.keep_settings(vision="deutan")
    friend.play_daily(OTHER[name], 1).lose()
    link = friend.play_daily(name, 3).lose().link_to_share
    page = browser.open(link if when == "before" else "").page
    for game in OTHER[name], name:
        page.screen.start_daily(game).win(2)
        page.screen.lose()
    verdicts = {name: "You lost, 2 to 3", OTHER[name]: "You won, 2 to 1"}
    if when == "after":
        page.go(link)
    assert {game: page.go(f"#/{game}").rival for game in (OTHER[name], name)} == verdicts
    assert {game: browser.play_daily(game).rival for game in OTHER} == verdicts
    assert browser.play_daily("rgb").view.common.rival.visions == ("typical", "deutan")

    friend.open(page.screen.link_to_share)
    verdicts = {name: "You won, 3 to 2", OTHER[name]: "You lost, 1 to 2"}
    assert {game: friend.play_daily(game).rival for game in OTHER} == verdicts
    browser.now += timedelta(1)
    assert [browser.play_daily(game).rival for game in OTHER] == [None, None]


@pytest.mark.parametrize(
    ("theirs", "own"), [("typical", "deutan"), ("protan", "typical"), ("tritan", "tritan")]
)
def test_a_linked_daily_is_dealt_for_the_receivers_vision_and_says_if_that_differs(
    browser, friend, theirs, own
):
    friend.keep_settings(vision=theirs)
    browser.keep_settings(vision=own)
    sender = friend.play_daily("rgb", 1)
    sender.lose()
    rgb = browser.open(sender.link_to_share)
    rgb.start()
    rgb.win()
    rgb.lose()
    assert (rgb.state.vision, rgb.today.own.score, rgb.page.notices.shown) == (own, 1, [])
    assert bool(frame.visions(rgb.view.common.rival)) == (theirs != own)
    assert (f"vision={own}" in rgb.link_to_share) == (own != "typical")


@each_game
def test_a_tile_that_continues_a_friends_daily_brings_their_score_back(browser, friend, name):
    theirs = friend.play_daily(name, 2)
    theirs.lose()
    screen = browser.open(theirs.link_to_share)
    screen.start()
    screen.win()
    assert browser.open(f"#/{name}").start_daily().rival == 2


def test_a_released_daily_is_not_told_that_its_colors_differ_and_one_on_medium_settles_nothing(
    browser, friend
):
    link = "#/rgb?mode=ten&vision=deutan&seed=daily-2026-03-14&beat=7"
    row = {"game": "rgb", "day": "2026-03-14", "score": 9}
    browser.keep_settings(vision="deutan")
    browser.keep("dailies", [row | {"variant": "ten", "id": "a"}])
    rgb = browser.open(link)
    assert (rgb.rival, rgb.view.common.rival.visions) == ("You won, 9 to 7", None)
    friend.keep("dailies", [row])
    assert friend.open(link).start_daily().rival is None
