"""Sends a message and its link: by the share sheet, by the clipboard, or else by hand."""

from simon_core.tasks import TaskSlot
from simon_web.browser import address, sharing
from simon_web.browser.dom import find
from simon_web.frame import words
from simon_web.frame.notices import flash
from simon_web.language import _

_sharing = TaskSlot()


def share(text: str, link: str, *, copied: str = words.COPIED) -> None:
    _sharing.run(_offer(f"{text}\n{address.full(link)}".lstrip(), _(copied)))


async def _offer(text: str, copied: str) -> None:
    match await sharing.offer(text):
        case "copied":
            await flash(copied)
        case "refused":
            find("#share-text").value = text
            find("#share-dialog").showModal()
            find("#share-text").select()
