"""Simon can be played through any one channel: tones, speech, light, icons, or brightness."""

import pytest
from coloraide import Color
from selenium.webdriver import Keys

from tests.browser.players import (
    COLORS,
    FAST,
    KEYS,
    TONES,
    Simon,
    focused,
    other_than,
    pad,
    read,
    settings,
)

pytestmark = pytest.mark.shared

# Notes what moves to draw the eye, and each icon that the hub shows in a game.
NOTE_CUES = """
window.beckoned = [];
window.cues = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  beckoned.push(this.id);
  return animate.apply(this, how);
};
new MutationObserver(() => {
  const cue = document.querySelector("#cue"), icon = cue?.firstChild?.getAttribute("href");
  if (!document.querySelector("#start:disabled") || icon === cues.at(-1)?.[0]) return;
  cues.push([cue.getClientRects().length && icon, cue.parentElement.matches("[data-bright]")]);
}).observe(document, { subtree: true, attributes: true });
"""


class Listener(Simon):
    """Has a keyboard and a screen reader, and never looks at the page."""

    def start(self):
        while self.page.js("return document.activeElement.textContent") != "Start Game":
            self.page.press(Keys.TAB)
        self.page.press(Keys.ENTER)

    def hear_until(self, words):
        """All that the screen reader says up to these words."""
        self.page.wait_for(lambda: words in "".join(self.sensed("said")[-1:]), repr(words))
        return self.page.js("return senses.said.splice(0)")


def test_by_tones_and_keys_with_a_screen_reader_that_is_silent_during_playback(page):
    player = Listener(page, FAST)
    key_of = {TONES[color]: key for color, key in KEYS.items()}
    player.start()
    for length, said in enumerate(["Your turn.", "Level 1. Your turn."], start=1):
        assert player.hear_until("Your turn") == [said]
        page.press(*(key_of[tone] for tone in player.sensed("tones")[-length:]))
    assert player.hear_until("Your turn") == ["Level 2. Your turn."]
    due = COLORS[int(key_of[player.sensed("tones")[-3]]) - 1]
    page.press(KEYS[other_than(due)])
    [verdict] = player.hear_until("FAIL!")
    assert verdict == f"FAIL! Step 1 of 3 was {due}. Score 2. New best!"


def test_by_the_names_that_a_screen_reader_says(page):
    player = Listener(page, FAST, storage=settings(name_colors=True, muted=True))
    player.start()
    for length in (1, 2):
        *names, _ = player.hear_until("Your turn")
        assert len(names) == length
        page.press(*(KEYS[name] for name in names))
    assert player.hear_until("Your turn")[-1] == "Level 2. Your turn."


@pytest.mark.real_time
def test_without_hearing(page):
    simon = Simon(page, FAST, storage=settings(muted=True))
    simon.start()
    assert page.text("[data-part=status]") in ("Watch…", "Your turn")
    simon.win_rounds(1)
    sequence = simon.watch()
    assert (page.text("[data-part=status]"), simon.hub()) == ("Your turn", ("hand", True, 0))
    simon.press(sequence[0])
    assert simon.hub() == ("hand", True, 0.5)
    simon.press(other_than(sequence[1]))
    assert read(page, "[data-part=status]").startswith("FAIL! Step 2 of 2")
    assert (page.text("#simon-final"), simon.run()) == ("Level 1", (sequence, [1]))
    assert page.find("[data-due]").get_attribute("data-pad") == sequence[1]
    assert simon.sensed("tones") == []


def test_without_reading(page):
    simon = Simon(page, FAST, before=NOTE_CUES)
    page.actions().click(page.find(pad("red"))).perform()
    assert page.js("return beckoned") == ["start"]
    simon.start()
    simon.win_rounds(1)
    simon.wait_for_turn()
    cues = page.js("return cues")
    assert [icon for icon, _ in cues] == ["#icon-eye", "#icon-hand"] * 2
    assert [is_bright for _, is_bright in cues] == [False, True] * 2


@pytest.mark.real_time  # A faster clock would bring the next light while a press still flashes.
def test_by_brightness_and_shape_without_color_vision(page):
    simon = Simon(page, "#/simon?speed=300&seed=all")  # which opens with all four pads
    marks = page.find_all("[data-pad] svg")
    assert len({mark.get_attribute("innerHTML") for mark in marks}) == 4
    pads = page.find_all("[data-pad]")
    unlit = [pad.value_of_css_property("background-color") for pad in pads]

    def brightened(light):
        ratios = map(Color.contrast, map(Color, light["backgrounds"]), unlit)
        [place] = [place for place, ratio in enumerate(ratios) if ratio >= 2]
        return place

    simon.start()
    for length in (1, 2, 3, 4):
        simon.wait_for_turn()
        places = [brightened(light) for light in simon.sensed("lights")[-length:]]
        for place in places:
            page.click(pads[place])
    assert (page.text("[data-part=level]"), sorted(places)) == ("Level 4", [0, 1, 2, 3])


def test_an_ending_is_said_once_even_if_it_is_watched_again(page):
    simon = Simon(page, FAST, press=lambda color: page.press(KEYS[color]))
    simon.start()
    simon.fail()
    assert focused(page, "#simon-played")  # On the status, a screen reader would read it again.
    simon.start("#watch")
    page.wait_for(lambda: len(simon.sensed("lights")) == 2, "the light to be shown again")
    page.wait_for(lambda: page.find("#watch").is_displayed(), "the end of the showing")
    assert sum("FAIL!" in said for said in simon.sensed("said")) == 1
