"""Reads a view as its screen would, so that no sentence can raise on a view that a test draws."""

from simon_core.rgb import mix
from simon_web.frame import words as frame
from simon_web.rgb import words as rgb
from simon_web.scores import words as scores
from simon_web.simon import words as simon


def read_simon(view):
    state = view.state
    return [
        *_read_session(view.session, state.score if state.ending else None),
        *(say(view) for say in (simon.title, simon.boast, simon.praise, simon.announcement)),
        *simon.status(view),
        simon.best(view.best),
        simon.level(state),
        simon.step(state),
    ]


def read_rgb(view):
    state, notation = view.state, view.notation
    said = [
        *_read_session(view.session, None if state.running else state.score),
        *(rgb.prompt(view, has_one_way=one_way) for one_way in (False, True)),
        *(say(view) for say in (rgb.game_name, rgb.message, rgb.announcement, rgb.worth)),
        *(say(state) for say in (rgb.score, rgb.round_name, rgb.outcome)),
        *rgb.dots(state),
        rgb.boast(view),
        rgb.instructions(view),
        rgb.likeness(state.answer),
        rgb.choice(0, rgb.described(state.answer, notation), "right"),
    ]
    if isinstance(state, mix.State):
        said += [*rgb.hints(state, notation), rgb.tried(state, notation), rgb.try_button(state)]
    if state.picked:
        said.append(rgb.difference(state.picked, state.answer, notation))
    if board := view.board:
        said += [rgb.table_title(board), rgb.table_note(board)]
        said += [rgb.short_date(row.day, board.year) for row in board.rows]
        if board.naming:
            said += [rgb.naming_label(view, board.naming), *rgb.naming_answer(board.naming)]
    return said


def read_scores(view):
    said = [scores.outcome(view.outcome)]
    for summary in view.summaries.values():
        said += [*map(scores.kind_name, summary.kinds), *scores.figures(summary).values()]
        said += [scores.chart_caption(summary), scores.chart_description(scores.bars(summary))]
    return said


def _read_session(session, final_score):
    said = [frame.rival_line(session, final_score), frame.share_button(session)]
    if session.offered:
        said.append(frame.offer(session.offered))
    if today := session.today:
        said += [frame.today(today), frame.week(today), frame.streak_and_wait(today)]
    return said
