"""localStorage, where even a look can throw."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

from simon_core.records.storage import StorageError
from simon_web.browser.bridge import Js, JsException, optional, window
from simon_web.browser.dom import root

# Other sites may share the origin, so each key begins with the prefix that index.html gives.
PREFIX: str = root.dataset.storage


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _opened() as storage:
            return optional(storage.getItem(PREFIX + key))

    def set(self, key: str, text: str) -> None:
        with _opened() as storage:
            storage.setItem(PREFIX + key, text)

    def remove(self, key: str) -> None:
        with _opened() as storage:
            storage.removeItem(PREFIX + key)

    def list_keys(self) -> list[str]:
        with _opened() as storage:
            keys = window.Object.keys(storage)
            return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]


@cache
def ask_to_persist() -> None:
    """Ask, once a visit, that the browser never clear the records to make room."""
    with suppress(JsException, AttributeError):  # An insecure page cannot ask.
        window.navigator.storage.persist().catch(lambda _: None)


def prompts_to_persist() -> bool:
    return "Firefox/" in window.navigator.userAgent


@cache
def is_erased_when_away() -> bool:
    """WebKit erases a site's storage after a week without a tap, unless it is installed."""
    agent, is_installed = window.navigator.userAgent, getattr(window.navigator, "standalone", False)
    is_app = is_installed or window.matchMedia("(display-mode: standalone)").matches
    return "AppleWebKit/" in agent and "Chrome/" not in agent and not is_app


@contextmanager
def _opened() -> Iterator[Js]:
    try:
        yield window.localStorage
    except (JsException, AttributeError) as error:  # the second, where it is null or missing
        raise StorageError from error
