"""Draws a game's list of recent games, each of which is one press away."""

from simon_core.presenters.continuing import ListedGame, Recent
from simon_web.browser.bridge import Js
from simon_web.browser.dom import changed, find, make, put, show
from simon_web.scores import words


def draw(kind: str, recent: Recent, this_year: int) -> None:
    show(f"#{kind}-records .recent", when=recent.rows)
    show(f"#{kind}-records .recent > button", when=recent.has_more)
    if changed(f"#{kind}-recent", "rows", (recent.rows, this_year)):
        put(f"#{kind}-recent", *(_row(row, this_year) for row in recent.rows))


def _row(row: ListedGame, this_year: int) -> Js:
    name = make("span", words.game_name(row), " ", make("small", words.game_note(row, this_year)))
    button = make("button", name, " ", make("b", str(row.score)), value=row.id)
    if row.can_go_on:
        button.append(find("#day-simon .icon").cloneNode(True))
    return button
