"""Progress on the Scores screen: the streak, the chart and its trend, and figures that agree."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from simon_core.scores.streaks import streaks

from simon_web.frame import words as frame
from simon_web.scores import words
from tests.core.rows import NOON, at, game

A_DAY = 24 * 60
TODAY = NOON.date()


def day(age):
    return (TODAY - timedelta(age)).isoformat()


def history(scores, **fields):
    """A game a day, up to today."""
    return [game(n, age * A_DAY, **fields) for age, n in enumerate(scores, 1 - len(scores))]


def rgb_games(variant, scores, **fields):
    return history(scores, game="rgb", variant=variant, **fields)


def summary_of(browser, games):
    browser.keep("games", games)
    return browser.open("#/scores").view.summaries[games[0]["game"]]


def trend(summary):
    return "".join(words.trend(summary.progress))


def best(summary):
    return words.figures(summary)["Best"], words.notes(summary).get("Best")


# The streak


def test_either_daily_keeps_the_streak_and_the_longest_outlives_a_gap(browser):
    ages = [*range(60, 4, -1), 3, 2, 1]
    rows = [{"game": "rgb" if age % 2 else "simon", "day": day(age), "score": 1} for age in ages]
    browser.keep("dailies", [*rows, {"game": "simon", "day": day(1), "score": None}])
    scores = browser.open("#/scores")
    shown = scores.view.streaks
    assert words.streak_figures(shown) == {"Streak": "3", "Longest": "56"}
    assert list(shown.calendar.values()) == [True] * 23 + [False, True, True, True, False]
    assert list(shown.calendar)[::27] == [date(2026, 2, 15), TODAY]
    said = words.calendar_description(shown, 2026)
    assert said.startswith("Played on 26 of the last 28 days: Feb 15, ") and said.endswith("Mar 13")

    browser.now += timedelta(1)
    scores.page.app.tick()
    assert words.streak_figures(scores.view.streaks) == {"Streak": "0", "Longest": "56"}


def test_scores_and_the_today_card_agree_on_a_daily_that_was_only_begun(browser):
    simon = browser.open()
    simon.start_daily()
    simon.win()
    on_card = browser.open().view.common.today.streak
    assert browser.open("#/scores").view.streaks.current == on_card == 1


@given(st.sets(st.integers(-5, 12)))
def test_streaks_are_those_found_by_counting_back_a_date_at_a_time(ages):
    def run(age):
        return 1 + run(age + 1) if age in ages else 0

    found = streaks(map(day, ages), TODAY)
    assert found.current == max(map(run, [1, 0, -1, -2]))
    assert found.longest == max(map(run, ages), default=0)


def test_dates_at_the_ends_of_the_calendar_are_only_dates():
    assert streaks(["0001-01-01", "9999-12-30", "9999-12-31"], TODAY)[:2] == (0, 2)


# The chart


def test_a_few_games_have_a_line_through_each_dot(browser):
    progress = summary_of(browser, history([3, 17, 4])).progress
    assert progress.line == progress.dots == [(0, 3), (1, 17), (2, 4)]
    assert words.scale(progress) == ["18", "9", "0"]
    assert words.dates(progress, 2026) == ["Mar 12", "Mar 13", "Mar 14"]
    assert words.dates(progress, 2027)[0] == "Mar 12, 2026"
    assert words.chart_caption(progress) == "Standard: your score in each game."
    assert words.chart_description(progress, 2026) == (
        "3 games from Mar 12 to Mar 14. Oldest first: 3, 17, 4"
    )


def test_one_game_with_no_score_has_a_scale_and_one_date(browser):
    progress = summary_of(browser, history([0])).progress
    assert (words.scale(progress), words.dates(progress, 2026)) == (["2", "1", "0"], ["Mar 14"])
    assert words.chart_description(progress, 2026) == "1 game on Mar 14. Oldest first: 0"


def test_a_full_history_has_a_dot_for_each_game_and_a_line_through_their_averages(browser):
    progress = summary_of(browser, history([4, 6] * 250 + [9, 11] * 250)).progress
    assert (len(progress.dots), progress.line[0][0], progress.line[-1][0]) == (1000, 0, 999)
    assert words.chart_description(progress, 2026) == (
        "1,000 games from Jun 19, 2023 to Mar 14. "
        "Oldest first, on average: 5, 5, 5, 5, 5, 6, 9, 10, 10, 10, 10, 10"
    )


@pytest.mark.parametrize(
    ("scores", "sentence"),
    [
        ([5] * 19, ""),
        ([7] * 10 + [12, 13] * 5, "Your last ten games averaged 12.5, and your first ten 7.0."),
        ([9] * 10 + [99] + [4] * 10, "Your last ten games averaged 4.0, and your first ten 9.0."),
    ],
)
def test_from_twenty_games_on_a_sentence_compares_the_last_ten_with_the_first(
    browser, scores, sentence
):
    assert trend(summary_of(browser, history(scores))) == sentence


def test_a_game_for_fun_is_a_ring_and_moves_neither_the_line_nor_the_trend(browser):
    summary = summary_of(browser, [*history([5] * 20), game(40, 1, ranked=False)])
    assert summary.progress.others == [(20, 40)]
    assert {value for _, value in summary.progress.line} == {*summary.progress.trend} == {5}
    assert words.chart_caption(summary.progress).endswith("Rings do not count toward your best.")


def test_a_kind_that_sets_no_record_still_has_a_trend(browser):
    practice = history([2] * 10 + [6] * 10, variant="practice/500", ranked=False)
    assert summary_of(browser, practice).progress.trend == (2, 6)


def test_learn_is_charted_by_its_level_and_mix_by_its_accuracy(browser):
    games = rgb_games("learn", [7] * 20, ranked=False)
    learn = summary_of(browser, [{**row, "rung": n // 10 * 5} for n, row in enumerate(games)])
    assert trend(learn) == "Your last ten games averaged level 6.0, and your first ten 1.0."
    assert (words.scale(learn.progress), words.figures(learn)["Level"]) == (["10", "5", "0"], "6")
    mix = summary_of(browser, rgb_games("mix", [20] * 10 + [41] * 10, rounds=5))
    assert trend(mix) == "Your last ten games averaged 82%, and your first ten 40%."
    assert words.scale(mix.progress) == ["100%", "50%", "0%"]


# The figures


@pytest.mark.parametrize(
    ("played", "shown"),
    [
        ({"ten": 7}, ("7", "in Ten")),
        ({"mix": 40}, ("40", "in Mix")),
        ({"mix": 40, "ten": 7}, ("7", "in Ten")),
        ({"easy": 2, "hard": 3, "ten": 7, "mix": 40}, ("3", "in Hard")),
        ({"easy": 0, "ten": 7}, ("0", "in Easy")),
    ],
)
def test_an_overall_best_names_its_kind_and_is_a_difficultys_if_one_was_played(
    browser, played, shown
):
    games = [row for variant, score in played.items() for row in rgb_games(variant, [score])]
    assert best(summary_of(browser, games)) == shown


def test_simons_best_names_its_kind_until_a_kind_is_chosen(browser):
    browser.keep("games", [game(9, variant="reverse/300"), game(4, 1)])
    scores = browser.open("#/scores")
    assert best(scores.view.summaries["simon"]) == ("9", "in Reverse, fast")
    scores.filter("simon", "standard/500")
    assert best(scores.view.summaries["simon"]) == ("4", None)


def test_the_closest_colors_are_of_every_kind_or_of_the_chosen_one(browser):
    rgb = browser.open("#/rgb")
    for mode, rounds in ("easy", 1), ("ten", 9), ("learn", 1):
        rgb.start(mode)
        rgb.win(rounds)
        rgb.stop()
    scores = browser.open("#/scores")
    for variant, found_in in ("", "ten"), ("easy", "easy"), ("learn", "learn"):
        scores.filter("rgb", variant)
        assert scores.view.summaries["rgb"].closest["difficulty"] == found_in
    assert scores.view.summaries["simon"].closest is None


def test_the_coach_speaks_here_until_a_vision_setting_or_an_erasure_silences_it(browser):
    miss = {"answer": [90, 90, 90], "picked": [90, 90, 130]}
    browser.keep("rgb-misses", [{**miss, "id": f"a/{n}", "date": at(n)} for n in range(14)])
    scores = browser.open("#/scores")
    said = "".join(frame.coach(scores.view.lean))
    assert said == "You tend to pick too much blue: 14 of your last 14 misses."
    scores.page.app.change_setting("vision", "tritan")
    assert scores.view.lean is None
    scores.page.app.change_setting("vision", "typical")
    assert scores.view.lean
    scores.erase()
    assert scores.view.lean is None


def test_a_card_is_worked_out_again_only_when_its_records_or_its_filter_change(browser):
    browser.keep("games", history([3, 4]) + rgb_games("ten", [7]))
    scores = browser.open("#/scores")
    simon = scores.view.summaries["simon"]
    scores.page.app.refresh()
    scores.filter("rgb", "ten")
    assert scores.view.summaries["simon"] is simon

    elsewhere = browser.open()
    elsewhere.start()
    elsewhere.win()
    scores.page.app.refresh()
    assert scores.view.summaries["simon"].played == 3
