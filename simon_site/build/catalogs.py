"""Reads and checks the .po files in locales/, and compiles them for the page and for Python."""

import gettext
import json
import re
import struct
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path

from simon_site.build import messages
from simon_site.build.errors import BuildError

FIELD = re.compile(
    r'(?:(?P<keyword>msgid|msgid_plural|msgstr(?:\[\d+\])?)\s+)?(?P<text>"(?:[^"\\]|\\["\\nrt])*")'
)
PLACEHOLDER = re.compile(r"\{\w+\}")
PLURAL_RULE = re.compile(r"nplurals=(\d+); ?plural=([^;]+);?")
LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?")
MISNAMED = "must be named for a language other than en, as it.po, pt-BR.po and zh-Hant.po are."
MO_MAGIC = 0x950412DE
# Translators' tools write over a file's header, so the name that Settings shows is a message.
OWN_NAME = "The name of this file’s language, in that language"

Forms = tuple[str, ...]


@dataclass(frozen=True)
class Catalog:
    code: str  # The file's name, as in "pt".
    name: str  # In the language itself.
    locale: str  # Whose dates and numbers it has, as in "pt-BR".
    plural_rule: str
    translations: dict[Forms, Forms]  # Only those that are finished.


@dataclass
class _Entry:
    line: int  # That of its translation.
    is_fuzzy: bool
    english: list[str] = field(default_factory=list)
    translated: list[str] = field(default_factory=list)


class _LineError(Exception):
    """Its arguments are a line's number, and what is wrong there."""


def read_catalogs(source: Path) -> list[Catalog]:
    return [read_catalog(path) for path in sorted(source.glob("locales/[!.]*.po"))]


def for_page(source: Path) -> dict[str, dict[str, object]]:
    """Each language by its code, with the texts that are shown before Python starts.

    English lists the messages, and the others follow its order, with "" where one is missing.
    """
    english = list(dict.fromkeys(message.forms[0] for message in messages.in_page(source)))
    languages: dict[str, dict[str, object]] = {
        "en": {"name": "English", "locale": "en-US", "texts": english}
    }
    for catalog in read_catalogs(source):
        texts = [catalog.translations.get((text,), [""])[0] for text in english]
        languages[catalog.code] = {"name": catalog.name, "locale": catalog.locale, "texts": texts}
    return languages


def for_python(source: Path) -> dict[str, bytes]:
    """The source of a module that holds a .mo file for each language. It joins the game's own."""
    used = {message.forms for message in messages.in_python(source)}
    compiled = {}
    for catalog in read_catalogs(source):
        header = f"Content-Type: text/plain; charset=UTF-8\nPlural-Forms: {catalog.plural_rule}\n"
        needed = {english: own for english, own in catalog.translations.items() if english in used}
        compiled[catalog.code] = _mo_file({("",): (header,), **needed})
    return {"simon_catalogs.py": f"CATALOGS = {compiled!r}\n".encode()}


def _mo_file(translations: Mapping[Forms, Forms]) -> bytes:
    """A heading, the length and the place of each text, and the texts, with the English first."""
    count, english = len(translations), sorted(translations)
    translated = [translations[forms] for forms in english]
    texts = ["\0".join(forms).encode() for forms in english + translated]
    places = accumulate((len(text) + 1 for text in texts), initial=28 + 16 * count)
    heading = struct.pack("<7I", MO_MAGIC, 0, count, 28, 28 + 8 * count, 0, 0)
    table = (struct.pack("<2I", len(t), place) for t, place in zip(texts, places, strict=False))
    return heading + b"".join(table) + b"\0".join(texts) + b"\0"


def read_catalog(path: Path) -> Catalog:
    if path.stem == "en" or not LANGUAGE_TAG.fullmatch(path.stem):
        raise BuildError(f"locales/{path.name} {MISNAMED}")
    try:
        return _catalog(path.stem, _entries(path.read_text("utf-8-sig")))
    except UnicodeDecodeError as error:
        raise BuildError(f"locales/{path.name} must be saved as UTF-8.") from error
    except _LineError as error:
        raise BuildError("locales/{}, line {}: {}".format(path.name, *error.args)) from None


def _catalog(code: str, entries: list[_Entry]) -> Catalog:
    header = next((entry for entry in entries if entry.english == [""]), _Entry(1, False))
    headers = dict(re.findall(r"(?m)^([\w-]+): *(.+)", "".join(header.translated)))
    locale = headers.get("Language", code).replace("_", "-")
    if not LANGUAGE_TAG.fullmatch(locale):
        raise _LineError(header.line, f"the Language must be like es or pt_BR, and not {locale}.")
    rule = headers.get("Plural-Forms", "nplurals=2; plural=(n != 1);")
    plurals = _count_plurals(rule, header.line)
    translations = {}
    for entry in entries:
        if all(entry.english) and all(entry.translated) and not entry.is_fuzzy:
            if fault := _fault(entry.english, entry.translated, plurals):
                raise _LineError(entry.line, fault)
            translations[tuple(entry.english)] = tuple(entry.translated)
    (name,) = translations.get((OWN_NAME,), (code,))
    return Catalog(code, name, locale, rule, translations)


def _entries(text: str) -> list[_Entry]:
    entries: list[_Entry] = []
    is_fuzzy = False
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if line.startswith(("#,", "#~")):  # An obsolete entry, "#~", takes its flags with it.
            is_fuzzy = line.startswith("#,") and (is_fuzzy or "fuzzy" in line)
        if not line or line.startswith("#"):
            continue
        found = FIELD.fullmatch(line)
        if found and found["keyword"] == "msgid":
            entries.append(_Entry(number, is_fuzzy))
            is_fuzzy = False
        if not (found and entries):
            raise _LineError(number, 'expected a text in quotes, with \\" for a quote inside it.')
        entry = entries[-1]
        if keyword := found["keyword"]:
            entry.line = entry.line if entry.translated else number
            (entry.english if keyword.startswith("msgid") else entry.translated).append("")
        (entry.translated or entry.english)[-1] += json.loads(found["text"], strict=False)
    return entries


def _count_plurals(rule: str, line: int) -> int:
    try:
        ((count, formula),) = PLURAL_RULE.findall(rule)
        gettext.c2py(formula)
    except (ValueError, SyntaxError):
        raise _LineError(line, f"cannot read the Plural-Forms: {rule}") from None
    return int(count)


def _fault(english: list[str], translated: list[str], plurals: int) -> str:
    """What would go wrong in showing a translation, if anything."""
    has_plural = len(english) > 1
    if len(translated) != (due := plurals if has_plural else 1):
        return f"expected {due} msgstr, and found {len(translated)}."
    given = set(PLACEHOLDER.findall(english[-1]))
    optional = {"{count}"} if has_plural else set()  # "One day" needs no digit.
    for text in translated:
        used = set(PLACEHOLDER.findall(text))
        if unknown := sorted(used - given - optional):
            return f"the English has no {unknown[0]}."
        if missing := sorted(given - used - optional):
            return f"{missing[0]} is missing."
        if {"{", "}"} & set(PLACEHOLDER.sub("", text)):
            return "a brace belongs to no placeholder."
        if text.count("*") % 2 or ("*" in text and "*" not in english[-1]):
            return "asterisks come in pairs, and only where the English has them."
    return ""
