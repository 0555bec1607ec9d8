"""Tables in a store that is shared with other tabs, and may be full, blocked or damaged."""

import json

import pytest
from simon_core.scores import json_text, shelf
from simon_core.scores.formats import BESTS, GAMES, HIGH_SCORES
from simon_core.scores.shelf import StorageFault, read_table

from tests.core.rows import Tab, at, game, high_score

KEY = "rgb-scores"
ONE, TWO, THREE = (high_score(number, minute=number) for number in (1, 2, 3))
SOUND = json.dumps([ONE, TWO])
CUT_SHORT = SOUND[:-10]


def stored(store):
    return json.loads(store.texts[KEY])


def test_a_first_visit_finds_nothing_writes_nothing_and_says_nothing(tab, store):
    assert tab.shelf.read(HIGH_SCORES) == []
    assert (store.texts, tab.warnings) == ({}, [])


def test_what_is_added_is_there_on_the_next_visit(tab, store):
    assert tab.shelf.add(HIGH_SCORES, ONE, TWO) is True
    assert Tab(store).shelf.read(HIGH_SCORES) == [ONE, TWO]


def test_two_tabs_lose_none_of_each_others_scores(tab, store):
    other = Tab(store)
    assert other.shelf.read(HIGH_SCORES) == []
    tab.shelf.add(HIGH_SCORES, ONE)
    other.shelf.add(HIGH_SCORES, TWO)
    tab.shelf.add(HIGH_SCORES, THREE)
    assert stored(store) == other.shelf.read(HIGH_SCORES) == [ONE, TWO, THREE]


def test_what_one_tab_erases_another_does_not_bring_back(tab, store):
    tab.shelf.add(HIGH_SCORES, ONE)
    Tab(store).shelf.erase("mark", HIGH_SCORES)
    tab.shelf.add(HIGH_SCORES, TWO)
    assert stored(store) == [TWO]


def test_the_history_keeps_the_latest_1000_games_and_the_high_scores_all(tab):
    tab.shelf.add(GAMES, *(game(1, minute) for minute in reversed(range(1000))))
    tab.shelf.add(GAMES, game(1, minute=1000))
    assert tab.shelf.read(GAMES) == [game(1, minute) for minute in range(1, 1001)]
    tab.shelf.add(HIGH_SCORES, *(high_score(1, minute) for minute in range(1001)))
    assert len(tab.shelf.read(HIGH_SCORES)) == 1001


@pytest.mark.parametrize("fault", ["full", "blocked"])
def test_where_storage_fails_scores_last_for_the_visit_and_it_says_so_once(tab, store, fault):
    tab.shelf.add(HIGH_SCORES, ONE)
    setattr(store, fault, True)
    assert tab.shelf.add(HIGH_SCORES, TWO) is False
    assert tab.shelf.add(HIGH_SCORES, THREE) is False
    assert tab.shelf.read(HIGH_SCORES) == [ONE, TWO, THREE]
    assert (stored(store), tab.warnings) == ([ONE], [StorageFault.UNSAVED])


@pytest.mark.parametrize("fault", ["full", "blocked"])
def test_once_storage_works_again_the_next_write_saves_them_too(tab, store, fault):
    Tab(store).shelf.add(HIGH_SCORES, ONE)
    setattr(store, fault, True)
    tab.shelf.add(HIGH_SCORES, TWO)
    setattr(store, fault, False)
    tab.shelf.add(HIGH_SCORES, THREE)
    assert stored(store) == [ONE, TWO, THREE]


def test_erasing_blocked_storage_clears_the_visits_scores_and_says_that_it_could_do_no_more(
    tab, store
):
    tab.shelf.add(HIGH_SCORES, ONE)
    store.blocked = True
    tab.shelf.erase("mark", HIGH_SCORES)
    assert (tab.shelf.read(HIGH_SCORES), tab.warnings) == ([], [StorageFault.UNSAVED])


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.mark.parametrize(
    ("text", "readable"),
    [
        pytest.param(CUT_SHORT, [ONE], id="cut short"),
        pytest.param(SOUND[10:], [TWO], id="beheaded"),
        pytest.param(SOUND.replace('"easy"', '"easy', 1), [TWO], id="a quote lost"),
        pytest.param(SOUND.replace("},", ",", 1), [TWO], id="a brace lost"),
        pytest.param(SOUND.replace("},", "}", 1), [ONE, TWO], id="a comma lost"),
        pytest.param(SOUND + SOUND[:9], [ONE, TWO], id="a tail"),
        pytest.param(SOUND.replace(": 1,", ": NaN,"), [TWO], id="not a number"),
        pytest.param(SOUND.replace(": 1,", ": 1e999,"), [TWO], id="infinite"),
        pytest.param(SOUND.replace(": 1,", f": {'9' * 5000},"), [TWO], id="endless digits"),
        pytest.param(json.dumps([None, ONE, 7, {}, TWO]), [ONE, TWO], id="strangers"),
        pytest.param(json.dumps({"scores": [ONE, TWO]}), [ONE, TWO], id="not an array"),
        pytest.param(json.dumps([{**ONE, "x": nested(31)}, TWO]), [TWO], id="too deep"),
        pytest.param("", [], id="empty"),
        pytest.param("null", [], id="null"),
    ],
)
def test_a_damaged_table_keeps_what_can_be_read_and_is_set_aside(tab, store, text, readable):
    store.texts[KEY] = text
    assert tab.shelf.read(HIGH_SCORES) == readable
    tab.shelf.add(HIGH_SCORES, THREE)
    assert store.texts.pop(f"{KEY}:damaged:1") == text
    assert (list(store.texts), stored(store)) == ([KEY], [*readable, THREE])
    assert tab.warnings == [StorageFault.DAMAGED]


