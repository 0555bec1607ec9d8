"""Challenge links, such as #/simon?chk=123456789&mode=quick&speed=300&seed=k7m2&beat=5&id=6vs9hfpt.

Chat and mail change links: they cut them short, add a full stop or a tracking parameter, write
`&amp;` for `&`, or encode the whole again. So a link that we share begins with a checksum of all
the rest, and ends with its sender's game id, which has a fixed length. Whatever comes after that is
ignored, and any other change fails the check, where it would deal another game or score.

`name` and `sofar` lie outside the checksum, so that a release that lacks them still opens the link.
"""

import re
from collections.abc import Mapping
from datetime import date
from enum import Enum, auto
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, unquote_plus, urlencode

from simon_core.challenges.seeds import MAX_SEED_LENGTH
from simon_core.records.game import DAILY_SETUPS, ID_LENGTH, KINDS, Game, daily_seed
from simon_core.records.names import read_name
from simon_core.records.settings import CHOICES
from simon_core.rgb.modes import MODES
from simon_core.simon.modes import Setup

ROUTES = ("simon", "rgb", "scores")  # The first is the default.
CHECK = "chk"
_MAX_ENCODED_LENGTH = MAX_SEED_LENGTH * len("%F0%9F%8E%B2")
# Each game's own parameters, with their choices.
PARAMETERS: dict[str, dict[str, tuple[Any, ...]]] = {
    "simon": {name: CHOICES[name] for name in ("mode", "speed", "skill", "players")},
    "rgb": {
        "mode": tuple(name for name in MODES if MODES[name].parameter == "mode"),
        "difficulty": tuple(name for name in MODES if MODES[name].parameter == "difficulty"),
        "vision": CHOICES["vision"],
        "notation": CHOICES["notation"],
    },
}


class Link(NamedTuple):
    options: Mapping[str, Any] = {}  # The game's own parameters. A link may leave any of them out.
    seed: str | None = None
    beat: int | None = None
    also: str | None = None  # The score in the other daily and any vision, such as "7-deutan".
    sender: str | None = None  # The id of the game that was shared.
    name: str = ""  # The sender's.
    so_far: tuple[str, ...] = ()  # The kinds whose scores are those of games that can go on.

    @property
    def is_challenge(self) -> bool:
        return self.seed is not None or self.beat is not None

    def variant(self, kind: str) -> str:
        """What it deals with a seed. That is empty if it leaves the player to pick a difficulty."""
        if kind == "simon":
            return Setup(**self.options).variant
        return str(self.options.get("mode") or self.options.get("difficulty", ""))

    def names_one_game(self, kind: str) -> bool:
        return self.seed is not None and bool(self.variant(kind))

    def fits(self, game: Game) -> bool:
        return self.variant(game.kind) in ("", game.variant)

    def leads_to(self, game: Game) -> bool:
        return self.seed == game.seed and self.fits(game)


NO_LINK = Link()


class LinkFault(Enum):
    CHANGED = auto()
    GIVEN_TWICE = auto()
    TOO_LONG = auto()
    INVALID = auto()


class LinkError(ValueError):
    """Why a link cannot be used. It never quotes the link, whose text may be anybody's."""

    def __init__(self, fault: LinkFault, parameter: str = "") -> None:
        super().__init__(fault, parameter)
        self.fault, self.parameter = fault, parameter


def split_address(address: str) -> tuple[str, str]:
    """The screen that an address names, and the text after its question mark."""
    fragment = address.partition("#")[2]
    is_whole = "?" in fragment and any(f"{sign}{CHECK}=" in fragment for sign in ("?", "&", "amp;"))
    if _has_check(fragment) and not is_whole:
        fragment = unquote(fragment)  # The checksum will tell whether that has mended it.
    path, _, query = fragment.partition("?")
    if (route := path[1:].removesuffix("/")) in ROUTES and path[0] == "/":
        return route, query
    if "records=" in unquote(unquote(fragment)):  # Scores will read it, or say that it is broken.
        return "scores", fragment
    return ROUTES[0], fragment if _has_check(fragment) else ""


