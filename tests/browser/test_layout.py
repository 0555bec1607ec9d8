"""What axe cannot check: fit, reflow, targets, focus, and the system's preferences."""

import pytest
from selenium.webdriver import Keys

from tests.browser.players import COLORS, FAST, Rgb, Simon, go_to, other_than, pad
from tests.browser.tour import tour

SIZES = [(360, 640), (740, 360), (1280, 800)]

BOXES = """
return [...document.querySelectorAll(arguments[0])].filter((e) => e.offsetParent).map((e) => {
  const { x, y, width, height } = e.getBoundingClientRect();
  return [x, y, width, height].map(Math.round);
});
"""
SCROLLS = """
const { scrollWidth, scrollHeight } = document.documentElement;
return scrollWidth > innerWidth || scrollHeight > innerHeight;
"""
# Whatever reaches past the side of the page, or of an open dialog.
CUT_OFF = """
const frame = document.querySelector("dialog[open]") ?? document.body;
const { left, right } = frame.getBoundingClientRect();
return [...frame.querySelectorAll(":not(svg *, .unseen, .unseen *)")].filter((element) => {
  const box = element.getBoundingClientRect();
  const spills = element.matches("button, p, h1, h2, td, th, label") &&
    element.clientWidth && element.scrollWidth > element.clientWidth + 1;
  return box.width && (box.left < left - 1 || box.right > right + 1 || spills);
}).map((element) => element.outerHTML.slice(0, 60));
"""
FOCUS = """
const focused = document.activeElement;
const { outlineStyle, outlineWidth } = getComputedStyle(focused.closest(".button") ?? focused);
return [
  focused.getAttribute("aria-label") ?? (focused.closest("label") ?? focused).innerText,
  outlineStyle !== "none" && parseFloat(outlineWidth) >= 2,
];
"""


def at_each_size(page, look):
    seen = {}
    for size in SIZES:
        page.resize(*size)
        seen[size] = look()
    return seen


def assert_fits(page, targets):
    def measure():
        smallest = min(min(width, height) for *_, width, height in page.js(BOXES, targets))
        return {"scrolls": page.js(SCROLLS), "44 px targets": smallest >= 44}

    expected = {"scrolls": False, "44 px targets": True}
    assert at_each_size(page, measure) == dict.fromkeys(SIZES, expected)


def test_simon_fits_at_each_size_and_no_message_moves_anything(page):
    simon = Simon(page, FAST)

    def places():
        assert_fits(page, "#simon button, header button, nav a")
        return at_each_size(page, lambda: page.js(BOXES, "#simon h1, #console, #status"))

    before = places()
    simon.start()
    simon.win_rounds(1)
    sequence = simon.watch()
    assert places() == before
    simon.press(other_than(sequence[0]))
    assert "New best!" in page.text("#status")
    assert places() == before


def test_the_hub_keeps_its_words_centered(page):
    def assert_centered(lines):
        boxes = page.js(BOXES, "#hub, #hub p:not(:empty)")
        hub, *words = (x + width / 2 for x, _, width, _ in boxes)
        assert words == pytest.approx([hub] * lines, abs=1)

    simon = Simon(page, FAST)
    simon.start()
    first = simon.watch()
    assert_centered(lines=1)
    simon.repeat(first)
    simon.wait_for_turn()
    assert_centered(lines=2)
    simon.fail()
    assert_centered(lines=1)


def test_an_rgb_round_fits_at_each_size(page):
    rgb = Rgb(page)
    for difficulty in ("easy", "medium", "hard"):
        rgb.start(difficulty)
        rgb.look()
        assert_fits(page, "#rgb-round button")
        page.click("#give-up")


def test_every_state_reflows_at_320_px_and_with_text_at_200_percent(page):
    cut_off = []
    for state in tour(page):
        for width, text in ((320, "100%"), (360, "200%"), (1280, "200%"), (1280, "100%")):
            page.resize(width, 800)
            page.js("document.documentElement.style.fontSize = arguments[0]", text)
            cut_off += [f"{state}, {width} px, {text}: {part}" for part in page.js(CUT_OFF)]
    assert cut_off == []


def test_tab_goes_through_each_screen_in_reading_order_and_shows_where_it_is(page):
    def tab_through(*names):
        stops = []
        for _ in names:
            page.press(Keys.TAB)
            name, outlined = page.js(FOCUS)
            stops.append(name.splitlines()[0] if outlined else f"{name}, with no outline")
        assert stops == list(names)

    page.open("#/simon?mode=by-ear")
    tab_through("Simon", "RGB", "Scores", "Mute", "Settings", "Mode: By ear", *COLORS, "Start Game")
    go_to(page, "rgb")
    tab_through("Daily challenge", "Easy", "Medium", "Hard", "Impossible", "Scores to show")
    go_to(page, "scores")
    tab_through("Export", "Import", "Erase…")
    page.press(Keys.ENTER)
    assert page.js(FOCUS) == ["Keep them", True]
    page.press(Keys.ESCAPE)
    assert page.js(FOCUS) == ["Erase…", True]


def style(page, selector, name):
    return page.find(selector).value_of_css_property(name)


@pytest.mark.parametrize(
    "preference", [{"forced_colors": "active"}, {"prefers_contrast": "more"}], ids=str
)
def test_the_page_follows_a_wish_for_contrast_and_the_games_colors_survive(page, preference):
    simon = Simon(page, FAST)
    pads = [style(page, pad(color), "background-color") for color in COLORS]
    quiet = style(page, "#best", "color")
    page.emulate(**preference)
    assert style(page, "#best", "color") != quiet
    assert [style(page, pad(color), "background-color") for color in COLORS] == pads
    simon.start()
    simon.watch()
    assert len({*simon.sensed("lights")[0]["backgrounds"]}) == 4

    go_to(page, "rgb")
    rgb = Rgb(page, route=None)
    rgb.start("hard")
    rgb.win_rounds(1)
    assert rgb.score == 1


def test_reduced_motion_stills_the_page_and_leaves_a_press_its_flash(page):
    note = "window.moved = 0; addEventListener('animationstart', () => moved++);"
    rgb = Rgb(page, before=note)
    rgb.start("easy")
    page.wait_for("moved === 3")
    page.emulate(prefers_reduced_motion="reduce")
    page.reload()
    rgb.start("easy")
    rgb.look()
    assert page.js("return moved") == 0

    page.js("location.hash = '#/simon?mode=by-ear'")
    red = page.find(pad("red") + ":enabled")
    assert page.js("arguments[0].click(); return arguments[0].getAnimations().length", red) == 1
