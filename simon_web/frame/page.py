"""Passes on what happens to the page as a whole: routes, dialogs, other tabs and errors."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from simon_core.challenges.links import split_address
from simon_core.presenters.app import App, AppView
from simon_core.tasks import TaskSlot
from simon_web.browser import address, clock, forced_dark, storage
from simon_web.browser.bridge import Js, document, js, take_early_press, window
from simon_web.browser.dom import (
    callback,
    changed,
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
from simon_web.frame import dialogs, header, keys, languages, screens, touches
from simon_web.frame.notices import announce, dismiss_notice
from simon_web.frame.slips import guard

_QUIET = 100  # Milliseconds without a storage event, after which a burst of them is over.
_wake_lock = WakeLock()
_refreshing = TaskSlot()


def run(app: App) -> None:
    asyncio.get_running_loop().set_exception_handler(partial(_recover, app))
    app.draw = partial(_draw, app)
    languages.speak(app.services.preferences.current.language)
    forced_dark.watch()
    header.bind(app)
    keys.bind(app)
    screens.import_on_reach(app)
    guard.watch()
    touches.watch()
    for press in ("pointerup", "keydown", "click"):
        listen(window, press, lambda _: _wake_lock.renew())
    listen(window, "hashchange", partial(_on_hashchange, app))
    listen(window, "storage", partial(_on_storage, app))
    listen(document, "click", dismiss_notice)
    listen(document, "click", dialogs.open_or_dismiss)
    listen(document, "submit", dialogs.close_on_submit)
    listen(document, "visibilitychange", lambda _: _check_attention(app))
    # A page that Back brings out of the browser's cache has missed other tabs' storage events.
    listen(window, "pageshow", lambda event: app.refresh() if field(event, "persisted") else None)
    open_dialogs = window.MutationObserver.new(callback(lambda _: _check_attention(app)))
    open_dialogs.observe(root, js({"subtree": True, "attributeFilter": ["open"]}))
    listen(find("#error-dialog"), "close", lambda _: _redraw_after_error(app))
    on_click("#reload", window.location.reload)

    for control in find_all("[data-waits]"):
        control.disabled = False
    _follow_address(app)
    _start_early(app)
    _check_attention(app)
    window.setInterval(callback(lambda _: _tick(app)), 1000, 0)
    root.dataset.state = "ready"


def _start_early(app: App) -> None:
    """Act on a press that the boot script has kept while the files loaded."""
    if early := take_early_press():
        app.start_early(early.control.dataset.early, clock.since(early.time))
    # audio.js has taken the audio for any press on Simon, even one that has come to nothing.
    if (view := app.view()).route != "simon" or not view.playing:
        app.services.sound.release()


def _draw(app: App, view: AppView, before: AppView | None) -> None:
    if not before or before.settings != view.settings:
        language = languages.speak(view.settings.language)
        header.draw(view.settings, language)
    root.toggleAttribute("data-playing", view.playing)
    _wake_lock.hold(when=view.playing and not view.paused)
    # A prompt stays open until it is answered, so on a game's screen it would last into play.
    can_ask = not view.playing and (view.route == "scores" or not storage.prompts_to_persist())
    if view.has_records and can_ask:
        storage.ask_to_persist()
    if changed("title", "screen", view.route):
        document.title = find(f"#{view.route} h1").textContent
    if before and before.route == view.route:
        return
    root.dataset.route = view.route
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
        _refreshing.run(_refresh_when_quiet(app))


async def _refresh_when_quiet(app: App) -> None:
    """An import sends an event for each of a hundred keys, so each event cancels the last wait."""
    await clock.sleep(_QUIET)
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
