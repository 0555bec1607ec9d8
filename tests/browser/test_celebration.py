"""A new best gets a lap of the pads and a tune, which are never taken for playback."""

import pytest

from tests.browser.players import BUZZ, FAST, TONES, Simon, settings

pytestmark = pytest.mark.shared

LAP = ["green", "red", "blue", "yellow"]
NOTES = 7

# Notes each pad that swells. Simon closes its audio once it has nothing more to play.
NOTE_GLOWS = """
window.glows = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, ...timing) {
  if (frames.scale && this.dataset.pad) {
    glows.push(this.dataset.pad);
    window.onGlow?.();
  }
  return animate.call(this, frames, ...timing);
};
window.AudioContext = class extends AudioContext {
  constructor(...options) { super(...options); window.audio = this; }
};
"""
# Pressed from inside the page, so that it falls within the lap however slow the driver is.
PRESS_AT_THE_FIRST_GLOW = """
window.onGlow = () => queueMicrotask(() =>
  document.body.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true })));
"""
IS_OVER = "audio.state === 'closed'"


def set_a_best(page, *, before="", **options):
    simon = Simon(page, FAST, before=NOTE_GLOWS + before, **options)
    simon.start()
    simon.win_rounds(1)
    simon.fail()
    return simon


def tune(simon):
    tones = simon.sensed("tones")
    return tones[tones.index(BUZZ) + 1 :]


@pytest.mark.parametrize(("motion", "lap"), [("no-preference", LAP), ("reduce", [])])
def test_the_tune_follows_the_buzz_and_the_lap_lights_no_pad(page, motion, lap):
    page.emulate(prefers_reduced_motion=motion)
    simon = set_a_best(page)
    page.wait_in_page(IS_OVER)
    assert len(tune(simon)) == NOTES and not {*tune(simon)} & {*TONES.values()}
    assert page.js("return glows") == lap
    assert len(simon.sensed("lights")) == 3  # Those of the game's two rounds.


def test_muted_it_is_silent(page):
    simon = set_a_best(page, storage=settings(muted=True))
    page.wait_in_page(f"glows.length === {len(LAP)}")
    assert simon.sensed("tones") == []


def test_a_press_cuts_it_short(page):
    simon = set_a_best(page, before=PRESS_AT_THE_FIRST_GLOW)
    page.wait_in_page(IS_OVER)
    assert (page.js("return glows"), len(tune(simon))) == (LAP[:1], 1)
    assert "FAIL!" in page.text("[data-part=status]")
