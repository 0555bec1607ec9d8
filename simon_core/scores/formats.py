"""The stored formats: each table's fields, and the values that they take."""

from operator import itemgetter
from typing import Any, NotRequired, TypedDict

from simon_core.rgb.notation import NOTATIONS
from simon_core.rgb.vision import VISIONS
from simon_core.scores.checks import (
    is_color,
    is_count,
    is_date,
    is_day,
    is_distance,
    is_object,
    is_seconds,
    is_squares,
    is_switch,
    is_text,
    list_of,
    one_of,
    or_none,
)
from simon_core.scores.table import Checks, Table

GAME_NAMES = ("simon", "rgb")
MAX_GAMES = 1000  # Of Simon, and as many of the RGB game.
MAX_RESULTS = 50  # Of each game's dailies, and as many of its other games.
MAX_MISSES = 60
SAVED_VERSION = 1
CUT_OFF = "cut-off"  # The ending of a saved game that another game took the place of.

_ORIGIN: Checks = {"id": is_text, "listed": is_seconds, "imported": is_switch}
_READING: Checks = {"vision": one_of(*VISIONS), "notation": one_of(*NOTATIONS)}


class HighScore(TypedDict):
    initials: str  # empty until given
    rounds: int
    difficulty: str
    date: str
    id: NotRequired[str]
    imported: NotRequired[bool]  # it came from a file, which may have been a friend's


HIGH_SCORES: Table[HighScore] = Table(
    "rgb-scores",
    {"initials": is_text, "rounds": is_count, "difficulty": is_text, "date": is_date},
    optional=_ORIGIN,
    identity=("date", "difficulty", "rounds"),
    improves=lambda old, new: (
        new["rounds"] > old["rounds"]
        or (new["rounds"] == old["rounds"] and new["initials"] not in ("", old["initials"]))
    ),
    by_id=True,
)


class Game(TypedDict):
    game: str  # "simon" or "rgb"
    variant: str  # Simon's mode and option, or the RGB game's mode
    score: int
    ranked: bool
    date: str
    id: NotRequired[str]
    seed: NotRequired[str]
    rounds: NotRequired[int]  # how many were played, in a mode of a fixed length
    cut_off: NotRequired[bool]  # another game ended it, so it never showed a result
    rung: NotRequired[int]  # where Learn ended
    imported: NotRequired[bool]


def _length(game: Game) -> tuple[int, int, bool]:
    return game["score"], game.get("rounds", 0), not game.get("cut_off")


GAMES: Table[Game] = Table(
    "games",
    {"game": is_text, "variant": is_text, "score": is_count, "ranked": is_switch, "date": is_date},
    optional={
        **_ORIGIN,
        **_READING,
        "seed": is_text,
        "rounds": is_count,
        "rung": is_count,
        "cut_off": is_switch,
    },
    identity=("date", "game", "variant", "score"),
    improves=lambda old, new: _length(new) > _length(old),
    by_id=True,
    limit=MAX_GAMES,
    group=itemgetter("game"),
)


class Best(TypedDict):
    variant: str
    score: int
    date: str
    id: NotRequired[str]


BESTS: dict[str, Table[Best]] = {
    game: Table(
        f"{game}-bests",
        {"variant": is_text, "score": is_count, "date": is_date},
        optional=_ORIGIN,
        identity=("variant",),
        improves=lambda old, new: new["score"] > old["score"],
    )
    for game in GAME_NAMES
}


class Closest(TypedDict):
    difficulty: str
    distance: float
    answer: list[int]
    decoy: list[int]


CLOSEST: Table[Closest] = Table(
    "rgb-closest",
    {"difficulty": is_text, "distance": is_distance, "answer": is_color, "decoy": is_color},
    identity=("difficulty",),
    improves=lambda old, new: new["distance"] < old["distance"],
)


class Daily(TypedDict):
    game: str
    day: str  # the player's local date
    score: int | None  # none until the attempt ends
    variant: NotRequired[str]  # the first release wrote none, and its RGB daily was on Medium
    id: NotRequired[str]
    squares: NotRequired[str]  # for each round, "+" if it was won, "-" if not, "~" if in part
    imported: NotRequired[bool]


