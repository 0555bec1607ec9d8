"""How the tests play: `watch` or `look`, then `win` or `miss`."""

from simon_core.presenters.rgb import SETTLING_TIME
from simon_core.rgb.game import Phase as RgbPhase
from simon_core.simon import SPEED, Color
from simon_core.simon.game import Phase
from simon_core.simon.modes import SPEEDS

A_MINUTE = 60_000
SLOW, FAST = max(SPEEDS), min(SPEEDS)
MID_FLASH = SPEED * 3.5  # Of a playback's first light.


class PlaysSimon:
    def watch(self, effect="say"):
        """Let a playback finish, and not a moment more. Returns its colors, or its "wait"s."""
        before = len(self.stage.asked(effect))
        while self.state.phase in (Phase.PLAYBACK, Phase.REVIEW) and not self.state.paused:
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
        self.clock.advance(SETTLING_TIME)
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
