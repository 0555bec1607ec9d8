"""The daily challenge: the same game for everyone on the same local date."""

from datetime import date

from simon_core.simon.modes import Setup

DAILY_SETUP = Setup("standard")
DAILY_DIFFICULTY = "medium"


def daily_seed(day: date) -> str:
    return f"daily-{day.isoformat()}"
