"""Passes on what happens to the page as a whole: routes, dialogs, other tabs and errors."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from simon_core.challenges.links import split_address
from simon_core.presenters.app import App, AppView
from simon_core.tasks import TaskSlot
from simon_web.browser import address, forced_dark, storage
from simon_web.browser.bridge import Js, document, js, window
from simon_web.browser.dom import (
    callback,
    field,
    find,
    find_all,
    focus,
    listen,
    on_click,
    rescue_focus,
    root,
)
from simon_web.browser.wake_lock import WakeLock
from simon_web.frame import dialogs, header, keys, screens, touches
from simon_web.frame.early_presses import EarlyPresses
from simon_web.frame.notices import announce, dismiss_notice
from simon_web.frame.slips import guard

_wake_lock = WakeLock()
_reading = TaskSlot()


def run(app: App) -> None:
    asyncio.get_running_loop().set_exception_handler(partial(_recover, app))
    app.draw = partial(_draw, app)
    forced_dark.watch()
    header.bind(app)
    keys.bind(app)
    screens.import_on_reach(app)
    guard.watch()
    touches.watch()
    early_presses = EarlyPresses(app)
    for press in ("pointerup", "keydown", "click"):
        listen(window, press, lambda _: _wake_lock.renew())
    listen(window, "hashchange", partial(_on_hashchange, app))
    listen(window, "storage", partial(_on_storage, app))
    listen(document, "click", dismiss_notice)
    listen(document, "click", dialogs.open_or_dismiss)
    listen(document, "submit", dialogs.close_on_submit)
    listen(document, "visibilitychange", lambda _: _check_attention(app))
    open_dialogs = window.MutationObserver.new(callback(lambda _: _check_attention(app)))
    open_dialogs.observe(root, js({"subtree": True, "attributeFilter": ["open"]}))
    listen(find("#error-dialog"), "close", lambda _: _redraw_after_error(app))
    on_click("#reload", window.location.reload)

    for control in find_all("[data-waits]"):
        control.disabled = False
    _follow_address(app)
    early_presses.catch_up()
    _check_attention(app)
    window.setInterval(callback(lambda _: _tick(app)), 1000, 0)
    _reading.run(app.read_ahead())
    root.dataset.state = "ready"


def _draw(app: App, view: AppView, before: AppView | None) -> None:
    if not before or before.settings != view.settings:
        header.draw(view.settings)
    root.toggleAttribute("data-playing", view.playing)
    _wake_lock.hold(when=view.playing and not view.paused)
    if before and before.route == view.route:
        return
    root.dataset.route = view.route
    heading = find(f"#{view.route} h1")
    document.title = heading.textContent
    for link in find_all("nav a"):
        link.setAttribute("aria-current", "page" if link.hash == f"#/{view.route}" else "false")
    if before:
        window.scrollTo(0, 0)
        # Focusing lays the page out, so it waits until the screen has been drawn as well.
        window.queueMicrotask(_focus_screen)


@callback
def _focus_screen(_event: Js) -> None:
    """The screen that was left took the keyboard's focus with it."""
    if not find(f"#{root.dataset.route}").contains(document.activeElement):
        focus(find(f"#{root.dataset.route} h1"))


def _tick(app: App) -> None:
    app.tick()
    _wake_lock.end_if_idle()


def _on_hashchange(app: App, event: Js) -> None:
    if split_address(field(event, "newURL", "")) != split_address(field(event, "oldURL", "")):
        _follow_address(app)
        rescue_focus(find(f"#{root.dataset.route} h1"))  # The link that was followed may be gone.


def _follow_address(app: App) -> None:
    for dialog in find_all("dialog[open]"):
        dialog.close()
    announce("")
    app.follow(window.location.href, returning=address.mark_visited())


def _check_attention(app: App) -> None:
    app.pause(paused=document.hidden or dialogs.is_open())
    if document.hidden:
        app.hide()
        app.services.sound.release()  # An early press may have taken it after the page was hidden.


def _on_storage(app: App, event: Js) -> None:
    """Another tab has written. An event with no key means that it has cleared everything."""
    if field(event, "key", storage.PREFIX).startswith(storage.PREFIX):
        app.refresh()


def _recover(app: App, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    loop.default_exception_handler(context)  # This writes the traceback to the console.
    app.stop_games()
    if not find("#error-dialog").open:
        find("#error-dialog").showModal()


def _redraw_after_error(app: App) -> None:
    # A fault that lasts would open the dialog again each time that the player closed it.
    with suppress(Exception):
        app.refresh()
