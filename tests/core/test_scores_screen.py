"""The Scores screen: its figures, filters and charts, and export, erase and import."""

import json

import pytest
from simon_core.scores.formats import RECORDS
from simon_core.scores.shelf import ERASED

from tests.core.rows import at, game, high_score, without
from tests.core.test_backup import TEN_MB, file

A_DAY = 24 * 60


def chart(scores, name):
    progress = scores.view.summaries[name].progress
    return ", ".join(f"{value:g}" for _, value in sorted(progress.dots + progress.others))


def rgb_game(variant, score, minute, **fields):
    return game(score, minute, game="rgb", variant=variant, **fields)


def play_simon(browser, rounds):
    simon = browser.open()
    simon.start()
    simon.win(rounds)
    simon.stop()


def test_the_figures_and_the_chart_follow_the_games(browser):
    browser.keep("games", [game(score, minute=score) for score in (3, 8, 4)])
    scores = browser.open("#/scores")
    figures = {"Played": "3", "Best": "8", "Average": "5.0"}
    assert (scores.figures("simon"), chart(scores, "simon")) == (figures, "3, 4, 8")
    assert (scores.view.summaries["rgb"].variants, scores.figures("rgb")["Best"]) == ([], "—")


@pytest.mark.parametrize(
    ("name", "first", "second"), [("rgb", "easy", "hard"), ("simon", "standard/500", "quick/500")]
)
def test_no_chart_or_average_mixes_kinds_of_game(browser, name, first, second):
    played = enumerate([(first, 10), (second, 1), (first, 20), (second, 2)])
    browser.keep(
        "games", [game(n, minute, game=name, variant=variant) for minute, (variant, n) in played]
    )
    scores = browser.open("#/scores")
    assert scores.figures(name) == {"Played": "4", "Best": "20"}
    assert chart(scores, name) == "1, 2"
    for variant, best, average, dots in (
        (first, "20", "15.0", "10, 20"),
        (second, "2", "1.5", "1, 2"),
    ):
        scores.filter(name, variant)
        assert list(scores.figures(name).values())[:3] == ["2", best, average]
        assert chart(scores, name) == dots
    scores.erase()
    assert scores.view.summaries[name].variant == ""


def test_learns_level_and_mixs_accuracy_are_charted_with_local_dates_and_merge(browser, friend):
    learned = [(-A_DAY, 2), (0, 5), (1, 3), (11 * 60, 6)]
    rows = [rgb_game("learn", 7, minute, ranked=False, rung=rung) for minute, rung in learned]
    mixed = [(-A_DAY, 20, 5), (2, 45, 5), (3, 4, 2)]
    friend.keep("games", rows + [rgb_game("mix", n, minute, rounds=r) for minute, n, r in mixed])
    browser.set_time("2026-03-15T12:00+02:00")
    scores = browser.open("#/scores")
    scores.upload(friend.open("#/scores").download())
    scores.filter("rgb", "learn")
    assert chart(scores, "rgb") == "3, 6, 4, 7"
    assert [day.day for day in scores.view.summaries["rgb"].progress.days] == [13, 14, 15]
    scores.filter("rgb", "mix")
    assert chart(scores, "rgb") == "40, 90, 20"


def test_games_of_learn_and_mix_reach_those_charts(browser):
    rgb = browser.open("#/rgb")
    for mode, dot in ("learn", "3"), ("mix", "100"):
        rgb.start(mode)
        rgb.win(4)
        assert chart(browser.open("#/scores"), "rgb") == dot
        rgb.stop()


