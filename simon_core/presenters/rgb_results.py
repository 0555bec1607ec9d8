"""What an RGB game leaves behind: its progress for the records, and what its score is worth."""

from typing import Any

from simon_core.presenters.attempts import STOPPED, Attempt, Origin, Progress
from simon_core.presenters.rgb_views import Learner, Standing
from simon_core.rgb import game
from simon_core.rgb.controller import AnyState
from simon_core.rgb.game import NEXT, Turn
from simon_core.rgb.modes import MODES, Mode, mode_of
from simon_core.scores.formats import HIGH_SCORES
from simon_core.scores.high_scores import best_ten, score_to_enter
from simon_core.scores.records import Records
from simon_core.scores.shelf import Shelf

RUNGS = tuple(range(max(len(mode.ladder) for mode in MODES.values() if mode.adapts)))


def progress(state: AnyState, origin: Origin, notation: str) -> Progress:
    details: dict[str, Any] = {"rounds": len(state.turns)} if state.mode.rounds else {}
    if isinstance(state, game.State):
        if state.mode.adapts and origin is Origin.FRESH:
            details["rung"] = state.rung
        if pair := state.closest:
            details["closest"] = {
                "difficulty": state.mode.name,
                "distance": round(pair.distance, 2),
                "answer": list(pair.answer),
                "decoy": list(pair.decoy),
            }
    misses = [{"answer": list(answer), "picked": list(picked)} for answer, picked in state.misses]
    squares = "".join(_square(turn.points / state.mode.points) for turn in state.turns)
    return Progress(
        state.score, state.moves, _ending(state), 0, squares, notation, details, (*misses,)
    )


def review(state: AnyState) -> tuple[tuple[Turn, ...], int | None]:
    """A finished game's turns, and which of them ended it. A round that was given up is one."""
    turns = state.turns
    if _ending(state) == "finished":
        return turns, None
    if state.picked is None:
        turns = (*turns, Turn(state.answer, None, 0))
    return turns, len(turns) - 1


def last_rung(records: Records, mode: Mode) -> int:
    """Where the last game of a mode that adapts came to its end. An imported one comes second."""
    saved = [{**one["details"], "variant": one["variant"]} for one in records.saved()]
    rows = (
        row
        for row in (*saved, *records.history())
        if row["variant"] == mode.name and row.get("rung") in RUNGS
    )
    latest: Any = min(rows, key=lambda row: "imported" in row, default={"rung": 0})
    return int(latest["rung"])


def learner(records: Records) -> Learner:
    saved = [{**one["details"], "variant": one["variant"]} for one in records.saved()]
    played = {(row["variant"], row.get("rounds")) for row in (*saved, *records.history())}
    if ("intro", MODES["intro"].rounds) in played or any(mode == "learn" for mode, _ in played):
        return Learner.TAUGHT
    return Learner.UNTAUGHT if played else Learner.NEW


def standing(shelf: Shelf, attempt: Attempt) -> Standing | None:
    if not attempt.ranked:
        return None
    if mode_of(attempt.variant).high_scores:
        scores = shelf.read(HIGH_SCORES)
        ids = [score.get("id") for score in best_ten(scores, attempt.variant)]
        place = ids.index(attempt.id) + 1 if attempt.id in ids else None
        return Standing(place, score_to_enter(scores, attempt.variant))
    if best := Records("rgb", shelf).best(attempt.variant):
        return Standing(1 if best.get("id") == attempt.id else None, best["score"])
    return Standing(None, 0)


def _ending(state: AnyState) -> str:
    if state.running:
        return ""
    if not state.mode.rounds:
        return "mistake" if state.picked else STOPPED
    has_left_last_round = state.moves[-1:] == (NEXT,) or state.picked == state.answer
    return "finished" if len(state.turns) == state.mode.rounds and has_left_last_round else STOPPED


def _square(share: float) -> str:
    return "+" if share >= 0.8 else "~" if share >= 0.5 else "-"
