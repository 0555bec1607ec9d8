"""Dialogs: how they open and close, and their forms, whose inputs are named after settings."""

from collections.abc import Callable, Mapping
from typing import Any

from simon_core.records.settings import CHOICES
from simon_web.browser.bridge import Js, document, optional
from simon_web.browser.dom import closest, field, find, listen, make, put
from simon_web.language import _

_offered: dict[str, Callable[[Any], tuple[str, str]]] = {}


def is_open() -> bool:
    return optional(document.querySelector("dialog[open]")) is not None


def open_or_dismiss(click: Js) -> None:
    """Open a dialog from the control that names it, or close one for a click beside it.

    The browser's own `closedby` acts before the click, so a double tap would open and close.
    """
    if opener := closest(click, "[data-opens]"):
        find(f"#{opener.dataset.opens}").showModal()
    elif (dialog := closest(click, "[data-dismissible]")) and dialog == click.target:
        box = dialog.getBoundingClientRect()
        x, y = field(click, "clientX", box.left), field(click, "clientY", box.top)
        if not (box.left <= x <= box.right and box.top <= y <= box.bottom):
            dialog.close()


def close_on_submit(submit: Js) -> None:
    """Firefox 115 leaves a dialog open, since the page's policy forbids sending any form."""
    if closest(submit, "form[method=dialog]"):
        submit.preventDefault()
        submit.target.closest("dialog").close()


def offer_choices(name: str, describe: Callable[[Any], tuple[str, str]]) -> None:
    """Give a setting's fieldset a radio button for each choice, with its name and a hint."""
    _offered[name] = describe
    labels = []
    for choice in CHOICES[name]:
        title, hint = describe(choice)
        radio = make("input", type="radio", name=name, value=str(choice))
        labels.append(make("label", radio, make("b", _(title)), " ", make("small", _(hint))))
    put(f"fieldset[data-choice={name}] > div", *labels)


def reword() -> None:
    for name, describe in _offered.items():
        offer_choices(name, describe)


def on_change(form: str, change: Callable[[str, object], None]) -> None:
    def read(event: Js) -> None:
        if not (control := closest(event, "input")) or control.name not in CHOICES:
            return
        choices = {str(choice): choice for choice in CHOICES[control.name]}
        is_switch = control.type == "checkbox"
        change(control.name, control.checked if is_switch else choices[control.value])

    listen(find(form), "change", read)
    listen(find(form), "submit", lambda event: event.preventDefault())


def fill(form: str, values: Mapping[str, object]) -> None:
    for control in find(form).querySelectorAll("input[name][type]"):
        value = values[control.name]
        match control.type:
            case "checkbox":
                control.checked = value
            case "radio":
                control.checked = control.value == str(value)
            case _:
                control.value = value
