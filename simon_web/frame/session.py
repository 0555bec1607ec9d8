"""Draws what both games have around them: Continue, today's challenge, a rival, and sharing."""

from simon_core.presenters.session import SessionView
from simon_core.tasks import TaskSlot
from simon_web.browser import address, sharing
from simon_web.browser.dom import find, put, show
from simon_web.frame import words
from simon_web.frame.notices import flash

_sharing = TaskSlot()


def draw(game: str, session: SessionView, final_score: int | None, link_to_share: str) -> None:
    """`final_score` is that of the game on the screen, once it is over."""
    put(f"#{game}-final b", str(final_score))
    show(f"#{game}-continue", when=session.offered)
    put(f"#{game}-continue span", words.offer(session.offered) if session.offered else "")
    show(f"#{game}-share", when=link_to_share)
    put(f"#{game}-share span", words.share_button(session))


def share(message: str, link: str) -> None:
    _sharing.run(_offer(f"{message}\n{address.full(link)}"))


async def _offer(text: str) -> None:
    match await sharing.offer(text):
        case "copied":
            await flash(words.COPIED)
        case "refused":
            find("#share-text").value = text
            find("#share-dialog").showModal()
            find("#share-text").select()
