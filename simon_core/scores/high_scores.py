"""The RGB game's high scores: which games earn one, and how they are listed."""

from collections.abc import Iterable
from contextlib import suppress

from simon_core.rgb.modes import mode_of
from simon_core.scores.formats import HighScore
from simon_core.scores.initials import InitialsError, read_initials
from simon_core.scores.table import sort_time

SHOWN = 10


def best_ten(scores: Iterable[HighScore], difficulty: str) -> list[HighScore]:
    played = [score for score in scores if score["difficulty"] == difficulty]
    # Sorting by date is slow, so it is kept for the scores that are high enough to be shown.
    least = min(sorted(score["rounds"] for score in played)[-SHOWN:], default=0)
    return _ranked(score for score in played if score["rounds"] >= least)[:SHOWN]


def last_ten(scores: Iterable[HighScore]) -> list[HighScore]:
    playable = (score for score in scores if mode_of(score["difficulty"]).high_scores)
    return _ranked(sorted(playable, key=sort_time)[-SHOWN:])


def score_to_enter(scores: Iterable[HighScore], difficulty: str) -> int:
    best = best_ten(scores, difficulty)
    return best[-1]["rounds"] + 1 if len(best) == SHOWN else 1


def is_high_score(scores: Iterable[HighScore], difficulty: str, rounds: int) -> bool:
    return rounds >= score_to_enter(scores, difficulty)


def last_initials(scores: Iterable[HighScore]) -> str:
    """The name that the player gave last. One that could not be typed is passed over."""
    own = (score for score in scores if score["initials"] and not score.get("imported"))
    for score in sorted(own, key=sort_time)[::-1]:
        with suppress(InitialsError):
            return read_initials(score["initials"])
    return ""


def _ranked(scores: Iterable[HighScore]) -> list[HighScore]:
    """Most rounds first; a tie goes to the earlier score."""
    return sorted(scores, key=lambda score: (-score["rounds"], sort_time(score)))
