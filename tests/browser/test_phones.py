"""What phones and unusual browsers need, as far as a desktop browser can stand in for them."""

import pytest
from selenium.webdriver import Keys

from tests.browser.players import (
    FAST,
    STORED,
    TONES,
    Rgb,
    Simon,
    choose,
    follow,
    go_to,
    pad,
    settings,
)

pytestmark = pytest.mark.shared

NOTE_AUDIO = """
Object.defineProperty(navigator, "audioSession", { value: { type: "auto" }, configurable: true });
window.contexts = [];
window.AudioContext = class extends AudioContext {
  constructor(...options) { super(...options); contexts.push(this); this.madeIn = event?.type; }
};
"""
AUDIO = "return [navigator.audioSession.type, contexts.filter((c) => c.state !== 'closed').length]"
PRESS_EARLY = "addEventListener('DOMContentLoaded', () => document.querySelector('%s').click());"
NOTE_WAKE_LOCKS = """
window.locks = 0;
window.refusals = 0;
const request = async () => {
  if (window.refusals--) throw new DOMException("The battery is low.", "NotAllowedError");
  window.refusals = 0;
  locks++;
  return { release: async () => void locks-- };
};
Object.defineProperty(navigator, "wakeLock", { value: { request }, configurable: true });
"""
# A browser cancels the pointer once it has taken a touch for a scroll.
NOTE_SCROLLS = "addEventListener('pointercancel', () => (window.hasScrolled = true));"
COUNT_FINGERS = """
window.fingers = 0;
addEventListener("pointerdown", ({ pointerType }) => (fingers += pointerType === "touch"));
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, ({ pointerType }) => (fingers -= pointerType === "touch"), true);
}
"""
NOTE_SHARING = """
window.shared = [];
navigator.share = async () => void shared.push("sheet");
navigator.clipboard.writeText = async () => void shared.push("clipboard");
"""
TOUCH_SCREEN = """
const { matchMedia } = window;
window.matchMedia = (query) => matchMedia(query.replace("(pointer: coarse)", "all"));
"""
# A drag pulls the page only if the element under the finger and all that hold it allow panning.
PULLS = """
const pans = (part) => /auto|manipulation|pan-(y|down)/.test(getComputedStyle(part).touchAction);
const pulls = (part) => !part || (pans(part) && pulls(part.parentElement));
return [...arguments].map((selector) => pulls(document.querySelector(selector)));
"""
STRAY_EVENTS = """
const types = ["keydown", "keyup", "click", "pointerdown", "pointerup", "contextmenu", "input",
  "change", "focusin", "storage", "hashchange", "visibilitychange"];
const parts = "body, #console, #swatches, #mixer, .naming, #rgb-table, #scores, dialog, form";
const text = document.querySelector("h1").firstChild;
for (const target of [window, document, text, ...document.querySelectorAll(parts)]) {
  for (const type of types) target.dispatchEvent(new Event(type, { bubbles: true }));
}
"""
# Text with a color's value or the player's initials in it, that a translator would work on.
TRANSLATABLE = """
const walker = document.createTreeWalker(document.querySelector("#rgb"), NodeFilter.SHOW_TEXT);
const found = [];
while (walker.nextNode()) {
  const { data, parentElement } = walker.currentNode;
  if (/rgb\\(|ZOË/.test(data)) found.push([data, parentElement.translate]);
}
const keys = [...document.querySelectorAll("kbd")];
return [...found, ...keys.map((key) => [key.textContent, key.translate])];
"""


def wait_for_audio(page, session, contexts):
    page.wait_for(lambda: page.js(AUDIO) == [session, contexts], f"audio of the type {session}")


def test_after_an_app_switch_simon_waits_for_continue_and_starts_its_audio_there(page):
    simon = Simon(page, before=NOTE_AUDIO)
    choose(page, "modes", speed=300)
    choose(page, "settings", vision="protan")
    assert page.js(AUDIO) == ["auto", 0]
    simon.start()
    assert page.js(AUDIO) == ["playback", 1]
    [first] = simon.watch()

    page.hide()
    wait_for_audio(page, "auto", 0)
    page.show()
    page.wait_for(lambda: page.find("[data-part=simon-continue]").is_displayed(), "Continue")
    page.press("1")
    assert (page.js(AUDIO), simon.enabled_pads()) == (["auto", 0], 0)

    heard = len(simon.sensed("tones"))
    simon.start("[data-part=simon-continue]")
    assert page.js("return contexts.map((context) => context.madeIn)") == ["click", "click"]
    assert page.js(AUDIO) == ["playback", 1]
    assert simon.win_rounds(1) == [first]
    played = simon.watch()
    assert len(played) == 2
    assert simon.sensed("tones")[heard:] == [TONES[color] for color in (first, first, *played)]


