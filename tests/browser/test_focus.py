"""The order in which Tab goes through the page."""

from selenium.webdriver import Keys

from tests.browser.players import COLORS, go_to

FOCUS = """
const focused = document.activeElement;
const { outlineStyle, outlineWidth } = getComputedStyle(focused.closest(".button") ?? focused);
return [
  focused.getAttribute("aria-label") ?? (focused.closest("label") ?? focused).innerText,
  outlineStyle !== "none" && parseFloat(outlineWidth) >= 2,
];
"""


def test_tab_goes_through_each_screen_in_reading_order_and_shows_where_it_is(page):
    def tab_through(*names):
        stops = []
        for _ in names:
            page.press(Keys.TAB)
            name, outlined = page.js(FOCUS)
            stops.append(
                name.strip().splitlines()[0].strip() if outlined else f"{name}, with no outline"
            )
        assert stops == list(names)

    page.open("#/simon?mode=by-ear")
    tab_through("Simon", "RGB", "Scores", "Mute", "Settings", "By ear", *COLORS, "Start Game")
    tab_through("Simon", "RGB")
    go_to(page, "rgb")
    modes = [button.text.splitlines()[0] for button in page.find_all("#rgb-modes button")]
    assert {"Learn", "Ten", "Mix"} <= {*modes}  # A fork may add its own.
    tab_through("RGB", "Easy", "Medium", "Hard", "Impossible", *modes)
    tab_through("Simon", "RGB", "Red", "Green", "Blue")
    tab_through("Red", "Yellow", "Cyan", "White", "Gray", "Dark red", "Play the first lesson")
    go_to(page, "scores")
    tab_through("Send to another device", "Export", "Import", "Erase…")
    page.press(Keys.ENTER)
    assert page.js(FOCUS) == ["Keep them", True]
    page.press(Keys.ESCAPE)
    assert page.js(FOCUS) == ["Erase…", True]
