"""Challenge links, such as #/simon?chk=123456789&mode=quick&speed=300&seed=k7m2&beat=5&id=6vs9hfpt.

Chat and mail change links: they cut them short, add a full stop or a tracking parameter, write
`&amp;` for `&`, or encode the whole again. So a link that we share begins with a checksum of all
the rest, and ends with its sender's game id, which has a fixed length. Whatever comes after that is
ignored, and any other change fails the check, where it would deal another game or score.

Links that earlier releases shared end in a checksum of three digits, which leaves out the score.
"""

import re
from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, unquote_plus, urlencode

from simon_core.challenges.seeds import MAX_SEED_LENGTH, SEED_LENGTH
from simon_core.records.game import Game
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

    @property
    def is_challenge(self) -> bool:
        return self.seed is not None or self.beat is not None

    @property
    def query(self) -> str:
        own = {"seed": self.seed, "beat": self.beat, "also": self.also, "id": self.sender}
        values = {name: v for name, v in {**self.options, **own}.items() if v is not None}
        checked = {CHECK: _checksum(values), **values} if self.sender else values
        return urlencode(checked, quote_via=quote)

    def variant(self, kind: str) -> str:
        """What it deals with a seed. That is empty if it leaves the player to pick a difficulty."""
        if kind == "simon":
            return Setup(**self.options).variant
        return str(self.options.get("mode") or self.options.get("difficulty", ""))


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
    if "records=" in fragment:  # Scores will say that this link to the records is broken.
        return "scores", fragment
    return ROUTES[0], fragment if _has_check(fragment) else ""


def read_link(kind: str, query: str) -> Link:
    """The link in a query, or a LinkError. Parameters that are not ours are ignored."""
    pairs, link = _pairs(query), dict[str, Any]()
    leads = bool(query) and f"{CHECK}=".startswith(query[: len(CHECK) + 1])
    check = pairs.pop(0)[1] if leads else None
    for name, encoded in pairs:
        if name == CHECK and not leads and _has_check(f"{name}={encoded}"):
            check = encoded[:3]
            break
        if name == "id" and leads:
            link[name] = unquote(encoded)[:SEED_LENGTH]
            break
        if name == "beat" and encoded.isascii() and encoded.isdecimal() and len(encoded) < 10:
            link.setdefault(name, int(encoded))
        elif name == "also" and leads:
            link[name] = encoded[:MAX_SEED_LENGTH]
        elif name == "seed" or name in PARAMETERS[kind]:
            value = _read_value(name, encoded, PARAMETERS[kind])
            if link.setdefault(name, value) != value:
                raise LinkError(LinkFault.GIVEN_TWICE, name)
    is_checked = check is not None or _has_check(query)
    if is_checked and check != (_checksum if leads else _old_checksum)(link):
        raise LinkError(LinkFault.CHANGED)
    seed, beat, also, sender = (link.pop(name, None) for name in ("seed", "beat", "also", "id"))
    return Link(link, seed, beat, also, sender)


def link_to(game: Game) -> Link:
    """The link that deals this game again, in the notation that it was played in."""
    options = dict(game.setup.parameters) if game.setup else {}
    if game.notation not in ("", "rgb"):
        options["notation"] = game.notation
    return Link(options, game.seed)


def write_link(kind: str, link: Link) -> str:
    return f"#/{kind}?{link.query}".removesuffix("?")


def _pairs(query: str) -> list[tuple[str, str]]:
    parts = (parameter.partition("=") for parameter in query.split("&"))
    return [(name.replace("amp;", ""), encoded) for name, _, encoded in parts]


def _checksum(link: Mapping[str, Any]) -> str:
    return f"{_as_number(link) % 999_999_937:09}"


def _old_checksum(link: Mapping[str, Any]) -> str:
    return f"{_as_number({name: link[name] for name in link if name != 'beat'}) % 997:03}"


def _as_number(link: Mapping[str, Any]) -> int:
    return int.from_bytes(urlencode(sorted(link.items()), errors="replace").encode(), "big")


def _has_check(text: str) -> bool:
    """Whether the text holds a checksum, however its equals sign has been encoded."""
    if CHECK not in text.lower():  # This spares the start two patterns to compile.
        return False
    any_equals = r"=|=3D|%(25)*3D|&#?\w+;"
    # After a plain `seed=`, an encoded equals sign is part of the seed.
    equals = "=|=3D" if "seed=" in text else any_equals
    leads = re.search(rf"(?i){CHECK}({any_equals})[0-9]{{9}}", text.rsplit("seed", 1)[0])
    return bool(leads or re.search(rf"(?i)(&|;|%(25)*(26|3B)|^){CHECK}({equals})[0-9]{{3}}", text))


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
