"""A finished game is kept, and the first attempt at a seed is the one that counts."""

from datetime import timedelta

import pytest

from tests.core.players import A_MINUTE
from tests.core.rows import NOON

LINKS = ["#/simon?mode=reverse", "#/rgb?difficulty=medium"]
each_game = pytest.mark.parametrize("address", LINKS)


def play(browser, address, rounds):
    return browser.play(address, rounds).lose()


def picture(screen):
    if screen.name == "simon":
        return screen.view.run, screen.status, screen.state.level
    return screen.view.turns, screen.view.chosen


@pytest.mark.parametrize(
    ("query", "end"),
    [
        *(
            pytest.param(query, lambda screen: screen.lose(), id=query)
            for query in [
                *(f"simon?mode={mode}" for mode in ("quick", "reverse", "by-ear")),
                *("rgb?difficulty=hard&vision=tritan", "rgb?mode=ten", "rgb?mode=mix&notation=hsl"),
            ]
        ),
        pytest.param("simon?mode=1978", lambda simon: simon.win(5), id="won"),
        pytest.param("simon?mode=1978", lambda simon: simon.clock.advance(A_MINUTE), id="too slow"),
        pytest.param("simon?", lambda s: (s.press(s.watch()[0]), s.miss()), id="at step 2"),
    ],
)
def test_an_ending_is_the_same_when_it_is_opened_again_on_a_later_day(browser, query, end):
    screen = browser.play(f"#/{query}", 3)
    end(screen)
    browser.now += timedelta(30)
    assert screen.page.reload().showing == "Lobby"
    opened = browser.open(screen.link_to_share)
    assert (picture(opened), opened.result) == (picture(screen), screen.result)
    assert (opened.link_to_share, opened.text_to_share) == (
        screen.link_to_share,
        screen.text_to_share,
    )
    assert opened.rival is None and len(browser.games()) == 1


@each_game
@pytest.mark.parametrize("link", ["", "&seed=x&beat=1"])
def test_an_ending_outlasts_a_visit_to_another_screen(browser, address, link):
    screen = play(browser, address + link, 2)
    view = screen.view
    for route in "scores", "rgb" if screen.name == "simon" else "simon":
        screen.page.go(f"#/{route}")
        assert screen.page.go(f"#/{screen.name}").view == view
        assert screen.page.address.startswith(address + link)


def test_a_link_that_comes_back_gives_the_verdict_at_once_whatever_its_notation_and_vision(browser):
    rgb = play(browser, "#/rgb?difficulty=medium", 4)
    back = f"#/rgb?difficulty=medium&vision=protan&notation=hex&seed={rgb.game.seed}&beat=2"
    assert browser.open(back).rival == "You won, 4 to 2"
    assert browser.open(back.replace("medium", "hard")).rival == 2
    assert browser.open(back).link_to_share == rgb.link_to_share


@pytest.mark.parametrize("query", ["simon?mode=practice", "simon?mode=add-one", "rgb?mode=learn"])
def test_learn_practice_and_add_one_have_no_first_attempt(browser, query):
    for rounds in 1, 2:
        screen = browser.open(f"#/{query}&seed=x")
        assert screen.showing == "Lobby"
        screen.start()
        screen.win(rounds)
        screen.stop()
    assert browser.games("score")[0] < browser.games("score")[1] and screen.link_to_share is None


@pytest.mark.parametrize(
    "link", [*(f"{link}&seed=x" for link in LINKS), "#/rgb?mode=ten&seed=daily-2026-03-14"]
)
def test_a_replay_says_so_and_changes_nothing(browser, link):
    screen = browser.open(f"{link}&beat=3")
    screen.start()
    dealt = screen.win(2)
    screen.lose()
    stored, shared = dict(browser.store.texts), (screen.text_to_share, screen.link_to_share)
    assert screen.view.outcome.can_replay

    screen.replay()
    assert screen.title.startswith("Replay") and screen.win(2) == dealt
    screen.stop(), screen.resume()
    screen.win(3)
    screen.lose()
    assert screen.title.startswith("Replay") and screen.view.outcome.score == 5
    assert (screen.rival, screen.result[1]) == ("You lost, 2 to 3", "Your first score counts: 2")
    assert (browser.store.texts, (screen.text_to_share, screen.link_to_share)) == (stored, shared)

    screen.replay()
    screen.stop()
    assert screen.view.outcome.score == 2


