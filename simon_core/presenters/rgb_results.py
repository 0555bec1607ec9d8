"""What an RGB game leaves in its record, and what its score is worth."""

from typing import Any

from simon_core.presenters.rgb_views import Learner, Standing
from simon_core.records.game import LINK, Game, write_colors
from simon_core.records.high_scores import best_ten, id_of, score_to_enter
from simon_core.records.history import History
from simon_core.records.log import Log
from simon_core.rgb.controller import AnyState
from simon_core.rgb.game import State
from simon_core.rgb.modes import MODES, mode_of


def figures(state: AnyState, game: Game) -> dict[str, Any]:
    """The fields of a game's record that follow from its moves."""
    mode = state.mode
    fields = {"score": state.score, "misses": write_colors(state.misses)}
    if mode.rounds:
        fields["rounds"] = len(state.turns)
    if mode.rounds and mode.ranked:
        fields["squares"] = "".join(_square(turn.points / mode.points) for turn in state.turns)
    if isinstance(state, State) and game.origin != LINK:  # A link's seed could have been learned.
        if mode.adapts:
            fields["level"] = state.rung + 1
        if (pair := state.closest) and not mode.script:
            fields["gap"] = round(pair.distance * 100)
            fields["pair"] = write_colors([(pair.answer, pair.decoy)])
    return fields


def learner(history: History) -> Learner:
    lessons = (game.rounds for game in history.latest("rgb", "intro"))
    if any(history.latest("rgb", "learn")) or MODES["intro"].rounds in lessons:
        return Learner.TAUGHT
    return Learner.UNTAUGHT if any(history.latest("rgb")) else Learner.NEW


def standing(log: Log, game: Game) -> Standing | None:
    if not game.is_ranked:
        return None
    if not mode_of(game.variant).high_scores:
        best = log.history.best(game.kind, game.variant)
        return Standing(1 if log.history.is_best(game) else None, best)
    scores = log.high_scores
    ids = [id_of(score) for score in best_ten(scores, game.variant)]
    place = ids.index(game.id) + 1 if game.id in ids else None
    return Standing(place, score_to_enter(scores, game.variant))


def _square(share: float) -> str:
    return "+" if share >= 0.8 else "~" if share >= 0.5 else "-"
