"""The backup file: every table, as one versioned JSON object."""

import json
from collections import Counter
from datetime import datetime
from typing import Any, NamedTuple

from simon_core.scores import json_text
from simon_core.scores.first_attempts import seeds_played
from simon_core.scores.formats import DAILIES, GAMES, HIGH_SCORES, RECORDS, RESULTS, SETTINGS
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
TABLES: tuple[Table[Any], ...] = (*RECORDS, *RESULTS.values(), SETTINGS)
# Their imported rows say so, which keeps a friend's name and games apart from the player's own.
_MARKED: tuple[Table[Any], ...] = (HIGH_SCORES, GAMES, DAILIES)


class BackupError(ValueError):
    """Why a file cannot be imported, in words for the player."""


class Report(NamedTuple):
    added: dict[str, int]  # Records that were added or improved, by table name.
    settings: list[str]  # The names of those that were taken.
    settings_left_out: bool  # The file has others, which differ from the player's.
    unreadable: int  # Entries that were passed over.
    no_room: int  # Games that would have pushed others out of the history.
    saved: bool  # False if some records last for this visit only.
    caught_up: bool  # Records that storage had no room for earlier are saved now.


def export_file(shelf: Shelf, now: datetime) -> str:
    """Every table, with any saved game counted at its score so far."""
    head = {"format": FORMAT, "version": VERSION, "exported": stamp(now)}
    members = [f'"{name}": {json.dumps(value)}' for name, value in head.items()]
    for name, entries in counted(shelf, *TABLES).items():
        lines = _lines([_without(entry, "imported") for entry in entries])
        members.append(f'"{name}": [{lines}\n ]')
    return "{\n " + ",\n ".join(members) + "\n}\n"


def import_file(shelf: Shelf, data: bytes) -> Report:
    """Merge a file into the shelf, or raise BackupError and change nothing."""
    document, here = _read_document(data), counted(shelf, *TABLES)
    offered, taken, unreadable = {}, {}, 0
    for table in TABLES:
        values = document.get(table.name, [])
        offered[table] = [_without(e, "imported") for e in map(table.read, values) if e]
        unreadable += len(values) - len(offered[table])
        taken[table] = table.changes(here[table.name], _allowed(table, offered[table], here))
    new_games = len(taken[GAMES])
    for table in filter(lambda table: table.limit, TABLES):
        taken[table] = _that_fit(table, here[table.name], taken[table])
    for table in _MARKED:
        known = set(map(table.identify, here[table.name]))
        taken[table] = [
            entry if table.identify(entry) in known else {**entry, "imported": True}
            for entry in taken[table]
        ]

    merged = (table.merge(here[table.name], entries) for table, entries in taken.items())
    if any(taken.values()) and sum(len(_lines(entries)) for entries in merged) > MAX_BYTES_KEPT:
        raise BackupError("That file is too large to add: all records together may be 9 MB.")

    was_behind = not shelf.all_saved
    for table, entries in taken.items():
        if entries:
            shelf.add(table, *entries)
    saved = shelf.save_all()
    chosen = {setting["name"]: setting["value"] for setting in shelf.read(SETTINGS)}
    return Report(
        added={table.name: len(taken[table]) for table in RECORDS if taken[table]},
        settings=[setting["name"] for setting in taken[SETTINGS]],
        settings_left_out=any(chosen.get(s["name"]) != s["value"] for s in offered[SETTINGS]),
        unreadable=unreadable,
        no_room=new_games - len(taken[GAMES]),
        saved=saved,
        caught_up=was_behind and saved,
    )


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BackupError("That file is too large: the limit is 10 MB.")


def _lines(entries: list[Any]) -> str:
    """One entry to a line, which is easy to read and still small."""
    return ",".join(f"\n  {json.dumps(entry)}" for entry in entries)


def _without(entry: dict[str, Any], field: str) -> dict[str, Any]:
    return {name: entry[name] for name in entry if name != field} if field in entry else entry


def _allowed(table: Table[Any], entries: list[Any], here: dict[str, list[Any]]) -> list[Any]:
    """A file overrules nothing that the player has chosen or played here."""
    if table is SETTINGS:
        if any(here[records.name] for records in RECORDS):  # It may well be a friend's file.
            return []
        # Fast flashing can cause seizures, so it is switched on only beside the warning of that.
        refused = {"original_tempo", *(setting["name"] for setting in here[table.name])}
        return [setting for setting in entries if setting["name"] not in refused]
    if table is HIGH_SCORES:
        rows = (*reversed(entries), *here[table.name])
        names = {table.identify(row): row["initials"] for row in rows if row["initials"]}
        return [{**row, "initials": names.get(table.identify(row), "")} for row in entries]
    if table is DAILIES:  # A date keeps its attempt, even one that was left with no score.
        ids = {table.identify(row): row.get("id") for row in here[table.name]}
        return [
            row for row in entries if ids.get(table.identify(row), row.get("id")) == row.get("id")
        ]
    if table is GAMES:  # A seed that has its first attempt here does not get another.
        played = seeds_played(here[GAMES.name], here[DAILIES.name])
        firsts = (
            played.get((row["game"], row["variant"], row.get("seed")), row) for row in entries
        )
        return [
            row if first.get("id") == row.get("id") else _without(row, "seed")
            for row, first in zip(entries, firsts, strict=True)
        ]
    return entries


def _that_fit(table: Table[Any], here: list[Any], offered: list[Any]) -> list[Any]:
    """The latest entries fill the free room in a table, and push none out."""
    known, held = set(map(table.identify, here)), Counter(map(table.group, here))
    fitting = []
    for entry in sorted(offered, key=sort_time)[::-1]:
        is_new = table.identify(entry) not in known
        held[table.group(entry)] += is_new
        if not is_new or held[table.group(entry)] <= (table.limit or 0):
            fitting.append(entry)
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
