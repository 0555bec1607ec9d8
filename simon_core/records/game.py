"""One game is one record, from the player's first press, pick or try."""

import json
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import cache, lru_cache
from typing import Any, NamedTuple

from simon_core.records.storage import Format
from simon_core.rgb import modes as rgb
from simon_core.rgb.color import Rgb
from simon_core.rgb.notation import NOTATIONS
from simon_core.rgb.vision import VISIONS
from simon_core.simon import modes as simon

AnySetup = simon.Setup | rgb.Setup

KINDS = ("simon", "rgb")
OTHER_KIND = {"simon": "rgb", "rgb": "simon"}
DAILY_SETUPS: dict[str, AnySetup] = {"simon": simon.Setup(), "rgb": rgb.Setup("ten")}
# Where a game's seed came from. One from a link could have been learned, so it sets no record.
FRESH, DAILY, LINK = "fresh", "daily", "link"
ORIGINS = (LINK, FRESH, DAILY)  # Of games at one seed, one with a later origin counts.
# A saved game is restored by replaying its moves, and more than this would freeze the page.
MAX_MOVES = 5000
ID_LENGTH = 8
MAX_TEXT, MAX_COUNT = 100, 999_999_999
LAST_MOMENT = 253_402_000_000_000  # Late in the year 9999. Every stored time is before it.


class Game(NamedTuple):
    """It is stored as a list in this order, less the defaults at its end."""

    id: str
    kind: str
    variant: str  # What bests are kept by, such as "reverse/300" or "hard".
    started: int  # In milliseconds since 1970.
    score: int
    seed: str = ""
    origin: str = FRESH
    ending: str = ""  # How its rules ended it, if they have.
    rounds: int = 0  # How many were played, in a mode of a fixed length.
    notation: str = ""
    squares: str = ""  # For each round of Ten or Mix: "+" if won, "~" if in part, or else "-".
    gap: int = 0  # Between the closest colors told apart, in hundredths of CIEDE2000.
    pair: str = ""  # Those two colors, in hex.
    vision: str = "typical"
    level: int = 0  # Where a game of Learn has come to, counted from 1.
    rung: int = 0  # Where it began, counted from 0.
    players: int = simon.PLAYERS[0]
    listed: int = 0  # Its place in time, if the clock was behind the game before it.
    remnant: bool = False  # Version 1 kept only its best, its daily or the like. It is not Played.
    step: int = 0  # How many presses of Simon's last round were right.
    misses: str = ""  # For the coach: each miss's answer and pick, in hex.
    moves: str | None = None  # With commas between them. An old game loses them.

    @property
    def is_whole(self) -> bool:
        return self.moves is not None and self.moves.count(",") < MAX_MOVES

    @property
    def can_go_on(self) -> bool:
        return self.is_whole and not self.ending and self.setup is not None

    @property
    def setup(self) -> AnySetup | None:
        """None for a mode that this release does not know."""
        if self.kind == "rgb":
            is_known = self.variant in rgb.MODES
            return rgb.Setup(self.variant, self.vision, self.rung) if is_known else None
        setup = simon.VARIANTS.get(self.variant)
        return setup and replace(setup, players=self.players)

    @property
    def move_list(self) -> list[str]:
        return self.moves.split(",") if self.moves else []

    @property
    def is_ranked(self) -> bool:
        return self.origin != LINK and is_contest(self.kind, self.variant)

    @property
    def place(self) -> int:
        """Its place in time."""
        return self.listed or self.started

    @property
    def order(self) -> tuple[int, int, str]:
        return self.place, self.started, self.id

    @property
    def progress(self) -> tuple[int, int, bool, bool, int]:
        """How far this copy of a game has come."""
        return self.score, self.rounds, bool(self.ending), self.is_whole, len(self.move_list)

    @property
    def sender(self) -> str:
        """The id as a link holds it. Version 1's ids are not all of that length."""
        return self.id[:ID_LENGTH].ljust(ID_LENGTH, "0")

    def trimmed(self) -> "Game":
        return self._replace(step=0, misses="", moves=None)


DEFAULTS = tuple(map(Game._field_defaults.get, Game._fields))
_REQUIRED_FIELDS = len(Game._fields) - len(Game._field_defaults)


def further(one: Game, other: Game) -> Game:
    """Of two copies of a game, the one that stays. It is a remnant only if both were."""
    remnant = one.remnant and other.remnant
    copies = one._replace(remnant=remnant), other._replace(remnant=remnant)
    return max(copies, key=lambda copy: (copy.progress, _tie_break(copy)))


