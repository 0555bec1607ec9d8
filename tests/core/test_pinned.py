"""What players already hold: seeds, links, stores and files. test_migration.py has the old ones.

If one of these fails, mend the code and not the example.
"""

import json

import pytest

from tests.core.rows import pinned, pinned_store
from tests.core.seeded_games import RgbPlayer, SimonPlayer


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
def test_a_link_to_ten_or_mix_deals_the_same_colors_as_it_did(browser, link, answers):
    rgb = browser.open(link)
    rgb.start()
    rounds = rgb.win(rgb.state.mode.rounds)
    assert " ".join(bytes(answer).hex() for _, answer in rounds) == answers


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


def test_a_link_to_quick_deals_the_same_sequence_as_it_did(browser):
    simon = browser.open("#/simon?mode=quick&speed=500&seed=k7m2xq9d&beat=5&chk=296")
    simon.start()
    assert (simon.win(5), simon.rival) == (("red", "green", "green", "red", "green"), 5)


@pytest.mark.parametrize("source", ["store", "export"])
def test_version_2_is_read_whole_and_written_the_same(browser, source):
    browser.set_time("2026-03-14T12:10Z")
    if source == "store":
        browser.store.texts.update(pinned_store("store-v2"))
    else:
        browser.open("#/scores").upload(pinned("export-v2"))
    exported, texts = json.loads(pinned("export-v2")), pinned_store("store-v2")
    del exported["links"], texts["links"]  # The one link becomes a friend's result.
    result = {"kind": "rgb", "variant": "ten", "seed": "k7m2xq9d", "sender": "", "score": 6}
    friends = [result | {"opened": 1773490200000}]
    assert json.loads(browser.open("#/scores").download()) == exported | {"friends": friends}
    assert browser.stored("friends") == friends
    assert browser.store.texts == texts | {"friends": browser.store.texts["friends"]}
    rgb = browser.open("#/rgb")
    assert (rgb.table, rgb.today.other.score) == ([("ZOË", 4, "hard")], 3)
    rgb.resume()
    assert (rgb.state.score, len(rgb.state.turns), rgb.rival) == (2, 3, 6)


@pytest.mark.parametrize("source", ["store", "export", "link"])
def test_what_was_played_at_613d864_opens_whole(browser, source):
    if source == "store":
        browser.store.texts.update(pinned_store("fourth-store"))
    elif source == "export":
        browser.open("#/scores").upload(pinned("fourth-export"))
    else:
        browser.open(json.loads(pinned("fourth-link"))).confirm_import()
    scores = browser.open("#/scores")
    assert [scores.counted(kind) for kind in ("simon", "rgb")] == [(2, 2), (3, 3)]
    assert (scores.view.streaks[:2], scores.view.has_unreadable) == ((2, 2), False)
    assert scores.upload(pinned("fourth-export")) == "Nothing new was added."
    assert browser.open("#/simon?speed=300&seed=friend&beat=1").rival == "You won, 2 to 1"
    rgb = browser.open("#/rgb")
    assert (rgb.table, rgb.today.own.score) == ([("ZOË", 3, "medium"), ("ZOË", 2, "hard")], 10)
    rgb.resume()
    assert (rgb.title, rgb.state.score) == ("Hard", 2)
