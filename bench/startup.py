"""How long the page takes to start.

"Ready" is when `<html data-state>` says so, counted from the start of navigation. A first visit
is made in a new profile, and a repeat visit is that profile's second. "Stock" is a page on the
unmodified PyScript and Pyodide that only imports asyncio, dataclasses, enum, json and random.
"""

from collections.abc import Iterator

from bench.report import FEW, Row, ratios
from bench.tab import Site, Visit, new_profile
from simon_core.simon import SPEED

LEAD_IN = SPEED * 3
MOST_MEGABYTES = 4.95


def against_stock(site: Site, runs: int) -> Iterator[Row]:
    """The game and stock take turns, and each ratio is of two neighboring runs."""
    visits: dict[str, list[list[Visit]]] = {site.game: [], site.stock: []}
    for run in range(runs):
        for url in sorted(visits, reverse=run % 2 == 1):
            visits[url].append(_visit_twice(site, url))

    targets = [
        ("first visit", 0.50, 0.25, MOST_MEGABYTES, 4.75),
        ("repeat visit", 0.40, 0.20, 0, None),
    ]
    for index, (name, must, aim, must_send, aim_to_send) in enumerate(targets):
        game, stock = ([pair[index] for pair in visits[url]] for url in (site.game, site.stock))
        ready, stock_ready = [v.ready for v in game], [v.ready for v in stock]
        yield Row(f"ready, {name}", ready, "ms")
        yield Row(f"ready, {name}, stock", stock_ready, "ms")
        yield Row(f"ready, {name}, against stock", ratios(ready, stock_ready), "×", 2, must, aim)
        yield Row(f"first paint, {name}", [v.first_paint for v in game], "ms")
        sent, stock_sent = ([v.transferred / 1e6 for v in each] for each in (game, stock))
        yield Row(f"transferred before ready, {name}", sent, "MB", 2, must_send, aim_to_send)
        yield Row(f"transferred before ready, {name}, stock", stock_sent, "MB", 2)


def in_another_language(site: Site, runs: int) -> Iterator[Row]:
    """English and French take turns, each as the browser's own language."""
    visits: dict[str, list[list[Visit]]] = {"en": [], "fr": []}
    for run in range(runs):
        for code in sorted(visits, reverse=run % 2 == 1):
            speak = f"Object.defineProperty(navigator, 'languages', {{ value: ['{code}'] }});"
            visits[code].append(_visit_twice(site, site.game, before=speak))

    for index, name in enumerate(["first visit", "repeat visit"]):
        english, french = ([pair[index] for pair in pairs] for pairs in visits.values())
        ready, english_ready = [v.ready for v in french], [v.ready for v in english]
        yield Row(f"ready, {name}, English", english_ready, "ms")
        yield Row(f"ready, {name}, French", ready, "ms")
        yield Row(f"ready, {name}, French against English", ratios(ready, english_ready), "×", 2)
        yield Row(f"first paint, {name}, French", [v.first_paint for v in french], "ms")
    sent = [first.transferred / 1e6 for first, _ in visits["fr"]]
    yield Row("transferred before ready, first visit, French", sent, "MB", 2, MOST_MEGABYTES)


def early_start(site: Site, runs: int) -> Iterator[Row]:
    """A script clicks Start in the first frame that draws it, sooner than any player could."""
    first: list[float] = []
    repeat: list[float] = []
    for _ in range(runs):
        with new_profile() as tab:
            for waits in (first, repeat):
                tab.visit(site, site.game, before="probe.pressStartEarly();")
                waits.append(tab.js("return probe.firstFlash"))
                tab.linger()
    limit = 1.05 * LEAD_IN
    yield Row("early Start to the first flash, first visit", first, "ms", aim=limit)
    yield Row("early Start to the first flash, repeat visit", repeat, "ms", must=limit)


def slow_conditions(site: Site, runs: int) -> Iterator[Row]:
    """Chromium's own throttling of the network, and of the page's main thread."""
    on_slow_link = []
    for _ in range(min(runs, FEW)):
        with new_profile() as tab:
            tab.driver.set_network_conditions(latency=60, throughput=20_000_000 // 8)
            on_slow_link.append(tab.visit(site, site.game))
    name = "first visit, 20 Mbit/s and 60 ms"
    yield Row(f"ready, {name}", [visit.ready for visit in on_slow_link], "ms")
    yield Row(f"first paint, {name}", [visit.first_paint for visit in on_slow_link], "ms")

    pairs = [_visit_twice(site, site.game, slowdown=4) for _ in range(min(runs, FEW))]
    for index, name in enumerate(["first visit", "repeat visit"]):
        yield Row(f"ready, {name}, 4× slower CPU", [pair[index].ready for pair in pairs], "ms")


def _visit_twice(site: Site, url: str, slowdown: int = 1, before: str = "") -> list[Visit]:
    with new_profile() as tab:
        tab.cdp("Emulation.setCPUThrottlingRate", rate=slowdown)
        first = tab.visit(site, url, before=before)
        tab.linger()
        return [first, tab.visit(site, url, before=before)]
