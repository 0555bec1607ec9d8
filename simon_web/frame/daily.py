"""What both games' screens draw around a game: the daily challenge, and sharing."""

from collections.abc import Callable

from simon_core.presenters.session import Share, Today
from simon_core.tasks import TaskSlot
from simon_web.browser import address, sharing
from simon_web.browser.dom import find, on_click, put
from simon_web.frame import words
from simon_web.frame.notices import notify

_sharing = TaskSlot()


def bind_daily(game: str, play: Callable[[], None]) -> None:
    on_click(f"#{game}-daily button", find(f"#{game}-daily").closest("dialog").close)
    on_click(f"#{game}-daily button", play)


def draw_daily(game: str, today: Today | None) -> None:
    if today:
        put(f"#{game}-daily p", words.daily_card(today))
        put(f"#{game}-daily button", "Play again" if today.entry else "Play")


def share(title: str, result: str, shared: Share | None) -> None:
    if shared:
        link = address.full(shared.fragment)
        _sharing.run(_offer(f"{words.boast(title, result, shared)}\n{link}"))


async def _offer(text: str) -> None:
    match await sharing.offer(text):
        case "copied":
            notify(words.COPIED)
        case "refused":
            find("#share-text").value = text
            find("#share-dialog").showModal()
            find("#share-text").select()