def test_the_audio_is_given_back_once_simon_is_over_or_left(page):
    simon = Simon(page, FAST, before=NOTE_AUDIO)
    simon.start()
    simon.fail()
    wait_for_audio(page, "auto", 0)
    for end in (lambda: page.press(Keys.ESCAPE), lambda: go_to(page, "rgb")):
        page.find("#start").send_keys(Keys.SPACE)
        assert page.js(AUDIO) == ["playback", 1]
        end()
        wait_for_audio(page, "auto", 0)

    heard = len(simon.sensed("tones"))
    rgb = Rgb(page, route=None)
    rgb.start("easy")
    rgb.win_rounds(1)  # Its note plays over the phone's other sound.
    assert (page.js(AUDIO), len(simon.sensed("tones"))) == (["auto", 1], heard + 1)


@pytest.mark.parametrize(
    ("route", "tile", "made_in"),
    [("#/rgb", "#rgb-today-other", ["click"]), ("#/simon", "#simon-today-other", [])],
)
@pytest.mark.fresh
def test_an_early_press_takes_the_audio_only_if_it_starts_simon(page, route, tile, made_in):
    page.open(route, before=NOTE_AUDIO + PRESS_EARLY % tile)
    assert page.js("return location.hash") != route
    assert page.js("return contexts.map((context) => context.madeIn)") == made_in


@pytest.mark.fresh
def test_a_muted_game_starts_no_audio_even_if_it_is_started_early(page):
    before = NOTE_AUDIO + PRESS_EARLY % "#start"
    simon = Simon(page, FAST, before=before, storage=settings(muted=True))
    simon.win_rounds(1)
    assert page.js("return [navigator.audioSession.type, contexts.length]") == ["auto", 0]


def test_in_a_game_the_screen_stays_awake_and_a_drag_neither_pulls_nor_reloads_the_page(page):
    def guards():
        pull = "getComputedStyle(document.documentElement).overscrollBehaviorY"
        return page.js(f"return [locks, {pull}]")

    rgb = Rgb(page, before=NOTE_WAKE_LOCKS)
    page.resize(360, 640)
    assert guards() == [0, "auto"]
    assert page.js(PULLS, "#rgb-help") == [True]
    rgb.start("easy")
    page.wait_for(lambda: guards() == [1, "none"], "both guards")
    assert page.js(PULLS, "#rgb-target", ".swatch") == [False] * 2

    go_to(page, "simon")
    page.wait_for(lambda: guards() == [0, "auto"], "neither guard")
    assert page.js(PULLS, "[data-part=status]", pad("red")) == [True, True]
    page.click("#start")
    page.wait_for(lambda: guards() == [1, "none"], "both guards")
    assert page.js(PULLS, "[data-part=status]", "#hub", pad("red")) == [False] * 3


def test_a_wake_lock_that_is_refused_or_left_idle_for_minutes_is_back_at_the_next_press(page):
    rgb = Rgb(page, before=NOTE_WAKE_LOCKS + "refusals = 1;")
    rgb.start("easy")
    page.wait_for("refusals === 0")
    assert page.js("return locks") == 0
    rgb.win_rounds(1)
    page.wait_for("locks === 1")

    page.set_clock(skip=4 * 60_000)
    page.wait_for("locks === 0")
    rgb.win_rounds(1)
    page.wait_for("locks === 1")


@pytest.mark.parametrize(
    ("device", "way"), [("", "clipboard"), (TOUCH_SCREEN, "sheet")], ids=["computer", "phone"]
)
def test_share_copies_on_a_computer_and_opens_the_sheet_on_a_phone(page, device, way):
    rgb = Rgb(page, before=NOTE_SHARING + device)
    rgb.start("easy")
    rgb.win_rounds(1)
    rgb.lose()
    page.find("#rgb-share").send_keys(Keys.ENTER)
    assert page.wait_for("shared.length && shared") == [way]


