"""A game goes on after its tab is really killed."""

import pytest
from selenium.webdriver import Keys

from tests.browser.players import Rgb, Simon, go_to, scores_of_games


def test_simon_plays_the_whole_sequence_again(page):
    simon = Simon(page, "#/simon?mode=quick&speed=300")
    simon.start()
    sequence = []
    for _ in range(2):
        sequence += simon.watch()
        simon.repeat(sequence)
    assert len(sequence) == 2

    page = page.kill()
    simon = Simon(page)
    assert page.text("#simon-continue") == "Continue · Score 2 · Quick, fast"
    simon.start("#simon-continue")
    whole = simon.win_rounds(1)
    assert (len(whole), whole[:2]) == (3, sequence)
    page.click("#stop")
    assert scores_of_games(page) == [3]


@pytest.mark.slow
def test_each_kind_of_rgb_game_returns_to_the_same_round(page):
    rgb = Rgb(page)
    for kind in ("hard", "learn", "ten"):
        rgb.start(kind)
        rgb.win_rounds(1)
        waiting = rgb.look()
        rgb = Rgb(page := page.kill())
        page.click("#rgb-continue")
        assert (rgb.look(), rgb.score) == (waiting, 1)
        page.press(Keys.ESCAPE)

    rgb.start("mix")
    rgb.mix(*rgb.color_to_mix)
    page.click("#rgb-next")
    color = rgb.color_to_mix
    rgb.mix(*((level + 128) % 256 for level in color))
    shown = page.text("#rgb-round")
    rgb = Rgb(page := page.kill())
    page.click("#rgb-continue")
    assert (rgb.color_to_mix, page.text("#rgb-round")) == (color, shown)
    go_to(page, "scores")
    assert "Played\n4\n" in page.text("#rgb-records")
