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

HERE = Path(__file__).parent
# The first release's own code wrote these two, for one player's games over two days.
RELEASED_STORE = {
    key.removeprefix("simon-says:v1:"): text
    for key, text in json.loads((HERE / "released-store.json").read_text()).items()
}
RELEASED_EXPORT = (HERE / "released-export.json").read_bytes()
SAVED_GAMES = json.loads((HERE / "saved-games.json").read_text())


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
    simon.win(15)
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
    rgb.win(3)
    assert rgb.state.found == answers


@pytest.mark.parametrize(
    ("link", "answers"),
    [
        (
            "#/rgb?mode=ten&seed=k7m2xq9d&beat=10&chk=287",
            "c8b206 bb5e9a ebc058 4da4eb 7202e6 23e01b f15474 827c8c 230e91 557b84",
        ),
        (
            "#/rgb?mode=ten&vision=deutan&seed=k7m2xq9d&beat=10&chk=861",
            "d56532 75eff4 7d2e14 87a0a5 90048b affd73 a39568 df8ace 5169eb b764ae",
        ),
        (
            "#/rgb?mode=mix&notation=hex&seed=k7m2xq9d&beat=50&chk=532",
            "662708 5920e0 661919 bb918c 429089",
        ),
    ],
    ids=["ten", "ten for deutan", "mix"],
)
def test_a_link_to_ten_or_mix_deals_the_same_colors_and_is_written_the_same(browser, link, answers):
    rgb = browser.open(link)
    rgb.start()
    rounds = rgb.win(rgb.state.mode.rounds)
    rgb.look()
    assert " ".join(bytes(answer).hex() for _, answer in rounds) == answers
    assert rgb.view.link_to_share == link


def test_so_does_a_link_to_quick(browser):
    link = "#/simon?mode=quick&speed=500&seed=k7m2xq9d&beat=5&chk=296"
    simon = browser.open(link)
    simon.start()
    assert simon.win(5) == ("red", "green", "green", "red", "green")
    simon.stop()
    assert simon.view.link_to_share == link


@pytest.mark.parametrize(
    ("seed", "sequence", "choices", "answer"),
    [
        ("caf%C3%A9", "yellow green red", ((139, 193, 181), (231, 216, 198), (57, 168, 189)), 2),
        ("end.", "green red green", ((72, 201, 176), (4, 218, 92), (190, 186, 159)), 1),
    ],
)
def test_a_released_link_deals_what_it_did(browser, seed, sequence, choices, answer):
    simon = browser.open(f"#/simon?speed=300&seed={seed}")
    simon.start()
    assert " ".join(simon.win(3)) == sequence
    rgb = browser.open(f"#/rgb?difficulty=easy&seed={seed}")
    rgb.start()
    assert rgb.look() == (choices, choices[answer])


@pytest.mark.parametrize("pinned", SAVED_GAMES, ids=lambda pinned: pinned["saved"]["link"])
def test_a_saved_game_of_each_kind_goes_on_where_it_was(browser, pinned):
    name, saved = pinned["game"], pinned["saved"]
    browser.keep(f"{name}-saved", [saved])
    screen = browser.open(f"#/{name}")
    assert screen.offer == f"Continue · Score {saved['score']}"
    screen.resume()
    showing = screen.watch() if name == "simon" else list(screen.state.answer)
    assert (showing, screen.state.score) == (pinned["showing"], saved["score"])
    screen.stop()
    fields = "id", "variant", "score", "ranked"
    assert browser.stored("games", *fields) == [tuple(saved[field] for field in fields)]


@pytest.mark.parametrize("source", ["store", "export"])
def test_what_the_first_release_wrote_opens_whole(browser, source):
    if source == "store":
        browser.store.texts.update(RELEASED_STORE)
    else:
        assert browser.open("#/scores").upload(RELEASED_EXPORT) == (
            "Added 3 high scores, 11 games, 3 Simon bests, 3 closest pairs, 4 daily challenges."
            " Took these settings: mode, speed, volume, color value, color vision."
        )
    simon = browser.open()
    assert (simon.title, simon.view.best, simon.offer) == ("Mode: Reverse, fast", 5, None)
    rgb = simon.page.go("#/rgb")
    assert rgb.table == [("ZOË", 13, "medium"), ("王", 7, "hard"), ("", 2, "medium")]
    assert (rgb.view.notation, rgb.today) == ("hex", "Today’s challenge · 2-day streak")
    scores = simon.page.go("#/scores")
    assert scores.figures("simon") == {"Played": "6", "Best": "8", "Day streak": "2"}
    assert scores.figures("rgb") == {"Played": "5", "Best": "13", "Day streak": "2"}
    assert scores.upload(RELEASED_EXPORT) == "Nothing new was added."
    assert (browser.store.texts, scores.page.notices.warnings) == (RELEASED_STORE, [])


def test_a_streak_of_medium_dailies_carries_over_to_ten_and_their_scores_stay_apart(browser):
    browser.store.texts.update(RELEASED_STORE)
    rgb = browser.open("#/rgb")
    rgb.start_daily()
    rgb.win()
    rgb.stop()
    assert (rgb.result[1], rgb.view.session.today.streak) == ("New best in Ten!", 3)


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
    assert len(stored.pop("rgb-saved")) == 1
    for row in chain(*stored.values()):  # Rows may gain fields, and the next test pins those.
        row.pop("id", None)
        if "day" in row:
            del row["variant"]
    assert stored == {name: rows for name, rows in EVERYTHING.items() if rows}


def test_a_visit_is_exported_in_version_1_of_the_file(played):
    pinned = (HERE / "export-with-ids.json").read_bytes()
    assert played.go("#/scores").download() == pinned
