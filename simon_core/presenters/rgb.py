"""The RGB game's screen: the way into a game, the game itself, and what came of it."""

from simon_core.challenges.links import NO_LINK
from simon_core.challenges.seeds import seeded
from simon_core.presenters import rgb_results
from simon_core.presenters.base import event
from simon_core.presenters.board import Board
from simon_core.presenters.common import common_view, outcome
from simon_core.presenters.game import GamePresenter
from simon_core.presenters.mixer import Draft, hints
from simon_core.presenters.playground import EXAMPLES, Playground
from simon_core.presenters.rgb_views import Lobby, Playing, Result, RgbView
from simon_core.presenters.services import Notice, Services
from simon_core.records.game import DAILY_SETUPS, Game, daily_date
from simon_core.rgb import game as rules
from simon_core.rgb import mix
from simon_core.rgb.coach import find_lean
from simon_core.rgb.controller import AnyState, Controller, played
from simon_core.rgb.difficulties import ROUNDS_PER_SET
from simon_core.rgb.game import Phase, Turn
from simon_core.rgb.modes import MODES, Setup, mode_of

NOTES = (392, 440, 494, 587, 659)  # In hertz: a pentatonic scale, one step for each round of a set.
NOTE_LENGTH = 180  # In milliseconds.


class RgbPresenter(GamePresenter[RgbView]):
    kind = "rgb"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._board = Board(services)
        self._controller = Controller(services.clock.sleep, self._on_move, self._on_end)
        self._typed: Draft | None = None  # Since Mix's last move.
        self._chosen: int | None = None  # The turn of the review that the player has opened.
        self._playground = Playground()
        self._vision = services.preferences.current.vision  # As it was at the last look.

    @property
    def playing(self) -> bool:
        return self._controller.state.running

    def view(self) -> RgbView:
        game, state, notation = self.game, self._controller.state, self._notation
        log, variant = self.services.log, self._variant
        if self.playing:
            tried = state.shown if isinstance(state, mix.State) else None
            advice = hints(tried, notation) if tried else ()
            common = common_view(self, variant)
            return Playing(notation, common, state, _guide(state), self._draft, advice)
        board = self._board.view(game)
        if not game:
            common, learner = common_view(self, variant), rgb_results.learner(log.history)
            return Lobby(notation, common, MODES.get(variant), self._playground, board, learner)
        ending, last = outcome(self, game), len(state.turns) - 1
        lesson = last if state.turns and game.ending == "mistake" else None
        return Result(
            notation=notation,
            common=common_view(self, variant, ending),
            mode=mode_of(variant),
            outcome=ending,
            standing=rgb_results.standing(log, game),
            next_level=game.level,
            turns=state.turns,
            chosen=lesson if self._chosen is None else self._chosen,
            lean=find_lean(log.history.misses(), self.services.preferences.current.vision),
            board=board,
        )

    # The page's events

    @event
    def enter(self, query: str, *, returning: bool, from_elsewhere: bool) -> None:
        super().enter(query, returning=returning, from_elsewhere=from_elsewhere)
        self._warn_of_vision()

    def leave(self) -> None:
        self._controller.settle()

    @event
    def refresh(self) -> None:
        super().refresh()
        if self._vision != self.services.preferences.current.vision:
            self.services.notices.clear()
            self._warn_of_vision()

    @event
    def stop(self) -> None:
        state = self._controller.state
        if len(state.turns) == state.mode.rounds:  # With nothing left to play, the game ends.
            self._controller.settle()
            self._controller.go_on()
        super().stop()
        self.services.sound.release()

    def take_key(self, key: str) -> bool:
        if taken := key.isdecimal() and self.playing:
            self.pick(int(key) - 1)
        return taken

    @event
    def open_daily(self, press_age: float = 0) -> None:
        vision = self.services.preferences.current.vision
        self._open_daily(Setup(DAILY_SETUPS[self.kind].mode, vision))

    @event
    def start_early(self, choice: str, press_age: float) -> None:
        """The player has yet to see any notice, what a link names or opens, or Learn's lesson."""
        if choice == "learn":
            choice = rgb_results.learner(self.services.log.history).mode
        if not self.game and (mode := self._variant or choice) in MODES:
            self._start_mode(mode)

    # The screen's own events

    @event
    def start(self, mode: str = "") -> None:
        """Start a mode: by default the one just played, or else the link's."""
        mode = mode or self._variant
        if not self.playing and mode in MODES:
            self.services.notices.clear()
            self._start_mode(mode)

    @event
    def close_result(self) -> None:
        """The plain address leads back from a link's ending, but any other is there already."""
        if not self.playing and self.bar.link == NO_LINK:
            self._show(None)

    @event
    def choose_notation(self, notation: str) -> None:
        link = self.bar.link
        if "notation" in link.options:
            options = {name: value for name, value in link.options.items() if name != "notation"}
            self.bar.change(link._replace(options=options))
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
        self._board.type(self.game, text)

    @event
    def save_initials(self) -> None:
        self._board.confirm(self.game)

    # Between the record and the controller

    @property
    def _notation(self) -> str:
        own = self.services.preferences.current.notation
        return str(self.bar.link.options.get("notation", own))

    @property
    def _variant(self) -> str:
        """That of the game on the screen, or else of the link."""
        return self.game.variant if self.game else self.bar.link.variant(self.kind)

    @property
    def _draft(self) -> Draft | None:
        state = self._controller.state
        if not isinstance(state, mix.State):
            return None
        return (self._typed or Draft.for_game(state, self._notation)).in_notation(self._notation)

    def _start_mode(self, mode: str) -> None:
        if not self._fits_link(mode) or (self.game and self.bar.link.is_challenge):
            self.bar.show(NO_LINK)
        seed, row = self.bar.link.seed, MODES[mode]
        level = self.services.log.history.level(mode) if row.adapts and seed is None else 0
        rung = max(min(level, len(row.ladder)) - 1, 0)
        self._start(Setup(mode, self._vision_for(mode), rung), seed)

    def _fits_link(self, mode: str) -> bool:
        if linked := self.bar.link.variant(self.kind):
            return mode == linked
        return MODES[mode].high_scores or not self.bar.link.is_challenge

    def _vision_for(self, mode: str) -> str:
        """Mix has the same colors for every vision, and a daily is dealt for each player's own."""
        link, own = self.bar.link, self.services.preferences.current.vision
        day = daily_date(self.kind, mode, link.seed)
        if mode_of(mode).mixes or (day and day >= self.services.clock.today()):
            return own
        return str(link.options.get("vision", own if link.seed is None else "typical"))

    def _install(self, game: Game | None, *, playing: bool) -> None:
        self._chosen = None
        self._board.reset(game.variant if game and mode_of(game.variant).high_scores else "")
        self._controller.show(rules.State())
        if game and isinstance(setup := game.setup, Setup):
            if playing:
                self._controller.start(setup, seeded(game.seed), game.move_list)
            elif game.is_whole:
                self._controller.show(played(setup, seeded(game.seed), game.move_list))

    @event
    def _on_move(self, state: AnyState) -> None:
        self._typed = None
        if state.running:
            self._keep(state, "")

    @event
    def _on_end(self, state: AnyState) -> None:
        self.services.sound.release()
        self._keep(state, "finished" if state.mode.rounds else "mistake")

    def _keep(self, state: AnyState, ending: str) -> None:
        if self.game:
            figures = rgb_results.figures(state, self.game)
            self._record(state.moves, ending, notation=self._notation, **figures)

    def _play_note(self) -> None:
        step = (len(self._controller.state.turns) - 1) % ROUNDS_PER_SET
        self.services.sound.beep(NOTES[step], NOTE_LENGTH)

    def _warn_of_vision(self) -> None:
        self._vision = own = self.services.preferences.current.vision
        if not self.game and own not in ("typical", self._vision_for(self._variant)):
            self.services.notices.show(Notice.OTHER_VISION, own)


def _guide(state: AnyState) -> Turn | None:
    if not isinstance(state, rules.State):
        return None
    if state.phase is Phase.REVIEW:
        return state.turns[-1]
    return Turn(state.answer, None, 0) if state.dealt_on < state.mode.guided_rungs else None
