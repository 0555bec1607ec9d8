"""The RGB game's screen on the four difficulties: a round, its lesson, and the result."""

import pytest

from simon_core.rgb.game import Phase, Turn
from simon_core.rgb.names import name_of
from simon_core.rgb.notation import NOTATIONS
from simon_web.rgb import teaching, words
from tests.core.players import A_MINUTE
from tests.core.rows import high_score, rgb_game


@pytest.fixture
def rgb(browser):
    return browser.open("#/rgb")


def test_a_right_pick_stays_for_half_a_second_with_a_note_that_rises_through_the_set(rgb):
    rgb.start("easy")
    [(choices, answer)] = rgb.win()
    rgb.clock.advance(499)
    rgb.pick(choices.index(answer) - 1)
    assert (rgb.state.choices, rgb.state.picked, rgb.state.score) == (choices, answer, 1)
    assert rgb.message.startswith("Right!")
    rgb.win(5)
    rgb.miss()
    *first_set, sixth = rgb.page.sound.heard
    assert first_set == sorted(set(first_set)) and len(first_set) == 5
    assert sixth == first_set[0]


def test_five_dots_show_the_way_through_a_set_and_a_new_set_says_so(browser):
    browser.keep_games(rgb_game("mix", 0, -1))  # A newcomer is told more.
    rgb = browser.play("#/rgb?difficulty=easy")
    rgb.win(4)
    rgb.look()
    assert (words.dots(rgb.state), rgb.message) == (["right"] * 4 + [""], "")
    rgb.win()
    assert words.dots(rgb.state) == ["right"] * 5
    rgb.look()
    assert (words.dots(rgb.state), rgb.message) == ([""] * 5, "The colors are closer now.")


def test_impossible_gives_its_hint_and_never_says_that_the_colors_are_closer(browser):
    browser.keep_games(rgb_game("mix", 0, -1))  # A newcomer is told more.
    rgb = browser.play("#/rgb?difficulty=impossible")
    rgb.win(5)
    rgb.look()
    assert rgb.message == "Pick the middle hue."


@pytest.mark.parametrize(
    ("picked", "answer", "notation", "sentence"),
    [
        ((10, 10, 200), (20, 0, 40), "rgb", "Your color had much more blue."),
        ((10, 10, 200), (20, 0, 40), "hex", "Your color had much more blue."),
        ((79, 44, 128), (54, 19, 103), "hex", "Your color was a little lighter."),
        ((79, 44, 255), (54, 19, 245), "hex", "Your color was a little lighter."),
        ((10, 20, 30), (90, 90, 90), "rgb", "Your color was much darker."),
        ((60, 10, 10), (100, 0, 0), "rgb", "Your color had less red."),
        ((0, 110, 0), (0, 100, 5), "hex", "Your color had a little more green."),
        ((255, 200, 200), (200, 0, 0), "hsl", "Your color was much lighter."),
        ((140, 115, 115), (255, 0, 0), "hsl", "Your color had much less saturation."),
        ((0, 255, 0), (255, 0, 0), "hsl", "Your color’s hue was far off."),
        # Hues of 358° and 2° are neighbors.
        ((150, 0, 5), (255, 9, 0), "hsl", "Your color was darker."),
        # Yellow for green: the hue shows most, though lightness may have the wider gap.
        ((245, 245, 110), (20, 200, 20), "hsl", "Your color’s hue was far off."),
        ((255, 255, 0), (0, 255, 0), "hex", "Your color had much more red."),
        ((120, 190, 60), (120, 230, 10), "rgb", "Your color had less green."),
        ((128, 128, 128), (0, 255, 255), "hsl", "Your color had much less saturation."),
    ],
)
def test_the_lesson_says_what_the_eye_sees_first(picked, answer, notation, sentence):
    assert teaching.difference(Turn(answer, picked, 0), notation) == sentence


@pytest.mark.parametrize("notation", NOTATIONS)
def test_the_value_and_the_lesson_follow_the_setting_in_mid_round(rgb, notation):
    rgb.start("ten")
    _, answer = rgb.look()
    rgb.choose_notation(notation)
    assert f"Find {NOTATIONS[notation](answer)}." in words.announcement(rgb.view)
    rgb.miss()
    assert rgb.message.startswith(teaching.difference(rgb.state.turns[-1], notation))


def test_a_link_without_a_seed_keeps_its_notation_over_a_reload(browser):
    rgb = browser.play("#/rgb?mode=learn&notation=hex", 1).page.reload()
    rgb.resume()
    assert (rgb.showing, rgb.view.notation) == ("Playing", "hex")


def test_a_links_notation_is_for_its_game_alone(browser):
    rgb = browser.open("#/rgb?difficulty=easy&notation=hex&seed=x")
    rgb.start()
    rgb.win()
    rgb = browser.open("#/rgb")
    assert rgb.view.notation == "rgb"
    rgb.resume()
    assert (rgb.view.notation, browser.stored("settings")) == ("hex", [])


