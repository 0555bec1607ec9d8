"""The cards that both games have: Today, Continue, and the top of an ending."""

from collections.abc import Callable
from typing import Any

from simon_core.presenters.app import App
from simon_core.presenters.common import Common, Headline, Offer, Outcome, Primary
from simon_core.presenters.game import GamePresenter
from simon_core.presenters.today import Message, Tile, Today
from simon_core.records.game import OTHER_KIND
from simon_web.browser import storage
from simon_web.browser.dom import changed, find, find_all, make, mark, on_click, on_each, put, show
from simon_web.frame import friends, words
from simon_web.frame.share import share


def bind(
    app: App, screen: GamePresenter[Any, Any], describe: Callable[[Any, Message], str]
) -> None:
    """`describe` gives the text that an ending shares."""
    game = screen.kind

    def share_ending() -> None:
        if (ending := getattr(view := screen.view(), "outcome", None)) and ending.message:
            share(describe(view, ending.message), ending.message.link)

    def share_today() -> None:
        if (today := screen.view().common.today) and today.message:
            share(words.message(today.message), today.message.link)

    on_click(f"[data-part={game}-continue]", screen.resume)
    on_click(f"#{game}-play-again", screen.replay)
    on_click(f"#{game}-share", share_ending)
    on_each(f"#{game} .dailies", "click", "button", lambda tile: app.open_daily(tile.value))
    on_click(f"#{game}-today-share", share_today)


def draw_scene(game: str, scene: str, common: Common, name_offer: Callable[[Offer], str]) -> None:
    """Show the parts of this scene, and fill in those that every scene may have."""
    if changed(f"#{game}", "scene", scene):
        find(f"#{game}").dataset.view = scene
        for part in find_all(f"#{game} [data-scene]"):
            part.hidden = scene not in part.dataset.scene
    mark(f"#{game}", "data-continues", common.primary is Primary.CONTINUE)
    _draw_offer(game, common, name_offer)
    friends.draw(game, common)
    _draw_today(game, common.today)


def _draw_offer(game: str, common: Common, name: Callable[[Offer], str]) -> None:
    show(f"#{game}-offer", when=common.offer and not common.offer.is_on_show)
    put(f"#{game}-offer span", name(common.offer) if common.offer else "")
    mark(f"#{game}-offer", "class", "primary" if common.primary is Primary.CONTINUE else "")


def _draw_today(game: str, today: Today | None) -> None:
    card = f"#{game}-today-card"
    show(card, when=today)
    if not today:
        return
    draw_tile(card, game, words.todays(game), today.own)
    draw_tile(card, OTHER_KIND[game], words.todays(OTHER_KIND[game]), today.other)
    put(f"{card} .streak", words.days(today.streak))
    draw_dots(f"{card} .dots", ["right" * played for played in today.week], words.week(today))
    show(f"{card} .played", when=words.wait(today))
    put(f"{card} .played p", words.wait(today))
    show(f"#{game}-today-share", when=today.message)
    show(f"{card} .erasure", when=today.streak and storage.is_erased_when_away())


def draw_tile(card: str, kind: str, name: str, daily: Tile) -> None:
    button, link = f"{card} .dailies [value={kind}]", f"{card} a.{kind}"
    note, score = words.tile(daily)
    put(f"{button} small", note)
    put(f"{button} b", score)
    mark(button, "aria-label", words.spoken_tile(name, daily))
    show(link, when=daily.has_standings)
    mark(link, "href", daily.address)


def draw_dots(selector: str, kinds: list[str], description: str) -> None:
    mark(selector, "aria-label", description)
    if changed(selector, "dots", kinds):
        find(selector).replaceChildren(*(make("i", className=kind) for kind in kinds))


def draw_ending(game: str, outcome: Outcome, common: Common, *, title: str, worth: str) -> None:
    mark(f"#{game}-result", "data-headline", outcome.headline.value)
    put(f"#{game}-played", title)
    put(f"#{game}-worth span", worth)
    mark(f"#{game}-worth", "data-best", outcome.has_badge)
    show(f"#{game}-final", when=outcome.headline is not Headline.VERDICT)
    show(f"#{game}-final small", when=outcome.is_stopped)
    show(f"#{game}-go-on", when=outcome.is_stopped)
    put(f"#{game}-go-on span", words.resume(common.offer.score) if common.offer else "")
    show(f"#{game}-share", when=outcome.message)
    put(f"#{game}-share span", words.share_button(common))
    mark(f"#{game}-share", "class", "primary" if common.primary is Primary.SHARE else "")
    show(f"#{game}-play-again", when=outcome.can_replay)
