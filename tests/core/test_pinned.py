"""What players already hold: shared seeds, stored tables and exported files.

If one of these fails, mend the code and not the example.
"""

import json
from itertools import chain, islice
from pathlib import Path
from random import Random

import pytest

from tests.core.players import RgbPlayer, SimonPlayer
from tests.core.rows import without
from tests.core.test_backup import EVERYTHING, SAVED_GAMES

HERE = Path(__file__).parent


def read_store(name):
    texts = json.loads((HERE / name).read_text())
    return {key.removeprefix("simon-says:v1:"): text for key, text in texts.items()}


# The first release's own code wrote these two, for one player's games over two days.
RELEASED_STORE = read_store("released-store.json")
RELEASED_EXPORT = (HERE / "released-export.json").read_bytes()
# So did the second release's, over four days. It was left with a game of each saved.
SECOND_STORE = read_store("second-store.json")
SECOND_EXPORT = (HERE / "second-export.json").read_bytes()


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
    assert tuple(turn.answer for turn in rgb.state.turns) == answers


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
    assert rgb.link_to_share == link


def test_so_does_a_link_to_quick(browser):
    link = "#/simon?mode=quick&speed=500&seed=k7m2xq9d&beat=5&chk=296"
    simon = browser.open(link)
    simon.start()
    assert simon.win(5) == ("red", "green", "green", "red", "green")
    simon.stop()
    assert simon.link_to_share == link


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
            " Took these settings: mode, speed, volume, notation, color vision."
        )
    simon = browser.open()
    assert (simon.title, simon.view.best, simon.offer) == ("Reverse, fast", 5, None)
    rgb = simon.page.go("#/rgb")
    assert rgb.table == [("ZOË", 13, "medium"), ("王", 7, "hard"), ("", 2, "medium")]
    assert (rgb.view.notation, rgb.today.streak) == ("hex", 2)
    scores = simon.page.go("#/scores")
    assert [scores.counted(name) for name in ("simon", "rgb")] == [(6, 8), (5, 13)]
    assert scores.upload(RELEASED_EXPORT) == "Nothing new was added."
    assert_holds(browser, RELEASED_STORE)
    assert scores.page.notices.warnings == []

    assert browser.open("#/simon?seed=daily-2026-03-13&beat=5").rival == "You won, 6 to 5"
    for mode in "mode=ten", "difficulty=medium":  # That RGB daily names no variant.
        assert browser.open(f"#/rgb?{mode}&seed=daily-2026-03-13&beat=5").rival == 5
    browser.set_time("2026-03-13T20:00Z")
    rgb = browser.open().start_daily("rgb")
    assert (rgb.title, rgb.result[0], rgb.today.other.score) == ("Medium", "2 rounds", 6)


def assert_holds(browser, store):
    stored = {table: without(browser.stored(table), "imported") for table in browser.store.texts}
    assert stored == {table: json.loads(text) for table, text in store.items()}


@pytest.mark.parametrize("source", ["store", "export"])
def test_what_the_second_release_wrote_opens_whole(browser, source):
    if source == "store":
        browser.store.texts.update(SECOND_STORE)
    else:
        assert (
            browser.open("#/scores").upload(SECOND_EXPORT).startswith("Added 2 high scores, 10 g")
        )
    scores = browser.open("#/scores")
    assert [scores.counted(name) for name in ("simon", "rgb")] == [(4, 5), (6, 4)]
    assert scores.upload(SECOND_EXPORT) == "Nothing new was added."
    exported, pinned = (json.loads(file) for file in (scores.download(), SECOND_EXPORT))
    for table in "games", "dailies", "rgb-scores", "simon-bests", "rgb-bests", "rgb-closest":
        assert without(exported[table], "seed") == pinned[table]

    rgb = scores.page.go("#/rgb?mode=ten&seed=daily-2026-03-13&beat=8")
    assert (rgb.rival, rgb.view.turns, rgb.view.notation) == ("You lost, 7 to 8", (), "hex")
    assert (rgb.today.streak, scores.page.notices.warnings) == (4, [])
    assert ("ZOË", 4, "medium") in rgb.table
    rgb.start("learn")
    assert rgb.title == "Learn, level 4"


def test_the_second_releases_saved_games_go_on_and_its_daily_outlasts_another_game(browser):
    browser.store.texts.update(SECOND_STORE)
    simon, rgb = browser.open(), browser.open("#/rgb")
    assert (simon.offer, rgb.offer) == ("Continue · Score 2", "Continue · Score 3")
    assert_holds(browser, SECOND_STORE)
    simon.start()
    simon.win()
    simon.miss()
    assert browser.stored("games", "score")[-2:] == [2, 1]  # Or its tab would take it for erased.
    simon.start_daily().win()
    simon.miss()
    rgb.resume()
    rgb.win()
    rgb.miss()
    assert (simon.today.own.score, simon.offer, rgb.table[0]) == (3, None, ("ZOË", 4, "hard"))


def test_a_streak_of_medium_dailies_carries_over_to_ten_and_their_scores_stay_apart(browser):
    browser.store.texts.update(RELEASED_STORE)
    rgb = browser.open("#/rgb")
    rgb.start_daily()
    rgb.win()
    rgb.stop()
    assert (rgb.result[1], rgb.today.streak) == ("New best!", 3)


@pytest.fixture
def played(browser):
    """A page after the visit that export-v1.json tells of, with its RGB daily just begun."""
    simon = browser.open()
    simon.start_daily()
    simon.win(7)
    simon.miss()
    browser.set_time("2026-03-14T13:05:00.250999+01:00")
    # A game draws its seed, which is to be the one in that file, and then its id.
    draws = iter(Random(1).random, None)
    browser.rng.random = chain(islice(draws, 8), [0] * 8, draws).__next__
    rgb = simon.page.go("#/rgb")
    rgb.play("hard", 12)
    rgb.sign("zoë")
    rgb.start_daily()
    rgb.page.app.change_setting("volume", 40)
    return rgb.page


def test_a_visit_is_stored_in_version_1_of_the_tables(played, browser):
    """Rows may gain fields, and the store may gain tables."""
    for table, rows in EVERYTHING.items():
        if rows:
            pairs = zip(browser.stored(table), rows, strict=True)
            assert [{field: row[field] for field in pinned} for row, pinned in pairs] == rows


def test_a_visit_is_exported_in_version_1_of_the_file(played):
    exported = played.go("#/scores").download()
    assert exported == (HERE / "export-with-results.json").read_bytes()
    document = json.loads(exported)
    for name, pinned in json.loads((HERE / "export-with-ids.json").read_text()).items():
        if isinstance(pinned, list):
            found = without(document[name], "seed", "squares", "notation")
            assert found == without(pinned, "rounds") if name == "games" else found == pinned
        else:
            assert document[name] == pinned
