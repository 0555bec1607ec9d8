"""An exception that nobody expected loses no score, and the player can go on."""

import pytest

from tests.browser.players import FAST, KEYS, Rgb, Simon, close_dialog, read, scores_of_games

# A fault from outside the game: one of the browser's own methods starts to throw.
BREAK = """
const [kind, method] = arguments;
const prototype = window[kind].prototype, original = prototype[method];
prototype[method] = () => { throw new Error("Broken on purpose") };
window.mend = () => { prototype[method] = original };
"""


@pytest.fixture(autouse=True)
def tracebacks_are_logged(page):
    page.expect_error("")  # A traceback reaches the console one line at a time.


def go_on(page):
    assert "Something went wrong" in page.text("#error-dialog[open]")
    assert any("Broken on purpose" in error for error in page.errors())
    page.js("mend()")
    close_dialog(page)


@pytest.mark.parametrize(
    ("kind", "method"),
    [("DOMTokenList", "add"), ("Element", "animate")],
    ids=["in the playback's task", "in an event's handler"],
)
def test_simon_keeps_its_score_and_plays_again(page, kind, method):
    simon = Simon(page, FAST)
    simon.start()
    simon.win_rounds(1)
    sequence = simon.watch()
    page.js(BREAK, kind, method)
    page.press(*(KEYS[color] for color in sequence))
    go_on(page)
    score = 2 if method == "add" else 1
    assert scores_of_games(page) == [score]
    assert read(page, "#simon-final") == f"Level {score} so far"
    assert page.text("[data-part=status]") == "Stopped."
    assert page.text("#simon-worth") == "New best!"
    simon.start()
    assert len(simon.win_rounds(1)) == 1


def test_the_rgb_game_keeps_its_score_though_it_cannot_be_drawn(page):
    rgb = Rgb(page)
    rgb.start("easy")
    _, answer = rgb.look()
    page.js(BREAK, "Element", "replaceChildren")
    rgb.pick(answer)
    go_on(page)
    rgb.wait_for_result()
    assert read(page, "#rgb-final") == "1 round so far"
    assert rgb.table() == [("—", 1, "Easy")]
    rgb.start("medium")
    rgb.win_rounds(1)
    assert rgb.score == 1
