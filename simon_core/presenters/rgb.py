"""The RGB game's screen: it turns presses into the table's events, and performs each new scene."""

from random import Random
from typing import Any

from simon_core.challenges.links import NO_LINK
from simon_core.presenters.board import Board
from simon_core.presenters.common import common_view, outcome_of
from simon_core.presenters.game import GamePresenter, event
from simon_core.presenters.mixer import EXAMPLES, Draft, Playground, hints
from simon_core.presenters.rgb_views import (
    LESSON,
    Lobby,
    Playing,
    Result,
    RgbView,
    is_newcomer,
    learner_of,
    rank_of,
)
from simon_core.presenters.scenes import Event, Move, Scene, Signal, Stopped
from simon_core.presenters.services import Notice, Services
from simon_core.records.game import DAILY_SETUPS, LINK, AnySetup, Game, daily_date, write_colors
from simon_core.rgb import game as picking
from simon_core.rgb import mix, rules
from simon_core.rgb.coach import find_lean
from simon_core.rgb.difficulties import ROUNDS_PER_SET
from simon_core.rgb.game import Phase, Turn
from simon_core.rgb.modes import MODES, Setup, mode_of
from simon_core.rgb.rules import AnyState
from simon_core.tasks import TaskSlot

NOTES = (392, 440, 494, 587, 659)  # In hertz: a pentatonic scale, one step for each round of a set.
NOTE_LENGTH = 180  # In milliseconds.
JUDGED = (Phase.FOUND, Phase.REVIEW)  # The phases in which a round has its points.
SETTLING_TIME = 500  # The usual limit of a double click, which must not pick in a new round.


