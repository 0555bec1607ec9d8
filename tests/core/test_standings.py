"""A friend's result is a record too: names, standings, pasted chats, and verdicts that are true."""

import json
from datetime import timedelta
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simon_core.challenges.links import Link, read_link, write_link
from simon_core.presenters.scores import MAX_PASTED
from simon_core.records.friends import KEPT
from simon_web.frame import words as frame
from tests.core.fakes import FakeClock
from tests.core.rows import NOON
from tests.core.visits import Browser

TEN = "#/rgb?mode=ten&seed=x"
each_game = pytest.mark.parametrize("name", ["simon", "rgb"])


def link(number, score, name="", *, so_far=False, seed="x"):
    sender = f"{number:08}" if number else None
    return write_link(
        "rgb", Link({"mode": "ten"}, seed, score, None, sender, name, ("rgb",) * so_far)
    )


def named(clock, name, seed):
    player = Browser(clock, seed)
    player.open().page.app.change_name(name)
    return player


def chat(*links):
    return "\n".join(f"[9:41] Can you beat that?\nhttps://games.example/{one}." for one in links)


def paste(browser, text):
    scores = browser.open("#/scores")
    scores.take_text(text)
    return scores


def test_a_class_goes_from_the_teachers_share_to_the_table(browser, clock):
    quiz = browser.play("#/rgb?mode=ten", 7).lose().link_to_share
    pupils = [named(clock, f"Pupil {number}", number + 10) for number in range(25)]
    replies = [pupil.play(quiz, n % 10).lose().link_to_share for n, pupil in enumerate(pupils)]
    scores = paste(browser, chat(quiz, *replies, replies[3], replies[4][:-20], replies[5]))
    assert scores.status == "Added 25 results from friends. 1 link was broken."
    table = scores.page.go(scores.view.status.last_address).standings
    assert table[:6] == [
        (1, "Pupil 19", 9),
        (1, "Pupil 9", 9),
        (3, "Pupil 18", 8),
        (3, "Pupil 8", 8),
        (5, "You", 7),
        (5, "Pupil 17", 7),
    ]
    assert len(table) == 26 and paste(browser, chat(*replies)).status == "Nothing new was added."


def test_one_who_has_not_played_sees_the_standings_and_plays_against_the_best(browser):
    browser.open(link(1, 4, "Ann"))
    rgb = browser.open(link(2, 6, so_far=True))
    assert (rgb.standings, rgb.rival) == ([(1, "Your friend", 6, "so far"), (2, "Ann", 4)], None)
    rgb.page.app.change_name("Cy")
    rgb.start()
    assert rgb.rival == 6
    rgb.win(4), rgb.stop()
    assert rgb.standings[1] == (2, "Cy (you)", 4, "so far")
    assert "Place 2 of 3" in rgb.words.announcement(rgb.view)


def test_a_friends_link_leaves_a_game_of_its_challenge_in_play(browser):
    rgb = browser.play(link(1, 4), 2)
    assert (rgb.page.go(link(2, 6)).showing, rgb.rival) == ("Playing", 6)


def test_a_group_has_one_row_each_through_two_days_of_dailies(clock):
    group = [named(clock, name, seed) for seed, name in enumerate(["Ann", "Bo", "Cy", "Di"])]
    for day in range(2):
        links = []
        for number, player in enumerate(group):
            player.now = NOON + timedelta(day)
            for kind in ["simon", "rgb"][:: -1 if number % 2 else 1]:
                links.append(player.play_daily(kind, number + day).lose().link_to_share)
        for player in group:
            paste(player, chat(*links))
            for kind in "simon", "rgb":
                table = [(name[:2], score) for _, name, score in player.play_daily(kind).standings]
                assert table == [("Di", 3 + day), ("Cy", 2 + day), ("Bo", 1 + day), ("An", day)]


@each_game
def test_a_dailys_standings_are_reached_from_its_tile_and_its_day(browser, clock, name):
    for seed in 5, 6:
        browser.open(Browser(clock, seed).play_daily(name, seed).lose().link_to_share)
    screen = browser.open(f"#/{name}")
    assert screen.today.own.has_standings and not screen.today.other.has_standings
    table = screen.page.go(screen.today.own.address).standings
    browser.now += timedelta(2)
    scores = browser.open("#/scores")
    scores.choose_day(NOON.date())
    assert scores.press_daily(name).standings == table and [row[2] for row in table] == [6, 5]


