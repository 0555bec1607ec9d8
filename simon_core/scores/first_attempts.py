"""Which stored game was the player's first attempt at a seed. Every verdict rests on that one."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from simon_core.scores.checks import is_day
from simon_core.scores.formats import Daily, Game

Row = Mapping[str, Any]
_PREFIX = "daily-"
# The first release's dailies name no variant. Its RGB daily settles no link.
_UNNAMED = {"simon": "standard/500"}


def daily_seed(day: date | str) -> str:
    return f"{_PREFIX}{day}"


def day_of(seed: str) -> date | None:
    """The date whose daily challenge has this seed, if any."""
    day = seed.removeprefix(_PREFIX)
    return date.fromisoformat(day) if day != seed and is_day(day) else None


def seeds_played(games: list[Game], dailies: list[Daily]) -> dict[tuple[Any, ...], Row]:
    """The first attempts among these rows, by game, variant and seed.

    One made here outranks an imported one. An import drops the seed of a game whose seed was
    played already, so an imported game that has its seed came before any imported daily.
    """
    daily_rows: list[Row] = [
        {"variant": _UNNAMED.get(row["game"]), **row, "seed": daily_seed(row["day"])}
        for row in dailies
    ]
    game_rows: list[Row] = [row for row in games if "seed" in row]
    rows = [row for row in daily_rows + game_rows if not row.get("imported")]
    rows += [row for row in game_rows + daily_rows if row.get("imported")]
    return {(row["game"], row["variant"], row["seed"]): row for row in reversed(rows)}
