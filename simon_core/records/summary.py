"""One game's figures, for the Scores screen. No average or chart mixes kinds of game."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from simon_core.records.chart import Chart, chart
from simon_core.records.game import read_colors
from simon_core.records.log import Log
from simon_core.rgb.color import Rgb
from simon_core.rgb.modes import MODES, mode_of

LATELY = 29  # Games.


class Summary(NamedTuple):
    variants: list[str]  # Every variant with a game or a best.
    variant: str  # The one that the figures are of. With none, they are of all variants.
    played: int
    bests: dict[str, int]  # By variant.
    best_variant: str | None  # The variant whose best is the card's.
    average: float | None  # Of the ranked games, if they are all of one variant.
    level: int  # Where Learn stands, if the figures are of Learn alone, and otherwise 0.
    chart: Chart | None  # Of the chosen variant, or else of the one that was played most of late.
    closest: tuple[Rgb, Rgb] | None

    @property
    def best(self) -> int | None:
        return None if self.best_variant is None else self.bests[self.best_variant]


def summarize(log: Log, kind: str, variant: str, local_date: Callable[[int], date]) -> Summary:
    history = log.history
    played = list(history.latest(kind))
    bests = _bests(log, kind)
    variants = sorted({*bests, *(game.variant for game in played)})
    variant = variant if variant in variants else ""
    lately = [game.variant for game in played[:LATELY]]
    charted = variant or max(lately, key=lately.count, default="")
    games = list(history.latest(kind, charted))[::-1]
    is_alone = bool(variant) or len(variants) == 1
    scores = [game.score for game in games if game.is_ranked] if is_alone else []
    pairs = (g for g in history.games.values() if g.gap and variant in ("", g.variant))
    closest = min(pairs, key=lambda game: game.gap, default=None) if kind == "rgb" else None
    return Summary(
        variants=variants,
        variant=variant,
        played=len(games if variant else played),
        bests=bests,
        best_variant=_best_variant({name: bests[name] for name in bests if variant in ("", name)}),
        average=sum(scores) / len(scores) if scores else None,
        level=history.level(charted) if is_alone and mode_of(charted).adapts else 0,
        chart=chart(games, local_date) if games else None,
        closest=next(iter(read_colors(closest.pair)), None) if closest else None,
    )


def _bests(log: Log, kind: str) -> dict[str, int]:
    """The best score of each variant. An old high score may have outlived its game."""
    scores = [
        (best.score, best.variant) for best in log.history.bests.values() if best.kind == kind
    ]
    if kind == "rgb":
        scores += [(row["rounds"], row["difficulty"]) for row in log.high_scores]
    return {variant: score for score, variant in sorted(scores)}


def _best_variant(bests: Mapping[str, int]) -> str | None:
    """Ten and Mix have scales of their own, so each stands only if no difficulty has a best."""
    difficulties = [variant for variant in bests if mode_of(variant).high_scores]
    others = [variant for variant in MODES if variant in bests]
    return max(difficulties or others[:1] or bests, key=bests.__getitem__, default=None)
