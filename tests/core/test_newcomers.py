"""A newcomer is taught where they arrive, and a regular is told how a score compares."""

import pytest

from simon_web.rgb import words
from tests.core.rows import game, pinned_store, rgb_game

LINK = "#/rgb?difficulty=hard&seed=x&beat=5"
NUMBERS = "The numbers are red, green and blue light, from 0 to 255."


def test_until_a_game_is_finished_a_round_explains_its_numbers_and_a_link_offers_the_lesson(
    browser,
):
    rgb = browser.open(LINK)
    assert rgb.view.offers_lesson and not browser.open("#/rgb").view.offers_lesson
    rgb.start()
    assert rgb.message == NUMBERS
    rgb.win(), rgb.stop()
    assert not rgb.view.offers_lesson and browser.open(LINK).view.offers_lesson
    rgb.resume()
    assert rgb.message == NUMBERS
    assert rgb.lose().view.offers_lesson
    assert not browser.open("#/rgb?mode=ten&seed=y").view.offers_lesson
    rgb.start()
    assert rgb.message == "" and not rgb.lose().view.offers_lesson


def test_the_sentence_is_that_of_the_notation_and_leaves_room_for_a_tip(browser):
    said = browser.play("#/rgb?difficulty=impossible&notation=hsl").message
    assert said.startswith("The numbers are the hue") and said.endswith("Pick the middle hue.")


@pytest.mark.parametrize("reloads", [False, True])
def test_a_challenge_waits_while_its_newcomer_takes_the_lesson(browser, friend, reloads):
    rgb = browser.open(LINK)
    rgb.start("intro")
    rgb.win(4)
    if reloads:
        rgb = rgb.page.reload()
        rgb.resume()
    assert (rgb.title, rgb.rival, rgb.game.origin) == ("First lesson", None, "fresh")
    rgb.win(6), rgb.look()
    assert words.again_button(rgb.view) == "Back to the challenge"
    rgb.start_next()
    assert (rgb.showing, rgb.rival, rgb.view.offers_lesson) == ("Lobby", 5, False)
    rgb.start()
    assert rgb.win(2) == friend.play(LINK).win(2) and not rgb.lose().view.offers_lesson


@pytest.mark.parametrize(
    ("earlier", "score", "worth"),
    [
        ([10, 2, 3, 4], 5, "Your best is 10"),
        ([10, 2, 3, 4, 3], 5, "Above your recent average of 4.4"),
        ([10, 2, 3, 4, 3], 4, "Your recent average is 4.4"),
        ([10, *[2] * 10], 2, "Your recent average is 2.0"),
        ([1, 2, 3, 4, 3], 5, "New best!"),
    ],
)
@pytest.mark.parametrize("name", ["simon", "rgb"])
def test_an_ending_that_is_no_new_best_is_set_against_the_recent_average(
    browser, name, earlier, score, worth
):
    played = game if name == "simon" else lambda *fields: rgb_game("ten", *fields)
    browser.keep_games(*(played(points, minute - 99) for minute, points in enumerate(earlier)))
    assert browser.play_daily(name, score).lose().result[1] == worth


def test_a_high_score_keeps_its_place_beside_the_average(browser):
    rgb = browser.open("#/rgb")
    for rounds in 4, 1, 1, 1, 1, 2:
        rgb.play("easy", rounds)
    assert rgb.result[1] == "Your 2nd best · Above your recent average of 1.6"


def test_the_tiles_of_a_stopped_mix_add_up_and_give_nothing_away(browser):
    rgb = browser.play("#/rgb?mode=mix&seed=qa1", 1)
    _, answer = rgb.look()
    near = tuple(level + (25 if level < 128 else -25) for level in answer)
    rgb.mix(near)
    rgb.stop()
    (won,), open_try = rgb.view.turns, rgb.view.open_try
    assert 0 < open_try.points == rgb.view.outcome.score - won.points
    assert open_try.answer == open_try.picked == near


def test_the_lesson_that_a_challenges_ending_offers_leads_back_to_that_ending(browser):
    rgb = browser.play(LINK, 1).lose()
    rgb.start("intro")
    rgb.win(10), rgb.look()
    rgb.start_next()
    assert (rgb.showing, rgb.rival) == ("Result", "You lost, 1 to 5")


def test_one_whose_games_are_of_the_first_release_is_no_newcomer(browser):
    browser.store.texts.update(pinned_store("released-store"))
    assert not browser.open(LINK).view.offers_lesson