def read_link(kind: str, query: str) -> Link:
    """The link in a query, or a LinkError. Parameters that are not ours are ignored."""
    pairs, link, unchecked = _pairs(query), dict[str, Any](), dict[str, str]()
    leads = bool(query) and f"{CHECK}=".startswith(query[: len(CHECK) + 1])
    check = pairs.pop(0)[1] if leads else None
    for name, encoded in pairs:
        if name == "id" and leads:
            link[name] = unquote(encoded)[:ID_LENGTH]
            break
        unchecked[name] = encoded
        if name == "beat" and encoded.isascii() and encoded.isdecimal() and len(encoded) < 10:
            link.setdefault(name, int(encoded))
        elif name == "also" and leads:
            link[name] = encoded[:MAX_SEED_LENGTH]
        elif name == "seed" or name in PARAMETERS[kind]:
            value = _read_value(name, encoded, PARAMETERS[kind])
            if link.setdefault(name, value) != value:
                raise LinkError(LinkFault.GIVEN_TWICE, name)
    is_checked = check is not None or _has_check(query)
    if is_checked and check != _checksum(link):
        raise LinkError(LinkFault.CHANGED)
    seed, beat, also, sender = (link.pop(name, None) for name in ("seed", "beat", "also", "id"))
    name = read_name(unquote_plus(unchecked["name"])) if "name" in unchecked else ""
    so_far = tuple(kind for kind in KINDS if kind in unchecked.get("sofar", ""))
    return Link(link, seed, beat, also, sender, name, so_far)


def link_to(game: Game) -> Link:
    """The link that deals this game again, in the notation that it was played in."""
    options = dict(game.setup.parameters) if game.setup else {}
    if game.notation not in ("", "rgb"):
        options["notation"] = game.notation
    return Link(options, game.seed)


def daily_address(kind: str, day: date) -> str:
    return write_link(kind, Link(DAILY_SETUPS[kind].parameters, daily_seed(day)))


def write_link(kind: str, link: Link) -> str:
    own = {"seed": link.seed, "beat": link.beat, "also": link.also}
    values = {name: v for name, v in {**link.options, **own}.items() if v is not None}
    sender = {"id": link.sender} if link.sender else {}
    check = {CHECK: _checksum(values | sender)} if sender else {}
    unchecked = {"sofar": "-".join(link.so_far), "name": link.name}
    parameters = check | values | {name: v for name, v in unchecked.items() if v} | sender
    return f"#/{kind}?{urlencode(parameters, quote_via=quote)}".removesuffix("?")


def _pairs(query: str) -> list[tuple[str, str]]:
    parts = (parameter.partition("=") for parameter in query.split("&"))
    return [(name.replace("amp;", ""), encoded) for name, _, encoded in parts]


def _checksum(link: Mapping[str, Any]) -> str:
    text = urlencode(sorted(link.items()), errors="replace")
    return f"{int.from_bytes(text.encode(), 'big') % 999_999_937:09}"


def _has_check(text: str) -> bool:
    """Whether the text holds a checksum, however its equals sign has been encoded."""
    if CHECK not in text.lower():  # This spares the start a pattern to compile.
        return False
    before_seed = text.rsplit("seed", 1)[0]  # A seed may hold any text.
    return bool(re.search(rf"(?i){CHECK}(=|=3D|%(25)*3D|&#?\w+;)[0-9]{{9}}", before_seed))


def _read_value(name: str, encoded: str, parameters: Mapping[str, tuple[Any, ...]]) -> object:
    if len(encoded) > _MAX_ENCODED_LENGTH or len(text := unquote_plus(encoded)) > MAX_SEED_LENGTH:
        raise LinkError(LinkFault.TOO_LONG, name)
    if name == "seed":
        if text and text.isprintable() and "\ufffd" not in text:
            return text
    else:
        for choice in parameters[name]:
            if str(choice) == text:
                return choice
    raise LinkError(LinkFault.INVALID, name)
