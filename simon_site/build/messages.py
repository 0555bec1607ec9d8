"""Finds the English messages in a checkout: in the page, its boot scripts and its Python."""

import ast
import json
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

ATTRIBUTES = ("aria-label", "placeholder", "title")
UNREAD = {"noscript", "script", "style"}
VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"}
SCRIPT_CALL = re.compile(r'\b_\(\s*("(?:[^"\\]|\\.)*")')
MESSAGES_IN_CALL = {"_": 1, "N_": 1, "ngettext": 2}


class Message(NamedTuple):
    path: str
    forms: tuple[str, ...]  # A second form is the plural.


def in_page(source: Path) -> Iterator[Message]:
    """What static/boot/language.js translates."""
    reader = _PageReader()
    reader.feed((source / "index.html").read_text("utf-8"))
    for text in reader.texts:
        if any(map(str.isalpha, text)):
            yield Message("index.html", (re.sub(r"[ \t\n]+", " ", text).strip(),))
    for path, script in _read(source, "static/boot/*.js"):
        for literal in SCRIPT_CALL.findall(script):
            yield Message(path, (json.loads(literal),))


def in_python(source: Path) -> Iterator[Message]:
    for path, code in _read(source, "simon_web/**/[!.]*.py"):
        try:
            calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
        except SyntaxError:
            continue  # The compiler reports it.
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            texts = call.args[: MESSAGES_IN_CALL.get(getattr(call.func, "id", ""), 0)]
            if forms := tuple(str(text.value) for text in texts if isinstance(text, ast.Constant)):
                yield Message(path, forms)


def _read(source: Path, pattern: str) -> Iterator[tuple[str, str]]:
    for path in sorted(source.glob(pattern)):
        yield path.relative_to(source).as_posix(), path.read_text("utf-8-sig")


class _Element(NamedTuple):
    is_translated: bool
    parts: list[str]  # Its own texts, and a placeholder for each slot.
    slots: list[str]


class _PageReader(HTMLParser):
    """Each text is a message, except that texts around `data-slot` elements make one together."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._open = [_Element(True, [], [])]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        parent, given = self._open[-1], dict(attrs)
        if slot := given.get("data-slot"):
            parent.parts.append(f"{{{slot}}}")
            parent.slots.append(slot)
        is_exempt = slot or tag in UNREAD or given.get("translate") == "no"
        if is_translated := parent.is_translated and not is_exempt:
            self.texts += [given.get(name) or "" for name in ATTRIBUTES]
        if tag not in VOID:
            self._open.append(_Element(is_translated, [], []))

    def handle_data(self, data: str) -> None:
        self._open[-1].parts.append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag not in VOID and len(self._open) > 1:
            is_translated, parts, slots = self._open.pop()
            if is_translated:
                self.texts += ["".join(parts)] if slots else parts
