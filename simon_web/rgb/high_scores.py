"""Draws the high score table, and the box that names its newest row."""

from simon_core.presenters.board import BoardView, Naming, ScoreRow
from simon_web.browser.bridge import Js
from simon_web.browser.dom import changed, find, make, mark, put, set_value, show, verbatim
from simon_web.frame.words import rgb_mode_name
from simon_web.rgb import words


def draw(board: BoardView) -> None:
    put("#rgb-table-title", words.table_title(board))
    put("#rgb-table-note", words.table_note(board))
    show("#rgb-filter", when=not board.is_empty)
    set_value(find("#rgb-filter"), board.difficulty)
    show("#rgb-high-scores", when=board.rows)
    if changed("#rgb-high-scores", "rows", (board.rows, board.year)):
        put("#rgb-high-scores tbody", *(_row(row, board.year) for row in board.rows))
    naming = board.naming
    show("#result-naming", when=naming and naming.in_result)
    show("#table-naming", when=naming and not naming.in_result)
    if naming:
        _draw_naming("#result-naming" if naming.in_result else "#table-naming", naming)


def _draw_naming(form: str, naming: Naming) -> None:
    put(f"{form} label", words.naming_label(naming))
    set_value(find(f"{form} input"), naming.text)
    mark(f"{form} input", "aria-invalid", "true" if naming.error else "false")
    answer, initials = words.naming_answer(naming), naming.score["initials"]
    if changed(form, "answer", (answer, initials)):
        before, slot, after = answer.partition("{initials}")
        put(f"{form} p", *filter(None, [before, slot and verbatim("bdi", initials), after]))


def _row(row: ScoreRow, year: int) -> Js:
    score = row.score
    initials = verbatim("bdi", score["initials"] or "—")
    date = words.short_date(row.day, year)
    cells = (initials, str(score["rounds"]), rgb_mode_name(score["difficulty"]), date)
    element = make("tr", *(make("td", cell) for cell in cells))
    if row.is_new:
        element.setAttribute("aria-current", "true")
    return element