RESULTS = st.tuples(
    st.integers(0, 3), st.integers(0, 3), st.sampled_from(["", "Ann", "明"]), st.booleans()
)


@settings(max_examples=40)
@given(st.lists(RESULTS, min_size=1, max_size=8), st.randoms(use_true_random=False))
def test_any_links_in_any_order_tab_and_number_give_the_same_standings(results, rng):
    links = [link(*result[:3], so_far=result[3]) for result in results]
    with FakeClock() as clock:
        one, other = Browser(clock), Browser(clock)
        paste(one, chat(*links))
        tabs = [other.open().page for _ in range(2)]
        for address in rng.sample(links * 2, 2 * len(links)):
            other.now += timedelta(hours=rng.randint(-1, 1))
            if rng.random() < 0.5:
                rng.choice(tabs).go(address)
            else:
                rng.choice(tabs).go("#/scores").take_text(chat(address))
        expected = one.open(TEN)
        for tab in tabs:
            tab.app.refresh()
            assert (tab.go(TEN).standings, tab.screen.rival) == (expected.standings, expected.rival)
    best = {sender: score for sender, score, *_ in sorted(results)}
    scores = [row[2] for row in expected.standings] or [expected.rival]
    assert scores == sorted(best.values(), reverse=True)


def test_of_equal_copies_a_named_one_stays_and_links_with_no_id_are_one_friend(browser):
    paste(browser, chat(link(1, 4, "Ann"), link(1, 4), link(0, 2), link(0, 3)))
    assert browser.open(TEN).standings == [(1, "Ann", 4), (2, "Your friend", 3)]


@pytest.mark.parametrize("query", ["simon?beat=5", "rgb?mode=ten&beat=5", "rgb?seed=x&beat=5"])
def test_a_link_that_names_no_one_game_shows_its_score_and_stores_nothing(browser, query):
    assert (browser.open(f"#/{query}").rival, browser.store.texts) == (5, {})


def test_the_latest_results_are_kept_and_exported_until_erase(browser, friend):
    paste(browser, chat(link(1, 1, seed="old"), *(link(n + 1, 1) for n in range(KEPT))))
    browser.now -= timedelta(400)
    assert browser.open(link(1, 2, seed="new")).rival == 2
    assert browser.open("#/rgb?mode=ten&seed=old").rival is None
    scores = browser.open("#/scores")
    assert friend.open("#/scores").upload(scores.download()) == "Added 1,000 results from friends."
    assert len(friend.open(TEN).standings) == KEPT - 1
    scores.erase()
    assert (list(browser.store.texts), scores.page.go(TEN).standings) == (["erased"], [])


@pytest.mark.parametrize(
    "join", [" ".join, "".join, lambda links: " ".join(quote(one, safe="") for one in links)]
)
def test_links_are_found_even_when_run_together_or_encoded_again(browser, join):
    links = [f"https://games.example/{link(n, n, '100% A&B')}" for n in (1, 2)]
    assert paste(browser, join(links)).status == "Added 2 results from friends."
    assert browser.open(TEN).standings[0] == (1, "100% A&B", 2)


def test_a_text_with_no_link_or_past_the_limit_is_refused(browser):
    assert "holds no link" in paste(browser, "See you at 5").status
    assert "too long" in paste(browser, link(1, 1) + " " * MAX_PASTED).status
    assert browser.store.texts == {}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann   Lee ", "Ann Lee"),
        ("<b>x</b>&id=", "<b>x</b>&id="),
        ("Maximiliane Mustermann", "Maximiliane"),
        ("👩‍👩‍👧" * 13, "👩‍👩‍👧" * 12),
        ("\u202eAnn\n", "Ann"),
        ("\u3164", ""),
        ("W\u200d" * 50, "W\u200d" * 12),
    ],
)
def test_a_name_goes_with_the_link_as_twelve_characters_of_text(clock, browser, typed, name):
    shared = named(clock, typed, 2).play("#/simon", 1).lose().link_to_share
    assert browser.open(shared).view.common.rival.theirs.name == name
    assert read_link("simon", f"name={quote(typed)}").name == name


