"""One attempt at a game: where it came from, how far it has come, and its stored form."""

from collections.abc import Mapping
from datetime import date
from enum import Enum, auto
from typing import Any, NamedTuple

from simon_core.challenges.daily import AnySetup
from simon_core.rgb.modes import Setup as RgbSetup
from simon_core.scores.first_attempts import Row, day_of
from simon_core.scores.formats import CUT_OFF, SAVED_VERSION, Saved, headway
from simon_core.scores.records import Records, is_daily
from simon_core.scores.table import with_id

STOPPED = "stopped"  # The ending that the player chooses, in either game.


class Origin(Enum):
    FRESH = auto()  # A seed that nobody has seen.
    DAILY = auto()
    LINK = auto()  # Any other seed. It could have been learned, so it sets no record.
    REPLAY = auto()  # A seed that has had its first attempt. Nothing of it is stored.


class Progress(NamedTuple):
    """How far a game has come."""

    score: int = 0
    moves: tuple[str, ...] | None = ()  # None if they are not kept, or cannot be read.
    ending: str = ""  # Empty while the game runs.
    step: int = 0  # Right presses in Simon's last round.
    squares: str = ""
    notation: str = ""
    details: Mapping[str, Any] = {}  # For its rows in the records.
    misses: tuple[Any, ...] = ()  # For the coach.

    @property
    def headway(self) -> tuple[bool, int]:
        return headway(self.ending, len(self.moves or ()))


class Attempt(NamedTuple):
    id: str
    origin: Origin
    seed: str
    variant: str
    setup: Mapping[str, Any]  # As link parameters.
    ranked: bool
    progress: Progress = Progress()
    link: str = ""  # The query that it was started from.

    @property
    def day(self) -> date | None:
        return day_of(self.seed) if self.origin is Origin.DAILY else None

    @property
    def is_over(self) -> bool:
        return bool(self.progress.ending)

    @property
    def is_game(self) -> bool:
        """One that is left before its first move is no game, unless it is a daily."""
        progress = self.progress
        is_lost = progress.ending not in ("", STOPPED)
        return bool(progress.moves or progress.step or is_lost or self.origin is Origin.DAILY)

    def to_stored(self, now: str) -> Saved:
        progress = self.progress
        entry = Saved(
            version=SAVED_VERSION,
            id=self.id,
            setup=dict(self.setup),
            seed=self.seed,
            moves=list(progress.moves or ()),
            link=self.link,
            ending=progress.ending,
            step=progress.step,
            day=self.day.isoformat() if self.day else None,
            variant=self.variant,
            score=progress.score,
            ranked=self.ranked,
            date=now,
            details=dict(progress.details),
            squares=progress.squares,
            misses=list(progress.misses),
        )
        return {**entry, "notation": progress.notation} if progress.notation else entry


def from_stored(game: Saved) -> Attempt:
    if game["day"]:
        origin = Origin.DAILY if is_daily(game) else Origin.REPLAY
    else:
        origin = Origin.LINK if "seed=" in game["link"] and not game["ranked"] else Origin.FRESH
    moves = game["moves"] if game["version"] == SAVED_VERSION else None
    progress = Progress(
        game["score"],
        None if moves is None else tuple(moves),
        game.get("ending", "") or (STOPPED if game["moves"] is None else ""),
        game.get("step", 0),
        game.get("squares", ""),
        game.get("notation", ""),
    )
    variant, ranked = game["variant"], game["ranked"]
    return Attempt(
        game["id"], origin, game["seed"], variant, game["setup"], ranked, progress, game["link"]
    )


def from_row(row: Row, setup: AnySetup, seed: str) -> Attempt:
    """A game of which only its row in the dailies or the history is at hand."""
    ranked = row.get("ranked", True)
    origin = Origin.LINK if not ranked else Origin.DAILY if day_of(seed) else Origin.FRESH
    if isinstance(setup, RgbSetup) and ("vision" in row or "notation" in row):
        setup = setup._replace(vision=row.get("vision", "typical"))  # Released rows have neither.
    progress = Progress(
        score=row["score"] or 0,
        moves=None,
        ending=CUT_OFF if row.get("cut_off") or row["score"] is None else STOPPED,
        squares=row.get("squares", ""),
        notation=row.get("notation", ""),
    )
    return Attempt(
        row.get("id", ""), origin, seed, setup.variant, setup.parameters, ranked, progress
    )


def first_attempt(records: Records, setup: AnySetup, seed: str) -> Attempt | None:
    """The player's first attempt at a game, whole if it is still kept. It may not be over."""
    row = records.first_attempt(setup.variant, seed) if setup.ranked else None
    return _furthest(records, row.get("id", ""), from_row(row, setup, seed)) if row else None


def stored_copy(records: Records, attempt: Attempt, setup: AnySetup) -> Attempt | None:
    """What storage holds of this game, which another tab may have begun under another id."""
    if attempt.origin is Origin.REPLAY or (attempt.origin is Origin.FRESH and not attempt.is_game):
        return None
    saved = with_id(records.saved(), attempt.id)
    if saved and saved["moves"] is not None:  # So it is after most moves, and the history is long.
        return from_stored(saved)
    if row := with_id(records.history(), attempt.id):
        return _furthest(records, attempt.id, from_row(row, setup, attempt.seed))
    first = first_attempt(records, setup, attempt.seed)
    return first if first and first.id != attempt.id else None


def _furthest(records: Records, game_id: str, bare: Attempt) -> Attempt:
    """A game with its moves, unless those are gone or fall short of the score in its row."""
    for game in with_id(records.saved(), game_id), records.result(game_id):
        if game and game["moves"] is not None and game["score"] >= bare.progress.score:
            return from_stored(game)
    return bare
