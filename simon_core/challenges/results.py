"""Friends' results, as links bring them: one link at a time, or all those in a pasted text."""

import re
from typing import NamedTuple

from simon_core.challenges.links import Link, LinkError, read_link, split_address, write_link
from simon_core.records.friends import FriendResult
from simon_core.records.game import DAILY_SETUPS, OTHER_KIND, daily_date, is_contest
from simon_core.rgb.modes import mode_of

# From the `#` of a game's address to the next space or `#`, even if mail has encoded it again.
_ADDRESS = r"(?i)(?:#|%23)((?:/|%2F)(?:simon|rgb)(?:(?!%23(?:/|%2F))[^\s#])*)"
_PUNCTUATION = ".,;:!?)]>\"'…。"  # After a link, it belongs to the sentence.


class Found(NamedTuple):
    results: list[FriendResult]
    broken: int  # How many links were cut short or changed.
    last_address: str  # Of the last sound challenge, if there is one.


def sent_score(kind: str, variant: str, link: Link) -> FriendResult | None:
    """A link's score to beat in this variant, if it could be true and is one to compare."""
    top_score = mode_of(variant).top_score if kind == "rgb" else None
    if link.beat is None or link.beat > (top_score or link.beat) or not is_contest(kind, variant):
        return None
    return FriendResult(
        kind=kind,
        variant=variant,
        seed=link.seed or "",
        sender=link.sender or "",
        score=link.beat,
        can_go_on=kind in link.so_far,
        vision=link.options.get("vision", "typical"),
        name=link.name,
    )


def results_in_link(kind: str, link: Link) -> list[FriendResult]:
    """A daily's link also has the other daily's score. One that names no one game has none."""
    if not link.names_one_game(kind):
        return []
    variant = link.variant(kind)
    results = [sent_score(kind, variant, link)]
    score, _, vision = (link.also or "").partition("-")
    if score.isdecimal() and daily_date(kind, variant, link.seed):
        other = OTHER_KIND[kind]
        other_link = link._replace(options={"vision": vision or "typical"}, beat=int(score))
        results.append(sent_score(other, DAILY_SETUPS[other].variant, other_link))
    return [result for result in results if result]


def results_in_text(text: str) -> Found:
    results, broken, last_address = [], 0, ""
    for fragment in re.findall(_ADDRESS, text):
        kind, query = split_address(f"#{fragment.rstrip(_PUNCTUATION)}")
        try:
            link = read_link(kind, query)
        except LinkError:
            broken += 1
            continue
        if link.is_challenge:
            results += results_in_link(kind, link)
            last_address = write_link(kind, link)
    return Found(results, broken, last_address)
