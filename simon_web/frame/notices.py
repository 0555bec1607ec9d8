"""Words for the player from outside a screen's own layout: notices, and the live region."""

from collections.abc import Callable

from simon_core.challenges.links import LinkFault
from simon_core.presenters.services import Notice
from simon_core.records.storage import StorageFault
from simon_web.browser import clock
from simon_web.browser.bridge import Js, js
from simon_web.browser.dom import closest, find, find_all, make, put, rescue_focus, root
from simon_web.frame import words
from simon_web.language import _

_BRIEF = 4000  # In milliseconds.
_wordings: dict[str, Callable[[], str]] = {}  # That of the latest notice of each kind.


def announce(text: str) -> None:
    """Have a screen reader say the text. A new element makes it say even the same text again."""
    put("#announcer", make("span", text))


async def flash(text: str) -> None:
    """Confirm something for a moment. It lies over the header, so that nothing moves."""
    notice = _post("notice passing brief", lambda: text)
    await clock.sleep(_BRIEF)
    notice.remove()


def _post(kind: str, wording: Callable[[], str], *controls: Js) -> Js:
    clear()
    _wordings[kind] = wording
    notice = make("div", make("p", wording()), *controls, className=kind)
    find("#notices").append(notice)
    notice.scrollIntoView(js({"block": "nearest"}))
    return notice


def show(notice: Notice | LinkFault, detail: str = "") -> None:
    """It lasts until the player moves on."""
    posted = _post("notice passing", lambda: words.notice(notice, detail), make("button", _("OK")))
    if notice is Notice.OTHER_VISION:  # Settings may be open over the page.
        put("#vision-notice", posted.firstChild.textContent)


def warn_of_storage(fault: StorageFault, holds: bool) -> None:
    for notice in find_all(f".notice.{fault.name.lower()}"):
        notice.remove()
    if holds:
        _post(
            f"notice {fault.name.lower()}",
            lambda: _(words.STORAGE_WARNINGS[fault]),
            make("button", _("OK")),
        )


def reword() -> None:
    announce("")
    put("#vision-notice")
    for notice in find_all(".notice"):
        notice.firstChild.textContent = _wordings[notice.className]()
    for button in find_all(".notice button"):
        button.textContent = _("OK")


def clear() -> None:
    put("#vision-notice")
    for notice in find_all(".notice.passing"):
        notice.remove()


def dismiss_notice(click: Js) -> None:
    if button := closest(click, ".notice button"):
        button.parentElement.remove()
        rescue_focus(find(f"#{root.dataset.route} h1"))
