"""What a full history adds to the ready time.

Repeat visits in one profile take turns between empty storage and a full one: the most games,
results and misses that are kept, 200 high scores, every best, and a year of both dailies.

From one visit to the next, the machine's speed changes by far more than the few percent in
question. So each ready time is divided by the time of that visit's first look at storage, up to
which both kinds do the same work. A run compares the medians of six visits with each.
"""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from statistics import median
from typing import Any

from simon_core.challenges.daily import DAILY_SETUPS
from simon_core.scores import formats
from simon_core.scores.table import Table, stamp

from bench.report import FEW, Row
from bench.tab import ROOT, Site, Tab, new_profile
from simon_core.simon.modes import SPEEDS

PAIRS = 6
DIFFICULTIES = ("easy", "medium", "hard", "impossible")
VARIANTS = (
    *(f"{mode}/{speed}" for mode in ("standard", "quick", "reverse", "by-ear") for speed in SPEEDS),
    *(f"1978/{skill}" for skill in (8, 14, 20, 31)),
)
NOTE_FIRST_LOOK = """
const { get } = Object.getOwnPropertyDescriptor(window, "localStorage");
Object.defineProperty(window, "localStorage", {
  get: () => ((probe.firstLook ??= performance.now()), get.call(window)),
});
"""


def measure(site: Site, runs: int) -> Iterator[Row]:
    stores = {"empty": {}, "full": full_history()}
    with new_profile() as tab:
        tab.warm_up(site)
        # The page opens on Simon. The other two screens have the history to draw.
        for route, must in [("simon", 1.05), ("rgb", None), ("scores", None)]:
            ratios = [
                _ratio(site, tab, route, stores) for _ in range(runs if must else min(runs, FEW))
            ]
            yield Row(f"ready at #/{route}, full history against empty", ratios, "×", 2, must)


def _ratio(site: Site, tab: Tab, route: str, stores: dict[str, dict[str, str]]) -> float:
    ready: dict[str, list[float]] = {name: [] for name in stores}
    for pair in range(PAIRS):
        for name in sorted(stores, reverse=pair % 2 == 1):
            tab.store(site, stores[name])
            visit = tab.visit(site, f"{site.game}#/{route}", before=NOTE_FIRST_LOOK)
            ready[name].append(visit.ready / tab.js("return probe.firstLook"))
    return median(ready["full"]) / median(ready["empty"])


def full_history() -> dict[str, str]:
    """Storage, by key."""
    today = datetime.now(UTC)

    def date(age: int) -> str:
        return stamp(today - timedelta(hours=8 * age))

    games = [
        {"game": game, "variant": variants[n // 2 % len(variants)], "score": n % 23}
        | {"ranked": True, "date": date(2 * formats.MAX_GAMES - n)}
        | {"id": f"id{n:06}", "seed": f"sd{n:06}"}
        for n in range(2 * formats.MAX_GAMES)
        for game, variants in [("simon", VARIANTS) if n % 2 else ("rgb", DIFFICULTIES)]
    ]
    high_scores = [
        {"initials": "ABC", "rounds": 1 + n // 4, "difficulty": DIFFICULTIES[n % 4]}
        | {"date": date(200 - n), "id": f"hs{n:06}"}
        for n in range(200)
    ]
    bests = [{"variant": variant, "score": 22, "date": date(1)} for variant in VARIANTS]
    closest = [
        {"difficulty": difficulty, "distance": 2.5, "answer": [9, 99, 199], "decoy": [9, 105, 199]}
        for difficulty in DIFFICULTIES
    ]
    dailies = [
        {"game": game, "day": date(3 * age)[:10], "score": 7, "squares": "+++++++-"}
        | {"variant": setup.variant, "id": f"{game[0]}d{age:06}"}
        for age in range(365, 0, -1)
        for game, setup in DAILY_SETUPS.items()
    ]
    misses = [
        {"id": f"id{n:06}/0", "answer": [4 * n, 99, 199], "picked": [4 * n, 140, 180]}
        | {"date": date(formats.MAX_MISSES - n)}
        for n in range(formats.MAX_MISSES)
    ]
    results = {
        game: [
            _result(game, age, date(3 * age), is_daily=is_daily)
            for age in range(formats.MAX_RESULTS, 0, -1)
            for is_daily in (True, False)
        ]
        for game in formats.GAME_NAMES
    }
    tables: list[tuple[Table[Any], Sequence[object]]] = [
        (formats.GAMES, games),
        (formats.HIGH_SCORES, high_scores),
        (formats.BESTS["simon"], bests),
        (formats.CLOSEST, closest),
        (formats.DAILIES, dailies),
        (formats.MISSES, misses),
        *((formats.RESULTS[game], entries) for game, entries in results.items()),
    ]
    for table, entries in tables:
        assert all(map(table.read, entries)), f"The format of {table.name} has changed."
    prefix = re.findall(r'data-storage="(.+?)"', (ROOT / "index.html").read_text("utf-8"))[0]
    return {prefix + table.name: json.dumps(entries) for table, entries in tables}


def _result(game: str, age: int, date: str, *, is_daily: bool) -> formats.Saved:
    """A finished game of a usual length. Only its size matters, since nothing opens it."""
    setup, day = DAILY_SETUPS[game], date[:10]
    return formats.Saved(
        version=formats.SAVED_VERSION,
        id=f"{game[0]}{'d' if is_daily else 'r'}{age:06}",
        setup=dict(setup.parameters),
        seed=f"daily-{day}" if is_daily else f"sr{age:06}",
        moves=["yellow"] * 7 if game == "simon" else [*"0123450", "1", "next"],
        link="",
        ending="stopped",
        step=0,
        day=day if is_daily else None,
        variant=setup.variant,
        score=7,
        ranked=True,
        date=date,
        details={},
        squares="+++++++-",
    )
