"""Loads the screens' code. The start loads only the screen that it shows.

All at once, another screen's code would hold up the answer to the press that opens it. So it is
loaded and drawn ahead, in short steps: when the player reaches for that screen, or after a game.
"""

from importlib import import_module
from typing import Any

from simon_core.presenters.app import App
from simon_core.presenters.base import ScreenPresenter
from simon_core.tasks import TaskSlot
from simon_web.browser.bridge import Js, document
from simon_web.browser.dom import closest, listen

# The larger modules of simon_core that each screen needs, each before those that import it.
_PARTS = {
    "simon": ("simon.controller", "presenters.simon"),
    "rgb": ("rgb.game", "rgb.controller", "presenters.rgb_views", "presenters.rgb"),
    "scores": ("scores.summary", "presenters.scores"),
}
_loading = TaskSlot()


def bind(app: App, route: str) -> ScreenPresenter[Any]:
    screen: ScreenPresenter[Any] = import_module(f"simon_web.{route}.screen").bind(app)
    return screen


def watch_for_reach(app: App) -> None:
    def on_reach(event: Js) -> None:
        if link := closest(event, "nav a"):
            load_ahead(app, link.hash.removeprefix("#/"))

    for event in ("pointerover", "focusin"):
        listen(document.querySelector("nav"), event, on_reach)


def load_ahead(app: App, reached_for: str = "") -> None:
    others = [route for route in _PARTS if route != app.view().route]
    _loading.run(_load(app, [reached_for] if reached_for in others else others))


async def _load(app: App, routes: list[str]) -> None:
    for route in routes:
        parts = [f"simon_core.{part}" for part in _PARTS[route]] + [f"simon_web.{route}.screen"]
        for module in [] if app.has_screen(route) else parts:
            await app.wait_for_lull(in_games=False)
            import_module(module)
        await app.wait_for_lull(in_games=False)
        screen = app.screen_at(route)
        # The first view works out the history's figures, which the screen then keeps. With a long
        # history, that and the drawing would together outlast a press.
        for step in (screen.view, screen.redraw):
            await app.wait_for_lull(in_games=False)
            step()
