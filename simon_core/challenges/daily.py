"""The daily challenge: the same game for everyone on the same local date."""

from datetime import date

from simon_core.simon.modes import SPEED

DAILY_SETUPS: dict[str, dict[str, object]] = {
    "simon": {"mode": "standard", "speed": SPEED},
    "rgb": {"mode": "ten"},
}


def daily_seed(day: date) -> str:
    return f"daily-{day.isoformat()}"
