"""Mix reads what people type or paste, and its hints are true."""

from fractions import Fraction
from itertools import product
from math import floor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simon_core.presenters.mixer import Draft, hints
from simon_core.rgb import mix
from simon_core.rgb.channels import CHANNELS, color_of, read_color, values_of
from simon_core.rgb.game import Turn
from simon_core.rgb.notation import NOTATIONS

colors = st.tuples(*[st.integers(0, 255)] * 3)
notations = st.sampled_from(list(NOTATIONS))


def css_hsl(hue, saturation, lightness):
    """The formula of CSS Color 4, in exact fractions."""
    light = Fraction(lightness, 100)
    swing = Fraction(saturation, 100) * min(light, 1 - light)
    places = [(start + Fraction(hue, 30)) % 12 for start in (0, 8, 4)]
    shares = [light - swing * max(-1, min(place - 3, 9 - place, 1)) for place in places]
    return tuple(floor(255 * share + Fraction(1, 2)) for share in shares)


def middle(notation):
    return Draft.of(notation, values_of((128, 128, 128), notation))


def hinted(values, answer, notation, vision="typical"):
    color = color_of(values, notation)
    tried = Turn(answer, color, mix.points(color, answer, vision), values)
    return tried.points, hints(tried, notation)


def test_hsl_gives_the_color_that_css_does_where_a_channel_lands_on_a_half():
    assert color_of((210, 100, 50), "hsl") == (0, 128, 255)
    for values in product(range(0, 361, 10), (0, 20, 50, 100), range(0, 101, 10)):
        assert color_of(values, "hsl") == css_hsl(*values)


@given(st.tuples(st.integers(0, 360), st.integers(0, 100), st.integers(0, 100)))
def test_hsl_gives_the_color_that_css_does(values):
    assert color_of(values, "hsl") == css_hsl(*values)


@pytest.mark.parametrize("typed", ["۲۰۰", "٢٠٠", "२००", "২০০", "๒๐๐", "２００"])
def test_a_field_reads_the_digits_of_any_script(typed):
    assert CHANNELS["rgb"][0].read(typed) == CHANNELS["hsl"][0].read(f"{typed}°") == 200
    assert CHANNELS["hex"][0].read(f"{typed[0]}f") == 0x2F
    assert CHANNELS["hsl"][1].read(f"{typed[:2]}٪") == 20
    assert read_color(f"rgb({typed}, 0, 0)", "rgb") == (200, 0, 0)
    assert read_color(f"#{typed}", "rgb") == (0x22, 0, 0)


@given(colors, notations)
def test_the_page_reads_what_it_prints(color, notation):
    for written in "rgb", "hex", notation:
        assert read_color(NOTATIONS[written](color), notation) == values_of(color, notation)


@pytest.mark.parametrize(
    "text",
    [
        "rgb(153,204,0)",
        " RGB( 153 , 204 , 0 ) ;\n",
        "rgb(153 204 0)",
        "rgb(153\N{NO-BREAK SPACE}204\t0 / 50%)",
        "rgba(153, 204, 0, .5)",
        "rgb(60%, 80%, 0%)",
        "rgb(152.5, 204.4, 0.0)",
        "#99cc00;",
        "#9C0",
        "#99CC0080",
        "hsl(75, 100%, 40%)",
        "hsl(75deg 100% 40%)",
        "hsl(75° 100 40)",
        "hsl(-285, 100%, 40%)",
        "HSLA(75.0, 100%, 40.05%, 1)",
    ],
)
def test_the_usual_spellings_of_css_are_read(text):
    assert read_color(text, "rgb") == read_color(text, "hex") == (153, 204, 0)
    assert read_color(text, "hsl") == (75, 100, 40)


@pytest.mark.parametrize(
    "text",
    [
        *["", "12", "#0C", "#99CC", "#99CC0", "#99CG00", "reed", "rgb(1, 2)", "rgb(1, 2, 3"],
        *["rgb(256, 0, 0)", "rgb(-1, 0, 0)", "rgb(1deg, 2, 3)", "rgb(123)", "rgb(1,,2,3)"],
        *["hsl(5%, 5%, 5%)", "hsl(0, 101%, 50%)", "rgb(nan, 0, 0)"],
        pytest.param(f"hsl({'9' * 5000}, 0, 0)", id="a huge hue"),
    ],
)
def test_anything_else_is_no_color(text):
    assert read_color(text, "rgb") is read_color(text, "hsl") is None


def test_a_color_in_the_fields_own_notation_keeps_its_numbers():
    assert read_color("hsl(200, 0%, 40%)", "hsl") == (200, 0, 40)
    assert read_color("hsl(360, 3%, 1%)", "hsl") == (360, 3, 1)
    assert read_color("hsl(0.5turn 50.5% 40.4%)", "hsl") == (180, 51, 40)


@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize("text", ["rgb(153, 204, 0)", "#99CC00", "hsl(75, 100%, 40%)", "#9C0"])
def test_a_pasted_color_fills_all_three_fields(notation, text):
    draft, filled = middle(notation), Draft.of(notation, values_of((153, 204, 0), notation))
    for index in range(3):
        assert draft.type(index, text) == draft.type(index, draft.texts[index] + text) == filled
    assert filled.color == (153, 204, 0)


@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize("text", ["#99CC00", "rgb(153, 204, 0)", "#9C0"])
def test_a_color_can_be_typed_key_by_key(notation, text):
    draft = middle(notation).type(1, "")
    for key in text:
        draft = draft.type(1, draft.texts[1] + key)
    assert (draft.color, draft.faults) == ((153, 204, 0), [])


def test_a_hex_pair_sets_only_its_own_channel():
    draft = middle("hex").type(1, "#").type(1, "#0").type(1, "#0C")
    assert (draft.values, draft.texts, draft.faults) == ((128, 12, 128), ("80", "#0C", "80"), [])


@pytest.mark.parametrize(
    ("hue", "due", "hint"),
    [
        (0, 350, "higher"),
        (20, 340, "higher"),
        (360, 10, "lower"),
        (360, 350, "lower"),
        (330, 0, "higher"),
        (30, 0, "lower"),
        (360, 0, "exact"),
        (0, 359, "close"),
    ],
)
def test_a_hint_for_a_hue_is_one_that_the_slider_can_follow(hue, due, hint):
    _, given_hints = hinted((hue, 100, 50), color_of((due, 100, 50), "hsl"), "hsl")
    assert given_hints == (hint, "exact", "exact")


def test_a_match_calls_close_only_a_number_that_is():
    assert hinted((255, 2, 7), (253, 0, 7), "rgb") == (10, ("close", "close", "exact"))
    assert hinted((70, 255, 3), (0, 255, 0), "rgb", "protan") == (10, ("lower", "exact", "close"))


def test_a_try_that_is_no_match_is_told_the_way_however_near_a_number_is():
    assert hinted((99, 101, 0), (100, 100, 200), "rgb")[1] == ("higher", "lower", "higher")
