"""Prints the benchmark table, and exits with 1 if a figure misses what it must reach.

Every figure comes from headless Chromium on dist/, served with gzip from a sub-path on loopback,
as GitHub Pages would serve it. The page is driven through its public names alone.
"""

import argparse
import os
import platform
import sys
from collections.abc import Callable, Iterator
from contextlib import closing

from bench import dealing, frames, history, memory, stages, startup, timing
from bench.report import HEADING, Row
from bench.tab import Site, new_profile
from tools.browsers import MissingBrowserError

SECTIONS: dict[str, Callable[[Site, int], Iterator[Row]]] = {
    "startup": startup.against_stock,
    "language": startup.in_another_language,
    "stages": stages.measure,
    "early": startup.early_start,
    "slow": startup.slow_conditions,
    "history": history.measure,
    "frames": frames.measure,
    "timing": timing.measure,
    "memory": memory.measure,
    "dealing": dealing.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--runs", type=int, default=5, help="runs for each figure (default: 5)")
    options = parser.parse_args()
    if unknown := [name for name in options.sections if name not in SECTIONS]:
        parser.error(f"no section is called {unknown[0]!r}; choose from {', '.join(SECTIONS)}")
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    missed = []
    with closing(Site()) as site:
        with new_profile() as tab:
            version = tab.driver.capabilities["browserVersion"]
        print(f"Chromium {version}, {platform.system()}, {os.cpu_count()} cores.", end=" ")
        print(f"Medians, with the lowest and highest run.\n\n{HEADING}", flush=True)
        for name in options.sections or SECTIONS:
            for row in SECTIONS[name](site, options.runs):
                print(row, flush=True)
                if row.missed:
                    missed.append(row.figure)
    if missed:
        sys.exit(f"\nMissed: {'; '.join(missed)}")


if __name__ == "__main__":
    try:
        main()
    except (MissingBrowserError, FileNotFoundError) as error:
        sys.exit(str(error))
