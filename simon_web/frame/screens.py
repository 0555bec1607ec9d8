"""Loads the screens' code. The start loads only the screen that it shows."""

from importlib import import_module
from typing import Any

from simon_core.presenters.app import App
from simon_core.presenters.base import ScreenPresenter
from simon_web.browser.bridge import Js
from simon_web.browser.dom import on_each

_bound: list[ScreenPresenter[Any]] = []


def bind(app: App, route: str) -> ScreenPresenter[Any]:
    screen: ScreenPresenter[Any] = import_module(f"simon_web.{route}.screen").bind(app)
    _bound.append(screen)
    return screen


def reword() -> None:
    """Draw each screen again. With the same view as before, it says nothing and moves no focus."""
    for screen in _bound:
        view = screen.view()
        screen.draw(view, view)


def import_on_reach(app: App) -> None:
    """Import a screen as the player reaches for its link, so that the press has less to do."""

    def import_screen(link: Js) -> None:
        if not app.screen.playing:  # It would hold up a light.
            import_module(f"simon_web.{link.hash.removeprefix('#/')}.screen")

    for event in ("pointerover", "focusin"):
        on_each("nav", event, "a", import_screen)
