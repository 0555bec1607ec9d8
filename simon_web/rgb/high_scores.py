"""Draws the high score table, and the box that names its newest row."""

from simon_core.presenters.board import BoardView, Naming, ScoreRow
from simon_web.browser.bridge import Js
from simon_web.browser.dom import changed, find, make, mark, move, put, set_value, show, verbatim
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
    show("#rgb-naming", when=board.naming)
    if board.naming:
        _draw_naming(board.naming)


def _draw_naming(naming: Naming) -> None:
    if naming.in_result:
        move("#rgb-naming", "#rgb-result", before="#rgb-actions")
    else:
        move("#rgb-naming", "#rgb-table", before="#rgb-high-scores")
    put("#rgb-naming label", words.naming_label(naming))
    set_value(find("#rgb-initials"), naming.text)
    mark("#rgb-initials", "aria-invalid", "true" if naming.error else "false")
    answer, initials = words.naming_answer(naming), naming.score["initials"]
    if changed("#rgb-naming-answer", "answer", (answer, initials)):
        before, slot, after = answer.partition("{initials}")
        put(
            "#rgb-naming-answer", *filter(None, [before, slot and verbatim("bdi", initials), after])
        )


def _row(row: ScoreRow, year: int) -> Js:
    score = row.score
    initials = verbatim("bdi", score["initials"] or "—")
    date = words.short_date(row.day, year)
    cells = (initials, str(score["rounds"]), rgb_mode_name(score["difficulty"]), date)
    element = make("tr", *(make("td", cell) for cell in cells))
    if row.is_new:
        element.setAttribute("aria-current", "true")
    return element
