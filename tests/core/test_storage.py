"""What the player sees, and keeps, where storage is full, blocked or damaged."""

import json

import pytest
from simon_core.scores import json_text

from tests.core.rows import game, high_score
from tests.core.test_backup import EXPORT, file

OLD = high_score(9, minute=-1, initials="OLD")
UNSAVED = "Storage is full or blocked, so scores last for this visit only."


def score_one_round(rgb, initials):
    rgb.play("easy", 1)
    rgb.sign(initials)


def test_with_full_storage_scores_last_for_the_visit_and_are_saved_once_there_is_room(browser):
    browser.keep("rgb-scores", [OLD])
    browser.store.full = True
    rgb = browser.open("#/rgb")
    score_one_round(rgb, "a")
    score_one_round(rgb, "b")
    assert [initials for initials, *_ in rgb.table] == ["OLD", "A", "B"]
    assert (rgb.page.notices.warnings, browser.stored("rgb-scores")) == ([UNSAVED], [OLD])

    browser.store.full = False
    score_one_round(rgb, "c")
    assert browser.stored("rgb-scores", "initials") == ["OLD", "A", "B", "C"]
    assert rgb.page.notices.warnings == []
    assert len(browser.stored("games")) == 3 and rgb.page.reload().offer is None


def test_both_games_play_where_the_browser_blocks_site_data(browser):
    browser.store.blocked = True
    simon = browser.open()
    simon.start()
    simon.win()
    simon.stop()
    assert (simon.view.best, simon.offer) == (1, None)
    rgb = simon.page.go("#/rgb")
    score_one_round(rgb, "a")
    assert (rgb.table, rgb.page.notices.warnings) == ([("A", 1, "easy")], [UNSAVED])


@pytest.mark.parametrize("write", ["import", "setting"])
def test_any_write_that_succeeds_also_saves_an_import_that_found_no_room(browser, write):
    browser.store.full = True
    scores = browser.open("#/scores")
    assert scores.upload(EXPORT.encode()).endswith("this lasts for this visit only.")
    browser.store.full = False
    if write == "import":
        assert scores.upload(EXPORT.encode()) == "Everything is saved now."
    else:
        scores.page.app.toggle_mute()
    assert scores.page.reload().view.summaries == scores.view.summaries
    assert browser.stored("rgb-scores", "initials") == ["ZOË"]


@pytest.mark.parametrize("ending", ["lost", "replaced"])
def test_a_saved_game_still_counts_where_the_tables_have_no_room_for_its_rows(browser, ending):
    simon = browser.open()
    simon.start()
    simon.win(3)
    browser.store.room_for = "simon-saved"
    if ending == "lost":
        simon.miss()
        simon = simon.page.reload()
        assert simon.offer is None
    else:
        simon = simon.page.reload()
        simon.start()
        simon.win()
        simon.miss()
        simon = simon.page.reload()
    assert simon.view.best == simon.page.go("#/scores").counted("simon")[1] == 3
    browser.store.room_for = None
    simon.page.go("#/simon").start()
    simon.win()
    assert browser.stored("games", "score") == [3]


def test_damaged_text_is_set_aside_and_what_can_be_read_is_kept(browser):
    newer = {**OLD, "avatar": {"kind": "owl"}}
    damaged = json.dumps([newer, {**OLD, "rounds": 5}])[:-20]
    browser.keep("rgb-scores", damaged)
    texts = browser.store.texts
    texts["other-site"] = "{"
    rgb = browser.open("#/rgb")
    assert rgb.table == [("OLD", 9, "easy")] and "damaged" in rgb.page.notices.warnings[0]
    score_one_round(rgb, "a")
    assert (texts["rgb-scores:damaged:1"], texts.pop("other-site")) == (damaged, "{")
    assert browser.stored("rgb-scores")[0] == newer


def test_a_high_score_that_found_no_room_is_on_every_screen_after_a_reload(browser):
    rgb = browser.open("#/rgb")
    rgb.start("easy")
    rgb.win(3)
    browser.store.room_for = "rgb-saved"
    rgb.miss()
    rgb = rgb.page.reload()
    assert (rgb.table, rgb.offer) == ([("", 3, "easy")], None)
    assert rgb.page.go("#/scores").counted("rgb") == (1, 3)


