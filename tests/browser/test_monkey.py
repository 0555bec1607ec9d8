"""A seeded monkey does 2,000 things to the real page, with a real pointer and real keys."""

from collections import Counter
from random import Random

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.players import FAST, Rgb, Simon, games

ACTIONS = 2000
BURST = 10  # actions between looks at the page, so some land on whatever has come in between
KEYBOARD = [*"123456789qwas", *"1234", Keys.ENTER, Keys.SPACE, Keys.ESCAPE]
ROUTES = ["#/rgb", "#/scores", "#/nowhere", "#/simon?seed=x", "#/rgb?vision=deutan", "#/rgb?seed="]

# Notes each game that ends or is left, with its score on the page, and each light that is wrong.
REFEREE = """
window.referee = { ended: [], left: [], fouls: [] };
const find = (selector) => document.querySelector(selector);
const numberIn = (selector) => Number(/\\d+/.exec(find(selector).textContent) ?? 0);
const inPlay = {}; // each game's name, score and address, as last seen
let lights = 0; // since the last message, or the last pause
new MutationObserver((changes) => {
  for (const { target, attributeName, oldValue } of changes) {
    if (target.closest?.("[data-part=status], #watch, dialog")) lights = 0;
    if (attributeName === "class" && /-lit/.test(target.className) && !/-lit/.test(oldValue)) {
      if (++lights > numberIn("#hub p") + 1) referee.fouls.push("more lights than steps");
    }
  }
  for (const [game, score, title] of [
    ["simon", "[data-part=level]", "#choose-mode"], ["rgb", "#rgb-score", "#rgb-set"],
  ]) {
    const view = find(`#${game}`)?.dataset.view, last = inPlay[game];
    const hasEnded = view === "result" && find(`#${game}-go-on`).hidden;
    delete inPlay[game];
    if (view === "playing") {
      const name = find(title).textContent, counts = !/^(Replay|Practice):/.test(name);
      if (counts) inPlay[game] = { name, score: numberIn(score), address: location.hash };
      // A tile on the other screen can put the daily in the place of a game in play.
      if (last && last.name !== name) referee.left.push([game, last.score]);
    } else if (hasEnded && last?.address === location.hash) {
      referee.ended.push([game, numberIn(`#${game}-final`)]);
    } else if (last) referee.left.push([game, last.score]);
  }
  const lit = document.querySelectorAll("[data-pad][class*=-lit]").length;
  if (lit > 1) referee.fouls.push("two lights at once");
  const stops = [...document.querySelectorAll("[data-part=stop]")];
  if (lit && (!stops.some((stop) => stop.offsetWidth) || find("[data-pad]:enabled"))) {
    referee.fouls.push("a light outside a playback");
  }
}).observe(document, { subtree: true, childList: true, attributeOldValue: true });

// These would open the system's own windows, or erase the evidence.
navigator.share = navigator.clipboard.writeText = async () => {};
addEventListener("DOMContentLoaded", () => {
  for (const part of ["#backup", "#rgb-filter", "[target=_blank]"]) find(part).inert = true;
});
"""
# The middle of each control in view. Space may have scrolled to a stretch of text with none.
CONTROLS = """
const frame = document.querySelector("dialog[open]") ?? document;
const drawn = [...frame.querySelectorAll("button, a, input")].filter((c) => c.offsetWidth);
const inView = () => drawn.flatMap((control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2].map(Math.round);
  return middle[1] > 0 && middle[1] < innerHeight ? [middle] : [];
});
if (!inView().length) drawn[0].scrollIntoView({ block: "center", behavior: "instant" });
return inView();
"""


class Monkey:
    """Each method is a kind of mischief, and returns how many actions it took."""

    def __init__(self, page):
        self.page = page
        self.simon = Simon(page, before=REFEREE)
        self.rgb = Rgb(page, route=None)
        self.rng = Random(1978)

    def click(self):
        mouse = ActionBuilder(self.page.driver, duration=0)
        for place in self.rng.choices(self.page.js(CONTROLS), k=BURST):
            mouse.pointer_action.move_to_location(*place).click()
        mouse.perform()
        return BURST

    def type(self):
        self.page.press(*self.rng.choices(KEYBOARD, k=BURST))
        return BURST

    def travel(self):
        self.page.js("location.hash = arguments[0]", self.rng.choice([FAST, *ROUTES]))
        return 1

    def look_away(self):
        self.page.hide()
        self.page.show()
        return 1

    def interrupt_simon(self):
        """Win a round, and be back at its mischief in the middle of the next playback."""
        self.start_afresh("simon")
        self.simon.start()
        self.simon.wait_for_turn()
        seen = len(self.simon.sensed("lights"))
        self.simon.win_rounds(1)
        self.page.wait_for(f"senses.lights.length > {seen}")
        return 2

    def score_in_rgb(self):
        self.start_afresh("rgb")
        if self.page.find("#rgb-leave").is_displayed():
            self.rgb.leave()
        self.page.click("[name=notation][value=rgb]")
        self.rgb.start(self.rng.choice(["easy", "medium", "hard", "impossible"]))
        self.rgb.win_rounds(1)
        return 2

    def start_afresh(self, game):
        """Set aside any game in play, and leave the link that it may have come from."""
        plain = "#/simon?mode=standard&speed=300" if game == "simon" else "#/rgb"
        for route, link in [("scores", "#/scores"), (game, plain)]:
            self.page.js("location.hash = arguments[0]", link)
            self.page.find(f"html[data-route={route}]")
        self.page.press(Keys.ESCAPE)  # The next click is then no second half of a double one.
        if self.page.find("#give-up").is_displayed():  # The monkey has switched shortcuts off.
            self.page.find("#give-up").send_keys(Keys.SPACE)


@pytest.mark.slow
def test_after_2000_random_actions_nothing_is_stuck_or_lost(page):
    monkey = Monkey(page)
    weights = {
        monkey.click: 30,
        monkey.type: 60,
        monkey.travel: 15,
        monkey.look_away: 3,
        monkey.interrupt_simon: 4,
        monkey.score_in_rgb: 4,
    }
    done = 0
    while done < ACTIONS:
        done += monkey.rng.choices([*weights], weights.values())[0]()

    monkey.start_afresh("rgb")
    monkey.start_afresh("simon")
    assert page.find_all("[data-pad][class*=-lit]") == []
    monkey.simon.start()
    monkey.simon.win_rounds(2)
    assert len(monkey.simon.fail()) == 3

    referee = page.js("return referee")
    assert referee["fouls"] == []
    # Each game that ended is stored once, and any other is one that was set aside.
    stored = games(page, "kind", "score")
    ended, left = (Counter(map(tuple, referee[how])) for how in ("ended", "left"))
    assert ended <= Counter(stored) <= ended + left
    assert {game for game, score in stored[:-1] if score} == {"simon", "rgb"}
