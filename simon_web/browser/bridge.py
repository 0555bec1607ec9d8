"""The only module that imports PyScript or Pyodide, so that an upgrade touches nothing else."""

from typing import Any, TypeAlias

from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import document, window
from pyscript.ffi import is_none
from pyscript.js_modules import audio, boot

__all__ = ["Js", "JsException", "audio", "boot", "create_proxy", "document", "window"]

Js: TypeAlias = Any  # a JavaScript object


def js(value: object) -> Js:
    """Copy dicts and lists into plain objects and arrays."""
    return to_js(value, dict_converter=window.Object.fromEntries)


def optional(value: Js) -> Js | None:
    """JavaScript's null does not arrive as None."""
    return None if is_none(value) else value


def take_early_press() -> Js | None:
    """Once: the `control` that was pressed while Python loaded, and the `time` of that press."""
    return optional(boot.takeEarlyPress())
