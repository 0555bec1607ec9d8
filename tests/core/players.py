"""The controllers and the shelf on fakes, and rows for the tables. visits.py has the whole page."""

from datetime import UTC, datetime, timedelta

from simon_core.challenges.seeds import seeded
from simon_core.rgb import controller as rgb
from simon_core.scores.shelf import Shelf
from simon_core.scores.table import stamp
from simon_core.simon import Color
from simon_core.simon import controller as simon
from simon_core.simon.game import Phase
from simon_core.simon.modes import Setup
from tests.core.fakes import FakeStage, FakeStore

NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)
A_MINUTE = 60_000


class SimonPlayer(simon.Controller):
    """Simon's controller, with a note of all that it did and the moves of a good player."""

    def __init__(self, clock):
        self.clock, self.stage = clock, FakeStage(clock)
        self.drawn, self.ended = [], []
        super().__init__(self.stage, self.drawn.append, self.ended.append)

    def begin(self, *setup, seed="story", **options):
        self.start(Setup(*setup, **options).rules(), seeded(seed))

    def watch(self):
        """Let a playback finish, and not a moment more. Returns the waits that it asked for."""
        before = len(self.stage.asked("wait"))
        while self.state.phase in (Phase.PLAYBACK, Phase.REVIEW):
            self.clock.step()
        return self.stage.asked("wait")[before:]

    def repeat(self):
        for color in self.state.expected:
            self.press(color)

    def win_rounds(self, count):
        for _ in range(count):
            self.watch()
            self.repeat()

    def slip(self):
        """Press a wrong pad. Returns the one that was due."""
        due = self.state.expected[len(self.state.presses)]
        self.press(Color.RED if due is Color.GREEN else Color.GREEN)
        return due


class RgbPlayer(rgb.Controller):
    """The RGB game's controller, in the same way."""

    def __init__(self, clock):
        self.clock = clock
        self.drawn, self.ended = [], []
        super().__init__(clock.wait, self.drawn.append, self.ended.append)

    def begin(self, difficulty="easy", vision="typical", seed="story"):
        self.start(difficulty, vision, seeded(seed))

    @property
    def right(self):
        return self.state.choices.index(self.state.answer)

    @property
    def wrong(self):
        return (self.right + 1) % len(self.state.choices)

    def win_rounds(self, count):
        for _ in range(count):
            self.clock.advance(rgb.SETTLING_TIME)
            self.pick(self.right)

    def lose(self):
        self.clock.advance(rgb.SETTLING_TIME)
        self.pick(self.wrong)


class Tab:
    """One tab's shelf, and the warnings that it has given."""

    def __init__(self, store=None):
        self.warnings = []
        self.shelf = Shelf(store or FakeStore(), self.warnings.append)


def at(minute):
    return stamp(NOON + timedelta(minutes=minute))


def high_score(rounds, minute=0, **fields):
    return {"initials": "", "rounds": rounds, "difficulty": "easy", "date": at(minute), **fields}


def game(score, minute=0, **fields):
    played = {"game": "simon", "variant": "standard/500", "score": score, "ranked": True}
    return {**played, "date": at(minute), **fields}