def test_an_entry_is_salvaged_whole_whatever_its_fields_hold():
    odd = high_score(1, initials='}"{', note="\\", more={"a": [{"b": {"c": nested(26)}}]})
    assert read_table(HIGH_SCORES, json.dumps([odd, TWO])[:-10]) == ([odd], False)


def test_damage_is_told_on_one_visit_only(tab, store):
    store.texts[KEY] = CUT_SHORT
    tab.shelf.read(HIGH_SCORES)
    later = Tab(store)
    assert (later.shelf.read(HIGH_SCORES), later.warnings) == ([ONE], [])


def test_each_damaged_text_is_set_aside_once_and_none_over_another(tab, store):
    for text in "first", "second", "first":
        store.texts[KEY] = text
        tab.shelf.read(HIGH_SCORES)
    assert store.texts == {KEY: "[]", f"{KEY}:damaged:1": "first", f"{KEY}:damaged:2": "second"}


def test_a_damaged_table_is_not_written_over_until_there_is_room_to_set_it_aside(tab, store):
    def room_for_no_new_key(key, text):
        if key not in store.texts:
            raise shelf.StorageError
        store.texts[key] = text

    store.texts[KEY], store.set = CUT_SHORT, room_for_no_new_key
    tab.shelf.add(HIGH_SCORES, TWO)
    assert (tab.shelf.read(HIGH_SCORES), store.texts) == ([ONE, TWO], {KEY: CUT_SHORT})
    assert tab.warnings == [StorageFault.DAMAGED, StorageFault.UNSAVED]

    del store.set
    tab.shelf.add(HIGH_SCORES, THREE)
    assert (stored(store), store.texts[f"{KEY}:damaged:1"]) == ([ONE, TWO, THREE], CUT_SHORT)
    assert tab.warnings == [StorageFault.DAMAGED]


@pytest.mark.parametrize("text", [SOUND, CUT_SHORT], ids=["sound", "damaged"])
def test_a_text_is_parsed_once_however_often_the_screen_is_drawn(tab, store, text):
    store.texts[KEY], store.full = text, True
    assert tab.shelf.read(HIGH_SCORES) is tab.shelf.read(HIGH_SCORES)


@pytest.mark.parametrize("unit", ["[", '{"', '{"a":', '{"\\"', '"{\\"'])
def test_a_long_hostile_text_is_searched_to_its_end(unit):
    # A search that went over the text again from each brace would not finish.
    assert read_table(HIGH_SCORES, unit * 50_000 + SOUND) == ([ONE, TWO], False)


def test_salvage_gives_up_after_more_objects_than_a_table_could_hold(monkeypatch):
    monkeypatch.setattr(json_text, "MAX_SALVAGED", 5)
    assert list(json_text.salvage("{}" * 6)) == [{}] * 5


def test_fields_that_this_release_does_not_know_survive_a_rewrite(tab, store):
    later = high_score(1, difficulty="nightmare", team="Ünï", ratio=0.5, big=1e300, x=nested(30))
    store.texts[KEY] = json.dumps([later])
    tab.shelf.add(HIGH_SCORES, high_score(1, difficulty="nightmare", initials="ZO"), TWO)
    assert (stored(store), tab.warnings) == ([{**later, "initials": "ZO"}, TWO], [])
    assert "1e+300" in store.texts[KEY]


def test_of_an_entry_stored_twice_a_rewrite_keeps_the_better(tab, store):
    better, worse = ({"variant": "1978/8", "score": score, "date": at(0)} for score in (7, 2))
    store.texts[BESTS["simon"].name] = json.dumps([better, worse])
    tab.shelf.add(BESTS["simon"], {**worse, "score": 3})
    assert tab.shelf.read(BESTS["simon"]) == [better]


def test_erasing_takes_a_table_and_its_damaged_copies_and_nothing_else(tab, store):
    others = {f"{KEY}-of-a-later-release": "x", f"their:{KEY}": "x"}
    store.texts.update({**others, KEY: CUT_SHORT})
    tab.shelf.add(HIGH_SCORES, THREE)
    tab.shelf.erase("mark", HIGH_SCORES)
    assert (tab.shelf.read(HIGH_SCORES), store.texts) == ([], {**others, "erased": '"mark"'})
