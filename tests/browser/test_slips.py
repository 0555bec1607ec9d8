"""A press that was aimed at what was there a moment ago never acts on what has replaced it.

Real presses are made `in_one_moment`, where the test moves the clock. Events that only another
device would send are made up, and each is stamped with its time.
"""

import pytest
from selenium.webdriver import Keys

from tests.browser.players import (
    FAST,
    KEYS,
    TONES,
    Rgb,
    Simon,
    focused,
    follow,
    games,
    go_to,
    other_than,
    pad,
    unfinished_simon,
)

pytestmark = pytest.mark.shared

# Each of these gives, for every press, whether the page let it through.
STAMPED = """
const start = performance.now();
const at = (time, event) => Object.defineProperty(event, "timeStamp", { value: start + time });
"""
# As on iOS, each click says that it is a first one. The finger slips a little between taps.
TAPS = f"""{STAMPED}
const [control, ...times] = arguments;
control.scrollIntoView({{ block: "nearest" }});
const {{ x, y, width, height }} = control.getBoundingClientRect();
return times.map((time, index) => {{
  const place = {{ clientX: x + width / 2 + 3 * index, clientY: y + height / 2 }};
  const init = {{ bubbles: true, cancelable: true, detail: 1, ...place }};
  const target = document.elementFromPoint(place.clientX, place.clientY);
  const down = target.dispatchEvent(at(time, new MouseEvent("mousedown", init)));
  return target.dispatchEvent(at(time, new MouseEvent("click", init))) || down;
}});
"""
KEY_PRESSES = f"""{STAMPED}
return [...arguments].map(([time, key, repeat]) => document.activeElement.dispatchEvent(
  at(time, new KeyboardEvent("keydown", {{ key, repeat, bubbles: true, cancelable: true }}))));
"""
# A finger goes down on the middle of a pad and comes up. Its click goes to what is there by then.
TAP_ONTO = """
const [pad, button] = arguments, { x, y, width, height } = pad.getBoundingClientRect();
const place = { clientX: x + width / 2, clientY: y + height / 2 };
const init = { bubbles: true, cancelable: true, detail: 1, ...place };
pad.dispatchEvent(new PointerEvent("pointerdown", init));
button.dispatchEvent(new PointerEvent("pointerup", init));
button.dispatchEvent(new MouseEvent("click", init));
"""
# A tap on Start is made as Python begins to run, and delivered to what is there once it is ready.
LATE_TAP = """
addEventListener("py:ready", () => {
  const { x, y, width, height } = document.querySelector("#start").getBoundingClientRect();
  const place = { clientX: x + width / 2, clientY: y + height / 2 };
  const tap = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, ...place });
  new MutationObserver(() => {
    document.elementFromPoint(place.clientX, place.clientY).dispatchEvent(tap);
  }).observe(document.documentElement, { attributeFilter: ["data-state"] });
}, true);
"""
# Whether a list jumps as its dialog grows depends on the window, so make sure that it does.
JUMP = """
const [row] = arguments, { style } = row.parentElement;
const once = (target, type, action) => target.addEventListener(type, action, { once: true });
once(row, "change", () => (style.translate = `0 -${row.offsetHeight}px`));
once(row.closest("dialog"), "close", () => (style.translate = ""));
"""
# Safari drops a selection that was made in focusin, as the tap ends.
DROP_SELECTION = """
addEventListener("mouseup", ({ target }) => target.setSelectionRange?.(1, 1), true);
"""
ON_A_PAD_BESIDE_SETTINGS = """
const { x, bottom } = document.querySelector("[data-pad=green]").getBoundingClientRect();
return [x + 20, bottom - 20];
"""
NO_TIME_ON_KEYS = """
Object.defineProperty(KeyboardEvent.prototype, "timeStamp", { value: 0, configurable: true });
"""
# Safari sends it once the composition has ended, so only its keyCode tells it from any other Enter.
ENTER_OF_AN_IME = """
const init = { key: "Enter", keyCode: 229, bubbles: true, cancelable: true };
document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init));
"""
RED_GREEN_GREEN = "#/simon?speed=300&seed=k7m2xq9d"
MIX = "#/rgb?mode=mix&seed=pinned"


