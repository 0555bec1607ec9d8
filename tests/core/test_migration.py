"""Version 1's stores and files, each written by playing its release, open as they did there.

If one of these fails, mend the code and not the example.
"""

import json
from itertools import count

import pytest

from simon_core.records.migration import TABLES
from simon_core.records.storage import StorageFault
from tests.core.fakes import FakeStore
from tests.core.rows import NOON, Tab, file, pinned, pinned_store

# The first was played at da8e957, the second at c08b5b8, and the third at bd32e3e.
RELEASES = ("released", "second", "third")
each_release = pytest.mark.parametrize("release", RELEASES)


@pytest.fixture(params=["store", "export"])
def load(browser, request):
    """Brings a release's records into the browser, and returns the Scores screen."""

    def load(release):
        if request.param == "store":
            browser.store.texts.update(pinned_store(f"{release}-store"))
        else:
            assert "damaged" not in browser.open("#/scores").upload(pinned(f"{release}-export"))
        scores = browser.open("#/scores")
        assert scores.upload(pinned(f"{release}-export")) == "Nothing new was added."
        assert not (scores.page.notices.warnings or TABLES.keys() & browser.store.texts)
        return scores

    return load


def level(browser):
    rgb = browser.open("#/rgb")
    rgb.start("learn")
    return rgb.title


def test_what_the_first_release_wrote_opens_whole(browser, load):
    scores = load("released")
    assert [scores.counted(kind) for kind in ("simon", "rgb")] == [(6, 8), (5, 13)]
    assert scores.view.summaries["rgb"].closest == ((167, 81, 2), (146, 70, 2))
    simon, rgb = browser.open(), browser.open("#/rgb")
    assert (simon.title, simon.view.best, simon.offer) == ("Reverse, fast", 5, None)
    assert rgb.table == [("ZOË", 13, "medium"), ("王", 7, "hard"), ("", 2, "medium")]
    assert (rgb.view.notation, rgb.today.streak) == ("hex", 2)
    assert browser.open("#/simon?seed=daily-2026-03-13&beat=5").rival == "You won, 6 to 5"

    # That release's RGB daily was on Medium.
    assert browser.open("#/rgb?mode=ten&seed=daily-2026-03-13&beat=5").rival == 5
    browser.set_time("2026-03-13T20:00Z")
    rgb = browser.open().start_daily("rgb")
    assert (rgb.title, rgb.result[0], rgb.today.other.score) == ("Medium", "2 rounds", 6)


def test_what_the_second_release_wrote_opens_whole(browser, load):
    scores = load("second")
    assert [scores.counted(kind) for kind in ("simon", "rgb")] == [(4, 5), (6, 4)]
    assert browser.open("#/rgb").table == [("ZOË", 4, "medium"), ("ZOË", 3, "hard")]
    rgb = browser.open("#/rgb?mode=ten&seed=daily-2026-03-13&beat=8")
    assert (rgb.rival, rgb.view.turns, rgb.today.streak) == ("You lost, 7 to 8", (), 4)
    assert level(browser) == "Learn, level 4"


def test_what_the_third_release_wrote_opens_whole(browser, load):
    scores = load("third")
    simon, rgb = scores.view.summaries.values()
    assert (simon.played, rgb.played, scores.view.streaks[:2]) == (13, 11, (4, 4))
    assert list(simon.bests.values()) == [2, 3, 5, 5, 8]
    assert rgb.bests == {"impossible": 0, "hard": 3, "medium": 4, "ten": 4, "easy": 6, "mix": 40}
    assert [score for _, score in simon.chart.dots] == [1, 3, 4, 5, 1]
    assert rgb.closest == ((102, 217, 148), (71, 199, 146))
    assert level(browser) == "Learn, level 4"
    table = [("ZOË", 6, "easy"), ("王", 4, "medium"), ("王", 3, "hard"), ("王", 2, "hard")]
    assert browser.open("#/rgb").table == table
    assert browser.open("#/simon?mode=quick&seed=friend&beat=3").rival == "You won, 4 to 3"
    ten = browser.open("#/rgb?mode=ten&seed=daily-2026-03-13&beat=4")
    assert (ten.rival, len(ten.view.turns)) == ("It’s a tie, 4 to 4", 10)


def test_the_third_releases_store_keeps_its_coach_and_its_games_to_continue(browser):
    """Its files held neither."""
    browser.store.texts.update(pinned_store("third-store"))
    assert browser.open("#/scores").view.lean == ("blue", True, 22, 27)
    simon, rgb = browser.open(), browser.open("#/rgb")
    simon.resume()
    rgb.resume()
    assert (simon.title, simon.state.score, simon.rival) == ("Reverse", 2, 6)
    assert (rgb.title, rgb.state.score, rgb.state.answer) == ("Hard", 3, (59, 213, 227))
    assert browser.open().start_daily().watch() == ["green", "red"]


