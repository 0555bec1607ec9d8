"""Draws the high score table, and the form that puts initials to a new entry."""

from simon_core.presenters.board import BoardView, Row
from simon_web.browser.bridge import Js
from simon_web.browser.dom import find, make, put, set_value, show
from simon_web.rgb import words


def draw(board: BoardView) -> None:
    find("#rgb-filter").value = board.difficulty
    put("#rgb-high-scores tbody", *(_row(row, board.year) for row in board.rows))
    show("#rgb-no-scores", when=not board.rows)
    show("#rgb-naming", when=board.asking)
    set_value(find("#rgb-initials"), board.draft)
    put("#rgb-naming-error", board.error)
    find("#rgb-initials").setAttribute("aria-invalid", "true" if board.error else "false")


def _row(row: Row, year: int) -> Js:
    score = row.score
    initials = make("bdi", score["initials"] or "—")
    date = words.short_date(row.day, year)
    cells = (initials, str(score["rounds"]), score["difficulty"].capitalize(), date)
    element = make("tr", *(make("td", cell) for cell in cells))
    if row.is_new:
        element.setAttribute("aria-current", "true")
    return element
