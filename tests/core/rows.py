"""Records to store, and a tab's log to keep them in."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

from simon_core.records.game import DAILY, DAILY_SETUPS, Game, daily_seed, write_colors
from simon_core.records.log import Log
from simon_core.records.storage import Storage
from simon_core.records.times import moment, stamp
from tests.core.fakes import FakeStore

NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)
A_DAY = 24 * 60  # In minutes.


class Tab:
    """One tab's log, and the faults that it warns of."""

    def __init__(self, store=None):
        self.warnings = []
        self.log = Log(Storage(store or FakeStore(), self._warn))

    def _warn(self, fault, holds):
        (self.warnings.append if holds else self.warnings.remove)(fault)


def at(minute):
    """So many minutes after NOON, in milliseconds."""
    return moment(NOON.isoformat()) + minute * 60_000


def high_score(rounds, minute=0, **fields):
    row = {"initials": "", "rounds": rounds, "difficulty": "easy", "date": stamp(at(minute))}
    return row | fields


def game(score, minute=0, **fields):
    """A finished game of Simon's Standard, unless the fields say otherwise."""
    played = Game(f"g{minute}", "simon", "standard/500", at(minute), score, ending="mistake")
    return played._replace(**fields)


def rgb_game(variant, score, minute=0, **fields):
    return game(score, minute, kind="rgb", variant=variant, id=f"{variant}{minute}", **fields)


def daily(score, age, kind="simon", **fields):
    """The daily of so many dates ago."""
    seed, variant = daily_seed(NOON.date() - timedelta(age)), DAILY_SETUPS[kind].variant
    played = game(score, -age * A_DAY, kind=kind, variant=variant, seed=seed, origin=DAILY)
    return played._replace(id=f"{kind}{age}", **fields)


def too_blue(count):
    """A game with so many misses, all with too much blue."""
    misses = write_colors([((9, 9, 9), (9, 9, 99))] * count)
    return game(0, -1, id="too-blue", kind="rgb", variant="learn", misses=misses)


def pinned(name):
    """The bytes of a JSON file that lies beside the tests."""
    return Path(__file__).with_name(f"{name}.json").read_bytes()


def pinned_store(name):
    texts = json.loads(pinned(name))
    return {key.removeprefix("simon-says:v1:"): text for key, text in texts.items()}


def file(members):
    """An export with these members."""
    return json.dumps({"format": "simon-says-records", "version": 2, **members}).encode()
