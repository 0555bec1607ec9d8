"""Learn, Ten and Mix, played on the RGB game's screen."""

import pytest

from simon_core.rgb import mix
from simon_core.rgb.channels import CHANNELS
from simon_core.rgb.game import Phase
from simon_core.rgb.modes import MODES
from simon_core.rgb.vision import distance
from simon_web.rgb import words
from tests.core.players import A_MINUTE
from tests.core.rows import rgb_game
from tests.core.visits import Browser

MIX = "#/rgb?mode=mix&seed=k7m2xq9d"


def finish(rgb):
    while rgb.state.running:
        rgb.win()
        rgb.look()


@pytest.mark.parametrize("mode", ["learn", "ten"])
def test_a_miss_teaches_and_waits_for_next_the_last_one_included(browser, mode):
    rgb = browser.play(f"#/rgb?mode={mode}")
    rgb.win(3)
    for _ in range(7):
        rgb.miss()
        lesson = rgb.state
        browser.clock.advance(A_MINUTE)
        rgb.pick(lesson.choices.index(lesson.answer))
        assert rgb.state is lesson and lesson.phase is Phase.REVIEW
        assert "Your color" in rgb.message
    assert words.dots(rgb.state) == ["right"] * 3 + ["wrong"] * 7
    rgb.go_on()
    assert rgb.result[0] == "3 of 10"


def test_learn_climbs_from_three_distant_choices_to_nine_close_ones_over_several_games(browser):
    rounds = []
    for _ in range(2):
        rgb = browser.play("#/rgb?mode=learn")
        rounds += rgb.win(10)
        rgb.look()
    sizes = [len(choices) for choices, _ in rounds]
    assert sizes == sorted(sizes) and (sizes[0], sizes[-1]) == (3, 9)
    first, last = (max(distance(answer, c) for c in choices) for choices, answer in rounds[::19])
    assert first > 2 * last
    assert rgb.result == ("10 of 10", "Next time: level 10")
    assert rgb.link_to_share is None


def test_learn_drops_after_a_miss_and_the_next_game_begins_where_this_one_ended(browser):
    browser.keep_games(rgb_game("mix", 0, -1))  # A newcomer is told more.
    rgb = browser.play("#/rgb?mode=learn")
    assert rgb.state.dealt_on < rgb.state.mode.guided_rungs
    rgb.miss()
    rgb.win(6)
    rgb.look()
    assert (words.title(rgb.view), rgb.message) == ("Learn, level 4", "Level up!")
    assert rgb.state.dealt_on >= rgb.state.mode.guided_rungs
    rgb.miss()
    rgb.look()
    assert (words.title(rgb.view), rgb.message) == ("Learn, level 3", "A little easier now.")
    rgb = rgb.page.reload()
    rgb.start("learn")
    assert (words.title(rgb.view), rgb.state.score) == ("Learn, level 3", 0)


def test_learn_remembers_a_drop_across_a_reload_though_nothing_was_won(browser):
    rgb = browser.play("#/rgb?mode=learn")
    rgb.win(6)
    rgb.stop()
    rgb.start()
    rgb.miss(2)
    rgb = rgb.page.reload()
    rgb.start()
    assert rgb.title == "Learn, level 2"


def test_tens_rounds_depend_on_the_seed_and_the_vision_and_never_on_the_picks(clock):
    link = "#/rgb?mode=ten&seed=x"
    rounds = Browser(clock).play(link).win(10)
    assert {len(choices) for choices, _ in rounds} == {6}
    assert Browser(clock).play(link).miss(10) == rounds
    assert Browser(clock).play(f"{link}&vision=protan").win(10) != rounds


@pytest.mark.parametrize("mode", ["learn", "ten", "mix"])
def test_a_mode_follows_the_vision_setting_and_stays_out_of_the_high_scores(browser, mode):
    browser.keep_settings(vision="deutan")
    rgb = browser.play(f"#/rgb?mode={mode}")
    assert rgb.state.vision == "deutan"
    finish(rgb)
    assert (rgb.table, rgb.view.board.naming) == ([], None)
    assert browser.games("variant", "score") == [(mode, MODES[mode].top_score)]
    assert rgb.page.go("#/scores").counted("rgb")[0] == 1


@pytest.mark.parametrize(("mode", "top"), [("ten", 10), ("mix", 50)])
def test_ten_and_mix_each_have_a_best_of_their_own(browser, mode, top):
    rgb = browser.play(f"#/rgb?mode={mode}")
    finish(rgb)
    assert rgb.result[1] == "New best!"
    rgb.start()
    finish(rgb)
    assert rgb.result[1] == f"Your best is {top}"


