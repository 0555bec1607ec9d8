"""The cards that both games have: Today, a friend's scoreboard, and the top of an ending."""

from collections.abc import Callable
from typing import Any

from simon_core.presenters.app import App
from simon_core.presenters.common import Common, Outcome
from simon_core.presenters.game import GamePresenter
from simon_core.presenters.today import Message, Rival, Today
from simon_core.records.game import OTHER_KIND
from simon_web.browser import storage
from simon_web.browser.dom import changed, find, make, mark, move, on_click, put, show
from simon_web.frame import words
from simon_web.frame.share import share


def bind(app: App, screen: GamePresenter[Any], describe: Callable[[Any, Message], str]) -> None:
    """`describe` gives the text that an ending shares."""
    game = screen.kind

    def share_ending() -> None:
        if (ending := getattr(view := screen.view(), "outcome", None)) and ending.message:
            share(describe(view, ending.message), ending.message.link)

    def share_today() -> None:
        if (today := screen.view().common.today) and today.message:
            share(words.message(today.message), today.message.link)

    on_click(f"#{game}-continue", screen.resume)
    on_click(f"#{game}-play-again", screen.play_again)
    on_click(f"#{game}-share", share_ending)
    on_click(f"#{game}-today", lambda: app.open_daily(game))
    on_click(f"#{game}-today-other", lambda: app.open_daily(OTHER_KIND[game]))
    on_click(f"#{game}-today-share", share_today)


def draw_today(game: str, today: Today | None) -> None:
    card = f"#{game}-today-card"
    show(card, when=today)
    if not today:
        return
    for button, daily in ((f"#{game}-today", today.own), (f"#{game}-today-other", today.other)):
        note, score = words.tile(daily)
        put(f"{button} small", note)
        put(f"{button} b", score)
    put(f"{card} .streak", words.days(today.streak))
    draw_dots(f"{card} .dots", ["right" * played for played in today.week], words.week(today))
    show(f"{card} .played", when=words.wait(today))
    put(f"{card} .played p", words.wait(today))
    show(f"#{game}-today-share", when=today.message)
    show(f"{card} .erasure", when=today.streak and storage.is_erased_when_away())


def draw_dots(selector: str, kinds: list[str], description: str) -> None:
    mark(selector, "aria-label", description)
    if changed(selector, "dots", kinds):
        find(selector).replaceChildren(*(make("i", className=kind) for kind in kinds))


def draw_rival(game: str, rival: Rival | None) -> None:
    board = f"#{game}-rival"
    show(board, when=rival)
    if rival:
        put(f"{board} .verdict", words.verdict(rival))
        put(f"{board} .visions", words.visions(rival))
        put(f"{board} .own b", "?" if rival.own is None else str(rival.own))
        put(f"{board} .friend b", str(rival.theirs))
        mark(board, "data-ahead", "own" if rival.lead > 0 else "friend" if rival.lead else False)


def draw_ending(
    game: str,
    outcome: Outcome,
    common: Common,
    *,
    title: str,
    worth: str,
    unit: str,
    is_best: bool,
) -> None:
    """An ending has one headline: a verdict if there is one, and otherwise the score."""
    has_verdict = common.rival is not None and common.rival.own is not None
    put(f"#{game}-played", title)
    put(f"#{game}-worth span", worth)
    mark(f"#{game}-worth", "data-best", is_best and not has_verdict)
    # The scoreboard has the score already, unless this was a replay.
    has_own_score = not has_verdict or outcome.first_score is not None
    show(f"#{game}-final", when=has_own_score)
    mark(f"#{game}-result", "data-rival", not has_own_score)
    follower = "[data-review]" if has_own_score else ".ending-top"
    move(f"#{game}-rival", f"#{game}-result", before=f"#{game}-result {follower}")
    put(f"#{game}-final b", str(outcome.score))
    put(f"#{game}-final span", unit)
    show(f"#{game}-share", when=outcome.message)
    put(f"#{game}-share span", words.share_button(common))
    mark(f"#{game}-share", "class", "primary" * outcome.leads_with_share)
    show(f"#{game}-play-again", when=outcome.can_replay)
