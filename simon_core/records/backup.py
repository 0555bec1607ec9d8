"""The player's records on their way to another place: as a file, or inside a link."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from enum import Enum, auto
from math import ceil
from typing import Any, NamedTuple
from urllib.parse import unquote

from simon_core.records import migration
from simon_core.records.friends import FRIENDS, FriendResult
from simon_core.records.game import EXPORTED_GAMES, Game
from simon_core.records.high_scores import HIGH_SCORES, HighScore
from simon_core.records.settings import SETTINGS, Setting
from simon_core.records.storage import MAX_DEPTH, TooDeepError, parse, write_list
from simon_core.records.times import stamp

FORMAT = "simon-says-records"
VERSION = 2
# Browsers give a site about 5 MB of storage, so an export of all that is stored stays below this.
MAX_BYTES = 10 * 1024 * 1024
# An import that storage has no room for still lasts for the visit, and is exported with the rest.
# So imports stop short of the limit, by more than a visit's games could add.
MAX_BYTES_KEPT = MAX_BYTES - 1024 * 1024
MAX_LINK_LENGTH = 60_000
# A few megabytes of `{},` would take far more memory than any export, so entries are limited too.
MAX_ENTRIES = 200_000


class Records(NamedTuple):
    games: list[Game]
    high_scores: list[HighScore]
    friends: list[FriendResult]
    settings: list[Setting]


_MEMBERS = {
    "games": EXPORTED_GAMES,
    "rgb-scores": HIGH_SCORES,
    "friends": FRIENDS,
    "settings": SETTINGS,
}


class Refusal(Enum):
    UNREADABLE = auto()
    TOO_LARGE = auto()
    TOO_LARGE_TO_ADD = auto()
    TOO_MANY = auto()
    EMPTY = auto()
    NOT_TEXT = auto()
    NOT_JSON = auto()
    TOO_DEEP = auto()
    BAD_JSON = auto()  # The detail is the line.
    BAD_NUMBER = auto()
    OTHER_JSON = auto()
    NO_VERSION = auto()
    NEWER = auto()
    NOT_A_LIST = auto()  # The detail is the member's name.
    BAD_LINK = auto()
    LINK_TOO_LARGE = auto()
    OTHER_LINK = auto()
    TEXT_TOO_LONG = auto()


class BackupError(ValueError):
    def __init__(self, refusal: Refusal, detail: object = "") -> None:
        super().__init__(refusal, detail)
        self.refusal, self.detail = refusal, detail


def write_file(records: Records, now: int) -> str:
    head = {"format": FORMAT, "version": VERSION, "exported": stamp(now)}
    members = [f'"{name}": {json.dumps(value)}' for name, value in head.items()]
    lists: list[Any] = list(records)
    for (name, form), entries in zip(_MEMBERS.items(), lists, strict=True):
        members.append(f'"{name}": {write_list(map(form.write, entries))}')
    return "{\n" + ",\n".join(members) + "\n}\n"


def read_file(data: bytes) -> tuple[Records, int]:
    """What a file holds, and how many of its entries are damaged. Raises BackupError."""
    document = _read_json(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BackupError(Refusal.OTHER_JSON)
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise BackupError(Refusal.NO_VERSION)
    if version > VERSION:
        raise BackupError(Refusal.NEWER)
    members, damaged = {}, 0
    old_tables = migration.TABLES if version == 1 else migration.LINKS
    for name, form in (_MEMBERS | old_tables).items():
        if not isinstance(values := document.get(name, []), list):
            raise BackupError(Refusal.NOT_A_LIST, name)
        _check_count(len(values))
        entries, unreadable = form.sift(values)
        members[name] = form.merge(entries)
        damaged += len(unreadable)
    games, friends = migration.records_of({name: members.pop(name) for name in old_tables})
    members["games"] = members.get("games", []) + games
    members["friends"] += friends
    return Records(*map(members.__getitem__, _MEMBERS)), damaged


def write_link(records: Records, now: int) -> str:
    """The export, deflated, less the moves of finished games."""
    games = [g if g.can_go_on else g._replace(step=0, moves=None) for g in records.games]
    packed = zlib.compress(write_file(records._replace(games=games), now).encode(), level=9)
    return f"#/scores?records={_checked(urlsafe_b64encode(packed).decode().rstrip('='))}"


def read_link(text: str) -> tuple[Records, int]:
    """As `read_file`, from a text with such a link in it."""
    # Mail wraps a long link, quotes its lines, and may percent-encode it again.
    unwrapped = re.sub(r"[\s>]", "", unquote(unquote(text)))
    if not (found := re.search(r"records=([\w-]*)", unwrapped, re.ASCII)):
        raise BackupError(Refusal.OTHER_LINK)
    letters, inflater = found[1], zlib.decompressobj()
    packed = urlsafe_b64decode(letters[: len(letters) // 4 * 4])  # Base64 comes in fours.
    try:
        data = inflater.decompress(packed, MAX_BYTES + 1)
    except zlib.error:
        raise BackupError(Refusal.BAD_LINK) from None
    if len(data) > MAX_BYTES:
        raise BackupError(Refusal.LINK_TOO_LARGE)
    # Words may follow the link, so its checksum is looked for where the deflated data ends.
    length = ceil((len(packed) - len(inflater.unused_data)) * 4 / 3)
    if not (inflater.eof and letters.startswith(_checked(letters[:length]))):
        raise BackupError(Refusal.BAD_LINK)
    return read_file(data)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BackupError(Refusal.TOO_LARGE)


def _check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise BackupError(Refusal.TOO_MANY)


def _checked(encoded: str) -> str:
    """Deflate's own checksum is weak, and skips some bits, so a link ends in one of its text."""
    return f"{encoded}{zlib.crc32(encoded.encode()):08x}"


def _read_json(data: bytes) -> object:
    check_size(len(data))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise BackupError(Refusal.NOT_TEXT) from None
    if not text:
        raise BackupError(Refusal.EMPTY)
    _check_count(text.count("}") + text.count("]"))  # Before parsing has taken the memory.
    try:
        return parse(text, MAX_DEPTH + 1)  # The lists lie one level down.
    except TooDeepError:
        raise BackupError(Refusal.TOO_DEEP) from None
    except ValueError as error:
        if FORMAT not in text:
            raise BackupError(Refusal.NOT_JSON) from None
        if isinstance(error, json.JSONDecodeError):
            raise BackupError(Refusal.BAD_JSON, error.lineno) from None
        raise BackupError(Refusal.BAD_NUMBER) from None