def test_the_new_parameters_go_before_the_id_and_outside_the_checksum():
    plain, whole = link(1, 4), link(1, 4, "Ann", so_far=True)
    assert whole == plain.replace("&id=", "&sofar=rgb&name=Ann&id=")


def test_the_links_that_a_release_stored_become_results(browser):
    addresses = [
        link(1, 4),
        "#/simon?mode=1978&skill=14&seed=x&beat=2",
        "#/rgb",
        "#/rgb?seed=x&beat=1",
    ]
    browser.keep("links", [{"opened": 5, "address": address} for address in addresses])
    assert (browser.open(TEN).rival, browser.open("#/simon?mode=1978&skill=14&seed=x").rival) == (
        4,
        2,
    )
    assert (
        list(browser.store.texts) == ["friends"]
        and len(json.loads(browser.store.texts["friends"])) == 2
    )


# Verdicts that are true


@each_game
def test_a_verdict_comes_once_the_game_that_is_behind_has_ended(browser, friend, name):
    mine = browser.play_daily(name, 3)
    mine.stop()
    assert "so far" in mine.text_to_share
    theirs = friend.play(mine.link_to_share, 5).lose()
    assert theirs.rival == 3 and theirs.view.common.rival.theirs.can_go_on
    assert "won" not in theirs.text_to_share
    mine.page.go(theirs.link_to_share)
    assert mine.rival == 5
    mine.resume(), mine.win(2), mine.stop()
    assert mine.rival == 5  # A tie needs both to have ended.
    mine.resume(), mine.win(3), mine.stop()
    assert mine.rival == "You won, 8 to 5"
    assert theirs.page.go(mine.link_to_share).rival == "You lost, 5 to 8"


def test_send_it_back_tells_both_results_of_a_day(browser, friend):
    friend.play_daily("simon", 1).lose()
    browser.open(friend.play_daily("rgb", 6).lose().link_to_share)
    browser.play_daily("simon", 2).lose()
    message = browser.play_daily("rgb", 4).lose().text_to_share
    assert "I won, 2 to 1!" in message and "You won, 6 to 4!" in message


def test_an_answer_to_tomorrows_daily_has_the_streak_of_the_today_card(browser):
    for day in 11, 12, 13:
        browser.set_time(f"2026-03-{day}T12:00Z")
        browser.play_daily("simon").lose()
    browser.now = NOON
    simon = browser.play("#/simon?seed=daily-2026-03-15&beat=1", 1).lose()
    assert simon.today.streak == 3 and "Streak: 3 days" in simon.text_to_share


def test_a_late_daily_is_dealt_for_the_players_own_vision(browser, friend):
    shared = friend.play_daily("rgb", 2).lose().link_to_share
    browser.keep_settings(vision="deutan")
    browser.now += timedelta(1)
    rgb = browser.play(shared, 1).lose()
    assert (rgb.state.vision, rgb.page.notices.shown) == ("deutan", [])
    assert "dealt for deutan" in frame.visions(rgb.view.common.rival)


def test_ones_own_link_to_a_daily_of_the_first_release_is_no_friends(browser):
    browser.keep("dailies", [{"game": "simon", "day": "2026-03-14", "score": 4}])
    shared = browser.open().today.message.link
    assert (browser.open(shared).rival, browser.stored("friends")) == (None, [])


def test_nor_is_a_link_from_ones_other_device_once_its_game_is_here(browser, friend):
    shared = friend.play_daily("simon", 1).lose().link_to_share
    browser.play_daily("simon", 3).lose()
    assert browser.open(shared).rival == "You won, 3 to 1"
    browser.open("#/scores").upload(friend.open("#/scores").download())
    assert browser.open(shared).rival is None


def test_a_replays_verdict_follows_a_further_attempt_from_another_device(browser, friend):
    simon = browser.play("#/simon?seed=x&beat=3", 1).lose()
    simon.replay()
    simon.lose()
    friend.play("#/simon?seed=x", 5).lose()
    browser.open("#/scores").upload(friend.open("#/scores").download())
    simon.page.app.refresh()
    assert simon.rival == "You won, 5 to 3" and "beat=5" in simon.link_to_share
