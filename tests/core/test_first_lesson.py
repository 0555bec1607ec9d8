"""The first lesson: its fixed rounds, their sentences, and the ways into it and on from it."""

from itertools import combinations

import pytest

from simon_core.rgb.first_lesson import ROUNDS
from simon_core.rgb.notation import NOTATIONS
from simon_core.rgb.vision import VISIONS, distance
from simon_web.rgb import words

ANSWERS = "#FF0000 #00FF00 #0000FF #FFFF00 #00FFFF #FFFFFF #808080 #000000 #800000 #FF8000"


def started(browser, query=""):
    rgb = browser.open(f"#/rgb?mode=intro{query}")
    rgb.start()
    return rgb


def learn_tile(browser):
    """What it starts, and what it says."""
    learner = browser.open("#/rgb").view.learner
    return learner.mode, words.LEARN_CAPTIONS[learner]


def test_it_begins_at_red_and_is_the_same_for_every_player_seed_and_vision(browser, friend):
    rounds = started(browser).win(10)
    assert [NOTATIONS["hex"](answer) for _, answer in rounds] == ANSWERS.split()
    assert started(friend, "&seed=x&vision=tritan").miss(10) == rounds


@pytest.mark.parametrize("vision", VISIONS)
def test_its_choices_stay_far_apart(vision):
    for _, choices in ROUNDS:
        assert all(distance(a, b, vision) > 17 for a, b in combinations(choices, 2))


@pytest.mark.parametrize(
    ("notation", "first"), [("rgb", "255 (full)"), ("hex", "FF (full)"), ("hsl", "0 is red")]
)
def test_each_round_has_its_own_sentence_and_its_bars_before_the_pick(browser, notation, first):
    rgb, said = started(browser, f"&notation={notation}"), []
    for _ in range(10):
        rgb.look()
        said.append(rgb.message)
        assert rgb.view.guide and rgb.message in words.announcement(rgb.view)
        rgb.miss()
        assert rgb.message.startswith("Not that one. ") and "“" not in rgb.message
    assert first in said[0] and len(set(said)) == 10
    assert all(sentence.index(".") == len(sentence) - 1 for sentence in said)


def test_its_ending_sets_no_record_and_leads_on_to_learn(browser):
    rgb = started(browser)
    rgb.win(9), rgb.miss(), rgb.look()
    assert (rgb.title, rgb.result, rgb.link_to_share) == ("First lesson", ("9 of 10", ""), None)
    assert (rgb.table, rgb.view.has_high_scores) == ([], False)
    assert words.again_button(rgb.view) == "Go on to Learn"
    rgb.start(rgb.view.next_mode)
    assert rgb.title == "Learn, level 1"
    assert rgb.page.go("#/scores").counted("rgb") == (1, None)


def test_its_misses_are_not_the_coachs(browser):
    rgb = started(browser)
    rgb.miss(10)
    assert rgb.state.misses == ()


def test_it_goes_on_after_a_reload(browser):
    rgb = started(browser)
    rgb.win(3)
    rgb = rgb.page.reload()
    rgb.resume()
    assert rgb.look()[1] == (255, 255, 0)


def test_the_learn_tile_starts_it_until_it_is_finished(browser):
    assert learn_tile(browser) == ("intro", "start here")
    rgb = started(browser)
    rgb.win(9), rgb.stop()
    assert (rgb.view.next_mode, learn_tile(browser)) == ("intro", ("intro", "first lesson"))
    rgb.start()
    rgb.miss(10), rgb.look()
    assert learn_tile(browser) == ("learn", "at your pace")


def test_another_game_unmarks_the_tile_and_a_link_to_learn_always_deals_learn(browser):
    browser.open("#/rgb").play("easy", 1)
    assert learn_tile(browser) == ("intro", "first lesson")
    rgb = browser.open("#/rgb?mode=learn")
    rgb.start()
    rgb.win()
    assert (rgb.title, learn_tile(browser)[0]) == ("Learn, level 1", "learn")
