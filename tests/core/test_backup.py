"""Export and import: what a file restores, what it may not do, and why one is refused."""

import codecs
import json
from pathlib import Path

import pytest
from simon_core.scores.backup import TABLES, BackupError, Report, export_file, import_file
from simon_core.scores.formats import BESTS, DAILIES, GAMES, HIGH_SCORES, RECORDS, SETTINGS
from simon_core.scores.store import StorageError

from tests.core.rows import NOON, Tab, at, game, high_score, without

EXPORT = Path(__file__).with_name("export-v1.json").read_text()
DOCUMENT = json.loads(EXPORT)
EVERYTHING = {table.name: DOCUMENT.get(table.name, []) for table in TABLES}
SAVED_GAMES = json.loads(Path(__file__).with_name("saved-games.json").read_text())
ENDED = {"seed": "k7m2xq9d", "ending": "stopped"}
SAMPLES = {
    **EVERYTHING,
    "rgb-bests": [{"variant": "ten", "score": 7, "date": at(0)}],
    "simon-results": [SAVED_GAMES[0]["saved"] | ENDED],
    "rgb-results": [SAVED_GAMES[8]["saved"] | ENDED],
}
NOTHING_NEW = Report({}, [], False, unreadable=0, no_room=0, saved=True, caught_up=False)
TEN_MB = 10 * 1024 * 1024


def contents(tab):
    return {table.name: without(tab.shelf.read(table), "imported") for table in TABLES}


def file(members):
    return json.dumps({"format": "simon-says-records", "version": 1, **members}).encode()


def test_an_import_restores_everything_and_reports_it(tab, store):
    report = import_file(tab.shelf, EXPORT.encode())
    assert contents(Tab(store)) == EVERYTHING
    added = {name: len(rows) for name, rows in EVERYTHING.items() if rows and name != "settings"}
    assert report == NOTHING_NEW._replace(added=added, settings=["volume"])


def test_export_erase_and_import_restore_a_full_history_with_its_unknown_fields(tab):
    tab.shelf.add(GAMES, *(game(minute % 30, minute) for minute in range(1000)))
    tab.shelf.add(HIGH_SCORES, high_score(3, initials="王\ud800", team={"of": ["a", None]}))
    before, exported = contents(tab), export_file(tab.shelf, NOON).encode()
    tab.shelf.erase("mark", *RECORDS)
    assert import_file(tab.shelf, exported).added == {"rgb-scores": 1, "games": 1000}
    assert contents(tab) == before


def test_an_export_of_nothing_imports_as_nothing(tab, store):
    assert import_file(tab.shelf, export_file(tab.shelf, NOON).encode()) == NOTHING_NEW
    assert store.texts == {}


RESAVED = {
    "byte-order mark": EXPORT.encode("utf-8-sig"),
    "UTF-16": EXPORT.encode("utf-16"),
    "UTF-16, big-endian": codecs.BOM_UTF16_BE + EXPORT.encode("utf-16-be"),
    "UTF-16, unmarked": EXPORT.encode("utf-16-le"),
    "CRLF": EXPORT.replace("\n", "\r\n").encode(),
    "CR": EXPORT.replace("\n", "\r").encode(),
    "blank lines": f"\n\n{EXPORT}\n \n".encode(),
    "tabs": json.dumps(DOCUMENT, indent="\t").encode(),
    "one line": json.dumps(DOCUMENT, separators=(",", ":")).encode(),
    "keys reordered": json.dumps(DOCUMENT, sort_keys=True).encode(),
    "letters unescaped": json.dumps(DOCUMENT, ensure_ascii=False).encode(),
    "12 as 12.0": json.dumps(json.loads(EXPORT, parse_int=float)).encode(),
}


@pytest.mark.parametrize("way", RESAVED)
def test_a_file_that_an_editor_has_saved_again_reads_the_same(tab, way):
    import_file(tab.shelf, RESAVED[way])
    assert contents(tab) == EVERYTHING


@pytest.mark.parametrize(
    "again", [EXPORT, EXPORT.replace(".000Z", "+00:00")], ids=["as it was", "dates respelled"]
)
def test_the_same_file_twice_changes_nothing(tab, store, again):
    import_file(tab.shelf, EXPORT.encode())
    before = dict(store.texts)
    assert import_file(tab.shelf, again.encode()) == NOTHING_NEW
    assert store.texts == before


BEST = {"variant": "standard/500", "date": at(0)}
DAY = {"game": "rgb", "day": "2026-03-14"}


