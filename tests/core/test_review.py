"""What teaches in the RGB game: an ending's review, the coach, and How to play."""

import pytest

from simon_core.presenters.mixer import EXAMPLES
from simon_core.rgb.channels import CHANNELS
from simon_core.rgb.game import Turn
from simon_web.frame import words as frame
from simon_web.rgb import teaching, words
from tests.core.rows import Tab, too_blue


@pytest.fixture
def rgb(browser):
    return browser.open("#/rgb")


def lesson(rgb):
    return teaching.lesson(rgb.view.turns[rgb.view.chosen], rgb.view.notation, rgb.view.mode)


def test_the_miss_that_ended_a_game_is_open_and_a_press_opens_another_round(rgb):
    rgb.start("easy")
    rounds = rgb.win(3) + rgb.miss()
    *won, lost = rgb.view.turns
    assert [turn.answer for turn in rgb.view.turns] == [answer for _, answer in rounds]
    assert all(turn.picked == turn.answer for turn in won)
    assert lost.picked in rounds[-1][0] and lost.picked != lost.answer
    assert rgb.view.chosen == 3 and lesson(rgb).startswith("Your color")
    rgb.choose_turn(0)
    assert (
        lesson(rgb).startswith("Right!")
        and words.tile(0, rgb.view.turns[0], rgb.view.mode) == "Round 1, right"
    )
    rgb.play("easy", 1)
    assert rgb.view.chosen == 1


@pytest.mark.parametrize("last", ["win", "miss"])
def test_ten_keeps_every_miss_with_no_lesson_open(rgb, last):
    rgb.start("ten")
    rgb.miss(2), rgb.win(7), getattr(rgb, last)(), rgb.look()
    assert [turn.points for turn in rgb.view.turns] == [0, 0, *[1] * 7, last == "win"]
    assert rgb.view.chosen is None


def test_in_mix_each_tile_has_the_best_try(rgb):
    rgb.start("mix")
    _, answer = rgb.look()
    near = (answer[0] + 40) % 256, *answer[1:]
    rgb.miss(), rgb.mix(near), rgb.miss(), rgb.win(4), rgb.look()
    assert (len(rgb.view.turns), rgb.view.turns[0][:2]) == (5, (answer, near))
    rgb.choose_turn(0)
    assert " red." in lesson(rgb) and "Your color" in lesson(rgb)


def test_a_guided_rung_explains_the_value_and_a_hex_pair_comes_with_its_number(rgb):
    rgb.start("learn")
    assert rgb.view.guide == Turn(rgb.state.answer, None, 0)
    rgb.choose_notation("hex")
    assert "first digit counts most" in rgb.message
    rgb.win(6), rgb.look()
    assert rgb.view.guide is None
    rgb.miss()
    assert rgb.view.guide.picked == rgb.state.picked
    assert teaching.explained(CHANNELS["hex"][0], 139) == "8B = 139"


def test_an_ending_names_a_lean_with_its_evidence_and_says_nothing_without_one(browser, rgb):
    rgb.play("easy", 1)
    assert rgb.view.lean is None
    browser.open("#/scores").erase()
    browser.keep_games(too_blue(24))
    rgb = browser.play("#/rgb?difficulty=easy", 1)
    rgb.stop()
    evidence = "It shows in 24 of your last 24 misses."
    assert frame.coach(rgb.view.lean) == f"You tend to pick *too much blue*. {evidence}"
    rgb.page.app.change_setting("vision", "tritan")
    assert rgb.view.lean is None


def test_the_coach_gets_each_miss_once_but_none_of_a_replays(browser):
    rgb = browser.play("#/rgb?mode=ten&seed=x")
    rgb.miss(2)
    rgb = rgb.page.reload()
    rgb.resume()
    missed = [(turn.answer, turn.picked) for turn in rgb.lose().view.turns]
    rgb.replay(), rgb.lose()
    assert Tab(browser.store).log.history.misses() == missed


def test_how_to_play_has_live_sliders_in_the_chosen_notation_and_shows_all_three(rgb):
    def values():
        sliders = rgb.view.playground.sliders(rgb.view.notation)
        return [teaching.value(sliders, notation) for notation in CHANNELS]

    rgb.choose_example("yellow")
    assert teaching.example(rgb.view) == "Red and green light make yellow."
    assert values() == ["rgb(255, 255, 0)", "#FFFF00", "hsl(60, 100%, 50%)"]
    rgb.choose_notation("hsl")
    rgb.slide_playground(0, 210)
    assert values() == ["rgb(0, 128, 255)", "#0080FF", "hsl(210, 100%, 50%)"]
    rgb.slide_playground(1, 0)
    assert values()[2] == "hsl(210, 0%, 50%)" and teaching.example(rgb.view).startswith("Move")
    rgb.choose_notation("hex")
    rgb.slide_playground(2, 139)
    assert teaching.reading(rgb.view).endswith("So 8B is 8 × 16 + 11 = 139.")
    assert list(EXAMPLES) == list(teaching.EXAMPLES)


@pytest.mark.parametrize("notation", CHANNELS)
def test_a_miss_is_told_in_one_sentence_which_no_other_can_seem_to_contradict(browser, notation):
    rgb = browser.play(f"#/rgb?mode=ten&seed=qa27&notation={notation}")
    choices, answer = rgb.look()
    for picked in set(choices) - {answer}:
        said = teaching.difference(Turn(answer, picked, 0), notation)
        assert said.startswith("Your color") and said.count(".") == 1


def test_a_name_is_said_to_be_from_css_and_a_screen_reader_hears_no_marks(browser):
    rgb = browser.play("#/rgb?mode=ten&seed=a")
    rgb.miss()
    assert rgb.message.endswith("The answer’s closest CSS name is `indigo`.")
    assert words.announcement(rgb.view).endswith("CSS name is indigo.")
    rgb = browser.play("#/rgb?mode=mix&seed=b")
    rgb.mix(rgb.state.answer)
    assert rgb.message == "A match! The answer’s closest CSS name is `limegreen`."
    assert "CSS name is limegreen." in words.announcement(rgb.view)
