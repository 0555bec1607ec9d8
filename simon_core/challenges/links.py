"""Challenge links, such as #/simon?mode=reverse&speed=300&seed=k7m2xq9d&beat=5&chk=123.

Chat and mail change links: they add a full stop or a tracking parameter, write `&amp;` for `&`,
or encode the whole again. So a link that we write ends in a checksum of its game. Whatever comes
after that is ignored, and any other change fails the check, where it would deal another game.
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, unquote_plus, urlencode

from simon_core.challenges.seeds import MAX_SEED_LENGTH

Parameters = Mapping[str, tuple[Any, ...]]  # A game's own, with their choices.

ROUTES = ("simon", "rgb", "scores")  # The first is the default.
CHECK = "chk"
_MAX_ENCODED_LENGTH = MAX_SEED_LENGTH * len("%F0%9F%8E%B2")


class Link(NamedTuple):
    options: Mapping[str, Any] = {}  # The game's own parameters. A link may leave any of them out.
    seed: str | None = None
    beat: int | None = None

    @property
    def is_challenge(self) -> bool:
        return self.seed is not None or self.beat is not None

    @property
    def query(self) -> str:
        values = {**self.options, "seed": self.seed, "beat": self.beat}
        values = {name: value for name, value in values.items() if value is not None}
        checked = values if self.seed is None else {**values, CHECK: _checksum(values)}
        return urlencode(checked, quote_via=quote)


NO_LINK = Link()


class LinkError(ValueError):
    """Why a link cannot be used. It never quotes the link, whose text may be anybody's."""

    def __init__(self, cause: str, usable: Link = NO_LINK) -> None:
        super().__init__(cause)
        self.usable = usable  # What is left of the link.


def split_address(address: str) -> tuple[str, str]:
    """The screen that an address names, and the text after its question mark."""
    fragment = address.partition("#")[2]
    is_whole = "?" in fragment and (f"&{CHECK}=" in fragment or f"amp;{CHECK}=" in fragment)
    if _has_check(fragment) and not is_whole:
        fragment = unquote(fragment)  # The checksum will tell whether that has mended it.
    path, _, query = fragment.partition("?")
    if (route := path[1:].removesuffix("/")) in ROUTES and path[0] == "/":
        return route, query
    return ROUTES[0], fragment if _has_check(fragment) else ""


def read_link(query: str, parameters: Parameters, *, optional: tuple[str, ...] = ()) -> Link:
    """The link in a query, or a LinkError. Parameters that are not ours are ignored.

    A fault in an `optional` parameter leaves the rest of the link usable.
    """
    link: dict[str, Any] = {}
    fault, check = "", None
    for name, encoded in _pairs(query):
        if name == CHECK and _has_check(f"{name}={encoded}"):
            check = encoded[:3]
            break
        if name == "beat" and encoded.isascii() and encoded.isdecimal() and len(encoded) < 10:
            link.setdefault(name, int(encoded))
        elif name == "seed" or name in parameters:
            try:
                _add(link, name, _read_value(name, encoded, parameters))
            except LinkError as error:
                if name not in optional:
                    raise
                fault = str(error)
    if _has_check(query) and check != _checksum(link):
        raise LinkError("it was changed on its way here")
    seed, beat = link.pop("seed", None), link.pop("beat", None)
    if fault:
        raise LinkError(fault, usable=Link(link, seed, beat))
    return Link(link, seed, beat)


def write_link(game: str, link: Link) -> str:
    return f"#/{game}?{link.query}".removesuffix("?")


def _pairs(query: str) -> list[tuple[str, str]]:
    parts = (parameter.partition("=") for parameter in query.split("&"))
    return [(name.replace("amp;", ""), encoded) for name, _, encoded in parts]


def _add(link: dict[str, Any], name: str, value: object) -> None:
    if link.setdefault(name, value) != value:
        raise LinkError(f"its {name} is given twice")


def _checksum(link: Mapping[str, Any]) -> str:
    game = urlencode(sorted(item for item in link.items() if item[0] != "beat"))
    return f"{int.from_bytes(game.encode(), 'big') % 997:03}"


def _has_check(text: str) -> bool:
    """Whether the text holds a checksum, however its equals sign has been encoded."""
    # After a plain `seed=`, an encoded equals sign is part of the seed.
    equals = "=|=3D" if "seed=" in text else r"=|=3D|%(25)*3D|&#?\w+;"
    pattern = rf"(&|;|%(25)*(26|3B)|^){CHECK}({equals})[0-9]{{3}}"
    # Looking for the name first spares the start a pattern to compile.
    return CHECK in text.lower() and bool(re.search(pattern, text, re.IGNORECASE))


def _read_value(name: str, encoded: str, parameters: Parameters) -> object:
    if len(encoded) > _MAX_ENCODED_LENGTH or len(text := unquote_plus(encoded)) > MAX_SEED_LENGTH:
        raise LinkError(f"its {name} is too long")
    if name == "seed":
        if text and text.isprintable() and "\ufffd" not in text:
            return text
    else:
        for choice in parameters[name]:
            if str(choice) == text:
                return choice
    raise LinkError(f"its {name} is not valid")
