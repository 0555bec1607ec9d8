"""What the coach makes of the player's stored misses."""

from simon_core.presenters.services import Services
from simon_core.rgb.coach import Lean, find_lean
from simon_core.scores.formats import MISSES
from simon_core.scores.records import counted


def lean(services: Services) -> Lean | None:
    rows = counted(services.shelf, MISSES)[MISSES.name]
    misses = [(tuple(row["answer"]), tuple(row["picked"])) for row in rows]
    return find_lean(misses, services.preferences.current.vision)
