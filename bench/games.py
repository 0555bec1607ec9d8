"""A long history, as the page would have stored it. It needs no browser."""

from datetime import date
from random import Random

from simon_core.challenges.seeds import new_seed
from simon_core.records.game import DAILY, DAILY_SETUPS, FRESH, KINDS, Game, daily_seed
from simon_core.records.log import Log
from simon_core.records.storage import Storage
from simon_core.records.times import stamp
from simon_core.rgb.difficulties import DIFFICULTIES
from simon_core.simon.modes import VARIANTS

GAMES, DAYS, HIGH_SCORES = 10_000, 3652, 200
_DAY = 24 * 60 * 60 * 1000
_OTHERS = [*(("simon", name) for name in VARIANTS), *(("rgb", name) for name in DIFFICULTIES)]


class _Texts(dict[str, str]):
    set, remove = dict.__setitem__, dict.__delitem__

    def list_keys(self) -> list[str]:
        return list(self)


def full_store(now: int) -> dict[str, str]:
    """Both dailies on each date up to yesterday, and other games in between."""
    rng, games = Random(1), []
    for age in range(1, DAYS + 1):
        started = now - age * _DAY
        seed = daily_seed(date.fromisoformat(stamp(started)[:10]))
        games += [_game(rng, kind, DAILY_SETUPS[kind].variant, started, seed) for kind in KINDS]
    while len(games) < GAMES:
        started = now - _DAY - rng.randrange(DAYS * _DAY)
        games.append(_game(rng, *rng.choice(_OTHERS), started, ""))
    scored = [game for game in games if game.variant in DIFFICULTIES and game.score]
    rows = [
        {"initials": "ABC", "rounds": game.score, "difficulty": game.variant}
        | {"date": stamp(game.started), "id": game.id, "named": game.started}
        for game in scored[:HIGH_SCORES]
    ]
    texts = _Texts()
    Log(Storage(texts, lambda _fault, _holds: None)).merge(games, rows)
    return texts


def _game(rng: Random, kind: str, variant: str, started: int, daily: str) -> Game:
    """A finished game of a usual length. Nothing opens it, so its moves need not be true."""
    score, seed, origin = rng.randrange(11), daily or new_seed(rng), DAILY if daily else FRESH
    game = Game(new_seed(rng), kind, variant, started, score, seed, origin, "mistake")
    if kind == "simon":
        return game._replace(moves=",".join(["yellow"] * score))
    if daily:
        game = game._replace(ending="finished", rounds=10, squares=("+" * score).ljust(10, "-"))
    return game._replace(
        notation="rgb",
        gap=rng.randrange(500, 2000),
        pair=rng.randbytes(6).hex(),
        misses=rng.randbytes(6 * (game.squares.count("-") if daily else 1)).hex(),
        moves=",".join("0123450123"),
    )
