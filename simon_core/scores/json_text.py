"""Reads JSON that may be damaged, or nested deeply enough to overflow the stack.

The patterns are possessive (`*+`), so that no text can make them backtrack.
"""

import json
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, islice

MAX_DEPTH = 32  # of a stored table
MAX_SALVAGED = 30_000  # objects: more than a lifetime of play leaves in one table
MAX_SALVAGED_DEPTH = 4  # of objects within objects

_OPEN_STRING = r'"[^"\\]*+(?:\\[\s\S][^"\\]*+)*+'
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


class TooDeepError(ValueError):
    pass


def parse(text: str, max_depth: int = MAX_DEPTH) -> object:
    """The value of a JSON text, or a ValueError."""
    # Measuring the depth is slow, and a count rules it out for most tables. An object that follows
    # another is no deeper than that one.
    openings = text.count("[") + text.count("{") - text.count("},{") - text.count("}, {")
    if openings > max_depth and max_depth + 1 in _depths(text):
        raise TooDeepError(f"nested more than {max_depth} deep")
    return json.loads(text, parse_float=_number, parse_constant=_number)


def salvage(text: str) -> Iterator[object]:
    """Every whole object that can be found in a broken text."""
    for candidate in islice(_between_braces(text), MAX_SALVAGED):
        with suppress(ValueError):
            yield parse(candidate, MAX_DEPTH - 1)  # it goes back into a table


def _depths(text: str) -> Iterator[int]:
    brackets = re.sub(r'(?:[^"\[\]{}]++|' + _OPEN_STRING + '"?)++', "", text)
    return accumulate(map(_STEPS.__getitem__, brackets))


def _between_braces(text: str) -> Iterator[str]:
    """Looks afresh from every brace, since one lost quote turns all later strings inside out."""
    plain = r'[^"{}\\]++|' + _OPEN_STRING + '"'
    braces = r"\{(?:" + plain + r")*+\}"
    for _ in range(MAX_SALVAGED_DEPTH - 1):
        braces = r"\{(?:" + plain + "|" + braces + r")*+\}"
    return (match[1] for match in re.finditer(f"(?=({braces}))", text))


def _number(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(f"{text} could not be written back as JSON")
    # Some editors save 3 as 3.0. But 1e300 must not grow into 301 digits.
    return int(number) if number.is_integer() and abs(number) < 2**53 else number
