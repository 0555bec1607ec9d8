"""One game's figures, for the Scores screen. No average or chart mixes kinds of game."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, NamedTuple

from simon_core.rgb.modes import MODES, mode_of
from simon_core.scores.formats import BESTS, CLOSEST, GAMES, HIGH_SCORES, MAX_GAMES, Closest, Game
from simon_core.scores.progress import Measure, Progress, progress
from simon_core.scores.table import sort_time

LATELY = 30  # Games.


class Summary(NamedTuple):
    variants: list[str]  # Every variant with a game or a best.
    variant: str  # The one that the figures are of. With none, they are of all variants.
    played: int
    is_full: bool  # The history is full, so older games may be missing from the figures.
    bests: dict[str, int]  # By variant.
    best_variant: str | None  # The variant whose best is the card's.
    average: float | None  # Of the ranked games, if they are all of one variant.
    progress: Progress | None  # In the chosen variant, or else in the one that was played last.
    closest: Closest | None

    @property
    def best(self) -> int | None:
        return None if self.best_variant is None else self.bests[self.best_variant]

    @property
    def level(self) -> int | None:
        """Where Learn stands, if the figures are of Learn alone. It has no best or average."""
        alone = self.variant or len(self.variants) == 1
        if alone and self.progress and self.progress.measure is Measure.LEVEL:
            return int(self.progress.dots[-1][1])
        return None


def summarize(
    tables: Mapping[str, list[Any]], game: str, variant: str, local_date: Callable[[float], date]
) -> Summary:
    history = _oldest_first([row for row in tables[GAMES.name] if row["game"] == game])
    by_variant: dict[str, list[Game]] = defaultdict(list)
    for row in history:
        by_variant[row["variant"]].append(row)
    ranked = {name: [r["score"] for r in rows if r["ranked"]] for name, rows in by_variant.items()}
    bests = _bests(tables, game, ranked)
    variants = sorted({*bests, *by_variant})
    variant = variant if variant in variants else ""
    # Unless one is chosen, the chart is of what was played most of late, and then of the latest.
    latest = [row["variant"] for row in history[:-LATELY:-1]]
    charted = variant or max(latest, key=latest.count, default="")
    games, scores = by_variant[charted], ranked.get(charted)
    pairs = tables[CLOSEST.name] if game == "rgb" else []
    return Summary(
        variants=variants,
        variant=variant,
        played=len(games if variant else history),
        is_full=len(history) >= MAX_GAMES,
        bests=bests,
        best_variant=_best_variant({name: bests[name] for name in bests if variant in ("", name)}),
        average=sum(scores) / len(scores) if scores and (variant or len(variants) == 1) else None,
        progress=progress(games, local_date) if games else None,
        closest=min(
            (pair for pair in pairs if variant in ("", pair["difficulty"])),
            key=lambda pair: pair["distance"],
            default=None,
        ),
    )


def _oldest_first(games: list[Game]) -> list[Game]:
    """Parsing a thousand dates is slow, and their text shows when they are already in order."""
    dates = [game["date"] for game in games]
    return games if dates == sorted(dates) else sorted(games, key=sort_time)


def _bests(
    tables: Mapping[str, list[Any]], game: str, ranked: Mapping[str, list[int]]
) -> dict[str, int]:
    """The best score of each variant. Records outlive the games that set them."""
    scores = [(max(each), variant) for variant, each in ranked.items() if each]
    scores += [(row["score"], row["variant"]) for row in tables[BESTS[game].name]]
    if game == "rgb":
        scores += [(row["rounds"], row["difficulty"]) for row in tables[HIGH_SCORES.name]]
    return {variant: score for score, variant in sorted(scores)}


def _best_variant(bests: Mapping[str, int]) -> str | None:
    """Ten and Mix have scales of their own, so each stands only if no difficulty has a best."""
    difficulties = [variant for variant in bests if mode_of(variant).high_scores]
    others = [variant for variant in MODES if variant in bests]
    return max(difficulties or others[:1] or bests, key=bests.__getitem__, default=None)