def is_playing(page):
    return any(page.find(stop).is_displayed() for stop in ("[data-part=stop]", "#give-up"))


@pytest.mark.fresh
def test_a_tap_that_python_held_up_starts_a_game_and_ends_no_other(page):
    simon = Simon(page, FAST, before=LATE_TAP, storage=unfinished_simon())
    assert (len(simon.watch()), games(page, "score", "ending")) == (1, [(1, "")])


def test_a_double_tap_on_a_mode_chooses_that_mode_though_the_list_jumps(page):
    page.resize(360, 640)
    page.open().find("#choose-mode").send_keys(Keys.ENTER)
    label = page.js("return arguments[0].labels[0]", page.find("[name=mode][value='1978']"))
    page.js(JUMP, label)
    assert page.js(TAPS, label, 0, 200) == [True, False]
    assert page.find("[name=mode]:checked").get_property("value") == "1978"


def test_a_second_tap_counts_once_half_a_second_has_passed(page):
    page.open()
    assert page.js(TAPS, page.find("[aria-label=Settings]"), 0, 250, 499) == [True, False, False]
    assert page.find("#settings").get_property("open")
    page.press(Keys.ESCAPE)
    assert page.js(TAPS, page.find("[aria-label=Settings]"), 0, 499, 501) == [True, False, True]


def test_a_double_tap_presses_nothing_that_an_ending_brings_up(page):
    simon = Simon(page, FAST)
    page.resize(360, 640)
    simon.start()
    [due] = simon.watch()
    with page.in_one_moment():
        page.js(TAP_ONTO, page.find(pad(other_than(due))), page.find("#start"))
    assert "FAIL!" in page.text("[data-part=status]")
    page.find("#start").send_keys(Keys.ENTER)
    assert page.js(TAPS, page.find("[data-part=stop]"), 0, 200) == [True, False]
    assert not is_playing(page)


def test_a_double_tap_that_closes_a_dialog_presses_no_pad_behind_it(page):
    simon = Simon(page, "#/simon?mode=by-ear")  # Its pads are live at once, and each press sounds.
    page.resize(740, 360)
    beside = page.js(ON_A_PAD_BESIDE_SETTINGS)
    page.find("[aria-label=Settings]").send_keys(Keys.ENTER)
    with page.in_one_moment() as wait:
        page.tap_at(beside)
        page.wait_for(lambda: not page.find_all("dialog[open]"), "the dialog to close")
        wait(499)
        page.tap_at(beside)
        assert simon.sensed("tones") == []
        wait(1)
        page.tap_at(beside)
    assert len(simon.sensed("tones")) == 1


def test_enter_twice_on_the_last_try_of_mix_leaves_the_answer_on_show(page):
    rgb = Rgb(page, MIX)
    rgb.start("mix")
    answer = rgb.color_to_mix
    for _ in range(2):
        rgb.mix(*((level + 128) % 256 for level in answer))
    with page.in_one_moment():
        page.press(Keys.END, Keys.BACKSPACE, Keys.ENTER, Keys.ENTER)
    assert (rgb.color_to_mix, focused(page, "#rgb-next")) == (answer, True)


def test_the_enter_after_the_one_that_confirms_an_imes_text_makes_the_try(page):
    Rgb(page, MIX).start("mix")
    page.click("[data-field='0']")
    page.press("1")
    with page.in_one_moment():
        page.js(ENTER_OF_AN_IME)
        page.press(Keys.ENTER)
    assert page.text("#mix-try") == "Try it (2 of 3)"


def test_a_digit_within_a_second_of_losing_types_no_initials(page):
    rgb = Rgb(page)
    rgb.start("easy")
    rgb.win_rounds(1)
    wrong = "1" if rgb.look()[1] else "3"
    presses = [(0, wrong), (800, "2"), (1200, "2", True), (1300, "2"), (1400, "2")]
    assert page.js(KEY_PRESSES, *presses)[1:] == [False, False, True, True]  # The third is held.
    assert focused(page, "[data-part=rgb-initials]")


def test_escape_twice_closes_settings_and_only_a_later_one_stops_the_game(page):
    Rgb(page).start("easy")
    page.click("[aria-label=Settings]")
    with page.in_one_moment():
        page.press(Keys.ESCAPE, Keys.ESCAPE)
    assert (page.find_all("dialog[open]"), is_playing(page)) == ([], True)
    page.js(KEY_PRESSES, (1000, "Escape"))
    assert not is_playing(page)


