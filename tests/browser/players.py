"""Players who know the games only by what the page shows and sounds."""

import re

from coloraide import Color
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from simon_core.simon import COLOR_SOUNDS
from tests.core.fakes import FakeClock
from tests.core.visits import Browser

COLORS = ("green", "red", "yellow", "blue")
TONES = {color.value: hertz for color, hertz in COLOR_SOUNDS.items()}
KEYS = {"green": "1", "red": "2", "yellow": "3", "blue": "4"}
BUZZ = 42
FAST = "#/simon?speed=300"  # Standard, with less of a test's time spent waiting
STORED = "simon-says:v1:"  # Pinned: under any other prefix, players would lose their records.

# Eyes and ears. Selenium cannot look often enough to catch every flash, so the page takes notes.
SENSES = """
window.senses = { lights: [], tones: [], said: [] };
const isLit = (classes) => /pad-\\w+-lit/.test(classes);
new MutationObserver((changes) => {
  for (const { target, type, oldValue, addedNodes } of changes) {
    if (type === "attributes" && isLit(target.className) && !isLit(oldValue)) {
      senses.lights.push({
        color: target.dataset.pad,
        time: performance.now(),
        enabled: document.querySelectorAll("[data-pad]:enabled").length,
        backgrounds: [...document.querySelectorAll("[data-pad]")].map(
          (pad) => getComputedStyle(pad).backgroundColor),
        classes: [...document.querySelectorAll("[data-pad]")].map((pad) => [...pad.classList]),
      });
    }
    if (type === "childList" && target.closest?.("[aria-live]")?.getClientRects().length) {
      senses.said.push(...[...addedNodes].map((node) => node.textContent).filter(Boolean));
    }
  }
}).observe(document, {
  subtree: true, childList: true, attributeFilter: ["class"], attributeOldValue: true });
if (window.OscillatorNode) {
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (...when) {
    senses.tones.push(Math.round(this.frequency.value));
    return start.apply(this, when);
  };
}
"""
SAFARI = """
const value = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/17.4 Mobile/15E148 Safari/604.1";
Object.defineProperty(navigator, "userAgent", { value });
"""
SHIFT_CLOCK = """
const RealDate = Date;
let shift;
window.setClock = (localTime) => { shift = new RealDate(localTime) - RealDate.now() };
setClock(%r);
window.Date = class extends RealDate {
  constructor(...when) { super(...(when.length ? when : [Date.now()])); }
  static now() { return RealDate.now() + shift; }
};
"""
# No driver can fill the clipboard, so the text goes in as a paste's does: all in one edit.
PASTE = "document.execCommand('insertText', false, arguments[0])"
CLIPBOARD = "navigator.clipboard.writeText = async (text) => { window.copied = text };"


def pad(color):
    return f"[data-pad={color}]"


def settings(**values):
    """Storage in which the player has chosen these settings."""
    return {STORED + "settings": [{"name": name, "value": value} for name, value in values.items()]}


def unfinished_simon():
    """Storage in which the player has left a game of Simon at a score of 1."""
    with FakeClock() as clock:
        browser = Browser(clock)
        simon = browser.open("#/simon")
        simon.start()
        simon.win(1)
    return storage_of(browser)


def having_played(*games):
    """Storage that holds these games, which `tests.core.rows` makes."""
    browser = Browser(clock=None)
    browser.keep_games(*games)
    return storage_of(browser)


def storage_of(browser):
    """What one of the core's fake browsers has stored, for a real one."""
    return {STORED + name: text for name, text in browser.store.texts.items()}


def go_to(page, route):
    page.click(f'nav [href="#/{route}"]')
    page.wait_for(lambda: page.find(f"#{route}").is_displayed(), f"the {route} screen")


def follow(page, link):
    """Open a link in the page that is already there."""
    page.js(
        "location.hash = arguments[0]; return new Promise((done) => (onhashchange = () => done()))",
        link,
    )


