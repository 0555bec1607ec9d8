"""What the presenters are handed. The browser's adapters fill these roles, and so do fakes."""

from datetime import date
from enum import Enum, auto
from random import Random
from typing import NamedTuple, Protocol

from simon_core.challenges.links import LinkFault
from simon_core.records.log import Log
from simon_core.records.settings import Preferences


class Clock(Protocol):
    def now(self) -> int:
        """In milliseconds since 1970."""

    def today(self) -> date:
        """The player's local date."""

    def local_date(self, moment: int) -> date:
        """The player's local date at such a moment."""

    def minutes_until_tomorrow(self) -> int: ...

    async def sleep(self, milliseconds: float) -> None: ...


class Address(Protocol):
    def replace(self, fragment: str) -> None:
        """Change what the address bar shows, without a new step in the browser's history."""

    def push(self, fragment: str) -> None:
        """Likewise, as a new step."""


class Sound(Protocol):
    @property
    def is_on(self) -> bool: ...

    def prepare(self) -> None:
        """Take the device's audio for a game."""

    def beep(self, hertz: int, milliseconds: int) -> None: ...

    def sample(self) -> None:
        """Let the player hear how loud the sound is."""

    def release(self) -> None:
        """Fall silent, and give the device's audio back."""

    def hush(self) -> None: ...

    def vibrate(self, *pattern: int) -> None: ...


class Notice(Enum):
    """What a presenter tells the player from outside its view."""

    OTHER_VISION = auto()  # A link was not dealt for the player's vision, which is the detail.
    CANNOT_CONTINUE = auto()


class Notices(Protocol):
    def show(self, notice: Notice | LinkFault, detail: str = "") -> None: ...

    def clear(self) -> None:
        """Take away the notices that were about what the player has now left behind."""


class Services(NamedTuple):
    log: Log
    preferences: Preferences
    clock: Clock
    address: Address
    sound: Sound
    notices: Notices
    rng: Random
