"""Records in a store that is shared with other tabs, and may be full, blocked or damaged."""

import json
from random import Random

import pytest

from simon_core.records.game import stored_form
from simon_core.records.high_scores import HIGH_SCORES
from simon_core.records.storage import StorageError, StorageFault, write_list
from tests.core.devices import pack, play, unpack
from tests.core.rows import Tab, game, high_score, pinned

KEY = "rgb-scores"
ONE, TWO, THREE = (high_score(number, minute=number) for number in (1, 2, 3))
SOUND = write_list([ONE, TWO])
CUT_SHORT = SOUND[:-10]
UNSAVED = "Storage is full or blocked, so scores last for this visit only."


def add(tab, *rows):
    tab.log.merge(high_scores=rows)


def stored(store):
    return json.loads(store.texts[KEY])


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


def test_a_first_visit_finds_nothing_writes_nothing_and_says_nothing(tab, store):
    assert (tab.log.games, tab.log.high_scores, store.texts, tab.warnings) == ([], [], {}, [])


def test_fields_of_a_high_score_that_this_release_does_not_know_survive_a_rewrite(tab, store):
    later = high_score(1, difficulty="nightmare", team="Ünï", ratio=0.5, big=1e300, x=nested(30))
    store.texts[KEY] = json.dumps([later])
    add(tab, high_score(1, difficulty="nightmare", initials="ZO"), TWO)
    assert (stored(store), tab.warnings) == ([{**later, "initials": "ZO"}, TWO], [])
    assert "1e+300" in store.texts[KEY]


# Two tabs


def test_two_tabs_lose_none_of_each_others_records(tab, store):
    other = Tab(store)
    for one, row in (tab, ONE), (other, TWO), (tab, THREE):
        one.log.store_move(game(1, row["rounds"]))
        one.log.merge([game(1, -row["rounds"])], [row])
    other.log.refresh()
    assert stored(store) == other.log.high_scores == [ONE, TWO, THREE]
    assert len(other.log.history.games) == 6


def test_erasing_takes_all_but_the_settings_and_another_tab_brings_nothing_back(tab, store):
    store.texts.update({"settings": "[]", KEY: CUT_SHORT})
    tab.log.merge([game(1)], [THREE])
    Tab(store).log.storage.erase("mark")
    assert store.texts == {"settings": "[]", "erased": '"mark"'}
    add(tab, TWO)
    assert (stored(store), tab.log.games) == ([TWO], [])


def test_a_setting_does_not_store_what_found_no_room_and_has_since_been_erased(browser):
    browser.store.full = True
    rgb = browser.open("#/rgb")
    rgb.play("easy", 1)
    browser.store.full = False
    browser.open("#/scores").erase()
    rgb.page.app.toggle_mute()
    assert (sorted(browser.store.texts), rgb.table) == (["erased", "settings"], [])


def test_an_erasure_from_before_a_blocked_visit_takes_nothing_of_it(browser):
    browser.open("#/scores").erase()
    browser.store.blocked = True
    rgb = browser.open("#/rgb")
    rgb.play("easy", 2)
    browser.store.blocked = False
    rgb.page.app.toggle_mute()
    assert (rgb.showing, browser.games("score")) == ("Result", [2])


# Full or blocked


@pytest.mark.parametrize("fault", ["full", "blocked"])
def test_where_storage_fails_scores_last_for_the_visit_and_are_saved_once_it_works(browser, fault):
    browser.keep_games(game(7, -1))
    browser.keep(KEY, [high_score(9, -1, initials="OLD")])
    before, rgb = dict(browser.store.texts), browser.open("#/rgb")
    setattr(browser.store, fault, True)
    for initials in "ab":
        rgb.play("easy", 1)
        rgb.sign(initials)
    assert [initials for initials, *_ in rgb.table] == ["OLD", "A", "B"]
    assert rgb.page.go("#/scores").counted("simon") == (1, 7)
    assert (rgb.page.notices.warnings, browser.store.texts) == ([UNSAVED], before)

    setattr(browser.store, fault, False)
    rgb.page.go("#/rgb").play("easy", 1)
    assert browser.stored(KEY, "initials") == ["OLD", "A", "B", "B"]
    assert (browser.games("score"), rgb.page.notices.warnings) == ([7, 1, 1, 1], [])


