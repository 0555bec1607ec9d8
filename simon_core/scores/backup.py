"""The backup file: every table, as one versioned JSON object."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from simon_core.scores import json_text
from simon_core.scores.formats import RECORDS, SETTINGS, Setting
from simon_core.scores.shelf import Shelf
from simon_core.scores.table import Table, moment, stamp

FORMAT = "simon-says-records"
VERSION = 1
MAX_BYTES = 2 * 1024 * 1024
TABLES: tuple[Table[Any], ...] = (*RECORDS, SETTINGS)


class BackupError(ValueError):
    """Why a file cannot be imported, in words for the player."""


@dataclass(frozen=True)
class Report:
    added: dict[str, int]  # entries added or improved, by table name
    unreadable: int  # entries that were passed over
    no_room: int  # games that would have pushed others out of the history
    saved: bool  # false if what was added lasts for this visit only


def export_file(shelf: Shelf, now: datetime) -> str:
    """One entry to a line: easy to read, and small enough to import after decades of play."""
    head = {"format": FORMAT, "version": VERSION, "exported": stamp(now)}
    members = [f'"{name}": {json.dumps(value)}' for name, value in head.items()]
    for table in TABLES:
        lines = ",".join(f"\n  {json.dumps(entry)}" for entry in shelf.read(table))
        members.append(f'"{table.name}": [{lines}\n ]')
    return "{\n " + ",\n ".join(members) + "\n}\n"


def import_file(shelf: Shelf, data: bytes) -> Report:
    """Merge a file into the shelf, or raise BackupError and change nothing."""
    document = _read_document(data)
    added, unreadable, no_room, saved = {}, 0, 0, True
    for table in TABLES:
        values = document.get(table.name, [])
        entries = [value for value in values if table.accepts(value)]
        unreadable += len(values) - len(entries)
        here = shelf.read(table)
        changes = table.changes(here, entries)
        if table is SETTINGS:
            changes = _settings_to_take(here, changes)
        if table.limit:
            latest = sorted(changes, key=moment, reverse=True)
            changes = latest[: max(0, table.limit - len(here))]
            no_room += len(latest) - len(changes)
        if changes:
            added[table.name] = len(changes)
            saved &= shelf.add(table, *changes)
    return Report(added, unreadable, no_room, saved)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BackupError("That file is too large: the limit is 2 MB.")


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


def _settings_to_take(here: list[Setting], offered: list[Setting]) -> list[Setting]:
    """A file overrules no choice made here, and only its warning can turn on the fast flashing."""
    refused = {"original_tempo", *(setting["name"] for setting in here)}
    return [setting for setting in offered if setting["name"] not in refused]
