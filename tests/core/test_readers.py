"""Whatever storage, an imported file or a link holds, it gives a value or a named error."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from simon_core.scores.backup import TABLES, BackupError, import_file
from simon_core.scores.shelf import StorageFault

from simon_core.challenges.links import LinkError, write_link
from simon_core.challenges.seeds import seeded
from simon_core.presenters.simon import linked_setup
from simon_core.rgb import deal_round
from simon_core.simon.modes import Setup
from tests.core.fakes import FakeClock, FakeStore
from tests.core.rows import Tab
from tests.core.test_backup import EXPORT, SAMPLES, contents, file
from tests.core.test_links import read_link
from tests.core.visits import Browser

# Spelled out, since Hypothesis takes long to work out its own table of Unicode in Pyodide.
TEXTS = st.text('[]{}",:\\&=%+-.019aeEZ \n\0é\ufeff\ufffd\ud800🎲', max_size=20)
AWKWARD = [10**9, 10**400, 1e308, "0001-01-01T00:00+23:59", "9999-12-31T23:59-23:59", "9999-12-31"]
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | TEXTS | st.sampled_from(AWKWARD)
VALUES = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(TEXTS, SCALARS, max_size=2)


def entries(table):
    """A table's entries: sound, with any value in one field, or no entry at all."""
    sound = st.sampled_from(SAMPLES[table.name])
    fields = st.sampled_from([*table.fields, *table.optional, "unknown"])
    altered = st.builds(lambda entry, field, value: {**entry, field: value}, sound, fields, VALUES)
    return st.lists(st.one_of(sound, altered, VALUES), max_size=4)


@st.composite
def spliced(draw, original, patches):
    """The original, with some stretch of it replaced."""
    start = draw(st.integers(0, len(original)))
    end = start + draw(st.sampled_from([0, 1, 5, len(original)]))
    return original[:start] + draw(patches) + original[end:]


def show_everything(store):
    """All that the screens make of the tables, none of which may raise."""
    with FakeClock() as clock:
        browser = Browser(clock)
        browser.store = FakeStore(store.texts)
        for name in "simon", "rgb":
            browser.open(f"#/{name}").start_daily().stop()
        browser.open("#/simon?seed=k7m2xq9d")
        browser.open("#/rgb?difficulty=easy&seed=k7m2xq9d").play("hard", 1)
        exported = browser.open("#/scores").download()
    assert import_file(Tab().shelf, exported).unreadable == 0


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
@settings(max_examples=30)
@given(data=st.data())
def test_any_stored_text_gives_entries_and_is_set_aside_if_they_are_not_all_of_it(table, data):
    sound = json.dumps(SAMPLES[table.name])
    text = data.draw(TEXTS | spliced(sound, TEXTS) | entries(table).map(json.dumps))
    store = FakeStore({table.name: text})
    tab, later = Tab(store), Tab(store)
    found = tab.shelf.read(table)
    if tab.warnings:
        assert (tab.warnings, store.texts[f"{table.name}:damaged:1"]) == (
            [StorageFault.DAMAGED],
            text,
        )
    else:
        assert found == json.loads(text)
    assert (later.shelf.read(table), later.warnings) == (found, [])
    show_everything(store)


FILES = st.one_of(
    st.binary(),
    spliced(EXPORT.encode(), st.binary(max_size=3)),
    spliced(EXPORT.encode("utf-16"), st.binary(max_size=3)),
    st.dictionaries(st.sampled_from(["format", "version", "games"]), VALUES).map(file),
    *(st.fixed_dictionaries({table.name: entries(table)}).map(file) for table in TABLES),
)


@settings(max_examples=150)
@given(FILES)
def test_any_file_is_merged_once_and_loses_nothing_or_is_refused_and_changes_nothing(data):
    store = FakeStore({table.name: json.dumps(SAMPLES[table.name][:1]) for table in TABLES})
    tab, texts = Tab(store), dict(store.texts)
    before = contents(tab)
    try:
        import_file(tab.shelf, data)
    except BackupError:
        assert store.texts == texts
        return
    later = Tab(store)
    assert import_file(later.shelf, data).added == {}
    for table in TABLES:
        kept = map(table.identify, later.shelf.read(table))
        assert set(map(table.identify, before[table.name])) <= set(kept)
    assert later.warnings == []
    show_everything(store)


SOUND_QUERY = "mode=1978&speed=300&skill=14&difficulty=easy&vision=protan&seed=%C3%A9a"


@pytest.mark.parametrize("game", ["simon", "rgb"])
@settings(max_examples=150)
@given(query=TEXTS | TEXTS.map("seed={}".format) | spliced(SOUND_QUERY, TEXTS))
def test_any_link_selects_a_game_that_can_be_played_and_shared_or_is_refused(game, query):
    try:
        link = read_link(game, query)
    except LinkError:
        return
    assert read_link(game, write_link(game, link).partition("?")[2]) == link
    if game == "simon":
        assert linked_setup(link, Setup()).rules().tempo(1).lit > 0
    rng, vision = seeded(link.seed or ""), link.options.get("vision", "typical")
    assert deal_round(link.options.get("difficulty", "easy"), 0, rng, vision=vision).choices
