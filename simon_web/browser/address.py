"""The address bar, and the browser's history."""

from simon_web.browser.bridge import window


def replace(fragment: str) -> None:
    window.history.replaceState(True, "", fragment)


def push(fragment: str) -> None:
    window.history.pushState(True, "", fragment)


def mark_visited() -> bool:
    """Mark this entry of the browser's history. True if Back or Forward has found it marked."""
    visited = bool(window.history.state)
    window.history.replaceState(True, "")
    return visited


def full(fragment: str) -> str:
    """The address of this page with another fragment, for a friend to open."""
    return f"{window.location.origin}{window.location.pathname}{fragment}"
