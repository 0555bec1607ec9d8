"""Every screen fits its window, at any size of text, and nothing on it moves unasked."""

from itertools import pairwise

import pytest
from selenium.webdriver import Keys

from tests.browser.players import FAST, Rgb, Simon, follow, go_to, other_than, storage_of
from tests.browser.tour import chat, tour
from tests.core.fakes import FakeClock
from tests.core.visits import Browser

SIZES = [(360, 640), (740, 360), (1280, 800)]
LARGE = (1920, 1080)
FITS_THE_WINDOW = "#hub, #swatches, #rgb-target"  # The games themselves, which zoom leaves alone.

BOXES = """
return [...document.querySelectorAll(arguments[0])].filter((e) => e.offsetParent).map((e) => {
  const { x, y, width, height } = e.getBoundingClientRect();
  return [x, y, width, height].map(Math.round);
});
"""
CENTERS = """
return [...document.querySelectorAll(arguments[0])].map((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
});
"""
# The size of each text on show. A game's header gives up some of its growth, to stay in one row.
TEXT_SIZES = """
const hasText = (e) => [...e.childNodes].some((node) => node.data?.trim());
return [...document.querySelectorAll("main *, dialog *, html:not([data-playing]) header *")]
  .filter((e) => (hasText(e) || e.matches("input:not([type])")) && e.getClientRects().length)
  .filter((e) => !e.closest(arguments[0] ?? "none"))
  .map((e) => [e.outerHTML.slice(0, 60), parseFloat(getComputedStyle(e).fontSize)]);
"""
SCROLLS = """
return [...document.querySelectorAll("html, main")].some(
  (e) => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight);
"""
# Older browsers give every container layout containment, which cuts off what overflows it.
UNREACHABLE = """
const all = (selector, frame = document) => [...frame.querySelectorAll(selector)];
const containers = all("*").filter((e) => getComputedStyle(e).containerType !== "normal");
containers.forEach((container) => (container.style.contain = "layout"));
const frame = document.querySelector("dialog[open]") ?? document;
const controls = all("button, a, input, select", frame);
const lost = controls.filter((e) => e.offsetWidth).filter((control) => {
  control.scrollIntoView({ block: "center" });
  const { y, height } = control.getBoundingClientRect();
  return y + height / 2 < 0 || y + height / 2 > innerHeight;
});
containers.forEach((container) => (container.style.contain = ""));
all("html, main").forEach((scroller) => scroller.scrollTo(0, 0));
return lost.map((control) => `${control.outerHTML.slice(0, 60)} cannot be scrolled to`);
"""
# Sizes of window and text. 427×260 is a laptop's window at a zoom of 300%, and 960×540 is a
# large one at 200%. With no size of text, the page chooses its own.
VIEWS = [
    *((*size, "100%") for size in [(320, 568), (360, 640), (740, 360), (427, 260)]),
    (360, 640, "130%"),
    (360, 800, "200%"),
    (*LARGE, ""),
    (960, 540, ""),
    (1280, 800, "200%"),
    (1280, 800, "100%"),
]
IN_PLAY = """[data-pad], [data-part=status], #simon-mistake, #simon-moves button,
    #rgb-target, #swatches, #mix-pair, #mixer, #rgb-moves"""
