"""The page as a whole: which screen is showing, the settings, and whether the player is looking."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from math import inf
from typing import Any, NamedTuple

from simon_core.challenges.links import daily_address, split_address
from simon_core.presenters.base import Presenter, ScreenPresenter
from simon_core.presenters.services import Services
from simon_core.records.game import OTHER_KIND, Game
from simon_core.records.names import read_name
from simon_core.records.settings import Settings


class AppView(NamedTuple):
    route: str
    settings: Settings
    playing: bool
    paused: bool
    has_records: bool  # There is a finished game, so storage is worth keeping.


class App(Presenter[AppView]):
    def __init__(
        self, services: Services, open_screen: Callable[[str], ScreenPresenter[Any]]
    ) -> None:
        super().__init__(services)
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
        games = self.services.log.history.games.values()
        has_records = any(not game.can_go_on for game in games)
        return AppView(self._route, settings, self.screen.playing, self._paused, has_records)

    def follow(self, address: str, *, returning: bool = False) -> None:
        """Show what an address names."""
        route, query = split_address(address)
        self.services.notices.clear()
        from_elsewhere = route != self._route
        if self._route and from_elsewhere:
            self.screen.leave()
            self.services.sound.release()
            self.services.log.refresh()
        if route not in self._screens:  # A screen's code is loaded when it is first shown.
            self._screens[route] = self._open_screen(route)
            self._screens[route].after_draw = self.redraw  # The page shows whether a game runs.
        self._route = route
        self.redraw()  # The page comes first, since a screen cannot take the focus until it shows.
        self.screen.enter(query, returning=returning, from_elsewhere=from_elsewhere)

    def open_daily(self, kind: str, press_age: float = 0) -> None:
        """A tile of the Today card was pressed, on either game's screen."""
        self._go_to(kind)
        self.screen.open_daily(press_age)

    def open_game(self, game: Game) -> None:
        """One of the games on Scores was pressed."""
        self._go_to(game.kind)
        self.screen.open_game(game)

    def open_day(self, kind: str, day: date) -> None:
        """A daily of the calendar was pressed. One that has not been begun opens as its link."""
        if begun := self.services.log.history.attempt_on(kind, day):
            self.open_game(begun)
        else:
            self._visit(daily_address(kind, day))

    def _go_to(self, route: str) -> None:
        self.services.notices.clear()
        if route != self._route:
            self._visit(f"#/{route}")

    def _visit(self, address: str) -> None:
        self.services.address.push(address)
        self.follow(address)

    def start_early(self, choice: str, press_age: float) -> None:
        """Act on a press that was made so many milliseconds ago, during the loading."""
        if daily := {"today": self._route, "today-other": OTHER_KIND.get(self._route)}.get(choice):
            self.open_daily(daily, press_age)
        else:
            self.screen.start_early(choice, press_age)

    def pause(self, *, paused: bool) -> None:
        self._paused = paused
        self.screen.pause(paused=paused)
        self.redraw()

    def hide(self) -> None:
        self.screen.hide()
        self.services.log.storage.save_all()  # A phone may end a hidden page with no warning.

    def tick(self) -> None:
        """Called every second, so that what a screen says of the day stays true."""
        clock = self.services.clock
        before, self._minute = self._minute, (clock.today(), clock.minutes_until_tomorrow())
        if self._minute != before:
            self.screen.redraw()

    def take_key(self, key: str, time: float = -inf) -> bool:
        if not self.services.preferences.current.keys:
            return False
        if key == "Escape":
            self.screen.stop()
        return self.screen.take_key(key, time)

    def change_setting(self, name: str, value: object) -> None:
        preferences = self.services.preferences
        unmutes = name == "volume" and preferences.current.muted
        preferences.change(**{name: value}, **({"muted": False} if unmutes else {}))
        self._apply_in_press()
        if name == "volume":
            self.services.sound.sample()

    def change_name(self, typed: str) -> None:
        self.change_setting("player", read_name(typed))

    def toggle_mute(self) -> None:
        """The button shows a volume of zero as muted, so it must bring that back too."""
        preferences = self.services.preferences
        if preferences.current.volume:
            preferences.change(muted=not preferences.current.muted)
        else:
            preferences.change(muted=False, volume=Settings.volume)
        self._apply_in_press()

    def refresh(self) -> None:
        self.services.log.refresh()
        self.services.preferences.reload()
        self._apply_settings()

    def _apply_settings(self) -> None:
        if not self.services.sound.is_on:
            self.services.sound.release()
        self.screen.refresh()
        self.redraw()

    def stop_games(self) -> None:
        for screen in self._screens.values():
            # After an error, what broke may break again. Each move has been stored already.
            with suppress(Exception):
                screen.stop()

    def _apply_in_press(self) -> None:
        """Audio can only be started inside a press, such as the one that has turned it on."""
        self._apply_settings()
        if self._route == "simon" and self.screen.playing:
            self.services.sound.prepare()
