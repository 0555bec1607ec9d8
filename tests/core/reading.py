"""Reads a view as its screen would, so that no sentence can raise on a view that a test draws."""

from simon_core.presenters.rgb_views import Lobby, Playing, Result
from simon_core.presenters.simon_views import Playing as SimonPlaying
from simon_core.presenters.simon_views import Result as SimonResult
from simon_core.rgb.channels import CHANNELS
from simon_web.frame import words as frame
from simon_web.rgb import teaching
from simon_web.rgb import words as rgb
from simon_web.scores import words as scores
from simon_web.simon import words as simon


def read_simon(view):
    said = [
        *_read_common(view.common, simon),
        *(say(view) for say in (simon.title, simon.announcement)),
        *simon.status(view),
        simon.best(view.best),
        simon.level(view.state),
    ]
    said.append(simon.link_heading(view))
    if isinstance(view, SimonPlaying):
        said += [simon.run(view), simon.hub(view)]
    if isinstance(view, SimonResult):
        said += [simon.worth(view), simon.final_level(view), simon.run(view)]
        said += [simon.share_message(view, view.outcome.message)] if view.outcome.message else []
    return said


def read_rgb(view):
    said = [*_read_common(view.common, rgb), rgb.title(view), rgb.announcement(view)]
    if isinstance(view, Playing):
        return said + _read_round(view)
    board = view.board
    said += [rgb.table_title(board), rgb.table_note(board), rgb.way_back(view)]
    said += [rgb.short_date(row.day, board.year) for row in board.rows]
    if board.naming:
        said += [rgb.naming_label(board.naming), rgb.naming_answer(board.naming)]
    if isinstance(view, Lobby):
        sliders = view.playground.sliders(view.notation)
        said += [rgb.rules(view), teaching.reading(view), teaching.example(view)]
        said += [teaching.value(sliders, notation) for notation in CHANNELS]
    if isinstance(view, Result):
        said += [rgb.unit(view), rgb.worth(view), rgb.again_button(view)]
        said += [rgb.tile(index, turn, view.mode) for index, turn in enumerate(view.turns)]
        said += [rgb.share_message(view, view.outcome.message)] if view.outcome.message else []
        said += [frame.coach(view.lean)] if view.lean else []
        if view.chosen is not None:
            said.append(teaching.lesson(view.turns[view.chosen], view.notation, view.mode))
    return said


def _read_round(view):
    state = view.state
    said = [rgb.message(view), rgb.round_name(state), *rgb.dots(state)]
    said += [rgb.choice(0, "", "right"), teaching.explained(CHANNELS[view.notation][0], 1)]
    if view.draft:
        said += [*rgb.target(view), *rgb.tried(view), rgb.try_button(state)]
    return said + [rgb.hint(hint) for hint in view.hints]


def read_scores(view):
    year = view.today.year
    said = [scores.status(view.status), scores.calendar_description(view.streaks, [view.today])]
    said += [scores.weekday(view.today), scores.day_title(view.today)]
    said += [scores.day_description(*day, year) for day in view.streaks.calendar.items()]
    for row in view.recent["simon"].rows + view.recent["rgb"].rows:
        said += [scores.game_name(row), scores.game_note(row, year)]
    said += [scores.contents(view.question, year)] if view.question else []
    for summary in view.summaries.values():
        said += [*map(scores.name_of_variant, summary.variants), *scores.figures(summary).values()]
        said += [*scores.notes(summary).values(), scores.trend(summary.chart)]
        if chart := summary.chart:
            said += [scores.chart_caption(chart), scores.chart_description(chart, year)]
            said += scores.scale(chart)
    return said


def _read_common(common, words):
    said = [frame.share_button(common), frame.spoken_verdict(common)]
    said += map(frame.player, common.standings)
    said += [frame.verdict(common.rival), frame.visions(common.rival)] if common.rival else []
    said += [words.offer(common.offer)] if common.offer else []
    if today := common.today:
        said += [frame.days(today.streak), frame.week(today), frame.wait(today)]
        said += [*frame.tile(today.own), frame.spoken_tile("", today.other)]
        said += [frame.message(today.message)] if today.message else []
    return said
