"""What a full history adds to the ready time, and what games cost in storage.

Repeat visits in one profile take turns between empty storage and a full one: 10,000 games, with ten
years of both dailies among them, and 200 high scores.

From one visit to the next, the machine's speed changes by far more than the few percent in
question. So each ready time is divided by the time of Python's first look at storage, up to
which both kinds do the same work. A run compares the medians of six visits with each.
"""

import re
import time
from collections.abc import Iterator
from statistics import median

from bench.games import GAMES, full_store
from bench.report import FEW, Row
from bench.tab import ROOT, Site, Tab, new_profile

PAIRS = 6
ROOM = 5_000_000  # In characters: about what a browser gives a site.
ROUNDS = 20  # Of the game whose writes are counted.
NOTE_FIRST_LOOK = """
const { getItem } = Storage.prototype;
Storage.prototype.getItem = function (key) {
  if (key.endsWith(":erased")) probe.firstLook ??= performance.now();
  return getItem.call(this, key);
};
"""
COUNT_WRITES = """
probe.allowHurry();
probe.written = 0;
const { setItem } = Storage.prototype;
Storage.prototype.setItem = function (key, text) {
  probe.written += key.length + text.length;
  setItem.call(this, key, text);
};
"""


def measure(site: Site, runs: int) -> Iterator[Row]:
    stores = {"none": {}, "full": full_history()}
    with new_profile() as tab:
        tab.warm_up(site)
        # The page opens on Simon. The other two screens have the history to draw.
        for figure, route, must, aim in [
            ("ready on a repeat visit", "simon", 1.5, None),
            ("ready at #/rgb", "rgb", None, None),
            ("ready at #/scores", "scores", None, None),
        ]:
            ratios = [
                _ratio(site, tab, route, stores) for _ in range(runs if must else min(runs, FEW))
            ]
            yield Row(f"{figure}, full against none", ratios, "×", 2, must, aim)
        figure = "characters written to storage by one whole game, full history"
        yield Row(figure, [_written(site, tab, stores["full"])], must=100_000, aim=10_000)
    fit = ROOM * GAMES // sum(len(key + text) for key, text in stores["full"].items())
    yield Row("games that fit in 5 million characters", [fit], must=25_000, is_floor=True)


def full_history() -> dict[str, str]:
    """Storage, by key."""
    prefix = re.findall(r'data-storage="(.+?)"', (ROOT / "index.html").read_text("utf-8"))[0]
    return {prefix + key: text for key, text in full_store(int(time.time() * 1000)).items()}


def _ratio(site: Site, tab: Tab, route: str, stores: dict[str, dict[str, str]]) -> float:
    ready: dict[str, list[float]] = {name: [] for name in stores}
    for pair in range(PAIRS):
        for name in sorted(stores, reverse=pair % 2 == 1):
            tab.store(site, stores[name])
            visit = tab.visit(site, f"{site.game}#/{route}", before=NOTE_FIRST_LOOK)
            ready[name].append(visit.ready / tab.js("return probe.firstLook"))
    return median(ready["full"]) / median(ready["none"])


def _written(site: Site, tab: Tab, store: dict[str, str]) -> float:
    """By a game on Hard that earns a high score, and by the next visit, which files an old game."""
    tab.store(site, store)
    tab.visit(site, f"{site.game}#/rgb", before=COUNT_WRITES)
    tab.click("[data-difficulty=hard]")
    tab.js("return probe.playRgb(arguments[0])", ROUNDS)
    tab.js("probe.swatch(false).click(); return probe.until(() => probe.shown('#rgb-result'))")
    by_game = tab.js("return probe.written")
    tab.visit(site, f"{site.game}#/rgb", before=COUNT_WRITES)
    return float(by_game + tab.js("return probe.written"))
