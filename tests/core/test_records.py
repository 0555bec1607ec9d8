"""What games leave in the records: which of them count, and what an old one loses."""

from datetime import timedelta

import pytest

from simon_core.records.game import LAST_MOMENT, MAX_MOVES
from simon_core.records.history import History
from simon_web.simon import words
from tests.core.rows import A_DAY, Tab, at, daily, game, high_score, rgb_game, too_blue


def play_simon(simon, rounds):
    simon.start()
    simon.win(rounds)
    simon.miss()


def whole(browser):
    """The ids of the games that the next visit leaves with their moves."""
    browser.open()
    return [game.id for game in browser.games() if game.is_whole]


# Bests and high scores


def test_a_simon_score_is_a_new_best_only_if_it_beats_the_old_one(browser):
    simon, praise = browser.open(), []
    for score in 3, 3, 2, 4:
        play_simon(simon, score)
        praise.append(words.worth(simon.view))
    assert praise == ["New best!", "Your best is 3", "Your best is 3", "New best!"]


def test_each_mode_and_speed_has_its_own_best(browser):
    queries = ["", "speed=300", "mode=reverse", "mode=1978", "mode=1978&skill=14", "mode=quick"]
    for score, query in enumerate(queries):
        play_simon(browser.open(f"#/simon?{query}"), score)
    assert [browser.open(f"#/simon?{query}").view.best for query in queries] == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize("query", ["seed=linked", "mode=practice", "mode=add-one"])
def test_an_unranked_simon_game_is_played_and_sets_no_best(browser, query):
    play_simon(browser.open(f"#/simon?{query}"), 3)
    assert browser.open("#/scores").counted("simon") == (1, None)


def test_a_tie_for_the_best_goes_to_the_earlier_game_whichever_came_to_it_first():
    history = History([game(1), game(5, 1)])
    history.add(game(5))
    assert history.bests == History([game(5), game(5, 1)]).bests


def test_an_ending_is_no_new_best_once_a_better_game_has_been_imported(browser, friend):
    simon = browser.open().start_daily()
    simon.win()
    simon.miss()
    play_simon(friend.open(), 6)
    simon.page.go("#/scores").upload(friend.open("#/scores").download())
    assert simon.page.go("#/simon").start_daily().result == (1, "Your best is 6")


def test_a_high_score_is_stored_as_its_game_ends_under_the_games_id(browser):
    browser.open("#/rgb").play("easy", 4)
    assert browser.stored("rgb-scores") == [high_score(4, id=browser.games("id")[0])]


@pytest.mark.parametrize(("query", "rounds"), [("", 0), ("seed=linked", 9)])
def test_zero_and_a_seed_that_could_be_learned_earn_no_high_score(browser, query, rounds):
    browser.open(f"#/rgb?{query}").play("easy", rounds)
    assert (browser.stored("rgb-scores"), browser.games("score")) == ([], [rounds])


def test_a_high_score_pushed_out_of_the_best_ten_is_kept_and_one_that_misses_them_is_not(browser):
    rgb = browser.open("#/rgb")
    for rounds in [*range(1, 12), 2]:
        rgb.play("easy", rounds)
    assert rgb.view.board.naming is None
    assert browser.stored("rgb-scores", "rounds") == list(range(1, 12))


def test_a_game_just_played_sorts_last_whatever_the_clock_says(browser):
    browser.keep_games(game(1))
    browser.keep(
        "rgb-scores", [high_score(9, minute, difficulty="hard") for minute in range(-9, 1)]
    )
    for year, rounds in (2001, 2), (2000, 3):
        browser.set_time(f"{year}-01-01T00:00Z")
        play_simon(browser.open(), rounds)
    browser.open("#/rgb").play("easy", 1)
    assert browser.games("score") == [1, 2, 3, 1]
    assert ("", 1, "easy") in browser.open("#/rgb").table


@pytest.mark.parametrize("now", ["2026-03-14T12:00Z", "1969-12-31T23:00Z"])
def test_whatever_the_page_stores_it_can_read(browser, now):
    browser.keep_games(game(1, started=LAST_MOMENT - 1))
    browser.set_time(now)
    for rounds in 2, 3:
        play_simon(browser.open(), rounds)
    assert sorted(browser.games("score")) == [1, 2, 3]