def choose(page, dialog, **values):
    """Open the "modes" or "settings" dialog, click these inputs (True for a box), and close it."""
    page.click(f"[data-opens={dialog}]")
    for name, value in values.items():
        page.click(f"[name={name}]" if value is True else f'[name={name}][value="{value}"]')
    close_dialog(page)


def close_dialog(page):
    page.click("dialog[open] [method=dialog] button")
    page.wait_for(lambda: not page.find_all("dialog[open]"), "the dialog to close")


def read(page, selector):
    """What a player reads there, as one line, however it is laid out."""
    return " ".join(page.text(selector).split())


def background(element):
    return channels(element.value_of_css_property("background-color"))


def route_in(message, page):
    text, _, link = message.rpartition("\n")
    assert not {*COLORS, "rgb("} & {*re.findall(r"\w+\(?", text.lower())}, "it spoils the game"
    assert link.startswith(page.host.url)
    return link.removeprefix(page.host.url)


def share(page, button):
    """Press Share on a page that was opened with `CLIPBOARD`, and return the message."""
    page.js("window.copied = null")
    page.click(button)
    return page.wait_for("window.copied")


def paste_link(page, link):
    page.click("#import-link")
    page.js(PASTE, link)
    page.press(Keys.ENTER)


def erase(page):
    page.click("#erase")
    page.click("#erase-confirm")


def focused(page, selector):
    return page.js("return document.activeElement.matches(arguments[0])", selector)


def games(page, *fields):
    """The games in the page's storage, oldest first, or only these fields of each."""
    browser, texts = Browser(clock=None), page.js("return { ...localStorage }")
    browser.store.texts = {key.removeprefix(STORED): text for key, text in texts.items()}
    return browser.games(*fields)


def scores_of_games(page):
    return games(page, "score")


def other_than(color):
    return COLORS[(COLORS.index(color) + 1) % len(COLORS)]


class Simon:
    """Plays Simon. `press` is how a pad is pressed: by mouse, unless a test says otherwise."""

    def __init__(self, page, route="", *, press=None, before="", **options):
        self.page = page.open(route, before=SENSES + before, **options)
        self.press = press or (lambda color: page.click(pad(color)))
        self._watched = 0

    def sensed(self, sense):
        """Everything so far of "lights", "tones" or "said"."""
        return self.page.js("return senses[arguments[0]]", sense)

    def enabled_pads(self):
        return len(self.page.find_all("[data-pad]:enabled"))

    def hub(self):
        """In a game: its icon, whether it is bright, and how much of its ring is filled."""
        assert self.page.find("#cue").is_displayed()
        icon = self.page.find("#cue use").get_dom_attribute("href").removeprefix("#icon-")
        ring = "return Number(getComputedStyle(arguments[0]).getPropertyValue('--progress'))"
        is_bright = min(background(self.page.find("#start"))) > 128
        return icon, is_bright, self.page.js(ring, self.page.find("#hub"))

    def run(self):
        """The colors in the picture of a run, and the places of those that are ringed."""
        picture = self.page.find("[data-part=simon-run]")
        lights = picture.find_elements(By.CSS_SELECTOR, "[data-color]")
        missed = picture.find_elements(By.CSS_SELECTOR, "[data-missed]")
        return [light.get_attribute("data-color") for light in lights], [*map(lights.index, missed)]

    def start(self, control="#start"):
        self.forget_lights()
        self.page.click(control)

    def forget_lights(self):
        self._watched = len(self.sensed("lights"))

    def wait_for_turn(self):
        all_enabled = "document.querySelectorAll('[data-pad]:enabled').length === 4"
        self.page.wait_in_page(all_enabled, "the player's turn")

    def watch(self):
        """Wait for the player's turn, and return the colors lit since the last look."""
        self.wait_for_turn()
        lights = self.sensed("lights")[self._watched :]
        self._watched += len(lights)
        return [light["color"] for light in lights]

    def repeat(self, colors):
        for color in colors:
            self.press(color)

    def win_rounds(self, rounds):
        """Returns the last sequence repeated."""
        for _ in range(rounds):
            sequence = self.watch()
            self.repeat(sequence)
        return sequence

    def fail(self):
        """Press a wrong pad at the next turn, and return the sequence that was due."""
        sequence = self.watch()
        self.press(other_than(sequence[0]))
        self.page.wait_for_text("[data-part=status]", "FAIL!")
        return sequence