def _tie_break(copy: Game) -> tuple[int, int, str]:
    """The same on every device. A remnant's origin and start can be guesses, and so they lose."""
    return ORIGINS.index(copy.origin), -copy.started, json.dumps(copy)


def merged(games: Iterable[Game]) -> list[Game]:
    """Each game once, at its furthest."""
    by_id: dict[str, Game] = {}
    for game in games:
        if by_id.setdefault(game.id, game) != game:
            by_id[game.id] = further(by_id[game.id], game)
    return list(by_id.values())


def read_game(row: Any) -> Game | None:
    """The game in a stored list, if this release can read it. Moves are checked by playing them."""
    if type(row) is not list or not _REQUIRED_FIELDS <= len(row) <= len(Game._fields):
        return None
    game = Game(*row)
    return game if _has_right_types(game) and _has_known_values(game) else None


def _has_right_types(game: Game) -> bool:
    names = game.id, game.kind, game.variant, game.seed, game.origin, game.notation, game.vision
    details = game.ending, game.squares, game.pair, game.misses
    numbers = game.score, game.rounds, game.gap, game.level, game.rung, game.players, game.step
    return (
        set(map(type, names + details)) == {str}
        and set(map(type, numbers)) == {int}
        and type(game.started) is type(game.listed) is int
        and type(game.remnant) is bool
        and (game.moves is None or type(game.moves) is str)
    )


def _has_known_values(game: Game) -> bool:
    counts = game.score, game.rounds, game.gap, game.level, game.rung, game.step
    return (
        game.kind in KINDS
        and game.origin in ORIGINS
        and game.vision in VISIONS
        and game.players in simon.PLAYERS
        and (not game.notation or game.notation in NOTATIONS)
        and not game.squares.strip("+~-")
        and (game.id + game.seed).isprintable()
        and max(len(game.id), len(game.variant), len(game.seed)) <= MAX_TEXT
        and min(counts) >= 0
        and max(counts) <= MAX_COUNT
        and 0 <= game.started < LAST_MOMENT
        and 0 <= game.listed < LAST_MOMENT
    )


def stored_form(game: Game) -> list[object]:
    values: list[object] = list(game)
    while values[-1] == DEFAULTS[len(values) - 1]:
        values.pop()
    return values


def read_exported(entry: Any) -> Game | None:
    if type(entry) is not dict:
        return None
    return read_game(list(map(entry.get, Game._fields, DEFAULTS)))


def exported_form(game: Game) -> dict[str, object]:
    fields = zip(Game._fields, game, DEFAULTS, strict=True)
    return {name: value for name, value, default in fields if value != default}


GAMES = Format(read_game, merged, stored_form)
EXPORTED_GAMES = Format(read_exported, merged, exported_form)


def content_id(*content: object) -> str:
    """An id for a row that was stored with none. It is the same whenever the row is read."""
    return f"{int.from_bytes(repr(content).encode(), 'big') % (2**61 - 1):x}"


@cache
def is_contest(kind: str, variant: str) -> bool:
    """Whether scores in this mode are compared. Those of Learn, Practice and Add one are not."""
    if kind == "rgb":
        return rgb.mode_of(variant).ranked
    return variant not in simon.VARIANTS or simon.MODES[simon.VARIANTS[variant].mode].ranked


def daily_seed(day: date) -> str:
    return f"daily-{day.isoformat()}"


def daily_date(kind: str, variant: str, seed: str | None) -> date | None:
    """The date whose daily challenge has these rules and this seed, if any."""
    return day_of(seed) if seed and variant == DAILY_SETUPS[kind].variant else None


@lru_cache(maxsize=len(KINDS))  # The dailies of one date mostly come one after the other.
def day_of(seed: str) -> date | None:
    try:
        day = date.fromisoformat(seed.removeprefix("daily-"))
    except ValueError:
        return None
    return day if seed == daily_seed(day) else None  # Python reads other spellings of a date too.


def write_colors(pairs: Iterable[tuple[Rgb, Rgb]]) -> str:
    return "".join(bytes([*first, *second]).hex() for first, second in pairs)


def read_colors(text: str) -> list[tuple[Rgb, Rgb]]:
    try:
        levels = iter(bytes.fromhex(text))
    except ValueError:
        return []
    colors = zip(levels, levels, levels, strict=False)
    return list(zip(colors, colors, strict=False))