def test_a_move_does_not_try_again_to_store_an_import_that_found_no_room(browser):
    browser.store.room_for = "rgb-saved"
    scores = browser.open("#/scores")
    scores.upload(EXPORT.encode())
    rgb = scores.page.go("#/rgb")
    rgb.start("easy")
    browser.store.refused.clear()
    rgb.win(3)
    assert (browser.store.refused, browser.stored("rgb-saved", "score")) == ([], [3])


def test_an_imported_game_whose_id_is_null_stops_no_screen(browser):
    games = [game(2, game="rgb", variant="easy", id=None)]
    browser.open("#/scores").upload(file({"games": games, "rgb-scores": [high_score(2, id=None)]}))
    assert browser.open("#/rgb").table == [("", 2, "easy")]
    browser.keep("games", games)  # The last release stored it as it came.
    assert browser.open("#/rgb").page.go("#/scores").counted("rgb") == (1, 2)


@pytest.mark.parametrize("free", [0, 150, 400])
@pytest.mark.parametrize("address", ["#/simon", "#/rgb?difficulty=easy"])
def test_a_loss_stands_however_little_room_is_left(browser, address, free):
    screen = browser.open(address)
    screen.start()
    screen.win()
    browser.store.quota = free + sum(len(key + text) for key, text in browser.store.texts.items())
    screen.miss()
    opened = browser.open(screen.link_to_share)
    assert (opened.offer, opened.rival) == (None, "It’s a tie, 1 to 1")
    assert opened.link_to_share == screen.link_to_share


def test_an_erasure_from_before_a_blocked_visit_takes_nothing_of_it(browser):
    browser.open("#/scores").erase()
    browser.store.blocked = True
    rgb = browser.open("#/rgb")
    rgb.play("easy", 2)
    browser.store.blocked = False
    rgb.page.app.toggle_mute()
    assert (rgb.showing, browser.stored("games", "score")) == ("Result", [2])


@pytest.mark.parametrize("then", ["the frame is drawn", "hidden", "killed"])
def test_a_long_history_is_written_after_the_ending_is_drawn_and_nothing_is_lost(browser, then):
    put_off = []
    browser.later = put_off.append
    browser.keep("games", [game(1, minute - 300) for minute in range(300)])
    simon = browser.open()
    simon.start()
    simon.win(2)
    simon.miss()
    assert (simon.result, len(browser.stored("games"))) == ((2, "New best!"), 300)
    if then == "killed":
        put_off.clear()
        assert simon.page.reload().offer is None
    elif then == "hidden":
        simon.page.app.hide()
        assert len(browser.stored("games")) == 301
    for action in put_off:
        action()
    assert (browser.stored("games", "score")[299:], browser.stored("simon-saved")) == ([1, 2], [])
    assert simon.page.notices.warnings == []


def test_two_tabs_with_a_long_history_lose_none_of_each_others_games(browser):
    browser.keep("games", [game(1, minute - 200) for minute in range(200)])
    first, second, scores = browser.open(), browser.open(), browser.open("#/scores")
    for simon in first, second, first, second:
        simon.start()
        simon.miss()
    scores.page.app.refresh()
    assert len(browser.stored("games")) == scores.counted("simon")[0] == 204


def test_the_history_is_read_ahead_of_a_press_but_never_during_a_playback(browser, monkeypatch):
    parsed, parse = [], json_text.parse
    monkeypatch.setattr(json_text, "parse", lambda text: parsed.append(text) or parse(text))
    browser.keep("games", [game(1, minute - 300) for minute in range(300)])
    history, simon = browser.store.texts["games"], browser.open()
    browser.clock.create_task(simon.page.app.read_ahead())
    simon.start()
    simon.watch()
    assert history not in parsed
    browser.clock.advance(1000)
    assert parsed.count(history) == 1
    simon.miss()
    assert (parsed.count(history), len(browser.stored("games"))) == (1, 301)


@pytest.mark.parametrize("text", ["[{", "[null]", '[{"game": 1}]', "7"])
def test_reading_ahead_leaves_a_damaged_table_to_be_set_aside(browser, text):
    browser.keep("games", text)
    page = browser.open().page
    browser.clock.create_task(page.app.read_ahead())
    browser.clock.advance(1000)
    assert page.go("#/scores").counted("simon") == (0, None)
    assert browser.store.texts["games:damaged:1"] == text
