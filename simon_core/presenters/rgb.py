"""The RGB game's screen: the way into a game, the game itself, and what came of it."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from simon_core.challenges.daily import DAILY_SETUPS
from simon_core.challenges.links import Link
from simon_core.presenters.base import ScreenPresenter, event
from simon_core.presenters.board import Board, BoardView
from simon_core.presenters.mixer import Draft
from simon_core.presenters.rgb_results import RUNGS, Standing, last_rung, progress, worth
from simon_core.presenters.services import Notice, Services
from simon_core.presenters.session import Game, Session, SessionView
from simon_core.rgb import mix
from simon_core.rgb.controller import AnyState, Controller
from simon_core.rgb.difficulties import DIFFICULTIES, ROUNDS_PER_SET
from simon_core.rgb.game import Phase
from simon_core.rgb.modes import MODES, mode_of
from simon_core.settings import CHOICES

NOTES = (392, 440, 494, 587, 659)  # In hertz: a pentatonic scale, one step for each round of a set.
NOTE_LENGTH = 180  # In milliseconds.
PARAMETERS = {
    "mode": tuple(name for name in MODES if name not in DIFFICULTIES),
    "difficulty": tuple(DIFFICULTIES),
    "vision": CHOICES["vision"],
    "notation": CHOICES["notation"],
}


def kind_of(link: Link) -> str:
    """The mode or difficulty that a link or a setup names, if any."""
    return str(link.get("mode") or link.get("difficulty", ""))


def linked_vision(link: Link, own: str) -> str:
    return str(link.get("vision", "typical" if "seed" in link else own))


RGB = Game(
    name="rgb",
    parameters=PARAMETERS,
    optional=("mode", "notation"),
    setups={**PARAMETERS, "rung": RUNGS},
    daily_variant=kind_of(DAILY_SETUPS["rgb"]),
    variant_of=kind_of,
)


class RgbView(NamedTuple):
    state: AnyState
    notation: str
    session: SessionView
    linked_kind: str
    draft: Draft | None  # In Mix.
    board: BoardView | None  # Left out during a game, when nothing shows it.
    worth: Standing | None
    link_to_share: str


class RgbPresenter(ScreenPresenter[RgbView]):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._session = Session(RGB, services)
        self._board = Board(services)
        self._controller = Controller(services.clock.sleep, self._on_move, self._on_end)
        self._typed: Draft | None = None  # Since Mix's last move.
        self._settings = services.preferences.current  # As they were at the last look.

    @property
    def playing(self) -> bool:
        return self._controller.state.running

    @property
    def _notation(self) -> str:
        return str(self._session.link.get("notation", self._services.preferences.current.notation))

    @property
    def _draft(self) -> Draft | None:
        state = self._controller.state
        if not isinstance(state, mix.State):
            return None
        return (self._typed or Draft.for_game(state, self._notation)).in_notation(self._notation)

    def view(self) -> RgbView:
        state, attempt = self._controller.state, self._session.attempt
        over = state.phase is Phase.OVER
        return RgbView(
            state=state,
            notation=self._notation,
            session=self._session.view(running=state.running),
            linked_kind=kind_of(self._session.link),
            draft=self._draft,
            board=None if state.running else self._board.view(),
            worth=worth(self._services.shelf, state, attempt) if over and attempt else None,
            link_to_share=self._link_to_share(state) if over else "",
        )

    # The page's events

    @event
    def enter(self, query: str, *, returning: bool) -> None:
        session = self._session
        link = dict(session.read_link(query))
        top_score = mode_of(kind_of(link)).top_score
        if top_score and link.get("beat", 0) > top_score:
            del link["beat"]
        if self.playing and not session.was_erased and (returning or link in ({}, session.link)):
            session.show_link(session.link)  # The game that is waiting goes on.
        else:
            self._clear()
            session.link = link
        self._settings = self._services.preferences.current
        self._warn_of_vision()

    @event
    def leave(self) -> None:
        self._controller.settle()

    @event
    def refresh(self) -> None:
        session = self._session
        before, self._settings = self._settings, self._services.preferences.current
        if session.was_erased:
            self._clear()
        if before.notation != self._settings.notation and "notation" in session.link:
            session.show_link({name: v for name, v in session.link.items() if name != "notation"})
        if before.vision != self._settings.vision:
            self._services.notices.clear()
            self._warn_of_vision()

    @event
    def stop(self) -> None:
        self._controller.give_up()

    def take_key(self, key: str) -> bool:
        if taken := key.isdecimal() and self.playing:
            self.pick(int(key) - 1)
        return taken

    @event
    def start_early(self, choice: str, waited: float) -> None:
        if not self._session.allows_early_start(today=choice == "today"):
            return
        if choice == "today":
            self.start_daily()
        elif self._keeps_link(choice) or not self._session.is_challenge:
            self._start(choice)

    # The screen's own events

    @event
    def start(self, kind: str = "") -> None:
        """Start a mode or a difficulty: by default the link's, or else the one just played."""
        self._services.notices.clear()
        self._start(kind or kind_of(self._session.link) or self._controller.state.mode.name)

    @event
    def start_daily(self) -> None:
        self._services.notices.clear()
        self._session.show_link({})
        self._start(RGB.daily_variant, daily=True)

    @event
    def resume(self) -> None:
        if not self.playing:
            self._services.notices.clear()
            self._clear()
            self._session.resume(self._play)

    @event
    def pick(self, index: int) -> None:
        before = self._controller.state
        self._controller.pick(index)
        if self._controller.state.score > before.score:
            self._play_note()

    @event
    def go_on(self) -> None:
        self._controller.go_on()

    @event
    def slide(self, channel: int, value: int) -> None:
        self._typed = self._draft and self._draft.slide(channel, value)

    @event
    def type_value(self, channel: int, text: str) -> None:
        self._typed = self._draft and self._draft.type(channel, text)

    @event
    def try_mix(self) -> None:
        draft = self._draft
        if draft and not draft.faults and self._controller.state.phase is Phase.MIXING:
            self._controller.try_values(draft.notation, draft.values)
            if self._controller.state.marks[-1] == self._controller.state.mode.points:
                self._play_note()

    @event
    def filter_scores(self, difficulty: str) -> None:
        self._board.difficulty = difficulty

    @event
    def type_initials(self, text: str) -> None:
        self._board.type(text)

    @event
    def save_initials(self) -> None:
        self._board.confirm()

    # Starting and ending

    def _keeps_link(self, kind: str) -> bool:
        linked = kind_of(self._session.link)
        return kind == linked if linked else kind in DIFFICULTIES or not self._session.is_challenge

    def _start(self, kind: str, *, daily: bool = False) -> None:
        session = self._session
        if self.playing or not kind:
            return
        self._clear()
        if not self._keeps_link(kind):
            session.show_link({})
        daily = daily or session.links_to_daily
        if daily and session.offers_daily:
            session.resume(self._play)
            return
        session.records.end_saved()  # A game of Learn hands its rung on to this one.
        own = self._services.preferences.current.vision
        setup: dict[str, Any] = {MODES[kind].parameter: kind}
        if (vision := own if daily else linked_vision(session.link, own)) != "typical":
            setup["vision"] = vision
        if mode_of(kind).adapts and "seed" not in session.link:
            setup["rung"] = last_rung(self._services.shelf, kind)
        self._play(setup, session.begin(setup, daily=daily), ())

    def _play(self, setup: Link, rng: Random, moves: Sequence[str]) -> None:
        vision, rung = setup.get("vision", "typical"), setup.get("rung", 0)
        self._controller.start(kind_of(setup), vision, rng, rung, moves)

    def _clear(self) -> None:
        """Take the game off the screen, without ending it."""
        self._session.drop()
        self._controller.give_up()
        self._controller.prepare()
        self._board.difficulty = ""

    @event
    def _on_move(self, state: AnyState) -> None:
        self._typed = None
        if state.running and (attempt := self._session.attempt):
            self._session.save(progress(state, attempt))

    def _on_end(self, state: AnyState) -> None:
        if attempt := self._session.attempt:
            self._session.finish(progress(state, attempt))
            self._board.name_next(attempt.id)
            self._board.difficulty = state.mode.name if state.mode.name in DIFFICULTIES else ""

    def _link_to_share(self, state: AnyState) -> str:
        attempt = self._session.attempt
        if not attempt or state.mode.adapts:  # No friend would be dealt the same rounds.
            return ""
        setup = dict(attempt.setup)
        if self._notation != "rgb" and not attempt.day:  # Everyone plays the daily their own way.
            setup["notation"] = self._notation
        return self._session.link_to_share(setup, state.score)

    def _play_note(self) -> None:
        step = (len(self._controller.state.marks) - 1) % ROUNDS_PER_SET
        self._services.sound.beep(NOTES[step], NOTE_LENGTH)

    def _warn_of_vision(self) -> None:
        own = self._settings.vision
        linked = linked_vision(self._session.link, own)
        if self._session.links_to_daily:
            if linked != own and not self.playing:
                self._services.notices.show(Notice.OWN_VISION)
        elif own not in ("typical", linked):
            self._services.notices.show(Notice.OTHER_VISION, own)
