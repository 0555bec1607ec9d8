"""How exact the lights are, and how soon a press sounds.

A script plays Standard up to the sequence of 31, with the page's timers cut short. That sequence
then plays in real time. An edge is a pad's lit class coming or going, and its error is its distance
from the ideal schedule that begins at the first edge. Drift is how far the errors of the last ten
edges lie from those of the first ten, by their medians.

The sequence is then repeated with real mouse events. A press is timed from the event's own time
stamp, which the browser sets before the page hears of it, to the oscillator's `start`.
"""

from collections.abc import Iterator
from statistics import median

from bench.report import Row, p95
from bench.tab import Site, Tab, new_profile
from simon_core.simon import SPEED

STEPS = 31
MOST_GAMES = 3  # Each takes half a minute.


def measure(site: Site, runs: int) -> Iterator[Row]:
    with new_profile() as tab:
        games = [_play(site, tab) for _ in range(min(runs, MOST_GAMES))]
    edges = [p95([abs(error) for error in errors]) for errors, _ in games]
    drifts = [abs(median(errors[-10:]) - median(errors[:10])) for errors, _ in games]
    presses = [p95(latencies) for _, latencies in games]
    yield Row(f"error of a light's edge over {STEPS} steps, p95", edges, "ms", 1, must=8, aim=3)
    yield Row(f"drift over {STEPS} steps", drifts, "ms", 1, must=3)
    yield Row("press to the oscillator's start, p95", presses, "ms", 1, must=5, aim=2)


def _play(site: Site, tab: Tab) -> tuple[list[float], list[float]]:
    """One game's edge errors and press latencies, in milliseconds."""
    tab.visit(site, site.game, before="probe.allowHurry();")
    tab.linger()
    tab.js("probe.watchSimon(); probe.hurrying = true")
    tab.click("#start")
    edges = tab.js("return probe.playSimon(arguments[0])", STEPS)
    ideal = [step * (SPEED + SPEED / 5) + lit for step in range(STEPS) for lit in (0, SPEED)]
    errors = [e["time"] - edges[0]["time"] - due for e, due in zip(edges, ideal, strict=True)]

    for edge in edges[::2]:
        pad = f"[data-pad={edge['color']}]"
        tab.press(tab.js("return probe.placeOf(() => probe.shown(arguments[0]))", pad))
    latencies = tab.js("return probe.latencies")
    assert len(latencies) == STEPS, f"{len(latencies)} of {STEPS} presses sounded."
    return errors, latencies
