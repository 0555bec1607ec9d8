"""Numbers are rounded before any language writes them."""

from fractions import Fraction
from math import floor

from simon_web.language import number


def test_an_average_rounds_a_half_up_as_a_browser_does():
    assert [number(7.25, 1), number(0.15, 1), number(2.5)] == ["7.3", "0.2", "3"]
    for games in (4, 20, 60):
        for total in range(50 * games):
            tenths = floor(Fraction(10 * total, games) + Fraction(1, 2))
            assert number(total / games, 1) == f"{tenths // 10}.{tenths % 10}"
