"""localStorage, where even a look can throw."""

from collections.abc import Iterator
from contextlib import contextmanager

from simon_core.scores.store import StorageError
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


@contextmanager
def _opened() -> Iterator[Js]:
    try:
        yield window.localStorage
    except (JsException, AttributeError) as error:  # the second, where it is null or missing
        raise StorageError from error