def test_no_event_that_lacks_its_fields_ends_a_game(page):
    simon = Simon(page, FAST)
    for route in ("scores", "rgb"):
        go_to(page, route)
    rgb = Rgb(page, route=None)
    rgb.start("easy")
    page.js(STRAY_EVENTS)
    rgb.win_rounds(1)
    follow(page, FAST)
    simon.start()
    page.js(STRAY_EVENTS)
    simon.win_rounds(1)
    assert page.text("[data-part=level]") == "Level 1"


def test_a_translator_leaves_initials_values_and_keys_alone(page):
    rgb = Rgb(page)
    rgb.start("easy")
    rgb.win_rounds(1)
    rgb.lose()
    rgb.sign("zoë")
    texts, translatable = zip(*page.js(TRANSLATABLE), strict=True)
    assert all(kind in " ".join(texts) for kind in ("rgb(", "ZOË", "Esc"))
    assert not any(translatable)


def test_swatches_take_a_tap_while_a_thumb_rests_on_the_screens_edge(page):
    rgb = Rgb(page)
    page.resize(360, 640)
    rgb.start("easy")
    for score in 1, 2:
        _, answer = rgb.look()
        page.set_clock(skip=500)
        with page.in_one_moment():
            page.tap_beside_thumb(page.find_all(".swatch")[answer], thumb_at=(2, 400))
            page.wait_for_text("#rgb-score", str(score))


@pytest.mark.undrivable("firefox", "webkit", reason="its driver cannot hold a finger down")
@pytest.mark.parametrize(
    ("later", "stays", "moves", "picks"),
    [
        pytest.param(30, 900, 0, False, id="both rest"),
        pytest.param(30, 100, 4, False, id="both pinch a little"),
        pytest.param(900, 900, 0, False, id="the second rests too"),
        pytest.param(900, 100, 12, False, id="the second pinches"),
        pytest.param(900, 100, 2, True, id="the second taps"),
    ],
)
def test_of_two_fingers_on_the_swatches_only_a_tap_beside_a_resting_one_picks(
    page, later, stays, moves, picks
):
    def touch(kind, *points):
        page.browser.cdp("Input.dispatchTouchEvent", type=kind, touchPoints=points)

    def wait_for_fingers(count):
        page.wait_for(f"fingers === {count}")

    rgb = Rgb(page, before=COUNT_FINGERS)
    page.resize(360, 640)
    rgb.start("easy")
    _, answer = rgb.look()
    swatches = page.find_all(".swatch")
    (thumb_x, thumb_y), (x, y) = page.center(swatches[answer - 1]), page.center(swatches[answer])
    thumb, finger = {"id": 0, "x": thumb_x, "y": thumb_y}, {"id": 1, "x": x, "y": y}
    page.browser.enable_touch()
    with page.in_one_moment() as wait:
        wait(500)
        touch("touchStart", thumb)
        wait_for_fingers(1)
        wait(later)
        touch("touchStart", thumb, finger)
        wait_for_fingers(2)
        wait(stays)
        touch("touchMove", thumb, finger | {"x": x + moves})
        touch("touchEnd")
        wait_for_fingers(0)
    assert page.find("#rgb-round").is_displayed() and rgb.score == int(picks)


def test_settings_names_no_letter_key_since_each_layout_has_its_own_in_those_places(page):
    keys = page.open().find_all("#keys-setting kbd")
    assert [key.get_property("textContent") for key in keys] == ["1", "4", "1", "9", "Esc"]


@pytest.mark.undrivable("firefox", reason="its driver's touches scroll nothing")
@pytest.mark.parametrize("slider", ["[name=volume]", "#rgb-help [type=range]"])
def test_a_scroll_that_begins_on_a_slider_is_only_a_scroll(page, slider):
    def state():
        shown = page.find(slider).get_property("value"), page.text("#help-values")
        return shown, page.stored(STORED + "settings")

    page.open("#/rgb", before=NOTE_SCROLLS)
    page.resize(360, 400)
    if "volume" in slider:
        page.click("[data-opens=settings]")
    page.set_clock(skip=500)
    before, (x, y) = state(), page.center(slider)
    x -= int(page.find(slider).rect["width"] / 4)
    page.swipe(*((x, y - step) for step in range(0, 80, 10)))
    page.wait_for("window.hasScrolled")
    assert state() == before