def test_typing_is_never_hindered_and_escape_in_a_field_stops_no_game(page):
    Rgb(page, MIX, before=DROP_SELECTION).start("mix")
    page.click("[data-field='0']")  # This selects its text, so the typing replaces it.
    page.press("255", Keys.TAB, Keys.TAB, "11")
    page.js("arguments[0].focus(); arguments[0].select()", page.find("[data-field='2']"))
    page.press("100", Keys.BACKSPACE, Keys.BACKSPACE, Keys.ARROW_LEFT, Keys.ARROW_LEFT, "1")
    assert [box.get_property("value") for box in page.find_all("[data-field]")] == [
        "255",
        "11",
        "11",
    ]
    with page.in_one_moment():
        page.find("[data-field='0']").send_keys("1", Keys.ESCAPE, Keys.ESCAPE)
    assert is_playing(page)


def test_mute_may_be_clicked_twice_and_quick_taps_on_two_neighbors_both_count(page):
    mute, settings = page.open().find("#mute"), page.find("[aria-label=Settings]")
    page.double_click(mute)
    assert mute.get_attribute("aria-pressed") == "false"

    edge = int(mute.rect["width"] / 2) - 4
    taps = page.actions().move_to_element_with_offset(mute, edge, 0).click()
    with page.in_one_moment():
        taps.move_to_element_with_offset(settings, -edge, 0).click().perform()
    assert mute.get_attribute("aria-pressed") == "true"
    assert page.find("#settings").get_property("open")


def test_enter_twice_on_mute_and_tab_and_arrows_count_at_any_speed(page):
    mute = page.open().find("#mute")
    mute.send_keys(Keys.ENTER, Keys.ENTER)
    assert mute.get_attribute("aria-pressed") == "false"

    mute.send_keys(Keys.ENTER, Keys.TAB, Keys.ENTER)
    volume = page.find("#settings[open] [name=volume]")
    volume.send_keys(Keys.HOME, *[Keys.ARROW_RIGHT] * 3)
    assert volume.get_property("value") == "30"


def test_enter_twice_on_continue_presses_no_pad(page):
    simon = Simon(page, storage=unfinished_simon())
    with page.in_one_moment():
        page.find("[data-part=simon-continue]").send_keys(Keys.ENTER, Keys.ENTER)
    sequence = simon.watch()
    page.press(Keys.ENTER)  # However late the second one comes.
    assert simon.sensed("tones") == [TONES[color] for color in sequence]
    assert (page.text("[data-part=status]"), simon.hub()) == ("Your turn", ("hand", True, 0))


def test_enter_twice_on_continue_picks_no_swatch(page):
    rgb = Rgb(page)
    rgb.start("easy")
    rgb.win_rounds(1)
    waiting = rgb.look()
    follow(page, "#/rgb?difficulty=hard")  # The game stays saved.
    with page.in_one_moment() as wait:
        page.find("[data-part=rgb-continue]").send_keys(Keys.ENTER, Keys.ENTER)
        wait(5000)
        page.press(Keys.ENTER)
    assert is_playing(page) and (rgb.look(), rgb.score) == (waiting, 1)


def test_a_stray_space_presses_nothing_in_a_game_that_is_played_by_mouse(page):
    simon = Simon(page, FAST)
    simon.start()
    simon.win_rounds(1)
    first, _ = simon.watch()
    heard = simon.sensed("tones")
    page.press(Keys.SPACE)
    simon.press(first)
    page.press(Keys.SPACE)
    assert (simon.sensed("tones"), simon.hub()) == ([*heard, TONES[first]], ("hand", True, 0.5))

    go_to(page, "rgb")
    rgb = Rgb(page, route=None)
    rgb.start("easy")
    for score in range(2):
        waiting = rgb.look()
        page.press(Keys.SPACE)
        assert is_playing(page) and (rgb.look(), rgb.score) == (waiting, score)
        rgb.win_rounds(1)


