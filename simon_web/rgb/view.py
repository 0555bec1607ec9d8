"""Draws the RGB game's view: the ways into a game, a game in play, or its result."""

from simon_core.presenters.rgb_views import Learner, Lobby, Playing, Result, RgbView
from simon_core.rgb.game import Phase
from simon_web.browser.bridge import window
from simon_web.browser.dom import (
    changed,
    find,
    focus,
    is_touch_screen,
    keep_focus_in,
    mark,
    put,
    rescue_focus,
    show,
)
from simon_web.frame import cards
from simon_web.frame.notices import announce
from simon_web.frame.slips import guard
from simon_web.language import _
from simon_web.rgb import high_scores, playground, result, rounds, swatches, words


def draw(view: RgbView, before: RgbView | None) -> None:
    if not isinstance(view, Playing):
        # Removing the focused swatch makes Chromium work out styles, so do it before any change.
        swatches.clear()
    cards.draw_scene("rgb", type(view).__name__.lower(), view.common, words.offer)
    show("#rgb-table", when=not isinstance(view, Playing) and view.has_high_scores)
    if isinstance(view, Playing):
        rounds.draw(view)
    else:
        _draw_ways(view)
        high_scores.draw(view.board)
    if isinstance(view, Lobby):
        _draw_lobby(view)
        playground.draw(view)
    if isinstance(view, Result):
        result.draw(view)
    _direct_attention(view, before)


def _direct_attention(view: RgbView, before: RgbView | None) -> None:
    if before:  # A page that has just loaded says nothing, and leaves the focus alone.
        if (said := words.announcement(view)) != words.announcement(before):
            announce(said)
        if isinstance(before, Playing) and isinstance(view, Result) and view.is_lost:
            guard.note_miss()
        if _moment(view) != _moment(before):
            _place_focus(view, before)
        elif _is_signed(view) and not _is_signed(before):
            # Leaving the box puts a phone's keyboard away.
            focus(
                find(
                    "#result-naming button" if isinstance(view, Result) else "#table-naming button"
                )
            )
    elif not isinstance(view, Lobby):  # A link, or a tile on Simon's screen, has opened a game.
        announce(words.announcement(view))


def _draw_lobby(view: Lobby) -> None:
    put("#rgb-link", words.title(view))
    put("#rgb-rules", words.rules(view))
    mark("#rgb-learn", "data-early", view.learner.mode)
    mark("#rgb", "data-new", view.learner is Learner.NEW)
    put("#rgb-learn small", _(words.LEARN_CAPTIONS[view.learner]))
    show("#rgb-notation", when=view.can_switch_notation)
    if changed("#rgb-notation", "checked", view.notation):
        find(f"#rgb-notation [value={view.notation}]").checked = True


def _draw_ways(view: Lobby | Result) -> None:
    """The ways to start. A link makes a card of them, with one button if it names its mode."""
    linked = view.linked if isinstance(view, Lobby) else None
    is_card = isinstance(view, Lobby) and view.is_link_page
    mark("#rgb", "data-linked", is_card)
    mark("#rgb-choose", "class", "card link" * is_card)
    for part in ("#rgb-link", "#rgb-rules"):
        show(part, when=is_card)
    show("#help-rules", when=not is_card)
    show("#rgb-ways", when=not linked)
    # A challenge that names no mode is for the difficulties alone.
    show("#rgb-modes", when=isinstance(view, Lobby) and not view.common.is_challenge)
    show("#rgb-play", when=linked)
    for parameter, attribute in (("difficulty", "data-difficulty"), ("mode", "data-rgb-mode")):
        is_named = linked is not None and linked.parameter == parameter
        mark("#rgb-play", attribute, linked.name if linked and is_named else False)
    show("#link-lesson", when=isinstance(view, Lobby) and view.offers_lesson)
    show("#rgb-link-actions", when=is_card or isinstance(view, Result))
    put("#rgb-leave", words.way_back(view))
    mark("#rgb-leave", "class", "button" if is_card else "button plain")
    # After a daily or a link, what is left of today comes before any other game.
    mark("#rgb-start", "data-today-first", isinstance(view, Result) and view.outcome.can_replay)


def _moment(view: RgbView) -> object:
    """What the focus follows. Typing, sliding and opening a lesson leave it as it is."""
    if isinstance(view, Playing):
        return view.state
    if isinstance(view, Result):
        return view.common.title, view.outcome.score, view.turns
    return view.common.title, view.common.offer


def _is_signed(view: RgbView) -> bool:
    return not isinstance(view, Playing) and bool(view.board.naming and view.board.naming.confirmed)


def _place_focus(view: RgbView, before: RgbView) -> None:
    if not (isinstance(view, Playing) and isinstance(before, Playing)):
        window.scrollTo(0, 0)
    if isinstance(view, Lobby):
        rescue_focus(find("#rgb-title"))
    elif isinstance(view, Result):
        naming = view.board.naming
        # On a phone, the box would bring the keyboard up over the lesson.
        if naming and naming.in_result and not (is_touch_screen() or view.outcome.is_stopped):
            focus(find("#result-initials"))
            find("#result-initials").select()
        else:
            focus(find("#rgb-played"))
    elif view.state.phase is Phase.REVIEW:
        focus(find("#rgb-next"))
    elif view.state.phase is Phase.MIXING:
        rescue_focus(find("#mix-target"))
    else:
        keep_focus_in("#swatches", enabled=view.state.phase is Phase.PICKING)
