"""A page that one test leaves running and the next takes over, since starting Python is slow.

It is reset only from outside, by what a player or another tab could do to it.
"""

import json
import re
from uuid import uuid4

from tests.browser.page import Page
from tests.browser.players import STORED

HASTE = 4  # How many times as fast as real time a shared page's clock runs.

# The page stops its games, leaves their challenges, hears that another tab has erased and stored,
# and follows the route.
RESET = """
const [route, ...writes] = arguments;
const follow = (hash) => hash === location.hash || new Promise((resolve) => {
  addEventListener("hashchange", resolve, { once: true });
  location.replace(hash);
});
return (async () => {
  window.undoTest();
  for (const menu of document.querySelectorAll("#scores select")) {
    if (menu.selectedIndex < 1) continue;
    menu.selectedIndex = 0;
    menu.dispatchEvent(new Event("change", { bubbles: true }));
  }
  await follow("#/scores");  // It closes any dialog.
  for (const [screen, stop] of [["#/rgb", "#give-up"], ["#/simon", "[data-part=stop]"]]) {
    await follow(screen);  // It brings back any game or challenge that was waiting there.
    document.querySelector(stop).click();
    await follow(screen);
  }
  if (!route.startsWith("#/scores")) await follow("#/scores");
  localStorage.clear();
  for (const texts of writes) {
    for (const [key, text] of Object.entries(texts)) localStorage.setItem(key, text);
    dispatchEvent(new StorageEvent("storage"));
  }
  document.querySelectorAll("#notices button").forEach((button) => button.click());
  await follow(route);
  document.activeElement.blur();
  getSelection().removeAllRanges();
})();
"""
# Runs a test's script so that `undoTest` takes back its listeners, observers and replacements.
UNDOABLE = """
const objects = [window, navigator, navigator.clipboard, performance, URL, %s];
const originals = objects.map((object) => [object, Object.getOwnPropertyDescriptors(object)]);
const listening = new AbortController(), observers = [];
const addEventListener = (type, listener, capture) =>
  window.addEventListener(type, listener, { capture, signal: listening.signal });
class MutationObserver extends window.MutationObserver {
  constructor(action) { super(action); observers.push(this); }
}
window.undoTest = () => {
  "use strict";  // What cannot be undone is an error.
  listening.abort();
  observers.forEach((observer) => observer.disconnect());
  for (const [object, was] of originals) {
    for (const key of Object.keys(Object.getOwnPropertyDescriptors(object))) {
      if (!Object.hasOwn(was, key)) delete object[key];
    }
    for (const [key, original] of Object.entries(was)) {
      const now = Object.getOwnPropertyDescriptor(object, key);
      const isSame = now && now.value === original.value && now.get === original.get;
      if (!isSame && original.configurable) Object.defineProperty(object, key, original);
    }
  }
};
{
%s
}
"""


class SharedPage(Page):
    """The `page` of a test that is marked `shared`. Only `reload` starts Python again."""

    speed = HASTE
    _before = None

    def _leave_last_page(self):
        if not self._is_running():
            super()._leave_last_page()

    def _is_running(self):
        return self.js("return 'undoTest' in window")

    def open(self, route="", *, storage=None, before=""):
        """As `Page.open`, once in a test, but `before` runs on a page that is already ready."""
        assert self._before is None, "A test that opens the site twice must be marked `fresh`."
        self._before = before
        if self._is_running():
            self._cleaned.add(self.host.origin)
            erased = {STORED + "erased": json.dumps(uuid4().hex)}
            self.js(RESET, route or "#/simon", erased, self._texts(storage))
        else:
            super().open(route, storage=storage)
        return self._prepare()

    def reload(self):
        super().reload()
        return self._prepare()

    def _prepare(self):
        self.set_clock(self.speed, skip=2000)  # The last test's presses make no slip of this one's.
        prototypes = {*re.findall(r"\b[A-Z]\w+\.prototype", self._before)}
        script = UNDOABLE % (", ".join(prototypes), self._before)
        # Firefox's driver has globals of its own, and the script must have the page's.
        self.js("window.Function(arguments[0])()", script)
        return self
