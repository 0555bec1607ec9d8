"""A few short ways to find, make and listen to elements. Text is only ever set as text.

Every call from Python to the page takes time. So the functions that take a selector remember what
they last wrote there, and skip a write that would change nothing. They write to every match, since
a part may have a copy in each scene.
"""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import Any

from simon_web.browser.bridge import Js, create_proxy, document, js, optional, window

root = document.documentElement
_written: dict[tuple[str, str], object] = {}


@cache
def find(selector: str) -> Js:
    """An element of index.html, where it stays for good."""
    return document.querySelector(selector)


@cache
def _copies(selector: str) -> list[Js]:
    return find_all(selector)


def find_all(selector: str) -> list[Js]:
    return list(document.querySelectorAll(selector))


def make(tag: str, *children: Js | str, **properties: object) -> Js:
    element = document.createElement(tag)
    if children:
        element.append(*children)
    for name, value in properties.items():
        setattr(element, name, value)
    return element


def changed(selector: str, aspect: str, value: object) -> bool:
    """Note the value that an aspect of an element is drawn from, and say whether it is new."""
    key = selector, aspect
    is_new = key not in _written or _written[key] != value
    _written[key] = value
    return is_new


def forget() -> None:
    """Have the next draw write everything, whether it has changed or not."""
    _written.clear()


def put(selector: str, *children: Js | str) -> None:
    is_text = all(isinstance(child, str) for child in children)
    if changed(selector, "children", children if is_text else object()):
        for element in _copies(selector):
            element.replaceChildren(*children)


def mark(selector: str, attribute: str, value: str | bool) -> None:
    """Set an attribute. True sets it with no value, and False removes it."""
    if changed(selector, attribute, value):
        for element in _copies(selector):
            if isinstance(value, bool):
                element.toggleAttribute(attribute, value)
            else:
                element.setAttribute(attribute, value)


def show(selector: str, *, when: object) -> None:
    mark(selector, "hidden", not when)


def enable(selector: str, *, when: object) -> None:
    mark(selector, "disabled", not when)


def set_variable(selector: str, name: str, value: float) -> None:
    if changed(selector, name, value):
        find(selector).style.setProperty(name, value)


def emphasized(sentence: str) -> list[Js | str]:
    """What stands between asterisks is bold, and what stands between backticks is code."""
    parts: list[Js | str] = []
    for index, part in enumerate(sentence.split("*")):
        pieces = [verbatim("code", one) if n % 2 else one for n, one in enumerate(part.split("`"))]
        parts += [make("b", *pieces)] if index % 2 else pieces
    return parts


def put_emphasized(selector: str, sentence: str) -> None:
    if changed(selector, "sentence", sentence):
        put(selector, *emphasized(sentence))


def verbatim(tag: str, text: str, **properties: object) -> Js:
    """An element whose text a page translator leaves alone."""
    return make(tag, text, translate=False, **properties)


def picture(element: Js, description: str) -> Js:
    element.setAttribute("role", "img")
    element.setAttribute("aria-label", description)
    return element


def field(event: Js, name: str, default: Any = None) -> Any:
    """Browsers and extensions send events that lack the usual fields, as for an autofilled form."""
    value = optional(getattr(event, name, None))
    return default if value is None else value


def closest(event: Js, selector: str) -> Js | None:
    """The element of this kind that an event happened in."""
    target = field(event, "target")
    nearest = getattr(target, "closest", None)
    return optional(nearest(selector)) if nearest else None


def is_touch_screen() -> bool:
    return bool(window.matchMedia("(pointer: coarse)").matches)


def prefers_stillness() -> bool:
    return bool(window.matchMedia("(prefers-reduced-motion: reduce)").matches)


def set_value(box: Js, text: str) -> None:
    """Setting a box to the text that it already holds would move the caret while one types."""
    if box.value != text:
        box.value = text


def focus(target: Js) -> None:
    target.focus(js({"preventScroll": True}))


def rescue_focus(target: Js, *, parked_on: Js | None = None) -> None:
    """Move the focus to `target` if it is parked, lost, or on a disabled or hidden control."""
    focused = optional(document.activeElement) or document.body
    if focused in (parked_on, document.body) or optional(focused.closest(":disabled, [hidden]")):
        focus(target)


_parked: dict[str, Js] = {}


def keep_focus_in(group: str, *, enabled: bool) -> None:
    """A disabled button loses the focus, so park it on the group, and give it back later.

    Only the player ever moves the focus to a new button. Otherwise a stray key would press it.
    """
    element, focused = find(group), document.activeElement
    if focused != element:
        _parked[group] = focused if element.contains(focused) else element
    button = _parked.get(group, element)
    rescue_focus(button if enabled and button.isConnected else element, parked_on=element)


def focus_group_on_click(group: str) -> None:
    """A click would leave the focus on a button, for a stray Space to press again."""

    def focus_group(_event: Js) -> None:
        if find(group).contains(document.activeElement):
            _parked.pop(group, None)
            focus(find(group))

    # Firefox shows no `:active` on a button whose "mousedown" is prevented.
    listen(document, "mouseup", focus_group)


def callback(handler: Callable[[Js], object]) -> Js:
    """A JavaScript function that lives as long as the page, and reports what it raises."""

    def guarded(event: Js = None, *_: Js) -> None:
        try:
            handler(event)
        except Exception as error:  # noqa: BLE001
            context = {"message": "An event handler failed", "exception": error}
            asyncio.get_running_loop().call_exception_handler(context)

    return create_proxy(guarded)


def listen(
    target: Js, event: str, handler: Callable[[Js], object], *, capture: bool = False
) -> None:
    """Listen for good: bind once, to something that lasts."""
    target.addEventListener(event, callback(handler), capture)


def on_click(selector: str, action: Callable[[], object]) -> None:
    for element in _copies(selector):
        listen(element, "click", lambda _: action())


def on_submit(selector: str, action: Callable[[], object]) -> None:
    def submit(event: Js) -> None:
        event.preventDefault()
        action()

    for form in _copies(selector):
        listen(form, "submit", submit)


def on_each(parent: str, event: str, selector: str, action: Callable[[Js], object]) -> None:
    """Hand `action` whichever element of this kind, inside the parent, has the event."""
    listen(find(parent), event, lambda e: (element := closest(e, selector)) and action(element))
