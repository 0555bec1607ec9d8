"""What every presenter does: it takes events, and draws its view once after each.

One event can make many changes. A press on Start, say, clears the last game and starts the next,
and the controller reports both. So events nest, and only the outermost one draws.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Generic, TypeVar, cast

from simon_core.presenters.services import Services

View = TypeVar("View")
Method = TypeVar("Method", bound=Callable[..., Any])


def event(method: Method) -> Method:
    """Mark a presenter's method as an event, after which the view is drawn."""

    @wraps(method)
    def handle(self: "Presenter[Any]", *args: Any, **kwargs: Any) -> Any:
        with self.one_draw():
            return method(self, *args, **kwargs)

    return cast("Method", handle)


class Presenter(Generic[View]):
    def __init__(self, services: Services) -> None:
        self.services = services
        # A screen puts its own function here. It is given the view, and the one drawn before.
        self.draw: Callable[[View, View | None], None] = lambda view, before: None
        self.after_draw: Callable[[], None] = lambda: None
        self._drawn: View | None = None
        self._depth = 0

    def view(self) -> View:
        raise NotImplementedError

    @contextmanager
    def one_draw(self) -> Iterator[None]:
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
        if not self._depth and (view := self.view()) != self._drawn:
            self.draw(view, self._drawn)
            self._drawn = view
            self.after_draw()

    @event
    def redraw(self) -> None:
        """Draw the view, if it has changed."""


class ScreenPresenter(Presenter[View]):
    """What the page as a whole asks of a screen. Each overrides what it has a use for."""

    @property
    def playing(self) -> bool:
        return False

    def enter(self, query: str, *, returning: bool, from_elsewhere: bool) -> None:
        """Show a link. `returning` is true if Back or Forward has led to it."""

    def refresh(self) -> None:
        """Catch up with storage, which an import or another tab may have changed."""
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
        """Start today's challenge, go on with it, or show its result."""

    def take_key(self, key: str) -> bool:
        """Act on a shortcut, and say whether it meant anything here."""
        return False

    def start_early(self, choice: str, press_age: float) -> None:
        """Act on a start button that was pressed so many milliseconds ago, during the loading."""