class RgbPresenter(GamePresenter[RgbView, AnyState]):
    kind = "rgb"
    waits_for_continue = False

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._board = Board(services)
        self._timer = TaskSlot()
        self._typed: Draft | None = None  # What the player has set since Mix's last move.
        self._chosen: int | None = None  # The turn of the review that the player has opened.
        self._playground = Playground()
        self._vision = services.preferences.current.vision  # To notice when the setting changes.

    @property
    def state(self) -> AnyState:
        """As the player sees it."""
        state: AnyState = self.attempt.state if self.attempt else picking.State()
        return rules.at_rest(state) if isinstance(self.scene, Stopped) else state

    def view(self) -> RgbView:
        if not self.game:
            return self._lobby()
        return self._round() if self.playing else self._result(self.game)

    def _lobby(self) -> Lobby:
        history, variant = self.services.log.history, self._variant
        linked = MODES.get(variant)
        is_link_page = bool(linked or self.link.is_challenge)
        return Lobby(
            notation=self._notation,
            common=common_view(self, variant, is_link_page=is_link_page),
            is_link_page=is_link_page,
            linked=linked,
            playground=self._playground,
            board=self._board.view(None),
            learner=learner_of(history),
            can_switch_notation="notation" not in self.link.options,
            offers_lesson=is_link_page and variant != LESSON and is_newcomer(history),
        )

    def _round(self) -> Playing:
        state = self.state
        tried = state.shown if isinstance(state, mix.State) else None
        return Playing(
            notation=self._notation,
            common=common_view(self, self._variant),
            state=state,
            guide=_guide(state),
            draft=self._draft,
            hints=hints(tried, self._notation) if tried else (),
            is_newcomer=is_newcomer(self.services.log.history),
        )

    def _result(self, game: Game) -> Result:
        log, turns, outcome = self.services.log, self.state.turns, outcome_of(self, game)
        lost_round = len(turns) - 1 if turns and game.ending == "mistake" else None
        is_first_ending = not game.can_go_on and is_newcomer(log.history, besides=game)
        return Result(
            notation=self._notation,
            common=common_view(self, game.variant, outcome),
            mode=mode_of(game.variant),
            outcome=outcome,
            rank=rank_of(log, game),
            next_level=game.level,
            turns=turns,
            chosen=lost_round if self._chosen is None else self._chosen,
            lean=find_lean(log.history.misses(), self.services.preferences.current.vision),
            board=self._board.view(game),
            open_try=rules.open_try(self.attempt.state) if self.attempt else None,
            offers_lesson=is_first_ending and game.variant != LESSON,
            has_link_waiting=self.link.is_challenge and not self._fits_link(game.variant),
        )

    # The page

    def enter(self, query: str, *, returning: bool, from_elsewhere: bool) -> None:
        super().enter(query, returning=returning, from_elsewhere=from_elsewhere)
        self._warn_of_vision()

    @event
    def refresh(self) -> None:
        if self._vision != self.services.preferences.current.vision:
            self.services.notices.clear()
            self._warn_of_vision()

    def leave(self) -> None:
        """A round has no time limit, so the game stays in play until the player is back."""
        self._settle()

    # A game

    @event
    def start(self, mode: str = "") -> Event | None:
        """Start a mode: by default the one just played, or else the link's."""
        mode = mode or self._variant
        if self.playing or mode not in MODES:
            return None
        self.services.notices.clear()
        return self._start_mode(mode)

    @event
    def start_next(self) -> Event | None:
        """The ending's own start button was pressed."""
        self.services.notices.clear()
        if not isinstance(view := self.view(), Result):
            return None
        if view.has_link_waiting:
            return self._linked_ending() or Signal.CLOSE
        return self._start_mode(view.next_mode)

    @event
    def start_early(self, choice: str, press_age: float) -> Event | None:
        """The buttons look the same for everyone while loading, so a link's mode overrules them."""
        if choice == "learn":
            choice = learner_of(self.services.log.history).mode
        mode = self._variant or choice
        # Neither a notice nor an ending that a link has opened may go unseen.
        return self._start_mode(mode) if not self.game and mode in MODES else None

    @event
    def pick(self, index: int) -> Event | None:
        return self._move(lambda state, _: rules.pick(state, index))

    def take_key(self, key: str, time: float) -> bool:
        if taken := key.isdecimal() and self.playing:
            self.pick(int(key) - 1)
        return taken

    @event
    def try_mix(self) -> Event | None:
        if not (draft := self._draft) or draft.faults:
            return None
        return self._move(lambda state, _: rules.try_values(state, draft.notation, draft.values))

    @event
    def go_on(self) -> Event | None:
        return self._move(rules.go_on)

    @event
    def _settle(self) -> Event | None:
        return self._move(rules.settle)

    @event
    def stop(self) -> Event | None:
        """With nothing left to play, the game ends."""
        if self.state.phase in JUDGED and len(self.state.turns) == self.state.mode.rounds:
            return self._move(lambda state, rng: rules.go_on(rules.settle(state, rng), rng))
        return Signal.STOP

    @event
    def close_result(self) -> Event | None:
        """A link to the address on show does nothing, so close an ending that has no link here."""
        return Signal.CLOSE if not self.playing and self.link == NO_LINK else None

    # These change what is drawn, and leave the scene as it is.

    @event
    def choose_notation(self, notation: str) -> None:
        self.services.preferences.change(notation=notation)

    @event
    def slide(self, channel: int, value: int) -> None:
        self._typed = self._draft and self._draft.slide(channel, value)

    @event
    def type_value(self, channel: int, text: str) -> None:
        self._typed = self._draft and self._draft.type(channel, text)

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

    # What each scene sounds like

    def _perform(self, before: Scene, happened: Event) -> None:
        state, sound = self.state, self.services.sound
        if self.scene is before:
            return
        self._typed = self._chosen = None
        self._board.reset(self._variant if self.game and mode_of(self._variant).high_scores else "")
        self._timer.cancel()
        if state.phase in (Phase.DEALING, Phase.FOUND):
            self._timer.run(self._settle_later())
        is_judged = isinstance(happened, Move) and state.phase in JUDGED
        if is_judged and state.turns[-1].points == state.mode.points:
            sound.beep(NOTES[(len(state.turns) - 1) % ROUNDS_PER_SET], NOTE_LENGTH)
        elif not self.playing:
            sound.release()

    async def _settle_later(self) -> None:
        await self.services.clock.sleep(SETTLING_TIME)
        self._settle()

    # Between the record and the rules

    @property
    def _notation(self) -> str:
        """A game keeps the notation that it began in."""
        if self.game and self.game.notation:
            return self.game.notation
        own = self.services.preferences.current.notation
        return str(self.link.options.get("notation", own))

    @property
    def _variant(self) -> str:
        """That of the game on the screen, or else of the link."""
        return self.game.variant if self.game else self.link.variant(self.kind)

    @property
    def _draft(self) -> Draft | None:
        state = self.state
        if not isinstance(state, mix.State):
            return None
        return (self._typed or Draft.for_game(state, self._notation)).in_notation(self._notation)

    def _start_mode(self, mode: str) -> Event | None:
        is_for_one_game = self.link.is_challenge or "notation" in self.link.options
        leaves_link = not self._fits_link(mode) or (self.game and is_for_one_game)
        if leaves_link and mode != LESSON:
            self._select(NO_LINK)
        seed, row = None if leaves_link else self.link.seed, MODES[mode]
        level = self.services.log.history.level(mode) if row.adapts and seed is None else 0
        rung = max(min(level, len(row.ladder)) - 1, 0)
        return self._start(self._new_game(Setup(mode, self._vision_for(mode), rung), seed))

    def _select_for(self, game: Game) -> None:
        """A link waits while the player takes the first lesson."""
        if game.variant != LESSON:
            super()._select_for(game)

    def _fits_link(self, mode: str) -> bool:
        if linked := self.link.variant(self.kind):
            return mode == linked
        return MODES[mode].high_scores or not self.link.is_challenge

    def _vision_for(self, mode: str) -> str:
        """Mix has the same colors for every vision, and a daily is dealt for each player's own."""
        link, own = self.link, self.services.preferences.current.vision
        if mode_of(mode).mixes or daily_date(self.kind, mode, link.seed):
            return own
        return str(link.options.get("vision", own if link.seed is None else "typical"))

    def _daily_setup(self) -> AnySetup:
        return Setup(DAILY_SETUPS[self.kind].mode, self.services.preferences.current.vision)

    def _running_state(self, game: Game, rng: Random) -> AnyState:
        return rules.start(Setup(game.variant, game.vision, game.rung), rng, game.move_list)

    def _final_state(self, game: Game, rng: Random) -> AnyState:
        if not (game.is_whole and isinstance(setup := game.setup, Setup)):
            return picking.State()
        return rules.at_rest(rules.redo(setup, rng, game.move_list))

    def _record_of(self, game: Game, state: AnyState) -> Game:
        if not state.moves:
            return game
        ending = "" if state.running else "finished" if state.mode.rounds else "mistake"
        game = game._replace(moves=",".join(state.moves), ending=ending, notation=self._notation)
        return game._replace(**_figures(state, game))

    def _warn_of_vision(self) -> None:
        self._vision = own = self.services.preferences.current.vision
        if not self.game and own not in ("typical", self._vision_for(self._variant)):
            self.services.notices.show(Notice.OTHER_VISION, own)


def _guide(state: AnyState) -> Turn | None:
    if not isinstance(state, picking.State):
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
    if isinstance(state, picking.State) and game.origin != LINK:
        if mode.adapts:
            fields["level"] = state.rung + 1
        if (pair := state.closest) and not mode.script:
            fields["gap"] = round(pair.distance * 100)
            fields["pair"] = write_colors([(pair.answer, pair.decoy)])
    return fields


def _square(share: float) -> str:
    """Only a round of Mix can be won in part."""
    return "+" if share >= 0.8 else "~" if share >= 0.5 else "-"
