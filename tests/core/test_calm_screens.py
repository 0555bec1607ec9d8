"""What an RGB ending and a link's page keep, and the way back from an ending."""

import pytest

from simon_core.rgb.difficulties import DIFFICULTIES
from simon_core.rgb.modes import MODES
from simon_web.rgb import words


@pytest.mark.parametrize(
    ("query", "has_table"),
    [
        ("difficulty=easy", True),
        ("difficulty=easy&seed=x", False),
        ("mode=ten", False),
        ("mode=learn", False),
    ],
)
def test_the_high_scores_show_only_where_the_game_can_have_one(browser, query, has_table):
    rgb = browser.open(f"#/rgb?{query}")
    assert rgb.view.has_high_scores is has_table
    rgb.start()
    rgb.win(), rgb.miss(), rgb.stop()
    assert (rgb.showing, rgb.view.has_high_scores) == ("Result", has_table)


def test_each_link_has_the_rules_of_its_own_game(browser):
    modes = [MODES[name] for name in (*DIFFICULTIES, "intro", "learn", "ten", "mix")]
    links = (f"#/rgb?{mode.parameter}={mode.name}" for mode in modes)
    rules = [words.rules(browser.open(link).view) for link in links]
    assert len(set(rules)) == len(modes)
    assert ["One miss ends" in rule for rule in rules] == [not mode.rounds for mode in modes]


def test_an_ending_leads_back_to_the_first_screen_and_its_score_stays(browser):
    rgb = browser.open("#/rgb")
    rgb.play("easy", 2)
    rgb.close_result()
    assert (rgb.showing, rgb.table) == ("Lobby", [("", 2, "easy")])


def test_a_verdict_is_told_before_a_new_best(browser):
    rgb = browser.open("#/rgb?difficulty=easy&beat=1")
    rgb.play("easy", 2)
    assert words.announcement(rgb.view).endswith("You won, 2 to 1. New best!")
    simon = browser.open("#/simon?beat=1")
    simon.start()
    simon.win(2), simon.miss()
    assert simon.words.announcement(simon.view).endswith("You won, 2 to 1. New best!")
