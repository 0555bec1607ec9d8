import colorsys
from itertools import product

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from simon_core.rgb.color import delta_e_2000
from simon_core.rgb.hsl import hue_of, to_hsl, turn_hue
from simon_core.rgb.names import CLOSE, NAMED, name_of
from simon_core.rgb.notation import NOTATIONS
from simon_core.rgb.vision import appearance

colors = st.tuples(*[st.integers(0, 255)] * 3)
HALF = 0.5 + 1e-6  # as far as rounding may move a figure


def hls(color):
    return colorsys.rgb_to_hls(*(level / 255 for level in color))


def degrees_apart(a, b):
    return abs((a - b + 180) % 360 - 180)


@pytest.mark.parametrize(
    ("color", "written"),
    [
        ((12, 200, 7), ["rgb(12, 200, 7)", "#0CC807", "hsl(118, 93%, 41%)"]),
        ((0, 0, 0), ["rgb(0, 0, 0)", "#000000", "hsl(0, 0%, 0%)"]),
        ((255, 255, 255), ["rgb(255, 255, 255)", "#FFFFFF", "hsl(0, 0%, 100%)"]),
        ((255, 0, 1), ["rgb(255, 0, 1)", "#FF0001", "hsl(0, 100%, 50%)"]),  # not 360
        ((120, 1, 0), ["rgb(120, 1, 0)", "#780100", "hsl(1, 100%, 24%)"]),  # a half goes up
    ],
)
def test_a_color_is_written_in_each_notation(color, written):
    assert [NOTATIONS[name](color) for name in ["rgb", "hex", "hsl"]] == written


@given(colors)
def test_hsl_agrees_with_the_standard_library(color):
    hue, lightness, saturation = hls(color)
    assert degrees_apart(hue_of(color), 360 * hue) < 1e-6
    assert degrees_apart(to_hsl(color)[0], 360 * hue) <= HALF
    assert to_hsl(color)[1:] == pytest.approx((100 * saturation, 100 * lightness), abs=HALF)


@given(colors, st.integers(-360, 360))
@example((90, 90, 90), 3)
def test_a_turned_hue_is_the_nearest_color_to_the_exact_one(color, degrees):
    hue, lightness, saturation = hls(color)
    exact = colorsys.hls_to_rgb(hue + degrees / 360, lightness, saturation)
    assert turn_hue(color, degrees) == pytest.approx([255 * level for level in exact], abs=HALF)


def test_a_turned_hue_rounds_a_half_up_in_either_direction():
    assert turn_hue((250, 100, 0), +3) == (250, 113, 0)
    assert turn_hue((250, 100, 0), -3) == (250, 88, 0)


def test_a_name_is_that_of_the_nearest_of_all_named_colors():
    entries = [entry.split("#") for entry in NAMED.split()]
    named = [(name, appearance(tuple(bytes.fromhex(code)))) for name, code in entries]
    assert named == sorted(named, key=lambda pair: pair[1][0])
    grays = [(level, level, level) for level in range(0, 256, 3)]
    for color in [*product(range(0, 256, 51), repeat=3), *grays]:
        gap, name = min((delta_e_2000(appearance(color), lab), name) for name, lab in named)
        assert name_of(color) == (name if gap <= CLOSE else "")
