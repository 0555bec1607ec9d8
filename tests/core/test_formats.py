"""Which entries each table takes, and which of them count as the same entry."""

import pytest
from simon_core.scores.formats import HIGH_SCORES, RECORDS, SETTINGS

from tests.core.rows import high_score
from tests.core.test_backup import SAMPLES

TEXT = ["", "x" * 100], ["x" * 101, 5, None]
COUNT = [0, 10**9 - 1], [-1, 10**9, 1.5, "7", True]
COLOR = [[0, 255, 7]], [[0, 256, 7], [-1, 0, 0], [1, 2], [1, 2, 3, 4], "abc", 7]
# For each field: values that are taken, and values that are not.
FIELDS = {
    **dict.fromkeys(["initials", "difficulty", "game", "variant", "name"], TEXT),
    **dict.fromkeys(["rounds", "score"], COUNT),
    **dict.fromkeys(["answer", "decoy"], COLOR),
    "ranked": ([True, False], [1, "true", None]),
    "date": (["2026-03-14", "2026-03-14 13:00+01:00"], ["2026-02-30", "3/14/2026", 1773489600]),
    "day": (["2028-02-29"], ["2026-02-29", "20260314", "2026-03-14T00:00", 20260314]),
    "distance": ([0.01, 999], [0, 1000, "2.5", True]),
    "value": ([None, {}], []),
}
IDENTITIES = {
    "rgb-scores": {"date", "difficulty", "rounds"},
    "games": {"date", "game", "variant", "score"},
    "simon-bests": {"variant"},
    "rgb-bests": {"variant"},
    "rgb-closest": {"difficulty"},
    "dailies": {"game", "day"},
    "settings": {"name"},
}

each_table = pytest.mark.parametrize("table", [*RECORDS, SETTINGS], ids=lambda table: table.name)


@each_table
def test_every_field_must_be_there_and_of_its_kind(table):
    entry = SAMPLES[table.name][0]
    for field in entry:
        taken, refused = FIELDS[field]
        assert [v for v in taken + refused if table.read({**entry, field: v})] == taken, field
        assert not table.read({name: entry[name] for name in entry if name != field})


@each_table
def test_only_a_change_in_an_identifying_field_makes_another_entry(table):
    entry = SAMPLES[table.name][0]
    changed = {field: {**entry, field: FIELDS[field][0][0]} for field in entry}
    apart = {field for field in entry if len(table.merge([entry], [changed[field]])) == 2}
    assert apart == IDENTITIES[table.name]


@each_table
@pytest.mark.parametrize("junk", [None, [], {"a": 1}, "x" * 101, 10**400])
def test_an_optional_field_that_is_invalid_is_dropped_and_its_entry_kept(table, junk):
    entry = SAMPLES[table.name][0]
    assert table.read({**entry, **dict.fromkeys(table.optional, junk)}) == entry


def test_a_valid_one_is_kept():
    entry = high_score(1, id="a", listed=1.5, imported=True)
    assert HIGH_SCORES.read(entry) == entry