@pytest.mark.parametrize(
    ("way", "gap", "counts"),
    [("touch", 250, False), ("touch", 350, True), ("mouse", 50, True), ("key", 50, True)],
)
def test_a_second_press_of_a_pad_that_is_not_due_counts_unless_a_finger_has_bounced(
    page, way, gap, counts
):
    press = {
        "touch": lambda color: page.tap(pad(color)),
        "mouse": lambda color: page.click(pad(color)),
        "key": lambda color: page.press(KEYS[color]),
    }[way]
    simon = Simon(page, RED_GREEN_GREEN)
    simon.start()
    simon.win_rounds(1)
    assert simon.watch() == ["red", "green"]
    with page.in_one_moment() as wait:
        press("red")
        wait(gap)
        press("red")
    assert ("FAIL!" in page.text("[data-part=status]")) == counts


@pytest.mark.parametrize(("gap", "level"), [(50, "Level 2"), (150, "Level 3")])
def test_a_quick_second_touch_counts_if_its_color_is_due_and_it_is_no_bounce(page, gap, level):
    simon = Simon(page, RED_GREEN_GREEN)
    simon.start()
    simon.win_rounds(2)
    assert simon.watch() == ["red", "green", "green"]
    with page.in_one_moment() as wait:
        page.tap(pad("red"), pad("green"))
        wait(gap)
        page.tap(pad("green"))
    assert page.text("[data-part=level]") == level


def test_a_bounce_in_add_one_knocks_nobody_out(page):
    simon = Simon(page, "#/simon?mode=add-one")
    simon.start()
    [first] = simon.watch()
    with page.in_one_moment() as wait:
        for color in first, other_than(first):
            page.tap(pad(color))
            wait(50)
            page.tap(pad(color))
            wait(350)
    assert (page.text("[data-part=status] b"), page.text("[data-part=level]")) == (
        "Player 2",
        "Length 2",
    )


def test_for_half_a_second_after_a_miss_simons_ending_takes_no_touch(page):
    simon = Simon(page, FAST)
    page.resize(360, 640)
    simon.start()
    [due] = simon.watch()
    with page.in_one_moment() as wait:
        page.tap(pad(other_than(due)))
        wait(250)
        page.tap("#start", "[aria-label=Settings]")
        assert "FAIL!" in page.text("[data-part=status]") and not page.find_all("dialog[open]")
        wait(250)
        page.tap("#start")
    page.wait_for(lambda: is_playing(page), "a new game")


def test_nor_does_the_rgb_games(page):
    rgb = Rgb(page)
    page.resize(360, 640)
    rgb.start("easy")
    _, answer = rgb.look()
    with page.in_one_moment() as wait:
        page.tap(page.find_all(".swatch")[answer - 1])
        rgb.wait_for_result()
        wait(250)
        page.tap("#rgb-again")
        assert not is_playing(page)
        wait(250)
        page.tap("#rgb-again")
    page.wait_for(lambda: is_playing(page), "a new game")


def test_taps_that_keep_coming_on_next_do_not_make_its_moment_longer(page):
    rgb = Rgb(page, MIX)
    page.resize(360, 640)
    rgb.start("mix")
    color = rgb.color_to_mix
    for _ in range(2):
        rgb.mix(*((level + 128) % 256 for level in color))
    place = page.center("#mix-try")
    with page.in_one_moment() as wait:
        page.tap_at(place)
        page.wait_for_text("#rgb-next", "Next")
        wait(280)
        page.tap_at(place)
        assert rgb.color_to_mix == color
        wait(280)
        page.tap_at(place)
    page.wait_for(lambda: rgb.color_to_mix != color, "the next color")


def test_keys_whose_time_is_0_work_and_a_double_press_is_still_a_slip(page):
    rgb = Rgb(page, MIX, before=NO_TIME_ON_KEYS)
    with page.in_one_moment() as wait:
        page.find("#rgb-play").send_keys(Keys.ENTER)
        page.js("arguments[0].focus()", page.find("#mix-try"))
        for key in Keys.ENTER, Keys.SPACE:
            wait(1000)
            page.press(key, key)
        assert page.text("#mix-try") == "Try it (3 of 3)"
        wait(1000)
        page.press(Keys.SPACE)
        color = rgb.color_to_mix
        wait(1000)
        page.press(Keys.SPACE)
    assert rgb.color_to_mix != color