def test_a_game_keeps_the_notation_that_it_began_in(browser):
    rgb = browser.play("#/rgb?mode=ten", 9)
    rgb.stop()
    rgb = browser.open("#/rgb")
    rgb.choose_notation("hex")
    rgb.resume()
    assert rgb.view.notation == "rgb"
    rgb.win(), rgb.look()
    assert "I scored 10 of 10." in rgb.text_to_share
    rgb.start()
    assert rgb.view.notation == "hex"


@pytest.mark.parametrize(
    ("color", "name"),
    [
        ((255, 99, 71), "tomato"),
        ((253, 101, 74), "tomato"),
        ((0, 0, 0), "black"),
        ((102, 51, 153), "rebeccapurple"),
        ((70, 40, 20), ""),
    ],
)
def test_only_a_color_close_to_a_named_one_gets_its_name(color, name):
    assert name_of(color) == name


def test_the_name_comes_only_after_the_pick(rgb):
    rgb.start("easy")
    while not (name := name_of(rgb.look()[1])):
        rgb.win()
    assert name not in rgb.message + words.announcement(rgb.view)
    rgb.win()
    assert f"`{name}`" in rgb.message


def test_the_keyboard_picks_by_number(rgb):
    assert not rgb.page.app.take_key("1")
    rgb.start("hard")
    choices, answer = rgb.look()
    rgb.page.app.take_key("0")
    assert rgb.page.app.take_key(str(choices.index(answer) + 1))
    assert rgb.state.score == 1
    assert words.choice(8, "", "") == "Choice 9"


def test_a_game_waits_for_the_players_return_and_counts_when_stopped(rgb):
    rgb.start("medium")
    rgb.win()
    waiting, page = rgb.look(), rgb.page
    for returning in True, False:
        page.go("#/simon")
        for key in "1", "2", "Escape":
            page.app.take_key(key)
        rgb.clock.advance(A_MINUTE)
        page.go("#/rgb", returning=returning)
        assert (rgb.look(), rgb.state.phase) == (waiting, Phase.PICKING)
    rgb.stop()
    assert (rgb.result[0], rgb.table) == ("1 round", [("", 1, "medium")])


@pytest.mark.parametrize(
    ("rounds", "worth"),
    [
        (12, "New best!"),
        (11, "Your 2nd best"),
        (10, "Your 3rd best"),
        (9, "Your 4th best"),
        (3, "Your 10th best"),
        (2, "A high score takes 3 rounds"),
    ],
)
def test_a_result_says_what_the_score_is_worth(browser, rounds, worth):
    browser.keep("rgb-scores", [high_score(n, minute=-n) for n in range(2, 12)])
    rgb = browser.open("#/rgb")
    rgb.play("easy", rounds)
    assert rgb.result[1] == worth
    rgb.start()
    assert (rgb.state.mode.name, rgb.state.score, rgb.state.running) == ("easy", 0, True)


def test_a_table_stays_as_it_was_filtered_when_a_setting_changes(rgb):
    rgb.filter_scores("hard")
    rgb.page.app.toggle_mute()
    assert rgb.view.board.difficulty == "hard"


def test_the_table_shows_the_last_ten_or_a_best_ten_and_keeps_every_score(browser):
    def old(day, rounds, **fields):
        return high_score(rounds, initials="OLD", date=f"2020-01-{day:02}T12:00:00.000Z", **fields)

    easy = [old(day, 20 - day) for day in range(1, 12)]
    browser.keep("rgb-scores", [*easy, old(12, 15, difficulty="hard")])
    rgb = browser.open("#/rgb")
    board = rgb.view.board
    assert words.table_title(board) == "Last ten high scores"
    assert [rounds for _, rounds, _ in rgb.table] == [17, 16, 15, 15, 14, 13, 12, 11, 10, 9]
    assert words.short_date(board.rows[0].day, board.year) == "Jan 2020"
    rgb.filter_scores("easy")
    assert [rounds for _, rounds, _ in rgb.table] == list(range(19, 9, -1))

    for difficulty, rounds in ("easy", 1), ("hard", 0):
        rgb.play(difficulty, rounds)
        assert rgb.view.board.naming is None
    assert (rgb.table, len(browser.stored("rgb-scores"))) == ([("OLD", 15, "hard")], 12)


def test_a_score_is_stored_even_if_drawing_its_ending_fails(browser):
    def draw(view, _before):
        if not rgb.presenter.playing:
            raise RuntimeError("cannot draw")

    rgb = browser.open("#/rgb")
    rgb.start("easy")
    rgb.win(2)
    rgb.look()
    rgb.presenter.draw = draw
    with pytest.raises(RuntimeError, match="cannot draw"):
        rgb.pick(rgb.wrong)
    assert browser.games("score", "ending") == [(2, "mistake")]
