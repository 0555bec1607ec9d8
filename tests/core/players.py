"""How the tests play: `watch` or `look`, then `win` or `miss`, on a screen or a bare controller."""

from simon_core.challenges.seeds import seeded
from simon_core.rgb import controller as rgb
from simon_core.rgb import game as rgb_game
from simon_core.rgb import modes as rgb_modes
from simon_core.rgb.game import Phase as RgbPhase
from simon_core.simon import SPEED, Color
from simon_core.simon import controller as simon
from simon_core.simon.game import Phase, State
from simon_core.simon.modes import SPEEDS, Setup
from tests.core.fakes import FakeStage

A_MINUTE = 60_000
SLOW, FAST = max(SPEEDS), min(SPEEDS)
MID_FLASH = SPEED * 3.5  # Of a playback's first light.


class PlaysSimon:
    def watch(self, effect="say"):
        """Let a playback finish, and not a moment more. Returns its colors, or its "wait"s."""
        before = len(self.stage.asked(effect))
        while self.state.phase in (Phase.PLAYBACK, Phase.REVIEW):
            self.clock.step()
        return self.stage.asked(effect)[before:]

    def win(self, rounds=1):
        """Returns the sequence that was repeated last."""
        sequence = ()
        for _ in range(rounds):
            self.watch()
            sequence = self.state.sequence
            for color in self.state.expected[len(self.state.presses) :]:
                self.press(color)
            if self.state.phase is Phase.ADDING:
                self.press(Color.BLUE)
        return sequence

    def miss(self):
        """Press a wrong pad. Returns the one that was due."""
        self.watch()
        due = self.state.expected[len(self.state.presses)]
        self.press(Color.RED if due is Color.GREEN else Color.GREEN)
        return due


class PlaysRgb:
    def look(self):
        """Go on until the next round takes a move. Returns its choices, if any, and its answer."""
        if self.state.phase is RgbPhase.REVIEW:
            self.go_on()
        self.clock.advance(rgb.SETTLING_TIME)
        return getattr(self.state, "choices", ()), self.state.answer

    def win(self, rounds=1):
        """Returns each round, as `look` does."""
        return [self._answer(right=True) for _ in range(rounds)]

    def miss(self, rounds=1):
        return [self._answer(right=False) for _ in range(rounds)]

    @property
    def right(self):
        return self.state.choices.index(self.state.answer)

    @property
    def wrong(self):
        return (self.right + 1) % len(self.state.choices)

    def _answer(self, *, right):
        choices, answer = self.look()
        if choices:
            self.pick(self.right if right else self.wrong)
        else:
            self.mix(answer if right else tuple(255 * (level < 128) for level in answer))
        return choices, answer


class SimonPlayer(PlaysSimon, simon.Controller):
    """Simon's controller, with a note of all that it did."""

    def __init__(self, clock):
        self.clock, self.stage = clock, FakeStage(clock)
        self.drawn, self.ended = [], []
        super().__init__(self.stage, self.drawn.append, self.ended.append)

    def begin(self, *setup, seed="story", **options):
        self.start(Setup(*setup, **options).rules(), seeded(seed))

    def set_aside(self):
        self.show(State(self.state.mode))


class RgbPlayer(PlaysRgb, rgb.Controller):
    """The RGB game's controller, in the same way."""

    def __init__(self, clock):
        self.clock = clock
        self.drawn = []
        super().__init__(clock.wait, self.drawn.append)

    @property
    def ended(self):
        return [state for state in self.drawn if state.phase is RgbPhase.OVER]

    def begin(self, difficulty="easy", vision="typical", seed="story"):
        self.start(rgb_modes.Setup(difficulty, vision), seeded(seed))

    def set_aside(self):
        self.show(rgb_game.State())
