"""One game is one record, from the player's first press, pick or try."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import cache, lru_cache
from itertools import starmap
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
MAX_MOVES = 5000  # Playing more again would hold up the page.
MAX_TEXT, MAX_COUNT = 100, 999_999_999
LAST_MOMENT = 253_402_000_000_000  # Late in the year 9999.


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
    def order(self) -> tuple[int, int, str]:
        return self.listed or self.started, self.started, self.id

    @property
    def progress(self) -> tuple[int, int, bool, bool, int]:
        """How far this copy of a game has come."""
        return self.score, self.rounds, bool(self.ending), self.is_whole, len(self.move_list)

    def trimmed(self) -> "Game":
        return self._replace(step=0, misses="", moves=None)


DEFAULTS = tuple(map(Game._field_defaults.get, Game._fields))
_CHOICES: dict[str, set[object]] = {
    "kind": {*KINDS},
    "origin": {FRESH, DAILY, LINK},
    "vision": {*VISIONS},
    "notation": {"", *NOTATIONS},
    "players": {*simon.PLAYERS},
}
# The types of the values in a stored list, for each length that it may have.
_TYPES = {
    tuple(map(type, Game("", "", "", 0, 0, moves=moves)[:length]))
    for moves in ("", None)
    for length in range(DEFAULTS.index(""), len(DEFAULTS) + 1)
}


def further(one: Game, other: Game) -> Game:
    """Of two copies of a game, the one that stays. A tie goes to the one with more detail."""
    return max(one, other, key=lambda g: (g.progress, not g.remnant, len(repr(g)), repr(g)))


def merged(games: Iterable[Game]) -> list[Game]:
    """Each game once, at its furthest."""
    by_id: dict[str, Game] = {}
    for game in games:
        if by_id.setdefault(game.id, game) != game:
            by_id[game.id] = further(by_id[game.id], game)
    return list(by_id.values())


def read_games(entries: list[Any]) -> list[Game]:
    """The games in stored lists or exported objects, or none if any is damaged.

    Checking a long history game by game would hold up the start, so each field is checked in all
    of them at once. Moves are checked by playing them.
    """
    rows = [
        list(map(entry.get, Game._fields, DEFAULTS)) if type(entry) is dict else entry
        for entry in entries
    ]
    if set(map(type, rows)) != {list} or not {tuple(map(type, row)) for row in rows} <= _TYPES:
        return []
    games = list(starmap(Game, rows))
    each: Any = Game._make(zip(*games, strict=True))
    counts = {*each.score, *each.rounds, *each.level, *each.rung, *each.gap, *each.step}
    moments = {*each.started, *each.listed}
    are_sound = (
        all(set(getattr(each, name)) <= choices for name, choices in _CHOICES.items())
        and "".join(each.id + each.seed).isprintable()
        and not "".join(each.squares).strip("+~-")
        and max(map(len, each.id + each.variant + each.seed)) <= MAX_TEXT
        and 0 <= min(counts) <= max(counts) <= MAX_COUNT
        and 0 <= min(moments) <= max(moments) < LAST_MOMENT
    )
    return games if are_sound else []


def read_game(entry: Any) -> Game | None:
    return next(iter(read_games([entry])), None)


def stored_form(game: Game) -> list[object]:
    values: list[object] = list(game)
    while values[-1] == DEFAULTS[len(values) - 1]:
        values.pop()
    return values


GAMES = Format(read_game, merged, stored_form, read_games)


def exported_form(game: Game) -> dict[str, object]:
    fields = zip(Game._fields, game, DEFAULTS, strict=True)
    return {name: value for name, value, default in fields if value != default}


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
        day = date.fromisoformat(text := seed.removeprefix("daily-"))
    except ValueError:
        return None
    # Python reads other spellings of a date too, but none with a dash before the day's two digits.
    return day if text != seed and text[7:-2] == "-" else None


def write_colors(pairs: Iterable[tuple[Rgb, Rgb]]) -> str:
    return "".join(bytes([*first, *second]).hex() for first, second in pairs)


def read_colors(text: str) -> list[tuple[Rgb, Rgb]]:
    try:
        levels = iter(bytes.fromhex(text))
    except ValueError:
        return []
    colors = zip(levels, levels, levels, strict=False)
    return list(zip(colors, colors, strict=False))