def test_erasing_blocked_storage_says_that_it_could_not(browser):
    browser.keep_games(game(1))
    scores = browser.open("#/scores")
    browser.store.blocked = True
    scores.erase()
    assert scores.status == "Storage is blocked, so your records could not be erased."
    assert scores.counted("simon") == (1, 1)


def test_an_import_that_found_no_room_is_tried_again_by_an_ending_but_not_by_a_move(browser):
    browser.store.full = True
    scores = browser.open("#/scores")
    assert scores.upload(pinned("export-v2")).endswith("this lasts for this visit only.")
    browser.store.full = False
    rgb = scores.page.go("#/rgb")
    rgb.start("easy")
    rgb.win(2)
    assert browser.games("score") == [2]
    rgb.miss()
    assert (browser.games("score"), rgb.page.notices.warnings) == ([4, 3, 4, 2, 2], [])


def test_a_high_score_that_found_no_room_is_there_after_a_reload(browser):
    rgb = browser.open("#/rgb")
    rgb.start("easy")
    rgb.win(3)
    browser.store.room_for = f"game:{rgb.game.id}"
    rgb.miss()
    rgb = rgb.page.reload()
    assert (rgb.table, rgb.offer) == ([("", 3, "easy")], None)


@pytest.mark.parametrize("free", [0, 150])
@pytest.mark.parametrize("address", ["#/simon", "#/rgb?difficulty=easy"])
def test_a_loss_stands_however_little_room_is_left(browser, address, free):
    screen = browser.open(address)
    screen.start()
    screen.win()
    browser.store.quota = free + sum(len(key + text) for key, text in browser.store.texts.items())
    screen.miss()
    assert (screen.page.reload().offer, browser.games("score")) == (None, [1])


def test_an_old_game_keeps_its_own_key_until_its_month_has_room(tab, store):
    for minute in range(51):
        tab.log.store_move(game(1, minute, moves="red"))
    before, store.full = dict(store.texts), True
    assert len(Tab(store).log.games) == 51 and store.texts == before


# Damaged


@pytest.mark.parametrize(
    ("text", "readable"),
    [
        pytest.param(CUT_SHORT, [ONE], id="cut short"),
        pytest.param(SOUND[10:], [TWO], id="beheaded"),
        pytest.param(SOUND.replace('"easy"', '"easy', 1), [TWO], id="a quote lost"),
        pytest.param(SOUND.replace("},", "}", 1), [ONE, TWO], id="a comma lost"),
        pytest.param(SOUND + SOUND[:9], [ONE, TWO], id="a tail"),
        pytest.param(SOUND.replace(":1,", ":NaN,"), [TWO], id="not a number"),
        pytest.param(SOUND.replace(":1,", ":1e999,"), [TWO], id="infinite"),
        pytest.param(SOUND.replace(":1,", f":{'9' * 5000},"), [TWO], id="endless digits"),
        pytest.param(write_list([{**ONE, "x": nested(31)}, TWO]), [TWO], id="too deep"),
        pytest.param("[" * 50_000 + SOUND, [ONE, TWO], id="far too deep"),
        pytest.param('"{\\"' * 50_000 + SOUND, [ONE, TWO], id="made to backtrack"),
        pytest.param("", [], id="empty"),
        pytest.param("null", [], id="null"),
    ],
)
def test_damaged_text_is_set_aside_and_costs_only_its_lines(tab, store, text, readable):
    store.texts[KEY] = text
    assert (tab.log.high_scores, store.texts, tab.warnings) == (readable, {KEY: text}, [])
    add(tab, THREE)
    assert store.texts.pop(f"{KEY}:damaged:1") == text
    assert (list(store.texts), stored(store)) == ([KEY], [*readable, THREE])
    assert tab.warnings == [StorageFault.DAMAGED]


