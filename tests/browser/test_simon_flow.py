"""Stopping, pausing and leaving Simon; its sound, and doing without it."""

import pytest
from selenium.webdriver import Keys

from tests.browser.players import (
    FAST,
    STORED,
    TONES,
    Simon,
    choose,
    close_dialog,
    go_to,
    read,
    scores_of_games,
    settings,
)

pytestmark = pytest.mark.shared

SLOW = "#/simon?speed=700"
THROWS = "function () { throw new DOMException('No device') }"
LIT = "[data-pad][class*=-lit]"

# Pressed from inside the page, so that it falls within a light however slow the driver is.
CLICK_DURING_A_LIGHT = """
const [control, lit] = arguments;
return new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector(lit)) return;
  observer.disconnect();
  document.querySelector(control).click();
  queueMicrotask(() => resolve(document.querySelectorAll(lit).length));
}).observe(document, { subtree: true, attributeFilter: ["class"] }));
"""


@pytest.mark.fresh
def test_on_the_real_clock_no_light_comes_early(page):
    simon = Simon(page, FAST, before="addEventListener('click', (e) => (window.at = e.timeStamp))")
    simon.start()
    pressed = page.js("return at")
    simon.win_rounds(1)
    simon.watch()
    first, second, third = (light["time"] - pressed for light in simon.sensed("lights"))
    # Each round waits three speeds, and each light takes a speed and a fifth. Timers round down.
    assert first > 890 and second > 2150 and third > 2510


@pytest.mark.real_time
def test_stop_stills_a_game_at_once_and_nothing_of_it_reaches_the_next(page):
    simon = Simon(page, FAST)
    simon.start()
    simon.win_rounds(1)
    assert page.js(CLICK_DURING_A_LIGHT, "[data-part=stop]", LIT) == 0
    assert (read(page, "#simon-final"), page.text("[data-part=status]")) == (
        "Level 1 so far",
        "Stopped.",
    )
    assert page.text("#simon-worth") == "New best!"

    tones = len(simon.sensed("tones"))
    simon.start()
    [first] = simon.watch()
    *before, last = simon.sensed("tones")[tones:]
    assert last == TONES[first] and not {*before} & {*TONES.values()}  # The tune may have begun.
    page.press(Keys.ESCAPE)  # With no move made, it was no game.
    assert (page.find("#start").is_enabled(), page.text("#simon-result")) == (True, "")
    assert scores_of_games(page) == [1]


@pytest.mark.real_time
def test_a_dialog_pauses_the_game_and_the_playback_starts_again(page):
    simon = Simon(page, FAST)
    simon.start()
    [first] = simon.win_rounds(1)
    assert page.js(CLICK_DURING_A_LIGHT, "[data-opens=settings]", LIT) == 0
    assert page.text("[data-part=status]") == "Paused"

    simon.forget_lights()
    page.press(Keys.ESCAPE)  # closes the dialog, and no more
    sequence = simon.watch()
    assert len(sequence) == 2 and sequence[0] == first

    simon.press(first)
    page.click("[data-opens=settings]")
    page.press("1", "2")
    close_dialog(page)
    assert simon.win_rounds(1) == sequence
    assert page.text("[data-part=level]") == "Level 2"


@pytest.mark.real_time
@pytest.mark.parametrize("control", ["[data-part=simon-continue]", "#start"])
def test_a_hidden_tab_pauses_the_game_until_continue_or_the_hub_is_pressed(page, control):
    simon = Simon(page, SLOW)
    simon.start()
    page.hide()
    page.wait_for("document.querySelector('[data-part=status]').textContent.includes('Paused')")
    assert page.find_all(LIT) == []
    page.show()
    assert (page.text("[data-part=status]"), page.text("[data-part=simon-continue]")) == (
        "Paused",
        "Continue · Score 0",
    )
    assert page.text("#start") == "Continue"
    simon.start(control)
    assert len(simon.win_rounds(1)) == 1
    assert page.text("[data-part=level]") == "Level 1"


def test_leaving_stills_the_game_and_reloads_nothing(page):
    simon = Simon(page, storage=settings(speed=300))
    simon.start()
    go_to(page, "simon")  # The link to the screen in view leaves its game running.
    simon.win_rounds(1)
    go_to(page, "rgb")
    lights = simon.sensed("lights")
    page.driver.back()
    page.wait_for_text("[data-part=simon-continue]", "Score 1")
    simon.start()
    assert len(simon.watch()) == 1
    assert simon.sensed("lights")[:-1] == lights  # which a reload would have forgotten
    assert scores_of_games(page) == [1]


@pytest.mark.fresh
def test_mute_and_volume_last_and_vibration_can_be_switched_off(page):
    note = """
        window.gains = []; window.shakes = 0;
        navigator.vibrate = () => ++shakes;
        Object.defineProperty(navigator, "userAgent", { value: "A phone" });
        const ask = matchMedia;
        window.matchMedia = (query) => ask(query.includes("coarse") ? "all" : query);
        const set = AudioParam.prototype.setTargetAtTime;
        AudioParam.prototype.setTargetAtTime = function (gain, ...when) {
          if (gain) gains.push(gain);
          return set.call(this, gain, ...when);
        };
    """
    simon = Simon(page, "#/simon?mode=by-ear", before=note)
    simon.press("red")
    page.click("[data-opens=settings]")
    page.find("[name=volume]").send_keys(Keys.LEFT)
    close_dialog(page)
    choose(page, "settings", vibration=True)
    simon.press("red")
    loud, sample, quieter = page.js("return gains")
    assert loud > sample == quieter
    assert page.js("return shakes") == 1

    page.click("#mute")
    page.reload()
    simon.press("red")
    assert simon.sensed("tones") == []
    assert page.find("#mute").get_attribute("aria-pressed") == "true"
    assert page.find("[name=volume]").get_property("value") == "0"
    assert {"name": "volume", "value": 70} in page.stored(STORED + "settings")


@pytest.mark.parametrize(
    "audio",
    [
        "delete window.AudioContext",
        # A page never tries again once its audio has failed, so no other test can take it over.
        pytest.param(f"window.AudioContext = {THROWS}", marks=pytest.mark.fresh),
        pytest.param(f"window.OscillatorNode = {THROWS}", marks=pytest.mark.fresh),
    ],
    ids=["missing", "refused", "broken"],
)
def test_with_no_audio_the_game_plays_the_same(page, audio):
    simon = Simon(page, FAST, before=audio)
    simon.start()
    simon.win_rounds(1)
    assert page.text("[data-part=level]") == "Level 1"
    assert len(simon.fail()) == 2
    assert simon.sensed("tones") == []


@pytest.mark.parametrize("interruption", ["hidden tab", "dialog"])
def test_an_interrupted_round_of_quick_plays_again_from_its_start(page, interruption):
    simon = Simon(page, "#/simon?mode=quick&speed=300")
    simon.start()
    sequence = simon.watch()
    for _ in range(2):
        simon.repeat(sequence)
        sequence += simon.watch()
    simon.press(sequence[0])
    if interruption == "dialog":
        choose(page, "settings")
    else:
        page.hide()
        page.show()
        simon.start("[data-part=simon-continue]")
    assert simon.win_rounds(1) == sequence
    assert page.text("[data-part=level]") == "Level 3"
