"""The player's settings: what each may be, and what it is now."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from simon_core.records.game import MAX_TEXT
from simon_core.records.storage import SPARED, Format, Storage
from simon_core.rgb.notation import NOTATIONS
from simon_core.rgb.vision import VISIONS
from simon_core.simon.modes import MODES, PLAYERS, SKILLS, SPEEDS, Setup


@dataclass(frozen=True)
class Settings:
    mode: str = Setup.mode
    speed: int = Setup.speed
    skill: int = Setup.skill
    players: int = Setup.players
    original_tempo: bool = False
    volume: int = 80  # percent
    muted: bool = False
    vibration: bool = True
    name_colors: bool = False
    keys: bool = True
    notation: str = "rgb"
    vision: str = "typical"
    language: str = ""  # Any code, since only the page knows its languages. "" is the browser's.
    player: str = ""  # The name that goes with the player's links.

    @property
    def simon(self) -> Setup:
        return Setup(self.mode, self.speed, self.skill, self.original_tempo, self.players)

    @property
    def loudness(self) -> int:
        """The volume that the player hears."""
        return 0 if self.muted else self.volume


_LONGEST_TEXTS = {"language": len("yue-Hant-419"), "player": MAX_TEXT}
_SWITCH = (False, True)
CHOICES: Mapping[str, tuple[Any, ...]] = {
    "mode": tuple(MODES),
    "speed": SPEEDS,
    "skill": SKILLS,
    "players": PLAYERS,
    "original_tempo": _SWITCH,
    "volume": tuple(range(101)),
    "muted": _SWITCH,
    "vibration": _SWITCH,
    "name_colors": _SWITCH,
    "keys": _SWITCH,
    "notation": tuple(NOTATIONS),
    "vision": VISIONS,
}


Setting = dict[str, Any]  # A name and a value.


def _read(entry: Any) -> Setting | None:
    is_sound = type(entry) is dict and type(entry.get("name")) is str and "value" in entry
    return entry if is_sound else None


SETTINGS = Format(_read, lambda settings: list({one["name"]: one for one in settings}.values()))


def usable(settings: Iterable[Setting]) -> dict[str, Any]:
    """The values that this release can use. Any other is left where it is, and ignored."""
    return {one["name"]: one["value"] for one in settings if _fits(one["name"], one["value"])}


def _fits(name: str, value: object) -> bool:
    if name in _LONGEST_TEXTS:
        return type(value) is str and len(value) <= _LONGEST_TEXTS[name]
    return value in CHOICES.get(name, ()) and type(value) is type(CHOICES[name][0])


class Preferences:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.reload()

    def reload(self) -> None:
        self.chosen: list[Setting] = self._storage.read(SPARED, SETTINGS)
        self.current = Settings(**usable(self.chosen))

    def change(self, **values: object) -> None:
        self._storage.add(SPARED, SETTINGS, ({"name": n, "value": v} for n, v in values.items()))
        self._storage.save_all()
        self.reload()
