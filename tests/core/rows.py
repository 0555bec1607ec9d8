"""Rows for the stored tables, and a shelf to put them on."""

from datetime import UTC, datetime, timedelta
from operator import call

from simon_core.scores.shelf import Shelf
from simon_core.scores.table import stamp
from tests.core.fakes import FakeStore

NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)


class Tab:
    """One tab's shelf, and the warnings that it shows."""

    def __init__(self, store=None):
        self.warnings = []
        self.shelf = Shelf(store or FakeStore(), self.warnings.append, self.warnings.remove, call)


def at(minute):
    return stamp(NOON + timedelta(minutes=minute))


def high_score(rounds, minute=0, **fields):
    return {"initials": "", "rounds": rounds, "difficulty": "easy", "date": at(minute), **fields}


def game(score, minute=0, **fields):
    played = {"game": "simon", "variant": "standard/500", "score": score, "ranked": True}
    return {**played, "date": at(minute), **fields}


def without(rows, *fields):
    return [{name: row[name] for name in row if name not in fields} for row in rows]


def too_blue(count):
    miss = {"answer": [9, 9, 9], "picked": [9, 9, 99], "date": at(-1)}
    return [{"id": f"old/{number}", **miss} for number in range(count)]
