"""What every presenter does: it works out one frozen view, and has it drawn when it changes."""

from collections.abc import Callable
from typing import Generic, TypeVar

from simon_core.presenters.services import Services
from simon_core.records.game import Game

View = TypeVar("View")


class Presenter(Generic[View]):
    def __init__(self, services: Services) -> None:
        self.services = services
        # A screen puts its own function here. It is given the view, and the one drawn before.
        self.draw: Callable[[View, View | None], None] = lambda view, before: None
        self.after_draw: Callable[[], None] = lambda: None
        self._drawn: View | None = None

    def view(self) -> View:
        raise NotImplementedError

    def redraw(self) -> None:
        if (view := self.view()) != self._drawn:
            self.draw(view, self._drawn)
            self._drawn = view
            self.after_draw()


class ScreenPresenter(Presenter[View]):
    """What the page as a whole asks of a screen. Each overrides what it has a use for."""

    @property
    def playing(self) -> bool:
        return False

    def enter(self, query: str, *, returning: bool, from_elsewhere: bool) -> None:
        """Show a link. `returning` is true if Back or Forward has led to it."""

    def refresh(self) -> None:
        """Catch up with the settings and the records, which another tab may have changed."""
        self.redraw()

    def leave(self) -> None:
        """Another screen is taking over, so leave no timer running."""

    def pause(self, *, paused: bool) -> None:
        """The player has looked away, or is back."""

    def hide(self) -> None:
        """The page has been hidden."""

    def stop(self) -> None:
        """Set any game aside."""

    def open_daily(self, press_age: float = 0) -> None:
        """Start today's challenge, go on with it, or show its ending."""

    def open_game(self, game: Game) -> None:
        """Go on with a stored game, or show its ending."""

    def take_key(self, key: str, time: float) -> bool:
        """Act on a shortcut, and say whether it meant anything here."""
        return False

    def start_early(self, choice: str, press_age: float) -> None:
        """Act on a start button that was pressed so many milliseconds ago, during the loading."""
