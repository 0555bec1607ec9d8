"""Adding a file's or a link's records: what it holds, and what came of adding it."""

from datetime import date
from operator import attrgetter
from typing import NamedTuple

from simon_core.presenters.services import Services
from simon_core.records.backup import MAX_BYTES_KEPT, BackupError, Records, Refusal, write_file
from simon_core.records.game import merged
from simon_core.records.high_scores import HIGH_SCORES, id_of
from simon_core.records.history import History
from simon_core.records.settings import usable

MOST_NAMES = 5


class Contents(NamedTuple):
    records: Records
    damaged: int  # Entries that were passed over.
    played: int
    days: tuple[date, date] | None  # Of the first game and the last.
    initials: list[str]


class Report(NamedTuple):
    games: int  # Those that were added, or have come further.
    high_scores: int
    settings: list[str]  # The names of those that were taken.
    settings_left_out: bool  # The file has others, which differ from the player's.
    damaged: int
    saved: bool  # False if some records last for this visit only.


def own_records(services: Services) -> Records:
    log = services.log
    log.refresh()
    games = sorted(log.games, key=attrgetter("order"))
    return Records(games, log.high_scores, log.links, services.preferences.chosen)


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
    return Contents(records, damaged, len(starts), days, list(names)[:MOST_NAMES])


def add(services: Services, offered: Contents) -> Report:
    log, preferences, records = services.log, services.preferences, offered.records
    own = own_records(services)
    log.add(records.games, records.high_scores, records.links)
    # Fast flashing can cause seizures, so it is switched on only beside the warning of that.
    refused = {"original_tempo", *usable(preferences.chosen)}
    settings = usable(records.settings)
    taken = {name: value for name, value in settings.items() if name not in refused}
    preferences.change(**taken)

    # A copy that only brings moves back is no news, so compare the score, rounds and ending.
    known = {game.id: game.progress[:3] for game in own.games}
    played = (game for game in log.history.games.values() if not game.remnant)
    rows = {id_of(row): (row["rounds"], row["initials"]) for row in own.high_scores}
    return Report(
        games=sum(game.progress[:3] != known.get(game.id) for game in played),
        high_scores=sum(
            rows.get(id_of(r)) != (r["rounds"], r["initials"]) for r in log.high_scores
        ),
        settings=list(taken),
        settings_left_out=any(getattr(preferences.current, n) != v for n, v in settings.items()),
        damaged=offered.damaged,
        saved=log.storage.all_saved,
    )