@pytest.mark.parametrize("notation", CHANNELS)
def test_a_match_scores_10_and_ends_that_colors_tries_in_any_notation(browser, notation):
    rgb = browser.play(f"{MIX}&notation={notation}")
    for number in range(1, 6):
        assert (rgb.state.picked, rgb.view.hints) == (None, ())
        rgb.win()
        assert (rgb.state.phase, rgb.state.score) == (Phase.REVIEW, 10 * number)
        assert rgb.view.hints == ("exact",) * 3
        rgb.go_on()
    assert rgb.result[0] == "50 of 50"


def test_mix_gives_three_tries_with_higher_or_lower_and_the_best_one_counts(browser):
    rgb = browser.play(MIX)
    red, green, blue = rgb.state.answer
    rgb.slide(0, 0), rgb.slide(1, 255), rgb.slide(2, blue)
    assert (rgb.view.draft.texts, rgb.state.picked) == (("0", "255", str(blue)), None)
    rgb.try_mix()
    assert rgb.state.picked == rgb.view.draft.values == (0, 255, blue)
    assert rgb.view.hints == ("higher", "lower", "exact")
    rgb.go_on()
    assert words.try_button(rgb.state) == "Try it (2 of 3)" and words.dots(rgb.state) == [""] * 5
    rgb.mix((red, green, (blue + 40) % 256))
    rgb.miss()
    first, second, third = (one.points for one in rgb.state.tries)
    assert max(first, third) < second == rgb.state.score < 10
    best = red, green, (blue + 40) % 256
    assert rgb.state.picked == rgb.view.draft.values == best
    assert words.tried(rgb.view) == (f"Best try: {second} of 10", f"rgb{best}")
    rgb.mix((red, green, blue))
    assert (rgb.state.phase, rgb.state.score) == (Phase.REVIEW, second)


def test_points_fall_from_10_to_0_with_the_distance_that_the_players_own_eyes_see():
    points = [mix.points((level,) * 3, (0, 0, 0), "typical") for level in range(256)]
    assert points == sorted(points, reverse=True) and set(points) == set(range(11))
    assert all((points[n] == 10) == (distance((n,) * 3, (0, 0, 0)) <= 2) for n in range(256))
    assert mix.points((200, 80, 0), (0, 135, 0), "deutan") > 5
    assert mix.points((200, 80, 0), (0, 135, 0), "typical") == 0


@pytest.mark.parametrize(
    ("notation", "index", "taken", "refused"),
    [
        ("rgb", 0, {" 12 ": 12, "007": 7, "１２": 12, "50 %": 128}, ["", "256", "-1", "1.5", "1°"]),
        ("hex", 1, {"ff": 255, " Ab ": 171, "#0C": 12, "7": 7}, ["", "100", "g", "5%"]),
        ("hsl", 0, {"120°": 120, " 360 º": 360, "9 DEG": 9, "0": 0}, ["361", "5%", "reed"]),
        ("hsl", 2, {"40%": 40, " 100 % ": 100, "7": 7}, ["101", "5°", "9" * 5000]),
    ],
)
def test_a_field_takes_what_people_type_and_says_what_is_wrong_with_the_rest(
    browser, notation, index, taken, refused
):
    rgb = browser.play(f"{MIX}&notation={notation}")
    for text, value in taken.items():
        rgb.type_value(index, text)
        assert (rgb.view.draft.values[index], rgb.view.draft.faults) == (value, [])
    channel = CHANNELS[notation][index]
    for text in refused:
        rgb.type_value(index, text)
        rgb.try_mix()
        draft = rgb.view.draft
        assert (draft.texts[index], draft.values[index], rgb.state.tries) == (text, value, ())
        assert rgb.message.startswith(channel.name.capitalize())
        assert channel.write(channel.top) in rgb.message


def test_a_change_of_notation_keeps_the_color_that_the_sliders_are_set_to(browser):
    rgb = browser.play(MIX)
    rgb.slide(0, 255), rgb.slide(1, 0), rgb.slide(2, 0)
    for notation, texts in ("hex", ("FF", "00", "00")), ("hsl", ("0°", "100%", "50%")):
        rgb.choose_notation(notation)
        assert rgb.view.draft.texts == texts
    rgb.try_mix()
    assert rgb.state.picked == (255, 0, 0)
