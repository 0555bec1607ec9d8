"""The RGB game's screen: the way into a game, the game itself, and what came of it."""

from typing import NamedTuple

from simon_core.challenges.daily import DAILY_DIFFICULTY
from simon_core.challenges.links import Link, linked_vision
from simon_core.challenges.seeds import seeded
from simon_core.presenters.base import ScreenPresenter, event
from simon_core.presenters.board import Board, BoardView
from simon_core.presenters.services import Notice, Services
from simon_core.presenters.session import Session, Share, Today
from simon_core.rgb.controller import Controller
from simon_core.rgb.game import State
from simon_core.scores.records import Attempt, Records


class RgbView(NamedTuple):
    state: State
    notation: str
    link: Link
    attempt: Attempt | None
    is_daily: bool
    board: BoardView | None
    today: Today | None
    share: Share | None


class RgbPresenter(ScreenPresenter[RgbView]):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._records = Records(services.shelf, services.clock.now)
        self._session = Session("rgb", services)
        self._board = Board(self._records, services.clock)
        self._controller = Controller(services.clock.sleep, self.refresh, self._finish)

    def view(self) -> RgbView:
        state, session = self._controller.state, self._session
        setup = {"difficulty": state.difficulty}
        if state.vision != "typical":
            setup["vision"] = state.vision
        return RgbView(
            state=state,
            notation=self._services.preferences.current.notation,
            link=session.link,
            attempt=session.attempt,
            is_daily=session.is_daily,
            board=None if state.running else self._board.view(),
            today=None if state.running else session.today(),
            share=session.share(setup),
        )

    @event
    def enter(self, query: str, *, returning: bool) -> None:
        session = self._session
        link = session.read_link(query)
        if self._controller.state.running and (returning or link in ({}, session.link)):
            session.show_link(session.link)  # The game that is waiting goes on.
        else:
            session.link = link
            self.stop()
        own = self._services.preferences.current.vision
        if own not in ("typical", linked_vision(session.link, own)):
            self._services.notices.show(Notice.OTHER_VISION, own)

    @event
    def leave(self) -> None:
        self._controller.settle()
        if not self._board.is_asking:
            self._board.open()
            self._controller.prepare()

    @event
    def pause(self, *, paused: bool) -> None:
        """A round has no clock to stop, but the date may have changed in the meantime."""

    @event
    def start(self, difficulty: str) -> None:
        self._services.notices.clear()
        self.start_early(difficulty, 0)

    @event
    def start_early(self, choice: str, waited: float) -> None:
        session, own = self._session, self._services.preferences.current.vision
        if session.link.get("difficulty", choice) != choice:
            session.show_link({})
        daily_rules = (choice, linked_vision(session.link, own)) == (DAILY_DIFFICULTY, own)
        self._begin(choice, session.begin(daily_rules=daily_rules))

    @event
    def start_daily(self) -> None:
        self._services.notices.clear()
        self._begin(DAILY_DIFFICULTY, self._session.begin_daily())

    @event
    def pick(self, index: int) -> None:
        self._controller.pick(index)

    def take_key(self, key: str) -> bool:
        if taken := key.isdecimal() and self._controller.state.running:
            self.pick(int(key) - 1)
        return taken

    @event
    def stop(self) -> None:
        self._controller.give_up()

    @event
    def filter_scores(self, difficulty: str) -> None:
        self._board.difficulty = difficulty

    @event
    def type_initials(self, text: str) -> None:
        self._board.type(text)

    @event
    def save_initials(self) -> None:
        self._board.save()

    def _begin(self, difficulty: str, attempt: Attempt) -> None:
        self._board.keep_typed_initials()
        vision = linked_vision(self._session.link, self._services.preferences.current.vision)
        self._controller.start(difficulty, vision, seeded(attempt.seed))

    def _finish(self, state: State) -> None:
        if attempt := self._session.attempt:
            self._board.open(state.difficulty, self._records.add_rgb_game(attempt, state))
