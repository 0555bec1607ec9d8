"""Adding the records of a file, a link or a pasted text, and reporting what came of it."""

from datetime import date
from operator import attrgetter
from typing import Any, NamedTuple

from simon_core.challenges.results import Found
from simon_core.presenters.services import Services
from simon_core.records.backup import MAX_BYTES_KEPT, BackupError, Records, Refusal, write_file
from simon_core.records.friends import FriendResult
from simon_core.records.game import KINDS, merged
from simon_core.records.high_scores import HIGH_SCORES, id_of
from simon_core.records.history import History
from simon_core.records.log import Log
from simon_core.records.settings import Preferences, usable

MOST_NAMES = 5


class Contents(NamedTuple):
    records: Records
    damaged: int  # Entries that were passed over.
    played: int
    days: tuple[date, date] | None  # Of the first game and the last.
    initials: list[str]
    settings: list[str]  # The names of those that would change.


class Report(NamedTuple):
    games: int  # How many more are Played.
    high_scores: int  # Those that are new, higher or renamed.
    friends: int  # Likewise, of friends' results.
    updated: bool  # Some other figure has changed, such as a score, a best or the streak.
    settings: list[str]  # The names of those that have changed.
    settings_left_out: bool  # The file has others, which differ from the player's.
    damaged: int
    saved: bool  # False if some records last for this visit only.


class Pasted(NamedTuple):
    """What came of the challenge links in a pasted text."""

    added: int
    broken: int
    last_address: str


class _Tally(NamedTuple):
    """What the player can see of their records. A report compares two of these."""

    played: int
    high_scores: set[tuple[str, int, str]]
    friends: set[FriendResult]
    figures: list[object]


def own_records(services: Services) -> Records:
    log = services.log
    log.refresh()
    games = sorted(log.games, key=attrgetter("order"))
    return Records(games, log.high_scores, log.friends, services.preferences.chosen)


def contents(services: Services, records: Records, damaged: int) -> Contents:
    """Raises BackupError if the records together could not be exported and imported again."""
    own = own_records(services)
    games, scores = own.games + records.games, own.high_scores + records.high_scores
    together = own._replace(games=merged(games), high_scores=HIGH_SCORES.merge(scores))
    if len(write_file(together, 0)) > MAX_BYTES_KEPT:
        raise BackupError(Refusal.TOO_LARGE_TO_ADD)
    starts = [game.started for game in History(records.games).games.values() if not game.remnant]
    local_date = services.clock.local_date
    days = (local_date(min(starts)), local_date(max(starts))) if starts else None
    names = dict.fromkeys(row["initials"] for row in records.high_scores[::-1] if row["initials"])
    settings = _changes(services.preferences, records)
    return Contents(records, damaged, len(starts), days, list(names)[:MOST_NAMES], settings)


def add(services: Services, offered: Contents) -> Report:
    log, preferences, records = services.log, services.preferences, offered.records
    log.refresh()
    log.migrate()
    before = _tally(log)
    log.merge(records.games, records.high_scores, records.friends)
    after = _tally(log)
    settings = _changes(preferences, records)
    preferences.change(**_taken(preferences, records))
    return Report(
        games=after.played - before.played,
        high_scores=len(after.high_scores - before.high_scores),
        friends=len(after.friends - before.friends),
        updated=after.figures != before.figures,
        settings=settings,
        settings_left_out=bool(_differing(preferences, usable(records.settings))),
        damaged=offered.damaged,
        saved=log.storage.all_saved,
    )


def add_results(services: Services, found: Found) -> Pasted:
    log = services.log
    log.refresh()
    before = _friends(log)
    log.add_opened(found.results, services.clock.now())
    return Pasted(len(_friends(log) - before), found.broken, found.last_address)


def _friends(log: Log) -> set[FriendResult]:
    """A link that is only opened again brings no news."""
    return {result._replace(opened=0) for result in log.friends}


def _tally(log: Log) -> _Tally:
    history = log.history
    played = [game for kind in KINDS for game in history.latest(kind)]
    rows = {(id_of(row), row["rounds"], row["initials"]) for row in log.high_scores}
    scores = sorted((game.score, game.rounds, game.can_go_on) for game in played)
    bests = {variant: game.score for variant, game in history.bests.items()}
    closest = min((game.gap for game in history.games.values() if game.gap), default=0)
    return _Tally(
        len(played), rows, _friends(log), [scores, bests, history.daily_scores(), closest]
    )


def _taken(preferences: Preferences, records: Records) -> dict[str, Any]:
    """The settings that come along. The player's own choices stay, and so does a device's mute."""
    # Fast flashing can cause seizures, so it is switched on only beside the warning of that.
    refused = {"original_tempo", "muted", *usable(preferences.chosen)}
    settings = usable(records.settings)
    if settings.get("volume") == 0:
        refused.add("volume")
    return {name: value for name, value in settings.items() if name not in refused}


def _changes(preferences: Preferences, records: Records) -> list[str]:
    return _differing(preferences, _taken(preferences, records))


def _differing(preferences: Preferences, settings: dict[str, Any]) -> list[str]:
    return [name for name in settings if settings[name] != getattr(preferences.current, name)]