def test_a_visit_begins_by_setting_damaged_text_aside_once_and_never_over_another(store):
    for text in "first", "second", "first":
        store.texts[KEY] = text
        assert (Tab(store).warnings, Tab(store).warnings) == ([StorageFault.DAMAGED], [])
    assert store.texts == {f"{KEY}:damaged:1": "first", f"{KEY}:damaged:2": "second"}


def test_a_damaged_key_is_not_removed_until_there_is_room_to_set_it_aside(tab, store):
    store.texts[KEY], store.full = CUT_SHORT, True
    tab.log.storage.remove(KEY, HIGH_SCORES)
    assert store.texts == {KEY: CUT_SHORT}
    store.full = False
    tab.log.storage.remove(KEY, HIGH_SCORES)
    assert store.texts == {f"{KEY}:damaged:1": CUT_SHORT}


def test_damaged_text_is_not_written_over_until_there_is_room_to_set_it_aside(tab, store):
    def room_for_no_new_key(key, text):
        if key not in store.texts:
            raise StorageError
        store.texts[key] = text

    store.texts[KEY], store.set = CUT_SHORT, room_for_no_new_key
    add(tab, TWO)
    assert (tab.log.high_scores, store.texts) == ([ONE, TWO], {KEY: CUT_SHORT})
    assert tab.warnings == [StorageFault.DAMAGED, StorageFault.UNSAVED]

    del store.set
    add(tab, THREE)
    assert (stored(store), store.texts[f"{KEY}:damaged:1"]) == ([ONE, TWO, THREE], CUT_SHORT)
    assert tab.warnings == [StorageFault.DAMAGED]


@pytest.mark.parametrize("text", [SOUND, CUT_SHORT], ids=["sound", "damaged"])
def test_a_text_is_parsed_once_however_often_it_is_read(tab, store, text):
    store.texts[KEY], store.full = text, True
    assert tab.log.storage.read(KEY, HIGH_SCORES) is tab.log.storage.read(KEY, HIGH_SCORES)


# Entries that this release cannot read

CHANGES = [
    {"id": None},
    {"kind": "chess"},
    {"origin": "Daily"},
    {"score": -1},
    {"score": True},
    {"score": 10**10},
    {"started": 10**15},
    {"seed": "\ud800"},
    {"notation": "oklch"},
    {"vision": "x-ray"},
    {"players": 9},
    {"moves": []},
]
UNREADABLE = [
    *(list(game(2, 1)._replace(**change)) for change in CHANGES),
    [*game(2, 1), "a 23rd field"],
    *([], {}, None, 7),
]


@pytest.mark.parametrize("entry", UNREADABLE, ids=range(len(UNREADABLE)))
def test_an_unreadable_entry_is_left_alone_and_scores_says_that_it_is_there(browser, entry):
    browser.keep("month:2026-03", [stored_form(game(1)), entry, stored_form(game(3, 2))])
    before, scores = dict(browser.store.texts), browser.open("#/scores")
    assert (scores.counted("simon"), scores.view.has_unreadable) == ((2, 3), True)
    assert len(json.loads(scores.download())["games"]) == 2
    assert (browser.store.texts, scores.page.notices.warnings) == (before, [])
    scores.erase()
    assert (list(browser.store.texts), scores.view.has_unreadable) == (["erased"], False)


@pytest.mark.parametrize("seed", range(8))
def test_an_unreadable_entry_survives_any_play(browser, friend, monkeypatch, seed):
    """After each game, a later release adds an entry under every key."""
    monkeypatch.setattr("simon_core.records.history.RECENT_GAMES", 1)
    rng, planted = Random(seed), {}
    for _ in range(10):
        play(browser, rng)
        play(friend, rng)
        browser.open().page.app.toggle_mute()
        if rng.random() < 0.4:
            unpack(browser, pack(friend, rng))
        for key, entry in planted.items():
            assert browser.stored(key).count(entry) == 1
        for key in sorted(browser.store.texts.keys() - planted):
            planted[key] = rng.choice(UNREADABLE)
            browser.keep(key, [*browser.stored(key), planted[key]])
    assert not any("damaged" in key for key in browser.store.texts)
