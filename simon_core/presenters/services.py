"""What the presenters are handed. The browser's adapters fill these roles, and so do fakes."""

from datetime import date, datetime
from enum import Enum, auto
from random import Random
from typing import NamedTuple, Protocol

from simon_core.scores.shelf import Shelf
from simon_core.settings import Preferences


class Clock(Protocol):
    def now(self) -> datetime: ...

    def today(self) -> date:
        """The player's local date."""

    def local_date(self, seconds: float) -> date:
        """The player's local date at this many seconds since 1970."""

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
    """What a presenter tells the player from outside its view. Each comes with a detail."""

    BAD_LINK = auto()  # The detail is the cause.
    BAD_PARAMETER = auto()  # Likewise, for a link whose other parameters are used.
    OTHER_VISION = auto()  # A link's colors were not dealt for the player's vision.
    OWN_VISION = auto()  # The player's colors are dealt for another vision than their friend's.
    CANNOT_CONTINUE = auto()
    SET_ASIDE = auto()  # A press that was made during the loading has started nothing.


class Notices(Protocol):
    def show(self, notice: Notice, detail: str = "") -> None: ...

    def clear(self) -> None:
        """Take away the notices that were about what the player has now left behind."""


class Services(NamedTuple):
    shelf: Shelf
    preferences: Preferences
    clock: Clock
    address: Address
    sound: Sound
    notices: Notices
    rng: Random