@pytest.mark.parametrize(
    ("table", "here", "offered", "taken"),
    [
        (BESTS["simon"], {**BEST, "score": 5}, {**BEST, "score": 6}, True),
        (BESTS["simon"], {**BEST, "score": 5}, {**BEST, "score": 5, "date": at(1)}, False),
        (HIGH_SCORES, high_score(5), high_score(5, initials="AB"), True),
        (HIGH_SCORES, high_score(5, initials="ME"), high_score(5, initials="AB"), False),
        (HIGH_SCORES, high_score(5, initials="ME"), high_score(5), False),
        (HIGH_SCORES, high_score(3, id="a"), high_score(5, minute=1, id="a"), True),
        (HIGH_SCORES, high_score(5, id="a"), high_score(3, minute=1, id="a"), False),
        (GAMES, game(5), game(5, ranked=False), False),
        (GAMES, game(3, id="a"), game(5, minute=1, id="a"), True),
        (GAMES, game(5, id="a"), game(3, minute=1, id="a"), False),
        (DAILIES, {**DAY, "score": 3, "id": "a"}, {**DAY, "score": 5, "id": "a"}, True),
        (DAILIES, {**DAY, "score": 3, "id": "a"}, {**DAY, "score": 5, "id": "b"}, False),
        (DAILIES, {**DAY, "score": None, "variant": "ten"}, {**DAY, "score": 25}, False),
        (DAILIES, {**DAY, "score": None}, {**DAY, "score": 0}, True),
        (DAILIES, {**DAY, "score": 0}, {**DAY, "score": 9}, False),
        (SETTINGS, {"name": "volume", "value": 10}, {"name": "volume", "value": 90}, False),
    ],
)
def test_an_entry_that_is_here_already_can_only_be_improved(tab, table, here, offered, taken):
    tab.shelf.add(table, here)
    report = import_file(tab.shelf, file({table.name: [offered]}))
    assert tab.shelf.read(table) == [offered if taken else here]
    assert report.added == ({table.name: 1} if taken else {})


def test_no_file_turns_on_the_fast_flashing(tab):
    offered = file({"settings": [{"name": "original_tempo", "value": True}]})
    assert import_file(tab.shelf, offered) == NOTHING_NEW._replace(settings_left_out=True)


def test_the_latest_games_fill_the_free_room_and_push_none_out(tab):
    own = [game(1, minute) for minute in range(998)]
    theirs = [game(2, minute) for minute in (2000, 2003, 2001, 2002, -1)]
    tab.shelf.add(GAMES, *own)
    for added in {"games": 2}, {}:
        report = import_file(tab.shelf, file({"games": theirs}))
        assert report == NOTHING_NEW._replace(added=added, no_room=3)
    assert contents(tab)["games"] == [*own, game(2, 2002), game(2, 2003)]


def test_damaged_entries_are_skipped_and_counted_and_unknown_tables_ignored(tab):
    offered = {"rgb-scores": [None, high_score(1), high_score(-1)], "games": [{}], "medals": 3}
    report = import_file(tab.shelf, file(offered))
    assert report == NOTHING_NEW._replace(added={"rgb-scores": 1}, unreadable=3)
    assert tab.shelf.read(HIGH_SCORES) == [high_score(1, imported=True)]


def test_where_storage_is_full_an_import_lasts_for_the_visit_and_says_so(tab, store):
    store.full = True
    assert import_file(tab.shelf, EXPORT.encode()).saved is False
    assert contents(tab) == EVERYTHING


def test_one_table_that_does_not_fit_is_reported_though_the_next_ones_do(tab, store):
    def no_room_for_games(key, text):
        if key == GAMES.name:
            raise StorageError
        store.texts[key] = text

    store.set = no_room_for_games
    assert import_file(tab.shelf, EXPORT.encode()).saved is False
    assert SETTINGS.name in store.texts


def with_lists(depth):
    return file({"rgb-scores": [high_score(1, x=json.loads("[" * depth + "]" * depth))]})


def test_a_file_may_be_as_large_as_10_mb_and_as_deep_as_storage_reads(tab, store):
    assert import_file(tab.shelf, with_lists(30).ljust(TEN_MB)).added == {"rgb-scores": 1}
    later = Tab(store)
    assert (len(later.shelf.read(HIGH_SCORES)), later.warnings) == (1, [])


REFUSED = {
    "no bytes": (b"", "is empty"),
    "only a mark": ("".encode("utf-16"), "is empty"),
    "only spaces": (b" \n", "it is not JSON"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not UTF-8 or UTF-16 text"),
    "Windows-1252": (EXPORT.replace("\\u00cb", "Ë").encode("cp1252"), "not UTF-8 or UTF-16 text"),
    "a spreadsheet": (b"initials,rounds\nZO,12\n", "it is not JSON"),
    "a list": (b"[]", "JSON, but not a Simon Says export"),
    "another program's": (file({"format": "chess"}), "JSON, but not a Simon Says export"),
    "cut short": (EXPORT.encode()[:300], "cut short or damaged: bad JSON at line 9."),
    "NaN": (EXPORT.replace("7.83", "NaN").encode(), "a number in it is NaN"),
    "endless digits": (EXPORT.replace("7.83", "9" * 5000).encode(), "far too long"),
    "newer": (file({**EVERYTHING, "version": 2}), "a newer format"),
    "version 0": (file({"version": 0}), "no valid version number"),
    "version true": (file({"version": True}), "no valid version number"),
    "a bad last table": (file({**EVERYTHING, "settings": {}}), "“settings” is not a list"),
    "a level too deep": (with_lists(31), "nested too deeply"),
    "brackets only": (b"[" * 1_000_000, "nested too deeply"),
    "a byte too large": (EXPORT.encode().ljust(TEN_MB + 1), "too large: the limit is 10 MB"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause_and_changes_nothing(tab, store, kind):
    data, cause = REFUSED[kind]
    with pytest.raises(BackupError) as refusal:
        import_file(tab.shelf, data)
    assert cause in str(refusal.value)
    assert store.texts == {} and not any(contents(tab).values())
