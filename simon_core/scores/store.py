"""The store of texts that the tables are kept in."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

LONG_TEXT = 16_000  # In characters.


class StorageError(Exception):
    pass


class Store(Protocol):
    """Texts under keys. Any call may raise StorageError."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def list_keys(self) -> list[str]: ...


class CachedStore:
    """Fetching a text from the browser takes time, and a long one takes most of a frame.

    So within `one_look` each is fetched once, and a long one is trusted until `forget`.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._texts: dict[str, str | None] = {}
        self._depth = 0
        self.list_keys = store.list_keys

    @contextmanager
    def one_look(self) -> Iterator[None]:
        if not self._depth:
            self._texts = {key: t for key, t in self._texts.items() if t and len(t) > LONG_TEXT}
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    def forget(self, *keys: str) -> None:
        """Another tab may have written to these keys or, with none given, to any."""
        for key in keys or list(self._texts):
            self._texts.pop(key, None)

    def get(self, key: str) -> str | None:
        if not self._depth or key not in self._texts:
            self._texts[key] = self._store.get(key)
        return self._texts[key]

    def set(self, key: str, text: str) -> None:
        self._store.set(key, text)
        self._texts[key] = text

    def remove(self, key: str) -> None:
        self._store.remove(key)
        self._texts[key] = None
