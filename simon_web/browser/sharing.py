"""Hands a text to a phone's share sheet, or else to the clipboard."""

from typing import Literal

from simon_web.browser.bridge import JsException, js, window
from simon_web.browser.dom import is_touch_screen


async def offer(text: str) -> Literal["shared", "copied", "refused"]:
    navigator = window.navigator
    # A computer's share sheet often has no Copy, which is what its user wants.
    if is_touch_screen() and getattr(navigator, "share", None):
        try:
            await navigator.share(js({"text": text}))
            return "shared"
        except JsException as error:
            # The player has closed the sheet, or it is open already.
            if error.name in ("AbortError", "InvalidStateError"):
                return "shared"
    try:
        await navigator.clipboard.writeText(text)
    except (JsException, AttributeError):  # An insecure page has no clipboard.
        return "refused"
    return "copied"
