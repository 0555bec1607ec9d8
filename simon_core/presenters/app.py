"""The page as a whole: which screen is showing, the settings, and whether the player is looking."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from simon_core.challenges.links import split_address
from simon_core.presenters.base import Presenter, ScreenPresenter, event
from simon_core.presenters.services import Services
from simon_core.settings import Settings


class AppView(NamedTuple):
    route: str
    settings: Settings
    playing: bool
    paused: bool


class App(Presenter[AppView]):
    def __init__(
        self, services: Services, open_screen: Callable[[str], ScreenPresenter[Any]]
    ) -> None:
        super().__init__()
        self.services = services
        self._open_screen = open_screen
        self._screens: dict[str, ScreenPresenter[Any]] = {}
        self._route = ""
        self._paused = False
        self._minute: object = None

    @property
    def screen(self) -> ScreenPresenter[Any]:
        return self._screens[self._route]

    def view(self) -> AppView:
        settings = self.services.preferences.current
        return AppView(self._route, settings, self.screen.playing, self._paused)

    def follow(self, address: str, *, returning: bool = False) -> None:
        """Show what an address names. A screen's code is loaded when it is first visited."""
        route, query = split_address(address)
        self.services.notices.clear()
        if route not in self._screens:
            self._screens[route] = self._open_screen(route)
            self._screens[route].after_draw = super().refresh
        # The page is drawn first, since a screen cannot take the focus until it is showing.
        with self._screens[route].one_draw(), self.one_draw():
            if self._route:
                self.screen.leave()
            self._route = route
            self.screen.enter(query, returning=returning)
            self.screen.pause(paused=self._paused)

    @event
    def pause(self, *, paused: bool) -> None:
        self._paused = paused
        self.screen.pause(paused=paused)

    def tick(self) -> None:
        """Called every second, so that what a screen says of the day stays true."""
        clock = self.services.clock
        before, self._minute = self._minute, (clock.today(), clock.minutes_until_tomorrow())
        if self._minute != before:
            self.screen.refresh()

    def take_key(self, key: str) -> bool:
        if key == "Escape":
            self.screen.stop()
            return False
        return self.services.preferences.current.keys and self.screen.take_key(key)

    def change_setting(self, name: str, value: object) -> None:
        preferences = self.services.preferences
        unmutes = name == "volume" and preferences.current.muted
        preferences.change(**{name: value}, **({"muted": False} if unmutes else {}))
        self.refresh()
        if name == "volume":
            self.services.sound.sample()

    def toggle_mute(self) -> None:
        """The button shows a volume of zero as muted, so it must bring that back too."""
        preferences = self.services.preferences
        if preferences.current.volume:
            preferences.change(muted=not preferences.current.muted)
        else:
            preferences.change(muted=False, volume=Settings.volume)
        self.refresh()

    @event
    def refresh(self) -> None:
        """Catch up with storage, which an import or another tab may have changed."""
        self.services.preferences.reload()
        if not self.services.sound.is_on:
            self.services.sound.release()
        self.screen.refresh()

    def stop_games(self) -> None:
        for screen in self._screens.values():
            # After an error, what broke may break again, but only once the score is kept.
            with suppress(Exception):
                screen.stop()
