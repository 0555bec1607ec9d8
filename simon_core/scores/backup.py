"""The backup file: every table, as one versioned JSON object."""

import json
from collections import Counter
from datetime import datetime
from typing import Any, NamedTuple

from simon_core.scores import json_text
from simon_core.scores.formats import GAMES, HIGH_SCORES, MAX_GAMES, RECORDS, SETTINGS, Game
from simon_core.scores.records import counted
from simon_core.scores.shelf import Shelf
from simon_core.scores.table import Table, sort_time, stamp

FORMAT = "simon-says-records"
VERSION = 1
# Browsers give a site about 5 MB of storage, so an export of all that is stored stays below this.
MAX_BYTES = 10 * 1024 * 1024
# An import that storage has no room for still lasts for the visit, and is exported with the rest.
# So imports stop short of the limit, by more than a visit's games could add.
MAX_BYTES_KEPT = MAX_BYTES - 1024 * 1024
TABLES: tuple[Table[Any], ...] = (*RECORDS, SETTINGS)


class BackupError(ValueError):
    """Why a file cannot be imported, in words for the player."""


class Report(NamedTuple):
    added: dict[str, int]  # Records that were added or improved, by table name.
    settings: list[str]  # The names of those that were taken.
    unreadable: int  # Entries that were passed over.
    no_room: int  # Games that would have pushed others out of the history.
    saved: bool  # False if some records last for this visit only.
    caught_up: bool  # Records that storage had no room for earlier are saved now.


def export_file(shelf: Shelf, now: datetime) -> str:
    """Every table, with any saved game counted at its score so far."""
    head = {"format": FORMAT, "version": VERSION, "exported": stamp(now)}
    members = [f'"{name}": {json.dumps(value)}' for name, value in head.items()]
    for name, entries in counted(shelf, *TABLES).items():
        members.append(f'"{name}": [{_lines(entries)}\n ]')
    return "{\n " + ",\n ".join(members) + "\n}\n"


def import_file(shelf: Shelf, data: bytes) -> Report:
    """Merge a file into the shelf, or raise BackupError and change nothing."""
    document, here = _read_document(data), counted(shelf, *TABLES)
    taken, unreadable = {}, 0
    for table in TABLES:
        values = document.get(table.name, [])
        entries = [value for value in values if table.accepts(value)]
        unreadable += len(values) - len(entries)
        taken[table] = table.changes(here[table.name], _allowed(table, entries, here))
    offered_games = len(taken[GAMES])
    taken[GAMES] = _games_that_fit(here[GAMES.name], taken[GAMES])

    merged = (table.merge(here[table.name], entries) for table, entries in taken.items())
    if any(taken.values()) and sum(len(_lines(entries)) for entries in merged) > MAX_BYTES_KEPT:
        raise BackupError("That file is too large to add: all records together may be 9 MB.")

    was_behind = not shelf.all_saved
    shelf.save_all()
    for table, entries in taken.items():
        if entries:
            shelf.add(table, *entries)
    return Report(
        added={table.name: len(taken[table]) for table in RECORDS if taken[table]},
        settings=[setting["name"] for setting in taken[SETTINGS]],
        unreadable=unreadable,
        no_room=offered_games - len(taken[GAMES]),
        saved=shelf.all_saved,
        caught_up=was_behind and shelf.all_saved,
    )


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BackupError("That file is too large: the limit is 10 MB.")


def _lines(entries: list[Any]) -> str:
    """One entry to a line, which is easy to read and still small."""
    return ",".join(f"\n  {json.dumps(entry)}" for entry in entries)


def _allowed(table: Table[Any], entries: list[Any], here: dict[str, list[Any]]) -> list[Any]:
    """A file overrules nothing that the player has chosen here."""
    if table is SETTINGS:
        if any(here[records.name] for records in RECORDS):  # It may well be a friend's file.
            return []
        # Only its warning can turn on the fast flashing.
        refused = {"original_tempo", *(setting["name"] for setting in here[table.name])}
        return [setting for setting in entries if setting["name"] not in refused]
    if table is HIGH_SCORES:
        rows = (*reversed(entries), *here[table.name])
        names = {table.identify(row): row["initials"] for row in rows if row["initials"]}
        return [{**row, "initials": names.get(table.identify(row), "")} for row in entries]
    return entries


def _games_that_fit(here: list[Game], offered: list[Game]) -> list[Game]:
    """The latest games fill the free room in the history, and push none out."""
    known, held = set(map(GAMES.identify, here)), Counter(game["game"] for game in here)
    fitting = []
    for game in sorted(offered, key=sort_time)[::-1]:
        is_new = GAMES.identify(game) not in known
        held[game["game"]] += is_new
        if not is_new or held[game["game"]] <= MAX_GAMES:
            fitting.append(game)
    return fitting[::-1]


def _read_document(data: bytes) -> dict[str, Any]:
    document = _read_json(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BackupError("That file is JSON, but not a Simon Says export.")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise BackupError("That export is damaged: it has no valid version number.")
    if version > VERSION:
        raise BackupError("That export is in a newer format. Reload to update the game first.")
    for table in TABLES:
        if not isinstance(document.get(table.name, []), list):
            raise BackupError(f"That export is damaged: “{table.name}” is not a list.")
    return document


def _read_json(data: bytes) -> object:
    check_size(len(data))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise BackupError("That file is not an export: it is not UTF-8 or UTF-16 text.") from None
    if not text:
        raise BackupError("That file is empty.")
    try:
        return json_text.parse(text, json_text.MAX_DEPTH + 1)  # tables lie one level down
    except json_text.TooDeepError:
        raise BackupError("That file is nested too deeply to be an export.") from None
    except ValueError as error:
        if FORMAT not in text:
            raise BackupError("That file is not a Simon Says export: it is not JSON.") from None
        if isinstance(error, json.JSONDecodeError):
            fault = f"cut short or damaged: bad JSON at line {error.lineno}"
        else:
            fault = "damaged: a number in it is NaN, infinite or far too long"
        raise BackupError(f"That export is {fault}.") from None
