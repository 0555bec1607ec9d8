"""Draws what the page says of friends: one friend's scoreboard, or the standings of several."""

from simon_core.presenters.common import Common
from simon_core.presenters.standings import Rival, Standing
from simon_web.browser.bridge import Js
from simon_web.browser.dom import changed, make, mark, put, show, verbatim
from simon_web.frame import words
from simon_web.language import _

_SHORT = 8  # More rows than this get a column of their own on a wide screen.


def draw(game: str, common: Common) -> None:
    board, table = f"[data-part={game}-rival]", f"#{game}-standings"
    show(board, when=common.rival)
    if common.rival:
        _draw_scoreboard(board, common.rival)
    show(f"#{game}-friends", when=common.offers_name)
    show(table, when=common.standings)
    mark(f"#{game}", "data-long-standings", len(common.standings) > _SHORT)
    if changed(table, "rows", common.standings):
        put(f"{table} tbody", *map(_row, common.standings))


def _draw_scoreboard(board: str, rival: Rival) -> None:
    own, theirs = rival.own, rival.theirs
    put(f"{board} .verdict", words.verdict(rival))
    put(f"{board} .visions", words.visions(rival))
    put(f"{board} .own b", str(own.score) if own else "?")
    show(f"{board} .own small", when=own and own.can_go_on)
    put(f"{board} .friend b", str(theirs.score))
    put(f"{board} .friend bdi", theirs.name or _("Your friend"))
    show(f"{board} .friend small", when=theirs.can_go_on)
    mark(board, "data-ahead", {1: "own", -1: "friend"}.get(rival.lead or 0, False))


def _row(row: Standing) -> Js:
    name = verbatim("bdi", words.player(row))
    so_far = [make("small", _("so far")), " "] if row.can_go_on else []
    cells = make("td", str(row.place)), make("th", name, scope="row")
    element = make("tr", *cells, make("td", *so_far, make("b", str(row.score))))
    if row.is_own:
        element.setAttribute("aria-current", "true")
    return element
