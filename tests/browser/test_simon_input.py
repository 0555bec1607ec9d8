"""However a pad is pressed, one press is one move, and it can be seen and heard."""

import pytest
from selenium.webdriver import Keys

from tests.browser.players import (
    COLORS,
    FAST,
    KEYS,
    TONES,
    Simon,
    choose,
    focused,
    other_than,
    pad,
    read,
    settings,
)

pytestmark = pytest.mark.shared

TRYING_TONES = "#/simon?mode=by-ear"  # the pads are live at once, and each press sounds once
ADD_ONE = "#/simon?mode=add-one"  # a long run of presses, with no playback between them

# A flash is an animation, which is noted as it is made since it is soon over.
NOTE_FLASHES = """
window.flashes = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  const animation = animate.apply(this, how);
  if (this.dataset.pad) flashes.push([this.dataset.pad, getComputedStyle(this).backgroundColor]);
  return animation;
};
"""
# Says whether each press left the focus where it belongs. In one script, so no playback runs out.
PRESS_EACH = """
return (async (found = []) => {
  for (const [selector, holder] of arguments[0]) {
    const control = [...document.querySelectorAll(selector)].find((copy) => copy.offsetWidth);
    control.focus();
    control.click();
    await new Promise((resolve) => setTimeout(resolve));
    found.push(document.activeElement.matches(holder));
  }
  return found;
})();
"""


def background(page, color):
    return page.js("return getComputedStyle(arguments[0]).backgroundColor", page.find(pad(color)))


def press_with(page, way):
    def focus_and_type(color, key):
        page.js("arguments[0].focus()", page.find(pad(color)))
        page.press(key)

    def tap(color):
        page.set_clock(skip=150)  # Any sooner, a second touch of one pad would be a bounce.
        page.tap(pad(color))

    return {
        "mouse": lambda color: page.click(pad(color)),
        "touch": tap,
        "digit": lambda color: page.press(KEYS[color]),
        "letter": lambda color: page.press("qwas"[COLORS.index(color)]),
        "enter": lambda color: focus_and_type(color, Keys.ENTER),
        "space": lambda color: focus_and_type(color, Keys.SPACE),
        "bare click": lambda color: page.js("arguments[0].click()", page.find(pad(color))),
    }[way]


@pytest.mark.parametrize(
    "ways",
    [("mouse", "bare click"), ("touch", "bare click"), ("digit", "letter"), ("enter", "space")],
    ids=" and ".join,
)
def test_each_press_is_one_move_with_one_tone_and_one_flash(page, ways):
    simon = Simon(page, FAST, before=NOTE_FLASHES)
    unlit = {color: background(page, color) for color in COLORS}
    simon.start()
    pressed, sounded = [], []
    for way in (*ways, ways[0]):  # The last press of a round disables the pad under it.
        simon.press = press_with(page, way)
        sequence = simon.win_rounds(1)
        pressed += sequence
        sounded += sequence * 2

    assert page.text("[data-part=level]") == "Level 3"
    assert simon.sensed("tones")[: len(sounded)] == [TONES[color] for color in sounded]
    flashes = page.js("return flashes")
    assert [color for color, _ in flashes] == pressed
    assert all(shown != unlit[color] for color, shown in flashes)


def test_a_pad_lights_and_sounds_on_the_way_down_and_not_on_hover(page):
    simon = Simon(page, TRYING_TONES)
    unlit = background(page, "red")
    page.actions().move_to_element(page.find(pad("red"))).perform()
    assert (background(page, "red"), simon.sensed("tones")) == (unlit, [])

    page.actions().click_and_hold().perform()
    page.wait_for("document.getAnimations().length === 0")
    assert background(page, "red") != unlit
    assert (simon.sensed("tones"), simon.sensed("lights")) == ([TONES["red"]], [])

    page.actions().release().perform()
    assert (background(page, "red"), simon.sensed("tones")) == (unlit, [TONES["red"]])


def test_fast_taps_are_never_lost_and_neither_zoom_nor_select(page):
    # The clock will stand still, so each tap moves it on by as much as a quick finger takes.
    simon = Simon(page, ADD_ONE, before="addEventListener('pointerup', () => setSpeed(null, 160));")
    page.resize(360, 640)
    simon.start()
    [first] = simon.watch()
    # Five turns. None adds the color that it has just tapped, which would be a bounce.
    second, third = other_than(first), other_than(other_than(first))
    sequence = [first, second, third, second, third, first]
    taps = [tap for length in range(2, 7) for tap in sequence[:length]]
    with page.in_one_moment():
        page.tap(*map(pad, taps))
    page.wait_for_text("[data-part=level]", "Length 6")
    assert page.text("[data-part=status]").startswith("Player 2")
    assert page.js("return [visualViewport.scale, String(getSelection())]") == [1, ""]


def test_other_buttons_held_keys_and_the_browsers_shortcuts_are_not_presses(page):
    simon = Simon(page, TRYING_TONES)
    send = """
        const event = new (window[arguments[0]])(
          arguments[1], { bubbles: true, cancelable: true, ...arguments[2] });
        return document.querySelector("[data-pad=green]").dispatchEvent(event);
    """
    # Made up here, since the real ones would close the tab or open a menu.
    left_to_the_browser = [
        page.js(send, "PointerEvent", "pointerdown", {"button": 2}),
        page.js(send, "KeyboardEvent", "keydown", {"key": "1", "code": "Digit1", "repeat": True}),
        *(
            page.js(send, "KeyboardEvent", "keydown", {"key": key, "code": code, modifier: True})
            for modifier in ("ctrlKey", "altKey", "metaKey")
            for key, code in (("w", "KeyW"), ("1", "Digit1"))
        ),
    ]
    assert all(left_to_the_browser)
    assert simon.sensed("tones") == []

    # The keys go by place: AZERTY, Cyrillic, and then a number pad.
    for key, code in (("a", "KeyQ"), ("é", "Digit2"), ("ф", "KeyA"), ("4", "Numpad4")):
        page.js(send, "KeyboardEvent", "keydown", {"key": key, "code": code})
    assert simon.sensed("tones") == list(TONES.values())


