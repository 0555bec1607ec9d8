"""A press that was aimed at what was there a moment ago never acts on what has replaced it.

Real presses are made `in_one_moment`. Where the exact time between two presses is the point, the
test makes up the events, and stamps each with its time.
"""

from selenium.webdriver import Keys

from tests.browser.players import (
    FAST,
    Rgb,
    Simon,
    focused,
    other_than,
    pad,
    scores_of_games,
)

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
# A tap closes a dialog. Two more land on a pad in the same place, 499 and 501 ms after it.
TAP_THROUGH = f"""{STAMPED}
const [button, pad] = arguments, init = {{ bubbles: true, cancelable: true, detail: 1 }};
const tap = (control, type, time) =>
  control.dispatchEvent(at(time, new PointerEvent(type, {{ ...init, clientX: 9, clientY: 9 }})));
const closed = new Promise((resolve) => (button.closest("dialog").onclose = resolve));
tap(button, "click", 0);
return closed.then(() => [499, 501].map((time) => tap(pad, "pointerdown", time)));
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
const [row] = arguments;
row.onchange = () => (row.parentElement.style.translate = `0 -${row.offsetHeight}px`);
"""
# Safari drops a selection that was made in focusin, as the tap ends.
DROP_SELECTION = """
addEventListener("mouseup", ({ target }) => target.setSelectionRange?.(1, 1), true);
"""
MIX = "#/rgb?mode=mix&seed=pinned"


def is_playing(page):
    return any(page.find(stop).is_displayed() for stop in ("#stop", "#give-up"))


def test_a_tap_that_python_held_up_never_ends_a_saved_game(page):
    simon = Simon(page, FAST)
    simon.start()
    simon.win_rounds(1)
    page.open(before=LATE_TAP)
    assert "1" in page.text("#simon-continue")
    assert "Nothing has started yet" in page.text("#notices")
    assert (is_playing(page), scores_of_games(page)) == (False, [])


def test_a_tap_that_python_held_up_starts_a_game_if_none_is_saved(page):
    assert len(Simon(page, FAST, before=LATE_TAP).watch()) == 1


def test_a_double_tap_on_a_mode_chooses_that_mode_though_the_list_jumps(page):
    page.resize(360, 640)
    page.open().find("#choose-mode").send_keys(Keys.ENTER)
    label = page.js("return arguments[0].labels[0]", page.find("[name=mode][value='1978']"))
    page.js(JUMP, label)
    assert page.js(TAPS, label, 0, 200) == [True, False]
    assert page.find("[name=mode]:checked").get_property("value") == "1978"


def test_a_second_tap_counts_once_half_a_second_has_passed(page):
    page.open()
    assert page.js(TAPS, page.find("[aria-label=Settings]"), 0, 499, 998) == [True, False, False]
    assert page.find("#settings").get_property("open")
    page.press(Keys.ESCAPE)
    assert page.js(TAPS, page.find("[aria-label=Settings]"), 0, 501) == [True, True]


def test_a_double_tap_presses_nothing_that_an_ending_brings_up(page):
    simon = Simon(page, FAST)
    page.resize(360, 640)
    simon.start()
    [due] = simon.watch()
    page.js(TAP_ONTO, page.find(pad(other_than(due))), page.find("#start"))
    assert "FAIL!" in page.text("#status")
    page.find("#start").send_keys(Keys.ENTER)
    assert page.js(TAPS, page.find("#stop"), 0, 200) == [True, False]
    assert not is_playing(page)


def test_a_double_tap_that_closes_a_dialog_presses_no_pad_behind_it(page):
    simon = Simon(page, FAST)
    simon.start()
    [due] = simon.watch()
    page.click("[aria-label=Settings]")
    wrong = page.find(pad(other_than(due)))
    assert page.js(TAP_THROUGH, page.find("#settings form button"), wrong) == [False, True]
    assert "FAIL!" in page.text("#status")


def test_enter_twice_on_the_last_try_of_mix_leaves_the_answer_on_show(page):
    rgb = Rgb(page, MIX)
    rgb.start("mix")
    answer = rgb.color_to_mix
    for _ in range(2):
        rgb.mix(*((level + 128) % 256 for level in answer))
    with page.in_one_moment():
        page.press(Keys.END, Keys.BACKSPACE, Keys.ENTER, Keys.ENTER)
    assert (rgb.color_to_mix, focused(page, "#rgb-next")) == (answer, True)


def test_a_digit_within_a_second_of_losing_types_no_initials(page):
    rgb = Rgb(page)
    rgb.start("easy")
    rgb.win_rounds(1)
    wrong = "1" if rgb.look()[1] else "3"
    presses = [(0, wrong), (800, "2"), (1200, "2", True), (1300, "2"), (1400, "2")]
    assert page.js(KEY_PRESSES, *presses)[1:] == [False, False, True, True]  # The third is held.
    assert focused(page, "#rgb-initials")


def test_escape_twice_closes_settings_and_only_a_later_one_ends_the_game(page):
    Rgb(page).start("easy")
    page.click("[aria-label=Settings]")
    with page.in_one_moment():
        page.press(Keys.ESCAPE, Keys.ESCAPE)
    assert (page.find_all("dialog[open]"), is_playing(page)) == ([], True)
    page.js(KEY_PRESSES, (1000, "Escape"))
    assert not is_playing(page)


def test_typing_is_never_hindered_and_escape_in_a_field_ends_no_game(page):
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
