"""localStorage, where even a look can throw."""

from collections.abc import Iterator
from contextlib import contextmanager

from simon_core.scores.shelf import StorageError
from simon_web.browser.bridge import Js, JsException, optional, window


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _opened() as storage:
            return optional(storage.getItem(key))

    def set(self, key: str, text: str) -> None:
        with _opened() as storage:
            storage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _opened() as storage:
            storage.removeItem(key)

    def list_keys(self) -> list[str]:
        with _opened() as storage:
            return list(window.Object.keys(storage))


@contextmanager
def _opened() -> Iterator[Js]:
    try:
        yield window.localStorage
    except (JsException, AttributeError) as error:  # the second, where it is null or missing
        raise StorageError from error