def test_export_erase_and_import_restore_everything(browser):
    play_simon(browser, 1)
    rgb = browser.open("#/rgb")
    rgb.play("medium", 1)
    rgb.sign("žo")
    rgb.start_daily()
    rgb.win()
    rgb.stop()
    scores = rgb.page.go("#/scores")
    stored, shown = {table.name: browser.stored(table.name) for table in RECORDS}, scores.view[:3]
    assert all(stored.values()) and scores.view.summaries["rgb"].closest
    name, text = scores.export()
    assert (name, scores.outcome) == ("simon-says-2026-03-14.json", f"Exported as {name}.")
    assert json.loads(text)["games"] == browser.stored("games")

    scores.erase()
    assert (list(browser.store.texts), scores.view.summaries["simon"].variants) == ([ERASED], [])
    saved = text.replace("\n", "\r\n").encode("utf-16")  # As Notepad saves it.
    assert scores.upload(saved) == (
        "Added 1 high score, 3 games, 1 Simon best, 1 RGB best, 2 closest pairs, 1 daily challenge."
    )
    assert scores.upload(saved) == "Nothing new was added."
    assert {name: without(browser.stored(name), "imported") for name in stored} == stored
    assert scores.view[:3] == shown


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not an export"),
        (b'{"name": "another program"}', "not a Simon Says export"),
        (b'{"format": "simon-says-records", "version": 2}', "newer format"),
        (b"[" * 500_000, "nested too deeply"),
        (b" " * (TEN_MB + 1), "the limit is 10 MB"),
    ],
    ids=["a picture", "foreign", "newer", "deep", "large"],
)
def test_a_file_that_cannot_be_imported_is_refused_by_its_cause(browser, content, cause):
    browser.keep("games", [game(3)])
    stored = dict(browser.store.texts)
    outcome = browser.open("#/scores").upload(content)
    assert cause in outcome and outcome.endswith("Nothing was changed.")
    assert browser.store.texts == stored


def test_each_game_keeps_its_own_latest_1000_and_a_full_history_says_so(browser):
    rgb_games = [rgb_game("easy", 4, minute - 2000) for minute in range(3)]
    browser.keep("games", rgb_games + [game(1, minute - 1000) for minute in range(997)])
    for _ in range(4):
        play_simon(browser, 1)
    scores = browser.open("#/scores")
    assert (scores.figures("rgb")["Played"], scores.figures("rgb")["Average"]) == ("3", "4.0")
    assert scores.figures("simon")["Played"] == "1,000"
    assert [summary.is_full for summary in scores.view.summaries.values()] == [True, False]


def test_a_game_just_played_is_kept_and_shown_whatever_the_clock_says(browser):
    browser.keep("games", [game(1, minute) for minute in range(1000)])
    browser.keep("rgb-scores", [high_score(9, minute, difficulty="hard") for minute in range(10)])
    for year, rounds in (2001, 2), (2000, 3):
        browser.set_time(f"{year}-01-01T00:00Z")
        play_simon(browser, rounds)
    browser.open("#/rgb").play("easy", 1)
    assert chart(browser.open("#/scores"), "simon").endswith("1, 2, 3")
    assert ("", 1, "easy") in browser.open("#/rgb").table


OWN_SETTINGS = "Left out the file’s settings, and kept yours."
FRIENDS = {"mode": "by-ear", "muted": True, "vision": "protan", "original_tempo": True}


def test_settings_come_only_into_a_browser_with_no_records_and_the_report_names_them(
    browser, friend
):
    play_simon(friend, 1)
    friend.keep_settings(**FRIENDS)
    browser.keep_settings(vision="typical")
    scores = browser.open("#/scores")
    outcome = scores.upload(friend.open("#/scores").download())
    assert outcome.endswith(
        "Took these settings: mode, mute. Left out the file’s other settings, and kept yours."
    )
    settings = scores.page.drawn[-1].settings
    assert [getattr(settings, name) for name in FRIENDS] == ["by-ear", True, "typical", False]


@pytest.mark.parametrize("ended", [True, False])
def test_a_friends_file_changes_no_setting_of_a_player_with_records(browser, friend, ended):
    friend.keep_settings(**FRIENDS)
    simon = browser.open()
    simon.start()
    simon.win()
    if ended:
        simon.stop()
    outcome = browser.open("#/scores").upload(friend.open("#/scores").download())
    assert (outcome, browser.stored("settings")) == (f"Nothing new was added. {OWN_SETTINGS}", [])


@pytest.mark.slow
def test_whatever_the_game_exports_it_can_import(browser, friend):
    rows = [high_score(number % 50, number, initials="王王王") for number in range(22_000)]
    scores = browser.open("#/scores")
    assert scores.upload(file({"rgb-scores": rows})) == "Added 22,000 high scores."
    assert friend.open("#/scores").upload(scores.download()) == "Added 22,000 high scores."


def test_imports_stop_before_an_export_would_grow_too_large_to_import(browser, friend):
    browser.store.full = True  # Imports then pile up for the visit, beyond what storage holds.
    scores = browser.open("#/scores")
    first, second = (
        file({"rgb-scores": [high_score(1, date=at(minute), note="x" * 6_000_000)]})
        for minute in (0, 1)
    )
    assert scores.upload(first).startswith("Added 1 high score.")
    assert "too large to add" in scores.upload(second)
    assert friend.open("#/scores").upload(scores.download()) == "Added 1 high score."