def channels(css_color):
    return tuple(int(number) for number in re.findall(r"\d+", css_color)[:3])


class Rgb:
    """Plays the RGB game by matching the value to the swatches; with no route, on the open page."""

    def __init__(self, page, route="#/rgb", **options):
        self.page = page.open(route, **options) if route else page

    def start(self, kind):
        """Press the start button on show for a difficulty or a mode."""
        buttons = self.page.find_all(f"[data-difficulty={kind}], [data-rgb-mode={kind}]")
        self.page.click(next(button for button in buttons if button.is_displayed()))

    def leave(self):
        """Go back from an ending or a link to the first screen."""
        self.page.click("#rgb-leave")
        self.page.wait_for(lambda: self.page.find("#rgb-modes").is_displayed(), "the first screen")
        self.page.set_clock(skip=500)  # So that the next click is no slip.

    @property
    def score(self):
        return int(re.search(r"\d+", self.page.text("#rgb-score"))[0])

    def look(self):
        """Wait until the round takes a pick, and return its choices and the answer's index."""
        self.page.wait_in_page("!!document.querySelector('.swatch:enabled')", "a round")
        target, *shown = self.page.js(
            "return [document.querySelector('#rgb-target').innerText,"
            " ...[...document.querySelectorAll('.swatch')]"
            ".map((swatch) => getComputedStyle(swatch).backgroundColor)]"
        )
        choices = [channels(color) for color in shown]
        if target.startswith("hsl"):  # Its numbers are rounded, so it may name no swatch exactly.
            return choices, shown.index(min(shown, key=Color(target).delta_e))
        return choices, choices.index(channels(Color(target).to_string()))

    def pick(self, index):
        self.page.click(self.page.find_all(".swatch")[index])

    def win_rounds(self, rounds):
        """Returns the choices and answer of each round won."""
        won = []
        for _ in range(rounds):
            won.append(self.look())
            self.pick(won[-1][1])
        return won

    def review(self):
        """The color of each tile on an ending."""
        return [background(tile) for tile in self.page.find_all("#rgb-review button")]

    def table(self):
        """The high scores on show, as (initials, rounds, difficulty)."""
        rows = self.page.js(
            "return [...document.querySelectorAll('#rgb-high-scores tbody tr')]"
            ".map((row) => [...row.cells].map((cell) => cell.textContent))"
        )
        return [(initials, int(rounds), difficulty) for initials, rounds, difficulty, _ in rows]

    def sign(self, initials):
        field = self.page.find("[data-part=rgb-initials]")
        field.clear()
        field.send_keys(initials, Keys.ENTER)

    def miss(self):
        """Returns the color picked, and the answer."""
        choices, answer = self.look()
        self.pick(wrong := (answer + 1) % len(choices))
        return choices[wrong], choices[answer]

    def lose(self):
        missed = self.miss()
        self.wait_for_result()
        return missed

    def wait_for_result(self):
        self.page.wait_for(lambda: self.page.find("#rgb-result").is_displayed(), "the result")

    @property
    def color_to_mix(self):
        return background(self.page.find("#mix-target"))

    def mix(self, *texts):
        """Type in the three fields, and try that."""
        for index, text in enumerate(texts):
            self.page.js("arguments[0].select()", self.page.find(f"[data-field='{index}']"))
            self.page.js("arguments[0].focus()", self.page.find(f"[data-field='{index}']"))
            self.page.press(str(text))
        self.page.press(Keys.ENTER)