@pytest.mark.parametrize("won_before", [0, 1])
def test_a_high_score_follows_its_game_past_50_newer_ones(browser, won_before):
    rgb = browser.play("#/rgb?difficulty=hard", won_before)
    browser.keep_games(*(rgb_game("mix", 1, minute) for minute in range(1, 51)))
    rgb.win(4 - won_before)
    rgb.miss()
    assert rgb.table == browser.open("#/rgb").table == [("", 4, "hard")]


def test_a_game_that_was_never_stopped_keeps_its_high_score_past_50_newer_ones(browser):
    browser.play("#/rgb?difficulty=hard", 2).page.kill()
    browser.keep_games(*(rgb_game("mix", 1, minute) for minute in range(1, 51)))
    assert browser.open("#/rgb").table == [("", 2, "hard")]


# Dailies


@pytest.mark.parametrize(
    ("query", "streaks"),
    [
        ("seed=daily-2026-03-14", [1, 1, 0]),
        ("seed=daily-2026-03-16", [0, 0, 1]),
        ("seed=daily-2026-03-13", [0, 0, 0]),
        ("seed=daily-2026-03-14&speed=300", [0, 0, 0]),
    ],
    ids=["today's", "ahead of its date", "after its date", "with other rules"],
)
def test_a_daily_is_begun_before_its_date_is_over_and_counts_from_then(browser, query, streaks):
    play_simon(browser.open(f"#/simon?{query}"), 1)
    for streak in streaks:
        assert browser.open("#/scores").view.streaks.current == streak
        browser.now += timedelta(1)


# Old games


def test_after_ten_years_no_game_is_dropped_and_every_figure_is_true(browser):
    scores = [1] * 7 + [2] * 3 + [9] * 3642
    learn = rgb_game("learn", 9, -3653 * A_DAY, level=6)
    browser.keep_games(learn, *(daily(score, 3652 - n) for n, score in enumerate(scores)))
    shown = browser.open("#/scores").view
    simon = shown.summaries["simon"]
    assert (simon.played, simon.chart.trend, shown.streaks.current) == (3652, (1.3, 9), 3652)
    rgb = browser.open("#/rgb")
    rgb.start("learn")
    assert rgb.title == "Learn, level 6"


def test_the_latest_50_of_each_game_and_a_month_of_dailies_stay_whole(browser):
    dailies = [daily(1, age, moves="red") for age in range(40, 0, -1)]
    others = [game(1, minute, moves="red") for minute in range(-60, 0)]
    rgb = rgb_game("easy", 0, -50 * A_DAY, moves="1")
    log = Tab(browser.store).log
    for one in rgb, *dailies, *others:
        log.store_move(one)
    before = browser.open("#/scores").view
    kept = [one.id for one in (rgb, *dailies[-31:], *others[-50:])]
    assert whole(browser) == kept
    assert {key for key in browser.store.texts if "game:" in key} == {f"game:{n}" for n in kept}
    assert browser.open("#/scores").view == before


def test_the_coachs_60_misses_outlast_any_number_of_games(browser):
    missed = [too_blue(25)._replace(id=str(n), started=at(n - 99), moves="") for n in range(4)]
    browser.keep_games(*missed, *(rgb_game("mix", 50, minute) for minute in range(-60, 0)))
    assert whole(browser) == ["1", "2", "3"]
    assert browser.open("#/scores").view.lean.total == 60


@pytest.mark.parametrize("ending", ["mistake", ""])
def test_a_record_of_more_than_5000_moves_keeps_its_score_without_a_picture(browser, ending):
    longest = rgb_game("easy", MAX_MOVES, seed="x", ending=ending, moves=",".join("0" * MAX_MOVES))
    too_long = longest._replace(moves=f"{longest.moves},0")
    assert MAX_MOVES == 5000 and longest.is_whole
    browser.keep_games(too_long)
    rgb = browser.open("#/rgb?difficulty=easy&seed=x")
    assert (rgb.view.outcome.score, rgb.view.turns, rgb.offer) == (5000, (), None)


def test_a_game_writes_only_its_own_key_and_no_tab_builds_its_history_again(browser):
    browser.keep_games(*(daily(1, age) for age in range(1, 100)))
    before, tabs = dict(browser.store.texts), [browser.open(), browser.open()]
    histories = [tab.page.app.services.log.history for tab in tabs]
    tabs[0].start()
    for move in tabs[0].win, tabs[0].win, tabs[0].miss:
        move()
        tabs[1].page.app.refresh()
    assert [tab.page.app.services.log.history for tab in tabs] == histories
    assert tabs[1].view.best == 2
    assert browser.store.texts == before | {
        (key := f"game:{tabs[0].game.id}"): browser.store.texts[key]
    }
