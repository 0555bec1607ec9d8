"""Draws the high score table, and the box that names its newest row."""

from simon_core.presenters.board import BoardView, Naming, Row
from simon_core.presenters.rgb import RgbView
from simon_core.rgb.game import Phase
from simon_web.browser.bridge import Js
from simon_web.browser.dom import find, focus, make, put, set_value, show, verbatim
from simon_web.rgb import words


def draw(view: RgbView, board: BoardView, before: BoardView | None) -> None:
    put("#rgb-table-title", words.table_title(board))
    put("#rgb-table-note", words.table_note(board))
    show("#rgb-filter", when=not board.is_empty)
    find("#rgb-filter").value = board.difficulty
    show("#rgb-high-scores", when=board.rows)
    put("#rgb-high-scores tbody", *(_row(row, board.year) for row in board.rows))
    show("#rgb-naming", when=board.naming)
    if board.naming:
        _draw_naming(view, board.naming)
        if board.naming.confirmed and not (before and before.naming and before.naming.confirmed):
            focus(find("#rgb-naming button"))  # Leaving the box puts a phone's keyboard away.


def _draw_naming(view: RgbView, naming: Naming) -> None:
    # The box stands in the result while there is one, and above the table after that.
    form = find("#rgb-naming")
    home = find("#rgb-result" if view.state.phase is Phase.OVER else "#rgb-table")
    if form.parentElement != home:
        home.append(form)
    put("#rgb-naming label", words.naming_label(view, naming))
    set_value(find("#rgb-initials"), naming.text)
    find("#rgb-initials").setAttribute("aria-invalid", "true" if naming.error else "false")
    said, initials = words.naming_answer(naming)
    put("#rgb-naming-answer", said, verbatim("bdi", initials))


def _row(row: Row, year: int) -> Js:
    score = row.score
    initials = verbatim("bdi", score["initials"] or "—")
    date = words.short_date(row.day, year)
    cells = (initials, str(score["rounds"]), words.kind_name(score["difficulty"]), date)
    element = make("tr", *(make("td", cell) for cell in cells))
    if row.is_new:
        element.setAttribute("aria-current", "true")
    return element
