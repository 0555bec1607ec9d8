"""Mix's tries: what is kept of them, what the coach learns, and the colors that can be pasted."""

import pytest

from simon_core.presenters.mixer import Draft, hints
from simon_core.rgb.channels import CHANNELS, read_color, values_of
from simon_web.frame import words as frame
from simon_web.rgb import teaching, words

GRAYISH = "#/rgb?mode=mix&notation=hsl&seed=gray3502"  # Its first color is nearly gray.


def started(browser, address="#/rgb?mode=mix"):
    rgb = browser.open(address)
    rgb.start()
    return rgb


def play_three_games(rgb, make_tries):
    for _ in range(3):
        rgb.start("mix")
        for _ in range(5):
            make_tries(rgb.state.answer)
            rgb.go_on()


def test_a_review_has_the_values_that_were_tried_and_agrees_with_their_hints(browser):
    rgb = started(browser, GRAYISH)
    hue, _, lightness = values_of(rgb.state.answer, "hsl")
    for _ in range(3):
        rgb.slide(0, hue), rgb.slide(1, 0), rgb.slide(2, lightness), rgb.try_mix()
    assert rgb.view.hints == ("exact", "higher", "exact")
    rgb.win(4), rgb.look()
    for screen in rgb, rgb.page.reload():
        turn = screen.view.turns[0]
        assert turn.values("hsl") == (hue, 0, lightness)
        assert teaching.lesson(turn, "hsl", screen.view.mode).endswith("less saturation.")


def test_earlier_tries_stay_with_their_values_and_hints_until_the_next_color(browser):
    rgb = started(browser, GRAYISH.replace("hsl", "hex"))
    rgb.mix((0, 255, 0)), rgb.mix((255, 0, 255)), rgb.mix((0, 0, 0))
    assert [(words.value_tried(one, "hex"), hints(one, "hex")) for one in rgb.state.tries] == [
        ("#00FF00", ("higher", "lower", "higher")),
        ("#FF00FF", ("lower", "higher", "lower")),
        ("#000000", ("higher", "higher", "higher")),
    ]
    rgb.go_on()
    assert rgb.state.tries == ()


def test_three_games_with_too_much_blue_are_enough_for_the_coach(browser):
    rgb = browser.open("#/rgb")
    play_three_games(rgb, lambda c: [rgb.mix((*c[:2], min(c[2] + 60, 255))) for _ in range(3)])
    assert "*too much blue*" in frame.coach(rgb.view.lean)
    assert rgb.view.lean.total <= 15


@pytest.mark.parametrize("notation", CHANNELS)
def test_unmoved_sliders_and_later_tries_tell_the_coach_nothing(browser, notation):
    rgb = browser.open(f"#/rgb?notation={notation}")
    play_three_games(rgb, lambda _: (rgb.try_mix(), rgb.mix((0, 0, 0)), rgb.mix((0, 0, 0))))
    assert rgb.view.lean is None and rgb.state.misses == ()


def test_a_first_try_that_matches_is_no_miss(browser):
    rgb = started(browser)
    red, green, blue = rgb.state.answer
    rgb.mix((red, green, blue ^ 1))
    assert rgb.state.misses == ()


@pytest.mark.parametrize("notation", CHANNELS)
@pytest.mark.parametrize(
    ("text", "color"),
    [
        *((text, (153, 204, 0)) for text in ("99CC00", "#99CC00", "#99CC00FF", "99cc00ff")),
        ("Tomato", (255, 99, 71)),
        ("goldenrod", (218, 165, 32)),
    ],
)
def test_a_color_fills_all_three_fields_whether_pasted_or_typed(browser, notation, text, color):
    rgb = started(browser, f"#/rgb?mode=mix&notation={notation}")
    filled = tuple(
        c.write(v) for c, v in zip(CHANNELS[notation], values_of(color, notation), strict=True)
    )
    for before, pieces in (("", [text]), ("80", [text]), ("", text)):
        rgb.slide(0, 1), rgb.slide(1, 1), rgb.type_value(1, before)
        for piece in pieces:
            rgb.type_value(1, rgb.view.draft.texts[1] + piece)
        assert rgb.view.draft.texts == filled


@pytest.mark.parametrize(
    ("name", "same"), [("aqua", "#0FF"), ("fuchsia", "#F0F"), ("slategrey", "#708090")]
)
def test_both_of_a_colors_names_are_read(name, same):
    assert read_color(name, "rgb") == read_color(same, "rgb")


def test_of_two_tries_with_the_same_points_the_closer_is_the_best(browser):
    rgb = started(browser, "#/rgb?mode=mix&seed=qa1")
    rgb.mix((198, 203, 180)), rgb.mix((0, 0, 0)), rgb.mix((198, 203, 186))
    closer, _, later = rgb.state.tries
    assert closer.points == later.points == rgb.state.score
    assert rgb.state.shown == rgb.state.turns[0] == closer


@pytest.mark.parametrize("notation", CHANNELS)
@pytest.mark.parametrize("text", ["255, 99, 71", "255,99,71", "255 99 71"])
def test_three_bare_numbers_fill_the_three_fields(notation, text):
    start, filled = Draft.of(notation, (128, 1, 1)), Draft.of(notation, (255, 99, 71))
    assert start.type(0, text) == start.type(0, start.texts[0] + text) == filled
    assert start.type(0, "25").type(0, text) == filled  # It is pasted over its own first digits.
    draft = start.type(0, "")
    for key in text:
        draft = draft.type(0, draft.texts[0] + key)
    assert (draft.values, draft.faults) == ((255, 99, 71), [])
