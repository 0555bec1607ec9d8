"""What finished games leave behind, and the figures that the Scores screen makes of it."""

import pytest
from simon_core.scores.formats import CLOSEST

from simon_web.simon import words
from tests.core.rows import at, game, high_score


def play_simon(simon, rounds):
    simon.start()
    for _ in range(rounds):
        simon.win()
    simon.stop()


def summary(browser, name="simon"):
    return browser.open("#/scores").view.summaries[name]


def without_ids(rows):
    return [
        {field: row[field] for field in row if field not in ("id", "seed", "notation")}
        for row in rows
    ]


def test_a_simon_score_is_a_new_best_only_if_it_beats_the_old_one(browser):
    simon, praise = browser.open(), []
    for score in 3, 3, 2, 4:
        play_simon(simon, score)
        praise.append(words.worth(simon.view))
    assert praise == ["New best!", "Your best is 3", "Your best is 3", "New best!"]
    assert browser.stored("simon-bests", "variant", "score", "date") == [("standard/500", 4, at(0))]


def test_each_mode_and_speed_has_its_own_best(browser):
    queries = ["", "speed=300", "mode=reverse", "mode=1978", "mode=1978&skill=14", "mode=quick"]
    for score, query in enumerate(queries):
        play_simon(browser.open(f"#/simon?{query}"), score)
    assert [browser.open(f"#/simon?{query}").view.best for query in queries] == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("query", "variant", "score"),
    [
        ("seed=linked", "standard/500", 3),
        ("mode=practice", "practice/500", 3),
        ("mode=add-one", "add-one", 4),
    ],
)
def test_an_unranked_simon_game_enters_the_history_and_sets_no_best(browser, query, variant, score):
    simon = browser.open(f"#/simon?{query}")
    play_simon(simon, 3)
    assert without_ids(browser.stored("games")) == [game(score, variant=variant, ranked=False)]
    assert (simon.view.is_new_best, browser.stored("simon-bests")) == (False, [])


def test_a_high_score_is_stored_the_moment_the_game_ends_and_named_later(browser):
    rgb = browser.open("#/rgb")
    rgb.play("easy", 4)
    rgb.sign("four")
    assert without_ids(browser.stored("rgb-scores")) == [high_score(4)]
    rgb.sign(" zoë ")
    assert without_ids(browser.stored("rgb-scores")) == [high_score(4, initials="ZOË")]


@pytest.mark.parametrize(("query", "rounds"), [("", 0), ("seed=linked", 9)])
def test_zero_and_a_seed_that_could_be_learned_earn_no_high_score(browser, query, rounds):
    rgb = browser.open(f"#/rgb?{query}")
    rgb.play("easy", rounds)
    assert (rgb.view.board.naming, browser.stored("rgb-scores")) == (None, [])
    played = game(rounds, game="rgb", variant="easy", ranked=not query)
    assert without_ids(browser.stored("games")) == [played]


def test_a_high_score_pushed_out_of_the_best_ten_is_kept_and_one_that_misses_them_is_not(browser):
    rgb = browser.open("#/rgb")
    for rounds in [*range(1, 12), 2]:
        rgb.play("easy", rounds)
    assert rgb.view.board.naming is None
    assert browser.stored("rgb-scores", "rounds") == list(range(1, 12))


def test_only_a_closer_pair_replaces_the_closest(browser):
    rgb, pairs = browser.open("#/rgb"), []
    for rounds in 1, 12, 1:
        rgb.play("easy", rounds)
        pairs.append(rgb.state.closest)
    distance, answer, decoy = pairs[1]
    assert distance < min(pairs[0].distance, pairs[2].distance)
    assert browser.stored(CLOSEST.name, *CLOSEST.fields) == [
        ("easy", round(distance, 2), list(answer), list(decoy))
    ]


def test_with_no_games_there_are_no_figures(browser):
    empty = summary(browser)
    assert (empty.played, empty.best, empty.average) == (0, None, None)
    assert (empty.progress, empty.variants) == (None, [])


def test_a_summary_counts_every_game_but_takes_best_and_average_from_the_ranked(browser):
    games = [game(2, minute=1), game(50, minute=2, ranked=False), game(5, minute=3)]
    browser.keep("games", [*games, game(70, game="rgb")])
    found = summary(browser)
    assert (found.played, found.best, found.average) == (3, 5, 3.5)
    assert (found.progress.dots, found.progress.others) == ([(0, 2), (2, 5)], [(1, 50)])


def test_the_chart_has_every_game_oldest_first(browser):
    browser.keep("games", [game(minute, minute) for minute in reversed(range(20))])
    assert [score for _, score in summary(browser).progress.dots] == list(range(20))


def test_a_best_outlives_the_game_that_set_it(browser):
    browser.keep("simon-bests", [{"variant": "reverse/300", "score": 12, "date": at(0)}])
    browser.keep("rgb-scores", [high_score(30)])
    assert [summary(browser, name).best for name in ("simon", "rgb")] == [12, 30]
