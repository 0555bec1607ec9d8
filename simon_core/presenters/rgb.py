"""The RGB game's screen: the way into a game, the game itself, and what came of it."""

from simon_core.challenges.daily import DAILY_SETUPS
from simon_core.challenges.links import NO_LINK, Link
from simon_core.challenges.seeds import seeded
from simon_core.presenters import coaching, rgb_results
from simon_core.presenters.address_bar import GameSpec
from simon_core.presenters.attempts import Attempt, Origin
from simon_core.presenters.base import ScreenPresenter, event
from simon_core.presenters.board import Board
from simon_core.presenters.mixer import Draft, hints
from simon_core.presenters.playground import EXAMPLES, Playground
from simon_core.presenters.rgb_views import Lobby, Playing, Result, RgbView
from simon_core.presenters.services import Notice, Services
from simon_core.presenters.session import Session
from simon_core.presenters.surround import outcome, surround
from simon_core.rgb import game, mix
from simon_core.rgb.controller import AnyState, Controller, finished
from simon_core.rgb.difficulties import ROUNDS_PER_SET
from simon_core.rgb.game import Phase, Turn
from simon_core.rgb.modes import MODES, Setup, mode_of
from simon_core.settings import CHOICES

NOTES = (392, 440, 494, 587, 659)  # In hertz: a pentatonic scale, one step for each round of a set.
NOTE_LENGTH = 180  # In milliseconds.
PARAMETERS = {
    **{
        parameter: tuple(mode.name for mode in MODES.values() if mode.parameter == parameter)
        for parameter in ("mode", "difficulty")
    },
    "vision": CHOICES["vision"],
    "notation": CHOICES["notation"],
}


def linked_mode(link: Link) -> str:
    return str(link.options.get("mode") or link.options.get("difficulty", ""))


def linked_vision(link: Link, own: str) -> str:
    return str(link.options.get("vision", own if link.seed is None else "typical"))


def linked_setup(link: Link) -> Setup | None:
    vision, rung = linked_vision(link, "typical"), int(link.options.get("rung", 0))
    return Setup(linked_mode(link), vision, rung) if linked_mode(link) else None


RGB = GameSpec(
    name="rgb",
    parameters=PARAMETERS,
    optional=("mode", "notation"),
    stored_parameters={**PARAMETERS, "rung": rgb_results.RUNGS},
    setup_of=linked_setup,
)


