"""What players already hold: shared seeds, stored tables and exported files.

If one of these fails, mend the code and not the example.
"""

import json
from itertools import chain
from pathlib import Path
from random import Random

import pytest

from tests.core.players import RgbPlayer, SimonPlayer
from tests.core.test_backup import EVERYTHING


@pytest.mark.parametrize("mode", ["standard", "quick", "reverse", "practice", "by-ear"])
@pytest.mark.parametrize(
    ("seed", "colors"),
    [
        ("k7m2xq9d", "rggrgbrggyyyryyb"),
        ("daily-2026-03-14", "grybyyrgbbyybgby"),
        ("🎲", "bgryybyyryrbgyrb"),
    ],
)
def test_a_seed_gives_the_same_sequence_in_every_release(clock, mode, seed, colors):
    simon = SimonPlayer(clock)
    simon.begin(mode, seed=seed)
    simon.win_rounds(15)
    assert "".join(color[0] for color in simon.state.sequence) == colors


@pytest.mark.parametrize(
    ("difficulty", "seed", "answers"),
    [
        ("medium", "daily-2026-03-14", ((25, 92, 225), (18, 174, 20), (67, 0, 8))),
        ("impossible", "k7m2xq9d", ((106, 105, 30), (33, 243, 206), (204, 109, 12))),
    ],
)
def test_a_seed_gives_the_same_rounds_in_every_release(clock, difficulty, seed, answers):
    """test_dealing.py pins whole games, at every difficulty and for every vision."""
    rgb = RgbPlayer(clock)
    rgb.begin(difficulty, seed=seed)
    rgb.win_rounds(3)
    assert rgb.state.found == answers


@pytest.fixture
def played(browser):
    """A page after the visit that export-v1.json tells of, with its RGB daily just begun."""
    simon = browser.open()
    simon.start_daily()
    simon.win(7)
    simon.miss()
    browser.set_time("2026-03-14T13:05:00.250999+01:00")
    # A game draws its id, and then its seed, which is to be the one in that file.
    browser.rng.random = chain([0] * 8, iter(Random(1).random, None)).__next__
    rgb = simon.page.go("#/rgb")
    rgb.play("hard", 12)
    rgb.sign("zoë")
    rgb.start_daily()
    rgb.page.app.change_setting("volume", 40)
    return rgb.page


def test_a_visit_is_stored_in_version_1_of_the_tables(played, browser):
    stored = {key: json.loads(text) for key, text in browser.store.texts.items()}
    assert len(stored.pop("simon-says:v1:rgb-saved")) == 1
    for row in chain(*stored.values()):  # Rows may gain fields, and the next test pins those.
        row.pop("id", None)
        if "day" in row:
            del row["variant"]
    assert stored == {f"simon-says:v1:{name}": rows for name, rows in EVERYTHING.items() if rows}


def test_a_visit_is_exported_in_version_1_of_the_file(played):
    pinned = Path(__file__).with_name("export-with-ids.json").read_bytes()
    assert played.go("#/scores").download() == pinned
