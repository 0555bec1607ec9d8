"""One game's figures, for the Scores screen."""

from dataclasses import dataclass
from datetime import date

from simon_core.scores.formats import BESTS, DAILIES, GAMES, HIGH_SCORES, Game
from simon_core.scores.shelf import Shelf
from simon_core.scores.streaks import streak
from simon_core.scores.table import moment

CHARTED = 15


@dataclass(frozen=True)
class Summary:
    played: int
    best: int
    average: float | None  # of the ranked games
    streak: int
    recent: list[Game]  # oldest first


def summarize(shelf: Shelf, game: str, today: date) -> Summary:
    games = sorted((entry for entry in shelf.read(GAMES) if entry["game"] == game), key=moment)
    ranked = [entry["score"] for entry in games if entry["ranked"]]
    # Records outlive the games that set them.
    if game == "simon":
        records = [best["score"] for best in shelf.read(BESTS)]
    else:
        records = [score["rounds"] for score in shelf.read(HIGH_SCORES)]
    return Summary(
        played=len(games),
        best=max(records + ranked, default=0),
        average=sum(ranked) / len(ranked) if ranked else None,
        streak=streak(shelf.read(DAILIES), game, today),
        recent=games[-CHARTED:],
    )