def test_the_keys_are_shown_and_can_be_switched_off(page):
    simon = Simon(page, TRYING_TONES)
    hint = "return getComputedStyle(document.querySelector('[data-pad=red]'), '::after').content"
    assert page.js(hint) != "none"
    choose(page, "settings", keys=True)
    page.press("2", "w")
    assert (page.js(hint), simon.sensed("tones")) == ("none", [])
    press_with(page, "enter")("red")
    assert simon.sensed("tones") == [TONES["red"]]


@pytest.mark.real_time
def test_the_focus_survives_the_pads_being_disabled(page):
    simon = Simon(page, FAST, press=press_with(page, "enter"))
    page.find("#start").send_keys(Keys.ENTER)
    assert focused(page, "#console")
    [first] = simon.watch()
    assert focused(page, "#console")  # Only the player moves it to a pad.
    simon.press(first)
    assert focused(page, "#console")
    simon.wait_for_turn()
    assert focused(page, pad(first))
    simon.press(other_than(first))
    page.press(Keys.ENTER)  # A second Enter on the wrong pad leaves the result where it is.
    assert focused(page, "#simon-played") and "FAIL!" in page.text("[data-part=status]")

    repeat = """return document.activeElement.dispatchEvent(new KeyboardEvent(
        "keydown", { key: "Enter", repeat: true, bubbles: true, cancelable: true }))"""
    assert not page.js(repeat), "a held Enter would press whatever takes the focus"


@pytest.mark.real_time
def test_the_focus_never_falls_to_the_page(page):
    simon = Simon(page, TRYING_TONES + "&speed=300")
    page.find("#start").send_keys(Keys.ENTER)
    assert focused(page, "#console")
    simon.wait_for_turn()
    simon.press(first := COLORS[[*TONES.values()].index(simon.sensed("tones")[-1])])
    steps = [("[data-part=stop]", "#simon-played"), ("[data-part=simon-continue]", "#console")]
    assert page.js(PRESS_EACH, steps) == [True] * len(steps)
    simon.wait_for_turn()
    simon.press(other_than(first))
    steps = [
        ("#watch", "#console"),
        ("[data-part=stop]", "#simon-played"),
        ("#try-tones", "#console"),
    ]
    assert page.js(PRESS_EACH, steps) == [True] * len(steps)
    assert simon.enabled_pads() == 4


@pytest.mark.real_time
def test_a_disabled_pad_never_reacts_and_during_playback_the_player_is_told_to_wait(page):
    simon = Simon(page, before=NOTE_FLASHES)
    unlit = background(page, "blue")
    page.actions().click_and_hold(page.find(pad("blue"))).perform()
    assert background(page, "blue") == unlit
    page.actions().release().perform()
    assert (page.js("return flashes"), simon.sensed("tones")) == ([], [])

    simon.start()
    page.actions().click(page.find(pad("red"))).perform()
    assert "Wait" in page.text("[data-part=status]")
    simon.win_rounds(1)
    assert page.text("[data-part=level]") == "Level 1"


def test_a_double_click_presses_nothing_that_its_first_half_brings_up(page):
    simon = Simon(page, storage=settings(speed=300))
    simon.start()
    simon.win_rounds(1)
    with page.in_one_moment():
        page.actions().double_click(page.find("[data-part=stop]")).click().perform()
    assert (read(page, "#simon-final"), page.text("[data-part=status]")) == (
        "Level 1 so far",
        "Stopped.",
    )
    for opener in ("#choose-mode", "[data-opens=settings]"):
        page.double_click(opener)
        assert len(page.find_all("dialog[open]")) == 1
        page.press(Keys.ESCAPE)
    assert page.text("#choose-mode") == "Standard, fast"


def test_a_desktops_settings_offer_no_vibration_and_close_at_a_click_beside_them(page):
    page.open().click("[data-opens=settings]")  # Chromium has `navigator.vibrate` even here.
    dialog = page.find("#settings[open]")
    assert page.find("[name=keys]").is_displayed()
    assert not page.find("[name=vibration]").is_displayed()

    edge = int(dialog.rect["width"] / 2)
    for offset, stays_open in [(edge - 6, True), (edge + 40, False)]:
        page.actions().move_to_element_with_offset(dialog, offset, 0).click().perform()
        assert dialog.get_property("open") == stays_open


def test_with_shortcuts_off_escape_only_closes_dialogs(page):
    simon = Simon(page, FAST, storage=settings(keys=False))
    simon.start()
    simon.win_rounds(1)
    page.click("[data-opens=settings]")
    page.press(Keys.ESCAPE)
    assert page.find_all("dialog[open]") == []
    simon.wait_for_turn()
    page.set_clock(skip=1000)  # So that the next Escape is no slip.
    page.press(Keys.ESCAPE)
    assert (page.text("[data-part=status]"), simon.enabled_pads()) == ("Your turn", 4)
