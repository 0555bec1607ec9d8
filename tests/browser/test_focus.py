"""The order in which Tab goes through the page."""

import pytest
from selenium.webdriver import Keys

from tests.browser.players import COLORS, Rgb, go_to

FOCUS = """
const focused = document.activeElement;
const { outlineStyle, outlineWidth } = getComputedStyle(focused.closest(".button") ?? focused);
return [
  focused.getAttribute("aria-label") ?? (focused.closest("label") ?? focused).innerText,
  outlineStyle !== "none" && parseFloat(outlineWidth) >= 2,
];
"""


def tab_through(page, *names):
    stops = []
    for _ in names:
        page.press(Keys.TAB)
        name, outlined = page.js(FOCUS)
        stops.append(
            name.strip().splitlines()[0].strip() if outlined else f"{name}, with no outline"
        )
    assert stops == list(names)


def test_tab_goes_through_each_screen_in_reading_order_and_shows_where_it_is(page):
    page.open("#/simon?mode=by-ear")
    tab_through(page, "Simon", "RGB", "Scores", "Mute", "Settings", "By ear", *COLORS, "Start Game")
    tab_through(page, "Today’s Simon", "Today’s RGB")
    go_to(page, "rgb")
    modes = [button.text.splitlines()[0] for button in page.find_all("#rgb-modes button")]
    assert {"Learn", "Ten", "Mix"} <= {*modes}  # A fork may add its own.
    tab_through(page, "RGB", "Easy", "Medium", "Hard", "Impossible", *modes)
    tab_through(page, "Today’s Simon", "Today’s RGB", "Red", "Green", "Blue")
    tab_through(page, "Red", "Yellow", "Cyan", "White", "Gray", "Dark red", "Play the first lesson")
    go_to(page, "scores")
    page.js("arguments[0].focus()", page.find("#calendar [aria-current]"))
    page.press(Keys.ENTER)
    tab_through(page, "Simon", "RGB", "Send to another device", "Export", "Import", "Erase…")
    page.press(Keys.ENTER)
    assert page.js(FOCUS) == ["Keep them", True]
    page.press(Keys.ESCAPE)
    assert page.js(FOCUS) == ["Erase…", True]


@pytest.mark.undrivable("firefox", "webkit", reason="it has no reading-flow")
def test_tab_follows_the_cards_of_a_challenges_ending_as_they_are_seen(page):
    rgb = Rgb(page, "#/rgb?difficulty=easy&seed=x&beat=5")
    rgb.start("easy")
    rgb.lose()
    page.js("arguments[0].focus()", page.find("#rgb-play-again"))
    tab_through(page, "Your name", "Today’s Simon", "Today’s RGB", "Easy")
