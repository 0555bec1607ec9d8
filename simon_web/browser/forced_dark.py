"""Tells the styles when Chromium's forced dark mode is on, which no media query does.

Under that mode, even a light scheme's page color is dark. A probe has that color, and a transition
on it, which reports when the mode is switched.
"""

from simon_web.browser.bridge import window
from simon_web.browser.dom import find, listen, root


def watch() -> None:
    listen(find("#light-probe"), "transitionend", lambda _: _check())
    _check()


def _check() -> None:
    page_color = window.getComputedStyle(find("#light-probe")).backgroundColor
    is_dark = int(page_color.partition("(")[2].partition(",")[0]) < 128
    # A forced-colors theme has a page color of its own, which may be dark too.
    has_theme = window.matchMedia("(forced-colors: active)").matches
    root.toggleAttribute("data-forced-dark", is_dark and not has_theme)
