"""The RGB game's screen: the way into a game, the game itself, and what came of it."""

from typing import Any

from simon_core.challenges.links import NO_LINK
from simon_core.challenges.seeds import seeded
from simon_core.presenters.base import event
from simon_core.presenters.board import Board
from simon_core.presenters.common import common_view, outcome
from simon_core.presenters.game import GamePresenter
from simon_core.presenters.mixer import EXAMPLES, Draft, Playground, hints
from simon_core.presenters.rgb_views import Lobby, Playing, Result, RgbView, learner_of, standing_of
from simon_core.presenters.services import Notice, Services
from simon_core.records.game import DAILY_SETUPS, LINK, Game, daily_date, write_colors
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
        self._controller = Controller(services.clock.sleep, self._on_move)
        self._typed: Draft | None = None  # What the player has set since Mix's last move.
        self._chosen: int | None = None  # The turn of the review that the player has opened.
        self._playground = Playground()
        self._vision = services.preferences.current.vision  # To notice when the setting changes.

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
            common, learner = common_view(self, variant), learner_of(log.history)
            return Lobby(notation, common, MODES.get(variant), self._playground, board, learner)
        ending, last = outcome(self, game), len(state.turns) - 1
        lesson = last if state.turns and game.ending == "mistake" else None
        return Result(
            notation=notation,
            common=common_view(self, variant, ending),
            mode=mode_of(variant),
            outcome=ending,
            standing=standing_of(log, game),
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
        """The buttons look the same for everyone while loading, so a link's mode overrules them."""
        if choice == "learn":
            choice = learner_of(self.services.log.history).mode
        # Neither a notice nor a result that a link has opened may go unseen.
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
        """A link to the address on show does nothing, so close an ending that has no link here."""
        if not self.playing and self.bar.link == NO_LINK:
            self._show(None)

    @event
    def choose_notation(self, notation: str) -> None:
        link = self.bar.link
        if "notation" in link.options:
            options = {name: value for name, value in link.options.items() if name != "notation"}
            self.bar.change(link._replace(options=options))
        self.services.preferences.change(notation=notation)

    def pick(self, index: int) -> None:
        self._controller.pick(index)

    def go_on(self) -> None:
        self._controller.go_on()

    @event
    def slide(self, channel: int, value: int) -> None:
        self._typed = self._draft and self._draft.slide(channel, value)

    @event
    def type_value(self, channel: int, text: str) -> None:
        self._typed = self._draft and self._draft.type(channel, text)

    def try_mix(self) -> None:
        if (draft := self._draft) and not draft.faults:
            self._controller.try_values(draft.notation, draft.values)

    @event
    def choose_turn(self, index: int) -> None:
        self._chosen = index

    @event
    def slide_playground(self, channel: int, value: int) -> None:
        moved = self._playground.sliders(self._notation).slide(channel, value)
        self._playground = Playground(moved, channel=channel)

    @event
    def choose_example(self, name: str) -> None:
        self._playground = Playground(Draft.of("rgb", EXAMPLES[name]), name)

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
        is_for_one_game = self.bar.link.is_challenge or "notation" in self.bar.link.options
        if not self._fits_link(mode) or (self.game and is_for_one_game):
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
        if not self.game:
            return
        ending = "" if state.running else "finished" if state.mode.rounds else "mistake"
        self._record(state.moves, ending, notation=self._notation, **_figures(state, self.game))
        is_judged = state.phase in (Phase.FOUND, Phase.REVIEW)
        if is_judged and state.turns[-1].points == state.mode.points:
            self.services.sound.beep(NOTES[(len(state.turns) - 1) % ROUNDS_PER_SET], NOTE_LENGTH)
        elif ending:
            self.services.sound.release()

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


def _figures(state: AnyState, game: Game) -> dict[str, Any]:
    """The fields of a game's record that follow from its moves."""
    mode = state.mode
    fields = {"score": state.score, "misses": write_colors(state.misses)}
    if mode.rounds:
        fields["rounds"] = len(state.turns)
    if mode.rounds and mode.ranked:
        fields["squares"] = "".join(_square(turn.points / mode.points) for turn in state.turns)
    # A link's seed could have been learned, so its game sets no level and no closest pair.
    if isinstance(state, rules.State) and game.origin != LINK:
        if mode.adapts:
            fields["level"] = state.rung + 1
        if (pair := state.closest) and not mode.script:
            fields["gap"] = round(pair.distance * 100)
            fields["pair"] = write_colors([(pair.answer, pair.decoy)])
    return fields


def _square(share: float) -> str:
    """Only a round of Mix can be won in part."""
    return "+" if share >= 0.8 else "~" if share >= 0.5 else "-"
