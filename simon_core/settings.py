"""The player's settings: what each may be, and what it is now."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from simon_core.rgb.notation import NOTATIONS
from simon_core.rgb.vision import VISIONS
from simon_core.scores.formats import SETTINGS, Setting
from simon_core.scores.shelf import Shelf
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

    @property
    def simon(self) -> Setup:
        return Setup(self.mode, self.speed, self.skill, self.original_tempo, self.players)

    @property
    def loudness(self) -> int:
        """The volume that the player hears."""
        return 0 if self.muted else self.volume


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


class Preferences:
    """The settings on a shelf. One that this release cannot use is left there, and ignored."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.reload()

    def reload(self) -> None:
        usable: dict[str, Any] = {}
        for setting in self._shelf.read(SETTINGS):
            choices = CHOICES.get(setting["name"], ())
            if setting["value"] in choices and type(setting["value"]) is type(choices[0]):
                usable[setting["name"]] = setting["value"]
        self.current = Settings(**usable)

    def change(self, **values: object) -> None:
        self._shelf.add(SETTINGS, *(Setting(name=n, value=value) for n, value in values.items()))
        self._shelf.save_soon()
        self.reload()