IN_VIEW_ON_A_PHONE = {
    "Simon opening": "#start, [data-part=simon-continue], #simon-today",
    "Simon link": "#start, [data-part=simon-rival], #simon-friends",
    "Simon long verdict": "[data-part=simon-rival], [data-part=simon-run], #simon-share",
    "Simon replay": "#simon-final, #simon-share",
    "Simon stopped": "#simon-final, [data-part=simon-continue], #simon-share",
    "Simon failed": "#simon-final, [data-part=status], #simon-share",
    "RGB opening": "#rgb-ways, [data-part=rgb-continue], #rgb-today",
    "RGB link": "#rgb-play, #rgb-notation, #rgb-friends",
    "RGB long result": "#rgb-final, .naming, #rgb-again",
    "RGB verdict": "[data-part=rgb-rival], #rgb-share",
    "Ten stopped": "#rgb-final, [data-part=rgb-continue], #rgb-share",
    "Ten verdict between visions": "[data-part=rgb-rival], #rgb-share",
    "Mix stopped": "#rgb-final, [data-part=rgb-continue]",
    "First lesson result": "#rgb-final, #rgb-again",
    "Newcomer's link": "#rgb-play, #link-lesson",
    "Newcomer's result": "[data-part=rgb-rival], #rgb-share, #result-lesson",
    "Simon class": "#start, #simon-share",
    "RGB class": "#rgb-play, .standings tr:first-child",
    "modes": "#mode-form",
}
NO_PRESS = ("no records",)  # A page that has just loaded leaves the focus alone.
FAULTS = """
const frame = document.querySelector("dialog[open]") ?? document.body;
const all = (selector) =>
  [...frame.querySelectorAll(selector)].filter((e) => e.offsetWidth > 1 && !e.closest(".unseen"));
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
  "spills": ["button, p, h1, h2, td, th, label", (e) =>
    e.clientWidth && e.scrollWidth > e.clientWidth + 1],
  "is a broken word": ["#rgb-high-scores td:nth-child(3), .bars small", (e) => linesOf(e) > 1],
  "cuts off its text": ["input:not([type])", (e) => e.scrollWidth > e.clientWidth + 1],
  "is covered by a notice": ["h1, h2", (e) => all(".notice").some((n) => overlap(box(n), box(e)))],
  "makes iOS zoom in": ["input:not([type]), select, textarea", (e) =>
    parseFloat(getComputedStyle(e).fontSize) < 16],
  "is out of view": [arguments[0] ?? "none", (e) => box(e).bottom > innerHeight + 1],
};
return Object.entries(checks).flatMap(([fault, [selector, has]]) =>
  all(selector).filter(has).map((element) => `${element.outerHTML.slice(0, 60)} ${fault}`));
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


def assert_python_moves_nothing(page, parts):
    """The host is holding Python back. This lets it start."""
    # Firefox counts a typeface that has missed the first paint as an error.
    page.wait_for("['loaded', 'error'].includes([...document.fonts][0]?.status)")
    # Chromium takes such a typeface up when the window crosses a breakpoint, so cross them first.
    at_each_size(page, lambda: page.js(BOXES, parts))
    painted = at_each_size(page, lambda: page.js(BOXES, parts))
    assert page.state == "loading"
    page.host.mend()
    page.wait_until_ready()
    assert at_each_size(page, lambda: page.js(BOXES, parts)) == painted


def test_the_first_paint_is_the_first_screen_and_python_shifts_nothing(page, serve):
    parts = "h1, #console, #simon-rule, .today, #rgb-notation, #rgb-ways, #help-chips, #help-rules"
    for route in ("#/simon", "#/rgb"):
        page.host = serve()
        page.host.break_file("*.wasm", "stall")
        page.open(route, wait=False)
        assert_python_moves_nothing(page, parts)


def test_a_friends_link_says_so_while_it_loads_and_python_does_not_move_the_console(page, serve):
    page.host = serve()
    page.host.break_file("*.wasm", "hold")
    assert "a friend’s challenge" in page.open("#/rgb?seed=x&beat=5", wait=False).text("#rgb-intro")
    page.js("location.hash = '#/simon?seed=x&beat=5'")
    page.wait_for(lambda: "A friend’s challenge" in page.text("#simon-link"), "the link's card")
    assert_python_moves_nothing(page, "#console, #simon-link")


def test_the_page_fits_without_its_typeface_and_takes_it_up_as_it_arrives(page, serve):
    page.host = serve()
    page.host.break_file("*.woff2", "hold")
    page.resize(360, 640)
    go_to(page.open(), "rgb")
    assert page.js(FAULTS, IN_VIEW_ON_A_PHONE["RGB opening"]) == []
    without = page.js(BOXES, "nav a")
    page.host.mend()
    page.wait_for(lambda: page.js(BOXES, "nav a") != without, "the typeface, with no press")
    assert page.js(FAULTS, IN_VIEW_ON_A_PHONE["RGB opening"]) == []


def offsets_from_the_hub(page, parts):
    hub, *others = page.js(CENTERS, f"#hub, {parts}")
    return [x - hub[0] for x, _ in others], [y - hub[1] for _, y in others]


@pytest.mark.shared
def test_simon_fits_at_each_size_with_its_hub_centered_and_no_message_moves_anything(page):
    simon = Simon(page, FAST)

    def places(parts="#simon h1, #console, [data-part=status]"):
        assert_fits(page, "#simon button, header button, nav a")
        return at_each_size(page, lambda: page.js(BOXES, parts))

    console = places("#console")
    simon.start()
    first = simon.watch()
    assert places("#console") == console
    assert offsets_from_the_hub(page, "#cue") == (pytest.approx([0], abs=1),) * 2
    before = places()
    simon.repeat(first)
    assert places() == before
    sequence = simon.watch()
    assert places() == before
    assert offsets_from_the_hub(page, "#cue, #hub [data-part=level]")[0] == pytest.approx(
        [0, 0], abs=1
    )
    simon.press(other_than(sequence[0]))
    assert offsets_from_the_hub(page, "#start svg")[0] == pytest.approx([0], abs=1)
    assert page.text("#simon-worth") == "New best!"
    (left, _, width, _), (result_left, *_) = page.js(BOXES, "#console, #simon-result")
    assert result_left > left + width


@pytest.mark.shared
def test_an_rgb_round_fits_at_each_size(page):
    rgb = Rgb(page)
    for difficulty in ("easy", "medium", "hard"):
        rgb.start(difficulty)
        rgb.look()
        assert_fits(page, "#rgb-round button")
        page.press(Keys.ESCAPE)


@pytest.mark.parametrize("notation", ["hex", "hsl"])
@pytest.mark.shared
def test_a_miss_in_learn_moves_no_swatch_and_its_lesson_fits_a_zoom_of_300_percent(page, notation):
    rgb = Rgb(page, f"#/rgb?mode=learn&notation={notation}")
    rgb.start("learn")
    rgb.look()
    before = at_each_size(page, lambda: page.js(BOXES, "#swatches"))
    rgb.miss()
    assert at_each_size(page, lambda: page.js(BOXES, "#swatches")) == before

    longest = (
        "Your color had a little more green. The answer’s closest CSS name is lightgoldenrodyellow."
    )
    write = "const [p, text] = arguments, old = p.textContent; p.textContent = text; return old"
    own = page.js(write, page.find("#rgb-message"), longest)
    page.resize(427, 260)
    assert page.js(FAULTS, IN_PLAY) == []
    page.js(write, page.find("#rgb-message"), own)


@pytest.mark.shared
def test_a_game_that_has_too_little_room_can_be_scrolled(page):
    Rgb(page).start("mix")
    page.resize(320, 200)
    assert page.js(SCROLLS) and page.js(UNREACHABLE) == []
    page.press(Keys.ESCAPE)


def texts_that_do_not_grow(page):
    page.resize(360, 800)
    sizes = []
    for text in ("100%", "200%"):
        page.js("document.documentElement.style.fontSize = arguments[0]", text)
        sizes.append(dict(page.js(TEXT_SIZES)))
    usual, large = sizes
    # A text of 20 px or more is large already, and need only grow.
    least = {text: 1.5 * size if size < 20 else size + 1 for text, size in usual.items()}
    return [text for text, size in large.items() if size < least.get(text, 0)]


def text_sizes_on_screen(page, window, zoom):
    """Zoom gives a window fewer CSS pixels, and makes each one larger."""
    page.resize(*(round(side / zoom) for side in window))
    return {text: size * zoom for text, size in page.js(TEXT_SIZES, FITS_THE_WINDOW)}


def texts_that_resist_zoom(page, window):
    page.js("document.documentElement.style.fontSize = ''")
    usual, zoomed = (text_sizes_on_screen(page, window, zoom) for zoom in (1, 2))
    return [text for text, size in zoomed.items() if round(size / usual.get(text, 1), 2) < 1.6]


@pytest.mark.parametrize("window", [(1280, 800), LARGE, (2560, 1440)], ids=str)
@pytest.mark.shared
def test_each_step_of_zoom_enlarges_every_text(page, window):
    page.open()
    for route in "simon", "rgb", "scores":
        go_to(page, route)
        zooms = (0.5, 0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2)
        steps = [text_sizes_on_screen(page, window, zoom) for zoom in zooms]
        for before, after in pairwise(steps):
            assert [text for text, size in after.items() if size <= before.get(text, 0)] == []
        assert texts_that_resist_zoom(page, window) == []


@pytest.mark.undrivable("firefox", "webkit", reason="its driver cannot set the size of text")
def test_text_follows_the_players_font_size_in_a_large_window(page):
    page.open().resize(*LARGE)
    sizes = []
    for chosen in 16, 18, 20, 24, 32:
        page.browser.cdp("Page.setFontSizes", fontSizes={"standard": chosen})
        sizes.append(page.js("return parseFloat(getComputedStyle(document.body).fontSize)"))
    assert sizes == [20, 21, 22, 24, 32]


@pytest.mark.parametrize("kind", ["easy", "hard", "ten"])
@pytest.mark.shared
def test_the_swatches_take_half_of_a_large_window_below_a_large_value(page, kind):
    rgb = Rgb(page)
    rgb.start(kind)
    rgb.look()
    for width, height in (1280, 800), LARGE:
        page.resize(width, height)
        (_, top, _, tall), *swatches = page.js(BOXES, "#rgb-target, .swatch")
        assert sum(w * h for *_, w, h in swatches) >= width * height / 2
        assert all(y >= top + tall for _, y, *_ in swatches)
    assert float(page.find("#rgb-target").value_of_css_property("font-size")[:-2]) >= 64
    page.press(Keys.ESCAPE)


@pytest.mark.shared
def test_the_console_grows_with_the_window(page):
    page.open()
    for window in (1280, 800), LARGE, (2560, 1440):
        page.resize(*window)
        assert page.find("#console").rect["height"] >= 0.75 * window[1]


@pytest.mark.parametrize(("game", "mode"), [("simon", "standard"), ("rgb", "ten")])
@pytest.mark.shared
def test_a_projector_shows_a_whole_class_in_large_type_and_in_reading_order(page, game, mode):
    with FakeClock() as clock:
        teacher = Browser(clock)
        for seed in "new", "played":
            teacher.open("#/scores").take_text(chat(game, mode, seed, 25))
        teacher.play(f"#/{game}?mode={mode}&seed=played", 5).lose()
    page.open(storage=storage_of(teacher))
    for seed, players in ("new", 25), ("played", 26):
        follow(page, f"#/{game}?mode={mode}&seed={seed}")
        for window in (1280, 800), LARGE:
            page.resize(*window)
            rows = page.js(BOXES, ".standings tbody tr")
            assert len(rows) == players and rows == sorted(rows)
            assert page.js(FAULTS, ".standings tr, .primary, #start") == []
            size = page.find(f"#{game}-standings tbody th").value_of_css_property("font-size")
            assert float(size.removesuffix("px")) >= 24


@pytest.mark.parametrize("notation", ["rgb", "hex", "hsl"])
@pytest.mark.shared
def test_a_newcomers_sentence_moves_no_swatch(page, notation):
    rgb = Rgb(page, f"#/rgb?difficulty=impossible&notation={notation}")
    rgb.start("impossible")
    rgb.look()
    assert_fits(page, "#rgb-round button")
    before = at_each_size(page, lambda: page.js(BOXES, "#swatches"))
    rgb.win_rounds(1)
    rgb.look()
    assert at_each_size(page, lambda: page.js(BOXES, "#swatches")) == before


@pytest.mark.slow
def test_every_state_is_readable_and_in_reach_with_large_text_and_every_game_plays_in_view(page):
    faults = []
    for state in tour(page):
        if page.js("return document.activeElement === document.body") and state not in NO_PRESS:
            faults.append(f"{state}: the focus has fallen to the page")
        faults += [f"{state}: {text} stays small" for text in texts_that_do_not_grow(page)]
        faults += [f"{state}: {text} resists zoom" for text in texts_that_resist_zoom(page, LARGE)]
        for *size, text in VIEWS:
            page.resize(*size)
            page.js("document.documentElement.style.fontSize = arguments[0]; scrollTo(0, 0)", text)
            in_view = IN_VIEW_ON_A_PHONE.get(state) if (*size, text) == (360, 640, "100%") else None
            if size == [740, 360] and "long" in state:
                in_view = ".ending .primary"
            if "playing" in state:
                in_view = IN_PLAY
            found = page.js(FAULTS, in_view) + page.js(UNREACHABLE)
            faults += [f"{state}, {size}, {text}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
