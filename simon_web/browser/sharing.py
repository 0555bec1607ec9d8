"""Hands a text to the system's share sheet, or else to the clipboard."""

from typing import Literal

from simon_web.browser.bridge import JsException, js, window


async def offer(text: str) -> Literal["shared", "copied", "refused"]:
    navigator = window.navigator
    if getattr(navigator, "share", None):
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
