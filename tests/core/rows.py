"""Records to store, and a tab's log to keep them in."""

from datetime import UTC, datetime

from simon_core.records.game import Game, write_colors
from simon_core.records.log import Log
from simon_core.records.storage import Storage
from simon_core.records.times import moment, stamp
from tests.core.fakes import FakeStore

NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)


class Tab:
    """One tab's log, and the faults that it warns of."""

    def __init__(self, store=None):
        self.warnings = []
        self.log = Log(Storage(store or FakeStore(), self._warn))

    def _warn(self, fault, holds):
        (self.warnings.append if holds else self.warnings.remove)(fault)


def at(minute):
    """So many minutes after NOON, in milliseconds."""
    return moment(NOON) + minute * 60_000


def high_score(rounds, minute=0, **fields):
    row = {"initials": "", "rounds": rounds, "difficulty": "easy", "date": stamp(at(minute))}
    return row | fields


def game(score, minute=0, **fields):
    """A finished game of Simon's Standard, unless the fields say otherwise."""
    played = Game(f"g{minute}", "simon", "standard/500", at(minute), score, ending="mistake")
    return played._replace(**fields)


def too_blue(count):
    """A game with so many misses, all with too much blue."""
    misses = write_colors([((9, 9, 9), (9, 9, 99))] * count)
    return game(0, -1, id="too-blue", kind="rgb", variant="learn", misses=misses)
