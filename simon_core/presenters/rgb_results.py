"""What an RGB game leaves behind: its progress for the records, and what its score is worth."""

from typing import Any, NamedTuple

from simon_core.presenters.session import Attempt, Progress
from simon_core.rgb import game
from simon_core.rgb.controller import AnyState
from simon_core.rgb.difficulties import DIFFICULTIES
from simon_core.rgb.modes import MODES
from simon_core.scores.formats import GAMES, HIGH_SCORES
from simon_core.scores.high_scores import best_ten, score_to_enter
from simon_core.scores.records import Records
from simon_core.scores.shelf import Shelf

RUNGS = tuple(range(max(len(mode.ladder) for mode in MODES.values() if mode.adapts)))


class Standing(NamedTuple):
    place: int | None  # Among the high scores. A mode with only a best has 1 for a new best.
    goal: int  # The least score that is a high score, or else the mode's best.


def progress(state: AnyState, attempt: Attempt) -> Progress:
    details: dict[str, Any] = {"rounds": len(state.marks)} if state.mode.rounds else {}
    if isinstance(state, game.State):
        if "rung" in attempt.setup:
            details["rung"] = state.rung
        if pair := state.closest:
            details["closest"] = {
                "difficulty": state.mode.name,
                "distance": round(pair.distance, 2),
                "answer": list(pair.answer),
                "decoy": list(pair.decoy),
            }
    has_won = state.score > 0
    return Progress(state.mode.name, state.score, state.moves, has_won, state.mode.ranked, details)


def last_rung(shelf: Shelf, kind: str) -> int:
    """Where the last game of a mode that adapts came to its end."""
    games = (row for row in reversed(shelf.read(GAMES)) if row["variant"] == kind)
    return next((row["rung"] for row in games if row.get("rung") in RUNGS), 0)


def worth(shelf: Shelf, state: AnyState, attempt: Attempt) -> Standing | None:
    """None for a game that is not ranked."""
    if not (attempt.ranked and state.mode.ranked):
        return None
    if state.mode.name in DIFFICULTIES:
        scores = shelf.read(HIGH_SCORES)
        ids = [score.get("id") for score in best_ten(scores, state.mode.name)]
        place = ids.index(attempt.id) + 1 if attempt.id in ids else None
        return Standing(place, score_to_enter(scores, state.mode.name))
    if best := Records("rgb", shelf).best(state.mode.name):
        return Standing(1 if best.get("id") == attempt.id else None, best["score"])
    return Standing(None, 0)