class RgbPresenter(ScreenPresenter[RgbView]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._session = Session(RGB, services, self._show)
        self._board = Board(services, self._session.records)
        self._controller = Controller(services.clock.sleep, self._on_move, self._on_end)
        self._typed: Draft | None = None  # Since Mix's last move.
        self._chosen: int | None = None  # The turn of the review that the player has opened.
        self._playground = Playground()
        self._vision = services.preferences.current.vision  # As it was at the last look.

    @property
    def playing(self) -> bool:
        return self._controller.state.running

    def view(self) -> RgbView:
        session, state, notation = self._session, self._controller.state, self._notation
        attempt, setup = session.attempt, self._setup
        mode = MODES[setup.mode] if setup else None
        if self.playing:
            tried = state.shown if isinstance(state, mix.State) else None
            advice = hints(tried, notation) if tried else ()
            around = surround(session, setup)
            return Playing(notation, around, state, _guide(state), self._draft, advice)
        board = self._board.view(attempt.id if attempt else "")
        if not (attempt and setup and mode):
            around, learner = surround(session, setup), rgb_results.learner(session.records)
            offers_all = not around.is_challenge
            return Lobby(notation, around, mode, offers_all, self._playground, board, learner)
        turns, last = rgb_results.review(state) if state.phase is Phase.OVER else ((), None)
        climbs = mode.adapts and attempt.origin is Origin.FRESH
        ending = outcome(session, attempt, setup, is_shared=mode.ranked)
        return Result(
            notation=notation,
            around=surround(session, setup, ending),
            mode=mode,
            outcome=ending,
            standing=rgb_results.standing(self.services.shelf, attempt),
            next_level=state.rung + 1 if isinstance(state, game.State) and climbs else None,
            turns=turns,
            chosen=last if self._chosen is None else self._chosen,
            lean=coaching.lean(self.services),
            board=board,
        )

    # The page's events

    @event
    def enter(self, query: str, *, returning: bool, from_elsewhere: bool) -> None:
        self._session.enter(query, returning=returning, from_elsewhere=from_elsewhere)
        self._warn_of_vision()

    def leave(self) -> None:
        self._controller.settle()

    @event
    def refresh(self) -> None:
        self._session.catch_up()
        if self._vision != self.services.preferences.current.vision:
            self.services.notices.clear()
            self._warn_of_vision()

    @event
    def stop(self) -> None:
        if self.playing:
            self._session.catch_up()
        self._controller.give_up()

    def take_key(self, key: str) -> bool:
        if taken := key.isdecimal() and self.playing:
            self.pick(int(key) - 1)
        return taken

    @event
    def open_daily(self, waited: float = 0) -> None:
        vision = self.services.preferences.current.vision
        self._session.open_daily(Setup(DAILY_SETUPS["rgb"].mode, vision))

    @event
    def start_early(self, choice: str, waited: float) -> bool:
        session = self._session
        drops_challenge = session.link.is_challenge and not self._fits_link(choice)
        if takes := session.takes_early_start and choice in MODES and not drops_challenge:
            self._start(choice)
        return takes

    @property
    def takes_early_daily(self) -> bool:
        return self._session.takes_early_daily

    # The screen's own events

    @event
    def start(self, mode: str = "") -> None:
        """Start a mode: by default the one just played, or else the link's."""
        setup = self._setup
        if not self.playing and (mode := mode or (setup.mode if setup else "")):
            self.services.notices.clear()
            self._start(mode)

    @event
    def resume(self) -> None:
        if not self.playing:
            self.services.notices.clear()
            self._session.resume()

    @event
    def play_again(self) -> None:
        if setup := self._setup:
            self._session.replay(setup)

    @event
    def close_result(self) -> None:
        """The plain address leads back from a link's ending, but any other is there already."""
        if not self.playing and self._session.link == NO_LINK:
            self._session.clear()

    @event
    def choose_notation(self, notation: str) -> None:
        link = self._session.link
        if "notation" in link.options:
            options = {name: value for name, value in link.options.items() if name != "notation"}
            self._session.bar.show(link._replace(options=options))
        self.services.preferences.change(notation=notation)

    @event
    def pick(self, index: int) -> None:
        before = self._controller.state
        self._controller.pick(index)
        state = self._controller.state
        if state is not before and state.phase is Phase.FOUND:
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
            state = self._controller.state
            if state.turns and state.turns[-1].points == state.mode.points:
                self._play_note()

    @event
    def choose_turn(self, index: int) -> None:
        self._chosen = index

    @event
    def slide_playground(self, channel: int, value: int) -> None:
        self._playground = self._playground.slide(self._notation, channel, value)

    @event
    def choose_example(self, name: str) -> None:
        self._playground = Playground(EXAMPLES[name], name)

    @event
    def filter_scores(self, difficulty: str) -> None:
        self._board.difficulty = difficulty

    @event
    def type_initials(self, text: str) -> None:
        self._board.type(text)

    @event
    def save_initials(self) -> None:
        self._board.confirm()

    # Between the session and the controller

    @property
    def _notation(self) -> str:
        own = self.services.preferences.current.notation
        return str(self._session.link.options.get("notation", own))

    @property
    def _setup(self) -> Setup | None:
        """That of the game on the screen, or else of the link."""
        attempt = self._session.attempt
        return linked_setup(Link(attempt.setup, attempt.seed) if attempt else self._session.link)

    @property
    def _draft(self) -> Draft | None:
        state = self._controller.state
        if not isinstance(state, mix.State):
            return None
        return (self._typed or Draft.for_game(state, self._notation)).in_notation(self._notation)

    def _fits_link(self, mode: str) -> bool:
        link = self._session.link
        if linked := linked_mode(link):
            return mode == linked
        return mode_of(mode).high_scores or not link.is_challenge

    def _start(self, mode: str) -> None:
        session, own = self._session, self.services.preferences.current.vision
        if not self._fits_link(mode) or (session.attempt and session.link.is_challenge):
            # The game is a fresh one, in the notation that the screen shows.
            notation = {k: v for k, v in session.link.options.items() if k == "notation"}
            session.bar.show(Link(notation) if notation else NO_LINK)
        link = session.link
        # Mix has the same colors for every vision, and a daily is dealt for each player's own.
        is_own = MODES[mode].mixes or session.bar.leads_to_daily
        adapts = MODES[mode].adapts and link.seed is None
        rung = rgb_results.last_rung(session.records, MODES[mode]) if adapts else 0
        session.start(Setup(mode, own if is_own else linked_vision(link, own), rung))

    def _show(self, attempt: Attempt | None) -> None:
        self._chosen, self._board.difficulty = None, ""  # These were of the last ending.
        if not attempt or (moves := attempt.progress.moves) is None:
            self._controller.show(game.State())
        elif not (setup := linked_setup(Link(attempt.setup, attempt.seed))):
            raise ValueError("the game names no mode")
        elif attempt.is_over:
            self._controller.show(finished(setup, seeded(attempt.seed), moves))
        else:
            self._controller.start(setup, seeded(attempt.seed), moves)

    @event
    def _on_move(self, state: AnyState) -> None:
        self._typed = None
        if state.running:
            self._record(state)

    @event
    def _on_end(self, state: AnyState) -> None:
        self.services.sound.release()
        attempt = self._session.attempt
        if self._record(state) and attempt and attempt.origin is not Origin.REPLAY:
            self._board.open_naming(attempt.id)
            self._board.difficulty = state.mode.name if state.mode.high_scores else ""

    def _record(self, state: AnyState) -> bool:
        if not (attempt := self._session.attempt):
            return False
        return self._session.record(rgb_results.progress(state, attempt.origin, self._notation))

    def _play_note(self) -> None:
        step = (len(self._controller.state.turns) - 1) % ROUNDS_PER_SET
        self.services.sound.beep(NOTES[step], NOTE_LENGTH)

    def _warn_of_vision(self) -> None:
        session, setup = self._session, self._setup
        self._vision = own = self.services.preferences.current.vision
        linked = linked_vision(session.link, own)
        if self.playing or (setup and MODES[setup.mode].mixes):
            return
        if session.attempt or session.bar.leads_to_daily:
            dealt = setup.vision if session.attempt and setup else own
            if dealt != linked and session.link.beat is not None:
                self.services.notices.show(Notice.OWN_VISION)
        elif own not in ("typical", linked):
            self.services.notices.show(Notice.OTHER_VISION, own)


def _guide(state: AnyState) -> Turn | None:
    if not isinstance(state, game.State):
        return None
    if state.phase is Phase.REVIEW:
        return state.turns[-1]
    return Turn(state.answer, None, 0) if state.dealt_on < state.mode.guided_rungs else None
