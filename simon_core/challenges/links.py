"""Challenge links, such as #/simon?mode=reverse&speed=300&seed=k7m2xq9d."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote_plus, urlencode

from simon_core.challenges.seeds import MAX_SEED_LENGTH
from simon_core.rgb.difficulties import DIFFICULTIES
from simon_core.settings import CHOICES
from simon_core.simon.modes import Setup

Link = Mapping[str, Any]

ROUTES = ("simon", "rgb", "scores")  # The first is the default.

# Besides a seed, which every link may have.
_PARAMETERS: Mapping[str, Mapping[str, tuple[Any, ...]]] = {
    "simon": {name: CHOICES[name] for name in ("mode", "speed", "skill")},
    "rgb": {"difficulty": tuple(DIFFICULTIES), "vision": CHOICES["vision"]},
}
_MAX_ENCODED_LENGTH = MAX_SEED_LENGTH * len("%F0%9F%8E%B2")


class LinkError(ValueError):
    """Why a link cannot be used. It never quotes the link, whose text may be anybody's."""


def split_address(address: str) -> tuple[str, str]:
    """The screen that an address names, and the text after its question mark."""
    path, _, query = address.partition("#/")[2].partition("?")
    route = path.removesuffix("/")
    return (route, query) if route in ROUTES else (ROUTES[0], "")


def read_link(game: str, query: str) -> Link:
    """A link's values by name, or a LinkError. Parameters that are not ours are ignored."""
    link: dict[str, Any] = {}
    for parameter in query.split("&"):
        name, _, encoded = parameter.partition("=")
        if name == "seed" or name in _PARAMETERS[game]:
            value = _read_value(game, name, encoded)
            if link.setdefault(name, value) != value:
                raise LinkError(f"its {name} is given twice")
    return link


def write_link(game: str, link: Link) -> str:
    return f"#/{game}?{urlencode(link)}" if link else f"#/{game}"


def linked_setup(link: Link, own: Setup) -> Setup:
    """What a link leaves out is the player's own choice, unless a seed must mean one game."""
    base = Setup() if "seed" in link else own
    return Setup(
        mode=link.get("mode", base.mode),
        speed=link.get("speed", base.speed),
        skill=link.get("skill", base.skill),
        original_tempo=own.original_tempo,
    )


def linked_vision(link: Link, own: str) -> str:
    return str(link.get("vision", "typical" if "seed" in link else own))


def _read_value(game: str, name: str, encoded: str) -> object:
    if len(encoded) > _MAX_ENCODED_LENGTH or len(text := unquote_plus(encoded)) > MAX_SEED_LENGTH:
        raise LinkError(f"its {name} is too long")
    if name == "seed":
        if text and text.isprintable() and "\ufffd" not in text:
            return text
    else:
        for choice in _PARAMETERS[game][name]:
            if str(choice) == text:
                return choice
    raise LinkError(f"its {name} is not valid")