@pytest.mark.parametrize("name", ["simon", "rgb"])
def test_a_replay_that_is_stopped_at_once_leads_back_to_the_dailys_ending(browser, name):
    screen = browser.play_daily(name, 2).lose()
    ending = screen.view
    screen.replay(), screen.stop()
    assert screen.view == ending


@each_game
def test_on_a_links_result_start_begins_a_fresh_game_in_the_mode_on_show(browser, address):
    screen = play(browser, f"{address}&seed=x&beat=3", 1)
    assert screen.view.outcome.leads_with_share
    title = screen.title
    screen.start()
    assert (screen.title, screen.rival, screen.game.is_ranked) == (title, None, True)
    assert "seed" not in screen.page.address
    screen.win()
    screen.miss()
    assert not screen.view.outcome.leads_with_share and not screen.view.outcome.can_replay


def test_an_ending_shows_the_mode_and_best_of_the_game_that_was_played(browser):
    browser.keep_settings(mode="reverse")
    simon = play(browser, "", 5)
    simon.start_daily().win(2)
    simon.miss()
    assert (simon.view.setup.mode, simon.view.best, simon.title) == ("standard", 2, "Today’s Simon")


@each_game
@pytest.mark.parametrize("link", ["", "&seed=x&beat=1"])
def test_a_game_left_before_its_first_move_is_no_game(browser, address, link):
    screen = browser.open(address + link)
    screen.start()
    browser.clock.advance(A_MINUTE)
    screen.stop()
    assert (screen.showing, browser.games()) == ("Lobby", [])


def test_a_first_move_that_misses_is_not_undone_by_a_reload(browser):
    rgb = browser.open("#/rgb?mode=ten&seed=x")
    rgb.start()
    rgb.miss()
    rgb = rgb.page.reload()
    rgb.start()
    assert [turn.points for turn in rgb.state.turns] == [0]


@each_game
def test_the_latest_50_games_and_a_week_of_dailies_stay_whole_and_older_ones_keep_their_verdict(
    browser, address
):
    dailies = []
    for day in range(7):
        browser.now = NOON + timedelta(day)
        dailies.append(browser.open(address).start_daily())
        dailies[-1].win()
        dailies[-1].lose()
    games = [play(browser, address, 1) for _ in range(61)]  # The coach keeps the last 60 misses.
    oldest, kept = games[0], games[-50]
    for screen in kept, dailies[0]:
        assert picture(browser.open(screen.link_to_share)) == picture(screen)
    opened = browser.open(f"{address}&seed={oldest.game.seed}&beat=1")
    assert (picture(opened)[0], opened.rival) == ((), "It’s a tie, 1 to 1")
    assert opened.link_to_share == oldest.link_to_share
    opened.replay()
    opened.win()
    assert opened.state.score == 1


@each_game
@pytest.mark.parametrize(
    "change", [{"moves": "99"}, {"moves": ""}, {"step": 99}, {"ending": "?"}], ids=str
)
def test_the_stored_score_stands_whatever_the_moves_say(browser, friend, address, change):
    friend.keep_games(play(browser, f"{address}&seed=x", 2).game._replace(**change))
    assert friend.open(f"{address}&seed=x&beat=2").rival == "It’s a tie, 2 to 2"


@each_game
def test_an_export_carries_results_to_another_device(browser, friend, address):
    screen = play(browser, address, 2)
    friend.open("#/scores").upload(browser.open("#/scores").download())
    assert picture(friend.open(screen.link_to_share)) == picture(screen)


@pytest.mark.parametrize("name", ["simon", "rgb"])
def test_of_one_daily_on_two_devices_the_further_counts_on_both(browser, friend, name):
    friend.now += timedelta(hours=1)
    screens = browser.play_daily(name, 2).lose(), friend.play_daily(name, 6).lose()
    for one, other in (browser, friend), (friend, browser):
        one.open("#/scores").upload(other.open("#/scores").download())
    for screen in screens:
        screen.page.app.refresh()
        assert (screen.view.outcome.score, screen.today.own.score) == (6, 6)
        assert screen.page.go("#/scores").counted(name)[0] == 1


@pytest.mark.parametrize(("name", "address"), [("simon", "#/simon"), ("rgb", "#/rgb?mode=ten")])
def test_a_daily_is_no_new_best_once_a_better_game_has_been_imported(
    browser, friend, name, address
):
    assert browser.play_daily(name, 1).lose().result[1] == "New best!"
    friend.now += timedelta(hours=1)
    play(friend, address, 6)
    browser.open("#/scores").upload(friend.open("#/scores").download())
    assert browser.play_daily(name).result[1] == "Your best is 6"
