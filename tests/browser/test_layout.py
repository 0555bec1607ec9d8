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
# Sizes of window and text. 427×260 is a laptop's window at a zoom of 300%.
VIEWS = [
    *((*size, "100%") for size in [(320, 568), (360, 640), (740, 360), (427, 260)]),
    (360, 640, "130%"),
    (360, 800, "200%"),
    (1280, 800, "200%"),
    (1280, 800, "100%"),
]
IN_PLAY = "[data-pad], #stop, #status, #rgb-target, #swatches, #mix-pair, #mixer, #rgb-moves"
IN_VIEW_ON_A_PHONE = {
    "Simon opening": "#start, #simon-continue, #simon-today",
    "Simon failed": "#status, #simon-share, #simon-daily",
    "RGB opening": "#rgb-ways, #rgb-continue, #rgb-today",
    "RGB result": "#rgb-again, #rgb-naming",
    "modes": "#mode-form",
}
FAULTS = """
const frame = document.querySelector("dialog[open]") ?? document.body;
const all = (selector) =>
  [...frame.querySelectorAll(selector)].filter((e) => e.offsetWidth && !e.closest(".unseen"));
const box = (element) => element.getBoundingClientRect();
const overlap = (a, b) =>
  a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
const linesOf = (element) => {
  const range = document.createRange();
  range.selectNodeContents(element);
  return range.getClientRects().length;
};
const checks = {
  "reaches past the side": ["*", (e) =>
    box(e).left < box(frame).left - 1 || box(e).right > box(frame).right + 1],
  "spills": ["button, p, h1, h2, td, th, label, .chart > *", (e) =>
    e.clientWidth && e.scrollWidth > e.clientWidth + 1],
  "is a broken word": ["#rgb-high-scores td:nth-child(3), .bars th", (e) => linesOf(e) > 1],
  "is covered by a notice": ["h1, h2", (e) => all(".notice").some((n) => overlap(box(n), box(e)))],
  "makes iOS zoom in": ["input:not([type]), select, textarea", (e) =>
    parseFloat(getComputedStyle(e).fontSize) < 16],
  "is out of view": [arguments[0] ?? "none", (e) => box(e).bottom > innerHeight + 1],
};
return Object.entries(checks).flatMap(([fault, [selector, has]]) =>
  all(selector).filter(has).map((element) => `${element.outerHTML.slice(0, 60)} ${fault}`));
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
    first = simon.watch()
    assert page.text("#hub").endswith("Go!") and places() == before
    simon.repeat(first)
    sequence = simon.watch()
    assert places() == before
    simon.press(other_than(sequence[0]))
    assert page.text("#status").startswith("New best!")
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
        page.press(Keys.ESCAPE)


def test_a_miss_in_learn_moves_no_swatch(page):
    rgb = Rgb(page, "#/rgb?notation=hsl")
    rgb.start("learn")
    page.find(".swatch:enabled")
    before = at_each_size(page, lambda: page.js(BOXES, "#swatches"))
    while not page.find("#rgb-next").is_displayed():
        page.click(".swatch:enabled")
    assert at_each_size(page, lambda: page.js(BOXES, "#swatches")) == before


@pytest.mark.slow
def test_every_state_is_readable_with_large_text_and_every_game_plays_in_view(page):
    faults = []
    for state in tour(page):
        for *size, text in VIEWS:
            page.resize(*size)
            page.js("document.documentElement.style.fontSize = arguments[0]; scrollTo(0, 0)", text)
            in_view = IN_VIEW_ON_A_PHONE.get(state) if (*size, text) == (360, 640, "100%") else None
            if "playing" in state and text != "200%":
                in_view = IN_PLAY
            found = page.js(FAULTS, in_view)
            faults += [f"{state}, {size}, {text}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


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
    tab_through("Today’s challenge")
    go_to(page, "rgb")
    tab_through("Easy", "Medium", "Hard", "Impossible", "Learn at your pace", "Mix a color")
    tab_through("Today’s challenge", "How to play")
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
