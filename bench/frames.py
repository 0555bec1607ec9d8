"""The longest frame after each kind of press, with the CPU slowed four times.

One visit makes every press once, with real mouse events, so each figure includes whatever the page
does for the first time. A press is watched until its outcome is on the page, and for a second more.
Visits take turns between a full history and none.

A frame's length is the duration of its Long Animation Frames entry. That API reports no frame under
50 ms, and now and then misses a longer one. So a press with no entry gets the longest gap between
two animation frames instead. That is coarser, and never less than the screen's own 17 ms.
"""

from collections.abc import Iterator, Mapping
from statistics import median

from bench.history import full_history
from bench.report import Row, ratios
from bench.tab import Site, Tab, new_profile

SLOWDOWN = 4
ENDINGS = ("Simon's end", "RGB's end")

# Each press has a name, a target and an outcome. The last two are JavaScript, on bench/probe.js.
PRESSES = [
    ("Start", "probe.shown('#start')", "probe.shown('[data-part=stop]')"),
    ("a pad that wins a round", "probe.pad(true)", "probe.says('[data-part=level]', '1')"),
    ("Simon's end", "probe.pad(false)", "probe.says('[data-part=status]', 'FAIL!')"),
    ("opening RGB", "probe.link('#/rgb')", "probe.shown('[data-difficulty=hard]')"),
    ("starting RGB", "probe.shown('[data-difficulty=hard]')", "probe.swatch(true)"),
    ("a pick", "probe.swatch(true)", "probe.says('#rgb-score', '1') && probe.swatch(true)"),
    ("RGB's end", "probe.swatch(false)", "probe.shown('#rgb-result')"),
    ("opening Scores", "probe.link('#/scores')", "probe.shown('#rgb-records')"),
]


def measure(site: Site, runs: int) -> Iterator[Row]:
    stores = {"no history": {}, "full history": full_history()}
    visits: dict[str, list[dict[str, float]]] = {name: [] for name in stores}
    with new_profile() as tab:
        tab.warm_up(site)
        for run in range(runs):
            for name in sorted(stores, reverse=run % 2 == 1):
                visits[name].append(longest_frames(site, tab, stores[name]))

    def frames(press: str, history: str) -> list[float]:
        return [visit[press] for visit in visits[history]]

    for press, _, _ in PRESSES:
        for history in stores:
            yield Row(f"longest frame: {press}, {history}", frames(press, history), "ms")
    endings = [ratios(frames(end, "full history"), frames(end, "no history")) for end in ENDINGS]
    worse = max(endings, key=median)
    yield Row("an ending's longest frame, full history against none", worse, "×", 2, 2.0)


def longest_frames(site: Site, tab: Tab, storage: Mapping[str, str]) -> dict[str, float]:
    """One visit's milliseconds, by the name of each press."""
    tab.store(site, storage)
    tab.visit(site, site.game)
    tab.cdp("Emulation.setCPUThrottlingRate", rate=SLOWDOWN)
    tab.linger()
    tab.js("probe.watchSimon()")
    longest = {}
    for name, target, outcome in PRESSES:
        place = tab.js(f"return probe.placeOf(() => {target})")
        tab.js(f"probe.watchFrames(() => {outcome})")
        tab.press(place)
        longest[name] = tab.js("return probe.longestFrame")
    tab.cdp("Emulation.setCPUThrottlingRate", rate=1)
    return longest
