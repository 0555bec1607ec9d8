"""Reads a view as its screen would, so that no sentence can raise on a view that a test draws."""

from simon_core.presenters.rgb_views import Lobby, Playing, Result
from simon_core.presenters.simon_views import Result as SimonResult
from simon_core.rgb.channels import CHANNELS
from simon_web.frame import words as frame
from simon_web.rgb import words as rgb
from simon_web.scores import words as scores
from simon_web.simon import words as simon


def read_simon(view):
    said = [
        *_read_surround(view.around, simon),
        *(say(view) for say in (simon.title, simon.announcement)),
        *simon.status(view),
        simon.best(view.best),
        simon.level(view.state),
        simon.resume(view.state),
    ]
    if isinstance(view, SimonResult):
        said += [simon.worth(view), simon.unit(view.state), simon.run(view)]
        said += [simon.share_message(view, view.outcome.message)] if view.outcome.message else []
    return said


def read_rgb(view):
    said = [*_read_surround(view.around, rgb), rgb.title(view), rgb.announcement(view)]
    if isinstance(view, Playing):
        return said + _read_round(view)
    if isinstance(view, Lobby):
        sliders = view.playground.sliders(view.notation)
        said += [rgb.rules(view), rgb.LEARN_CAPTIONS[view.learner]]
        said += [rgb.reading(view), rgb.example(view)]
        said += [rgb.value(sliders, notation) for notation in CHANNELS]
    board = view.board
    said += [rgb.way_back(view), rgb.table_title(board), rgb.table_note(board)]
    said += [rgb.short_date(row.day, board.year) for row in board.rows]
    if board.naming:
        said += [rgb.naming_label(board.naming), *rgb.naming_answer(board.naming)]
    if isinstance(view, Result):
        said += [*rgb.final_score(view), rgb.worth(view), rgb.again_button(view)]
        said += [rgb.tile(view, index) for index in range(len(view.turns))]
        said += [rgb.share_message(view, view.outcome.message)] if view.outcome.message else []
        said += frame.coach(view.lean) if view.lean else []
        if view.chosen is not None:
            said.append(rgb.lesson(view.turns[view.chosen], view.notation, view.mode))
    return said


def _read_round(view):
    state = view.state
    said = [rgb.message(view), rgb.score(state), rgb.round_name(state), *rgb.dots(state)]
    said += [rgb.choice(0, "", "right"), rgb.explained(CHANNELS[view.notation][0], 1)]
    if view.draft:
        said += [*rgb.target(view), *rgb.tried(view), rgb.try_button(state)]
    return said + [rgb.HINTS[hint] for hint in view.hints]


def read_scores(view):
    year = view.today.year
    said = [scores.outcome(view.outcome), scores.calendar_description(view.streaks, year)]
    said += [scores.weekday(view.today), *scores.streak_figures(view.streaks).values()]
    for summary in view.summaries.values():
        said += [*map(scores.name_of_variant, summary.variants), *scores.figures(summary).values()]
        said += [*scores.notes(summary).values(), *scores.trend(summary.progress)]
        if progress := summary.progress:
            said += [scores.chart_caption(progress), scores.chart_description(progress, year)]
            said += scores.scale(progress)
    return said


def _read_surround(around, words):
    said = [frame.share_button(around), frame.spoken_verdict(around.rival)]
    said += [frame.verdict(around.rival)] if around.rival else []
    said += [words.offer(around.offer)] if around.offer else []
    if today := around.today:
        said += [frame.streak(today), frame.week(today), frame.wait(today)]
        said += [*frame.tile(today.own), *frame.tile(today.other)]
        said += [frame.message(today.message)] if today.message else []
    return said
