"""Files that the player saves, or picks to open."""

from simon_web.browser.bridge import Js, js, window
from simon_web.browser.dom import make

_downloads: list[str] = []


def save(name: str, text: str) -> None:
    if _downloads:  # The last download is long done, so its memory can go.
        window.URL.revokeObjectURL(_downloads.pop())
    blob = window.Blob.new(js([text]), js({"type": "application/json"}))
    _downloads.append(window.URL.createObjectURL(blob))
    make("a", href=_downloads[0], download=name).click()


async def read(file: Js) -> bytes:
    data: bytes = (await file.arrayBuffer()).to_bytes()
    return data
