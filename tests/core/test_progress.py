"""Progress on the Scores screen: the streak, the chart and its trend, and figures that agree."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simon_core.presenters.calendar import whole_weeks
from simon_core.records.game import LINK
from simon_core.records.history import History
from simon_web.frame import words as frame
from simon_web.scores import words
from tests.core.rows import A_DAY, NOON, daily, game, high_score, rgb_game, too_blue

TODAY = NOON.date()


def history(scores, **fields):
    """A game a day, up to today."""
    return [game(n, age * A_DAY, **fields) for age, n in enumerate(scores, 1 - len(scores))]


def rgb_games(variant, scores, **fields):
    games = history(scores, kind="rgb", variant=variant, **fields)
    return [one._replace(id=variant + one.id) for one in games]


def summary_of(browser, games):
    browser.keep_games(*games)
    return browser.open("#/scores").view.summaries[games[0].kind]


def trend(summary):
    return words.trend(summary.chart).replace("*", "")


def best(summary):
    return words.figures(summary)["Best"], words.notes(summary).get("Best")


# The streak


def test_either_daily_keeps_the_streak_and_the_longest_outlives_a_gap(browser):
    ages = [*range(60, 4, -1), 3, 2, 1]
    browser.keep_games(*(daily(1, age, ["simon", "rgb"][age % 2]) for age in ages), daily(4, 1))
    scores = browser.open("#/scores")
    shown = scores.view.streaks
    assert (shown.current, shown.longest) == (3, 56)
    last_days = [{}, {"rgb": 1}, {"simon": 1}, {"simon": 4, "rgb": 1}, {}]
    assert list(shown.calendar.values())[-5:] == last_days

    browser.now += timedelta(1)
    scores.page.app.tick()
    assert (scores.view.streaks.current, scores.view.streaks.longest) == (0, 56)


@pytest.mark.parametrize(
    ("first_weekday", "first", "last"),
    [(0, date(2026, 2, 9), 15), (6, date(2026, 2, 8), 14), (5, date(2026, 2, 14), 20)],
    ids=["Monday", "Sunday", "Saturday"],
)
def test_the_calendar_is_five_weeks_from_the_regions_first_day(first_weekday, first, last):
    assert whole_weeks(NOON.date(), first_weekday)[::34] == [first, date(2026, 3, last)]


@given(st.sets(st.integers(-5, 12)))
def test_streaks_are_those_found_by_counting_back_from_dates_that_have_come(ages):
    def run(age):
        return 1 + run(age + 1) if age in ages else 0

    found = History(daily(1, age) for age in ages)
    assert found.streak(TODAY) == max(run(0), run(1))
    assert found.longest_streak(TODAY) == max(map(run, range(13)))


def test_scores_and_the_today_card_agree_on_a_daily_that_was_only_begun(browser):
    simon = browser.open()
    simon.start_daily()
    simon.win()
    on_card = browser.open().today.streak
    assert browser.open("#/scores").view.streaks.current == on_card == 1


# The chart


def test_a_few_games_have_a_line_through_each_dot(browser):
    chart = summary_of(browser, history([3, 17, 4])).chart
    assert chart.line == chart.dots == [(0, 3), (1, 17), (2, 4)]
    assert words.scale(chart) == ["18", "9", "0"]
    assert words.dates(chart, 2026) == ["Mar 12", "Mar 13", "Mar 14"]
    assert words.dates(chart, 2027)[0] == "Mar 12, 2026"
    assert words.chart_caption(chart) == "Standard: your score in each game."
    assert words.chart_description(chart, 2026) == (
        "3 games from Mar 12 to Mar 14. Oldest first: 3, 17, 4"
    )


def test_one_game_with_no_score_has_a_scale_and_one_date(browser):
    chart = summary_of(browser, history([0])).chart
    assert (words.scale(chart), words.dates(chart, 2026)) == (["2", "1", "0"], ["Mar 14"])
    assert words.chart_description(chart, 2026) == "1 game on Mar 14. Oldest first: 0"


def test_a_full_history_has_a_dot_for_each_game_and_a_line_through_their_averages(browser):
    chart = summary_of(browser, history([4, 6] * 250 + [9, 11] * 250)).chart
    assert (len(chart.dots), chart.line[0][0], chart.line[-1][0]) == (1000, 0, 999)
    assert words.chart_description(chart, 2026) == (
        "1,000 games from Jun 19, 2023 to Mar 14, 2026. "
        "Oldest first, on average: 5, 5, 5, 5, 5, 6, 9, 10, 10, 10, 10, 10"
    )
    assert words.dates(chart, 2026) == ["Jun 19, 2023", "Oct 31, 2024", "Mar 14, 2026"]


def test_an_average_that_leaves_out_a_links_game_says_so(browser):
    summary = summary_of(browser, history([3, 1, 0, 2]))
    assert "Average" not in words.notes(summary)
    summary = summary_of(browser, [game(4, 1, origin=LINK)])
    assert words.figures(summary) == {"Played": "5", "Best": "3", "Average": "1.5"}
    assert words.notes(summary)["Average"] == "without games from links"


def test_the_chart_of_practice_speaks_of_no_best(browser):
    chart = summary_of(browser, history([2, 3], variant="practice/500")).chart
    assert (words.chart_caption(chart), chart.others) == ("Practice: your score in each game.", [])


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
    summary = summary_of(browser, [*history([5] * 20), game(40, 1, origin=LINK)])
    assert summary.chart.others == [(20, 40)]
    assert {value for _, value in summary.chart.line} == {*summary.chart.trend} == {5}
    assert words.chart_caption(summary.chart).endswith("Rings do not count toward your best.")


def test_a_kind_that_sets_no_record_still_has_a_trend(browser):
    practice = history([2] * 10 + [6] * 10, variant="practice/500")
    assert summary_of(browser, practice).chart.trend == (2, 6)


def test_learn_is_charted_by_its_level_and_mix_by_its_accuracy(browser):
    games = rgb_games("learn", [7] * 20)
    learn = summary_of(browser, [g._replace(level=1 + n // 10 * 5) for n, g in enumerate(games)])
    assert trend(learn) == "Your last ten games averaged level 6.0, and your first ten 1.0."
    assert (words.scale(learn.chart), words.figures(learn)["Level"]) == (["10", "5", "0"], "6")
    browser.store.texts.clear()
    mix = summary_of(browser, rgb_games("mix", [20] * 10 + [41] * 10, rounds=5))
    assert trend(mix) == "Your last ten games averaged 82%, and your first ten 40%."
    assert words.scale(mix.chart) == ["100%", "50%", "0%"]


def test_mixs_chart_counts_the_unplayed_colors_of_a_stopped_game_as_missed(browser):
    rgb = browser.open("#/rgb")
    rgb.start("mix")
    rgb.win(2)
    rgb.stop()
    assert rgb.page.go("#/scores").view.summaries["rgb"].chart.dots == [(0, 40)]


def test_the_chart_has_local_dates(browser):
    browser.set_time("2026-03-15T12:00+02:00")
    days = summary_of(browser, [game(1), game(1, 11 * 60)]).chart.days
    assert [day.day for day in days] == [14, 15, 15]


# The figures


def test_with_no_games_there_are_no_figures_but_a_high_score_is_still_a_best(browser):
    scores = browser.open("#/scores")
    assert scores.view.is_empty and scores.figures("simon") == {"Played": "0", "Best": "—"}
    browser.keep("rgb-scores", [high_score(30)])
    assert browser.open("#/scores").counted("rgb") == (0, 30)


def test_every_game_is_played_but_best_and_average_are_of_the_ranked(browser):
    found = summary_of(browser, [game(2, 1), game(50, 2, origin=LINK), game(5, 3)])
    assert words.figures(found) == {"Played": "3", "Best": "5", "Average": "3.5"}


def test_no_chart_or_average_mixes_kinds_of_game(browser):
    played = enumerate([("easy", 10), ("hard", 1), ("easy", 20), ("hard", 2)])
    browser.keep_games(*(rgb_game(variant, score, minute) for minute, (variant, score) in played))
    scores = browser.open("#/scores")
    assert scores.figures("rgb") == {"Played": "4", "Best": "20"}
    assert scores.view.summaries["rgb"].chart.dots == [(0, 1), (1, 2)]
    scores.filter("rgb", "easy")
    assert scores.figures("rgb") == {"Played": "2", "Best": "20", "Average": "15.0"}
    scores.erase()
    assert scores.view.summaries["rgb"].variant == ""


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
    browser.keep_games(game(9, variant="reverse/300"), game(4, 1))
    scores = browser.open("#/scores")
    assert best(scores.view.summaries["simon"]) == ("9", "in Reverse, fast")
    scores.filter("simon", "standard/500")
    assert best(scores.view.summaries["simon"]) == ("4", None)


def test_the_closest_colors_are_of_every_kind_or_of_the_chosen_one(browser):
    rgb = browser.open("#/rgb")
    pairs = {}
    for mode, rounds in ("easy", 1), ("ten", 9), ("learn", 1):
        rgb.start(mode)
        rgb.win(rounds)
        pairs[mode] = rgb.state.closest.answer, rgb.state.closest.decoy
        rgb.stop()
    scores = browser.open("#/scores")
    for variant, found_in in ("", "ten"), ("easy", "easy"), ("learn", "learn"):
        scores.filter("rgb", variant)
        assert scores.view.summaries["rgb"].closest == pairs[found_in]
    assert scores.view.summaries["simon"].closest is None


def test_the_coach_speaks_here_until_a_vision_setting_or_an_erasure_silences_it(browser):
    browser.keep_games(too_blue(14))
    scores = browser.open("#/scores")
    said = frame.coach(scores.view.lean).replace("*", "")
    assert said == "You tend to pick too much blue. It shows in 14 of your last 14 misses."
    scores.page.app.change_setting("vision", "tritan")
    assert scores.view.lean is None
    scores.page.app.change_setting("vision", "typical")
    assert scores.view.lean
    scores.erase()
    assert scores.view.lean is None


def test_a_card_is_worked_out_again_only_when_its_records_or_its_filter_change(browser):
    browser.keep_games(*history([3, 4]), *rgb_games("ten", [7]))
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
