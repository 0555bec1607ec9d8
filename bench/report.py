"""The table's rows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

FEW = 3  # Runs for the figures that have no target.
LAYOUT = "{:<62}{:>12}  {:<20}{:>11}{:>10}  {}"
HEADING = LAYOUT.format("figure", "median", "spread", "must reach", "aim", "").rstrip()


@dataclass(frozen=True)
class Row:
    """One figure, with a value from each run. The median is judged."""

    figure: str
    values: Sequence[float]
    unit: str = ""
    digits: int = 0
    must: float | None = None
    aim: float | None = None
    is_floor: bool = False  # The figure must be at least `must`. Otherwise, lower is better.

    @property
    def missed(self) -> bool:
        if self.must is None:
            return False
        return median(self.values) < self.must if self.is_floor else median(self.values) > self.must

    @property
    def verdict(self) -> str:
        if self.missed:
            return "MISSED"
        if self.aim is not None and median(self.values) <= self.aim:
            return "aim met"
        return "" if self.must is None else "ok"

    def __str__(self) -> str:
        middle, must, aim = (
            "" if value is None else f"{value:,.{self.digits}f} {self.unit}".strip()
            for value in (median(self.values), self.must, self.aim)
        )
        spread = f"{min(self.values):,.{self.digits}f} to {max(self.values):,.{self.digits}f}"
        return LAYOUT.format(self.figure, middle, spread, must, aim, self.verdict).rstrip()


def p95(values: Sequence[float]) -> float:
    """By nearest rank, so it is always a value that was measured."""
    return sorted(values)[math.ceil(0.95 * len(values)) - 1]


def ratios(these: Sequence[float], those: Sequence[float]) -> list[float]:
    """Run by run, so that a change in the machine's speed cancels out."""
    return [this / that for this, that in zip(these, those, strict=True)]
