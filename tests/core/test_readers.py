"""Whatever storage, an imported file or a link holds, it gives a value or a named error."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simon_core.challenges.links import LinkError, read_link, write_link
from simon_core.challenges.seeds import seeded
from simon_core.records.backup import read_file
from simon_core.records.friends import FriendResult
from simon_core.records.game import Game
from simon_core.rgb import deal_round
from simon_core.simon.modes import Setup
from tests.core.fakes import FakeClock
from tests.core.rows import file, pinned, pinned_store
from tests.core.visits import Browser

# Spelled out, since Hypothesis takes long to work out its own table of Unicode in Pyodide.
TEXTS = st.text('[]{}",:\\&=%+-.019aeEZ \n\0é\ufeff\ufffd\ud800🎲', max_size=20)
AWKWARD = [10**9, 10**400, 1e308, "0001-01-03T00:00+23:59", "9999-12-30T23:59-23:59", "9999-12-31"]
AWKWARD += ["daily-0001-01-01", "daily-9999-12-31", "simon", "rgb", "mix", "learn", "add-one", 99]
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | TEXTS | st.sampled_from(AWKWARD)
VALUES = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(TEXTS, SCALARS, max_size=2)

EXPORT = pinned("export-v2")
DOCUMENT = json.loads(EXPORT)
OLD_TABLES = {name: json.loads(text)[-1:] for name, text in pinned_store("third-store").items()}
LISTS = OLD_TABLES | {name: json.loads(text) for name, text in pinned_store("store-v2").items()}


@st.composite
def altered(draw, entries, more_fields=()):
    """The entries, with any value in one field of one."""
    entry = draw(st.sampled_from(entries)).copy()
    fields = [*entry, *more_fields] if isinstance(entry, dict) else range(len(entry))
    entry[draw(st.sampled_from(fields))] = draw(VALUES)
    return [entry, *draw(st.lists(VALUES, max_size=1))]


@st.composite
def spliced(draw, original, patches):
    """The original, with some stretch of it replaced."""
    start = draw(st.integers(0, len(original)))
    end = start + draw(st.sampled_from([0, 1, 5, len(original)]))
    return original[:start] + draw(patches) + original[end:]


def show_everything(browser):
    """All that the screens make of the records, none of which may raise or find damage."""
    for kind in "simon", "rgb":
        screen = browser.open(f"#/{kind}")
        assert screen.page.notices.warnings == []
        screen.resume()
        screen.stop()
        screen.start_daily().stop()
    browser.open("#/rgb?mode=ten&seed=k7m2xq9d")
    browser.open("#/rgb").play("hard", 1)
    assert read_file(browser.open("#/scores").download())[1] == 0


@pytest.mark.parametrize("key", [key for key in LISTS if LISTS[key]])
@settings(max_examples=15)
@given(data=st.data())
def test_any_stored_text_is_read_or_else_set_aside_with_a_warning(key, data):
    sound = LISTS[key]
    text = data.draw(altered(sound, ["listed"]).map(json.dumps) | spliced(json.dumps(sound), TEXTS))
    with FakeClock() as clock:
        browser = Browser(clock)
        browser.keep(key, text)
        page = browser.open("#/rgb").page
        set_aside = browser.store.texts.get(f"{key}:damaged:1")
        assert set_aside == (text if page.notices.warnings else None)
        show_everything(browser)


FRIEND = FriendResult("rgb", "ten", "k7m2xq9d", "6vs9hfpt", 6, name="Zoë")._asdict()
FILES = st.one_of(
    st.binary(),
    spliced(EXPORT, st.binary(max_size=3)),
    spliced(EXPORT.decode().encode("utf-16"), st.binary(max_size=3)),
    st.dictionaries(st.sampled_from(["format", "version", "games"]), VALUES).map(file),
    *[st.fixed_dictionaries({"games": altered(DOCUMENT["games"], Game._fields)}).map(file)] * 3,
    *(
        st.fixed_dictionaries({name: altered(DOCUMENT[name], ["listed"])}).map(file)
        for name in ("rgb-scores", "links", "settings")
    ),
    st.fixed_dictionaries({"friends": altered([FRIEND], FriendResult._fields)}).map(file),
)


@settings(max_examples=150)
@given(FILES)
def test_any_file_is_merged_once_or_is_refused_and_changes_nothing(data):
    with FakeClock() as clock:
        browser = Browser(clock)
        if browser.open("#/scores").upload(data).endswith("Nothing was changed."):
            assert browser.store.texts == {}
        else:
            assert browser.open("#/scores").upload(data).startswith("Nothing new was added.")
            show_everything(browser)


SOUND_QUERY = "mode=1978&speed=300&skill=14&difficulty=easy&vision=protan&seed=%C3%A9a"


@pytest.mark.parametrize("kind", ["simon", "rgb"])
@settings(max_examples=150)
@given(query=TEXTS | TEXTS.map("seed={}".format) | spliced(SOUND_QUERY, TEXTS))
def test_any_link_selects_a_game_that_can_be_played_and_shared_or_is_refused(kind, query):
    try:
        link = read_link(kind, query)
    except LinkError:
        return
    assert read_link(kind, write_link(kind, link).partition("?")[2]) == link
    if kind == "simon":
        assert Setup(**link.options).rules().tempo(1).lit > 0
    rng, vision = seeded(link.seed or ""), link.options.get("vision", "typical")
    assert deal_round(link.options.get("difficulty", "easy"), 0, rng, vision=vision).choices