def _improves_daily(old: Daily, new: Daily) -> bool:
    """The first attempt with a score stays, at its furthest. Two variants are never compared."""
    if new["score"] is None or (old["game"] == "rgb" and old.get("variant") != new.get("variant")):
        return False
    if old["score"] is None:
        return True
    before, after = ((entry["score"], len(entry.get("squares", ""))) for entry in (old, new))
    return "id" in old and old["id"] == new.get("id") and after > before


DAILIES: Table[Daily] = Table(
    "dailies",
    {"game": is_text, "day": is_day, "score": or_none(is_count)},
    optional={**_ORIGIN, **_READING, "variant": is_text, "squares": is_squares},
    identity=("game", "day"),
    improves=_improves_daily,
)


class Miss(TypedDict):
    id: str  # the game's, with the miss's number
    answer: list[int]
    picked: list[int]
    date: str


MISSES: Table[Miss] = Table(
    "rgb-misses",
    {"id": is_text, "answer": is_color, "picked": is_color, "date": is_date},
    optional=_ORIGIN,
    identity=("id",),
    improves=lambda _old, _new: False,
    limit=MAX_MISSES,
)


class Setting(TypedDict):
    name: str
    value: object


SETTINGS: Table[Setting] = Table(
    "settings",
    {"name": is_text, "value": lambda _value: True},
    identity=("name",),
    improves=lambda _old, _new: True,
    erasable=False,
)


class Saved(TypedDict):
    """A whole game, in progress or finished."""

    version: int
    id: str
    # These let it be played through again.
    setup: dict[str, Any]
    seed: str
    moves: list[str] | None  # none if it is over, and only waits for room in the tables
    link: str  # the query of the link that it was started from
    ending: NotRequired[str]  # empty while it runs
    step: NotRequired[int]  # how many presses of Simon's last round were right
    # These let it be counted without that.
    day: str | None
    variant: str
    score: int
    ranked: bool
    date: str
    details: dict[str, Any]
    squares: NotRequired[str]
    notation: NotRequired[str]
    misses: NotRequired[list[dict[str, Any]]]


def headway(ending: str, moves: int) -> tuple[bool, int]:
    """Orders the copies of one game. One that was cut off may still go on in its own tab."""
    return ending not in ("", CUT_OFF), moves


def _headway(game: Saved) -> tuple[bool, int]:
    return headway(game.get("ending", ""), len(game["moves"] or ()))


def _whole_games(name: str, **rules: Any) -> dict[str, Table[Saved]]:
    fields = {
        **dict.fromkeys(["version", "score"], is_count),
        **dict.fromkeys(["id", "seed", "variant"], is_text),
        **dict.fromkeys(["setup", "details"], is_object),
        "moves": or_none(list_of(is_text)),
        "link": lambda value: isinstance(value, str),
        "day": or_none(is_day),
        "ranked": is_switch,
        "date": is_date,
    }
    optional = {
        **_ORIGIN,
        **_READING,
        "ending": is_text,
        "step": is_count,
        "squares": is_squares,
        "misses": list_of(is_object),
    }
    return {
        game: Table(f"{game}-{name}", fields, optional=optional, **rules) for game in GAME_NAMES
    }


def _improves_saved(old: Saved, new: Saved) -> bool:
    return new["id"] != old["id"] or new["score"] >= old["score"]


SAVED = _whole_games("saved", identity=(), improves=_improves_saved)  # Each holds one entry.
SAVED_DAILIES = _whole_games("saved-dailies", identity=("day",), improves=_improves_saved)
RESULTS = _whole_games(
    "results",
    identity=("id",),
    improves=lambda old, new: not _headway(old)[0] and _headway(new) > _headway(old),
    limit=MAX_RESULTS,
    group=lambda game: game["day"] is None,
)

# What the Scores screen counts.
RECORDS: tuple[Table[Any], ...] = (HIGH_SCORES, GAMES, *BESTS.values(), CLOSEST, DAILIES)
ERASABLE: tuple[Table[Any], ...] = (
    *SAVED.values(),
    *SAVED_DAILIES.values(),
    *RECORDS,
    *RESULTS.values(),
    MISSES,
)