@pytest.mark.parametrize(
    "example", json.loads(pinned("saved-games")), ids=lambda example: example["saved"]["link"]
)
def test_a_saved_game_of_each_mode_goes_on_even_behind_a_later_game(browser, example):
    kind, saved = example["game"], example["saved"]
    later = {"game": kind, "variant": "x", "score": 1, "ranked": True, "date": "2026-03-14T12:30"}
    browser.keep(f"{kind}-saved", [saved])
    browser.keep("games", [later])
    screen = browser.open(f"#/{kind}")
    screen.start_daily() if saved["day"] else screen.resume()
    showing = screen.watch() if kind == "simon" else list(screen.state.answer)
    assert (showing, screen.state.score) == (example["showing"], saved["score"])
    fields = "id", "variant", "score", "is_ranked"
    assert browser.games(*fields)[-1] == tuple(saved[name.removeprefix("is_")] for name in fields)


@each_release
def test_what_has_outlived_its_game_stays_but_is_not_played(browser, release):
    def shown():
        view = browser.open("#/scores").view
        simon, rgb = view.summaries.values()
        return simon.bests, rgb.best, rgb.closest, view.streaks, view.lean

    texts = pinned_store(f"{release}-store")
    texts = {key: texts[key] for key in texts if "saved" not in key and "results" not in key}
    browser.store.texts = dict(texts)
    with_games, browser.store.texts = shown(), texts | {"games": "[]"}
    assert shown() == with_games
    assert browser.open("#/scores").counted("simon")[0] == 0


def test_a_daily_that_was_only_begun_has_a_score_of_0(browser):
    browser.open("#/scores").upload(pinned("export-v1"))
    assert browser.open("#/scores").view.streaks.calendar[NOON.date()] == {"simon": 7, "rgb": 0}


# When it goes wrong


def records(store):
    log = Tab(store).log
    return sorted(log.games), log.high_scores, log.friends


@each_release
def test_migrating_twice_adds_nothing(release):
    store = FakeStore(old := pinned_store(f"{release}-store"))
    once = records(store)
    store.texts.update(old)
    assert records(store) == once


@each_release
@pytest.mark.parametrize("free", [0, 1000])
def test_a_full_store_keeps_its_old_tables_and_shows_their_games(release, free):
    store = FakeStore(old := pinned_store(f"{release}-store"))
    store.quota = free + sum(len(key + text) for key, text in old.items())
    assert records(store)[:2] == records(FakeStore(old))[:2]
    if TABLES.keys() & store.texts:
        Tab(store).log.storage.save_all()
        assert store.texts == old  # It has given back the room that it took.
    else:
        assert free
    store.quota = None
    assert records(store) == records(FakeStore(old)) and not TABLES.keys() & store.texts


def test_tables_that_an_old_tab_writes_wait_for_the_next_start_or_import(browser):
    scores = browser.open("#/scores")
    browser.store.texts.update(old := pinned_store("third-store"))
    scores.page.app.refresh()
    assert browser.store.texts == old
    assert scores.upload(file({})) == "Nothing new was added."
    assert scores.counted("simon") == (13, 8) and not TABLES.keys() & browser.store.texts


def test_a_row_that_cannot_be_read_stays_in_its_table(store):
    store.texts.update(pinned_store("released-store"))
    store.texts["games"] = json.dumps([*json.loads(store.texts["games"]), {"game": "chess"}])
    assert records(store) == records(store) == records(FakeStore(pinned_store("released-store")))
    assert json.loads(store.texts["games"]) == [{"game": "chess"}]


def test_a_file_with_only_dailies_and_bests_is_reported_as_news_once(browser):
    document = json.loads(pinned("export-v1"))
    data = file({name: document[name] for name in ("version", "dailies", "simon-bests")})
    scores = browser.open("#/scores")
    assert (scores.upload(data), scores.view.streaks.current) == ("Your scores were updated.", 1)
    assert scores.upload(data) == "Nothing new was added."


def test_an_old_export_that_knows_how_its_games_ended_adds_no_game(browser):
    texts = pinned_store("third-store")
    browser.store.texts = {key: texts[key] for key in texts if "results" not in key}
    assert browser.open("#/scores").upload(pinned("third-export")) == "Nothing new was added."


class KilledError(Exception):
    pass


class DoomedStore(FakeStore):
    """Its tab is killed after so many writes and removals."""

    def __init__(self, texts, changes):
        super().__init__(texts)
        self._left = changes

    def _change(self):
        if not self._left:
            raise KilledError
        self._left -= 1

    def set(self, key, text):
        self._change()
        super().set(key, text)

    def remove(self, key):
        self._change()
        super().remove(key)


@each_release
def test_a_tab_that_is_killed_at_any_write_or_removal_loses_nothing(release):
    old = pinned_store(f"{release}-store")
    expected = records(FakeStore(old))
    for changes in count():
        try:
            Tab(store := DoomedStore(old, changes))
            break
        except KilledError:
            assert records(FakeStore(store.texts)) == expected, changes
    assert changes > 4


def test_a_table_that_is_not_json_is_set_aside_whole_and_the_others_are_read(store):
    store.texts.update(pinned_store("released-store"))
    store.texts["games"] = text = store.texts["games"][:-20]
    tab = Tab(store)
    assert (store.texts["games:damaged:1"], tab.warnings) == (text, [StorageFault.DAMAGED])
    assert (tab.log.history.streak(NOON.date()), tab.log.history.best("simon", "1978/8")) == (2, 8)
    assert "games" not in store.texts
