"""The stored formats: each table's fields, and the values that they take."""

from datetime import date, datetime
from typing import Any, NotRequired, TypedDict

from simon_core.scores.table import Table

MAX_GAMES = 1000  # Of Simon, and as many of the RGB game.
SAVED_VERSION = 1


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= 100


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 10**9


def _is_distance(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 < value < 1000


def _is_color(value: object) -> bool:
    return (
        isinstance(value, list)
        and len(value) == 3
        and all(is_count(channel) and channel <= 255 for channel in value)
    )


def _is_date(value: object) -> bool:
    try:
        return isinstance(value, str) and bool(datetime.fromisoformat(value))
    except ValueError:
        return False


def _is_day(value: object) -> bool:
    try:
        return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def _is_moves(value: object) -> bool:
    return value is None or (isinstance(value, list) and all(map(_is_text, value)))


def _rounds(game: "Game") -> int:
    return game["rounds"] if is_count(game.get("rounds")) else 0


class HighScore(TypedDict):
    initials: str  # empty until given
    rounds: int
    difficulty: str
    date: str
    id: NotRequired[str]


HIGH_SCORES: Table[HighScore] = Table(
    "rgb-scores",
    {"initials": _is_text, "rounds": is_count, "difficulty": _is_text, "date": _is_date},
    identity=("date", "difficulty", "rounds"),
    improves=lambda old, new: (
        new["rounds"] > old["rounds"]
        or (new["rounds"] == old["rounds"] and new["initials"] not in ("", old["initials"]))
    ),
    by_id=True,
)


class Game(TypedDict):
    game: str  # "simon" or "rgb"
    variant: str  # Simon's mode and option, or the RGB game's mode or difficulty
    score: int
    ranked: bool
    date: str
    id: NotRequired[str]
    rounds: NotRequired[int]  # how many were played, in a mode of a fixed length
    cut_off: NotRequired[bool]  # another game ended it, so it never showed a result
    rung: NotRequired[int]  # where Learn ended


GAMES: Table[Game] = Table(
    "games",
    {
        "game": _is_text,
        "variant": _is_text,
        "score": is_count,
        "ranked": lambda value: isinstance(value, bool),
        "date": _is_date,
    },
    identity=("date", "game", "variant", "score"),
    improves=lambda old, new: (new["score"], _rounds(new)) > (old["score"], _rounds(old)),
    by_id=True,
    limit=MAX_GAMES,
)


class Best(TypedDict):
    variant: str
    score: int
    date: str
    id: NotRequired[str]


BESTS: dict[str, Table[Best]] = {
    game: Table(
        f"{game}-bests",
        {"variant": _is_text, "score": is_count, "date": _is_date},
        identity=("variant",),
        improves=lambda old, new: new["score"] > old["score"],
    )
    for game in ("simon", "rgb")
}


class Closest(TypedDict):
    difficulty: str
    distance: float
    answer: list[int]
    decoy: list[int]


CLOSEST: Table[Closest] = Table(
    "rgb-closest",
    {"difficulty": _is_text, "distance": _is_distance, "answer": _is_color, "decoy": _is_color},
    identity=("difficulty",),
    improves=lambda old, new: new["distance"] < old["distance"],
)


class Daily(TypedDict):
    game: str
    day: str  # the player's local date
    score: int | None  # none until the attempt ends
    variant: NotRequired[str]  # the first release wrote none, and its RGB daily was on Medium
    id: NotRequired[str]


def _improves_daily(old: Daily, new: Daily) -> bool:
    """The first attempt with a score stays, at its highest. Two kinds are never compared."""
    if new["score"] is None or (old["game"] == "rgb" and old.get("variant") != new.get("variant")):
        return False
    same_game = "id" in old and old["id"] == new.get("id")
    return old["score"] is None or (same_game and new["score"] > old["score"])


DAILIES: Table[Daily] = Table(
    "dailies",
    {"game": _is_text, "day": _is_day, "score": lambda value: value is None or is_count(value)},
    identity=("game", "day"),
    improves=_improves_daily,
)


class Setting(TypedDict):
    name: str
    value: object


SETTINGS: Table[Setting] = Table(
    "settings",
    {"name": _is_text, "value": lambda _value: True},
    identity=("name",),
    improves=lambda _old, _new: True,
)


class Saved(TypedDict):
    """A game in progress."""

    version: int
    id: str
    # These let it go on.
    setup: dict[str, Any]
    seed: str
    moves: list[str] | None  # none if it is over, and only waits for room in the tables
    link: str  # the query of the link that it was started from
    # These let it be counted without being played through.
    day: str | None
    variant: str
    score: int
    ranked: bool
    date: str
    details: dict[str, Any]


SAVED: dict[str, Table[Saved]] = {
    game: Table(
        f"{game}-saved",
        {
            **dict.fromkeys(["version", "score"], is_count),
            **dict.fromkeys(["id", "seed", "variant"], _is_text),
            **dict.fromkeys(["setup", "details"], lambda value: isinstance(value, dict)),
            "moves": _is_moves,
            "link": lambda value: isinstance(value, str),
            "day": lambda value: value is None or _is_day(value),
            "ranked": lambda value: isinstance(value, bool),
            "date": _is_date,
        },
        identity=(),  # The table holds one entry.
        # A second tab may be behind in the same game.
        improves=lambda old, new: new["id"] != old["id"] or new["score"] >= old["score"],
    )
    for game in ("simon", "rgb")
}

RECORDS: tuple[Table[Any], ...] = (HIGH_SCORES, GAMES, *BESTS.values(), CLOSEST, DAILIES)
