"""No order of play, kill, continue, second tab, export, import and erase loses or doubles a game.

The model is a plain tally: for each game's id, the highest score that any tab has shown.
"""

import json

from hypothesis import note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from simon_core.rgb.difficulties import DIFFICULTIES
from tests.core.fakes import FakeClock
from tests.core.visits import Browser

MOVES = [
    *["win"] * 4,
    *("start", "start_daily", "lose", "stop", "kill", "resume", "leave_and_return"),
    *("export", "import_a_file", "erase"),
]


class Counting(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.browser = Browser(FakeClock().__enter__())
        self.tally, self.files = {}, []
        self.scores = self.browser.open("#/scores")

    def teardown(self):
        self.browser.clock.__exit__()

    @initialize(
        address=st.sampled_from(
            ["#/simon", "#/simon?mode=quick", "#/rgb?difficulty=easy", "#/rgb?mode=mix"]
        )
    )
    def open_two_tabs(self, address):
        self.address = address
        self.tabs = [self.browser.open(address) for _ in range(2)]
        self.start(0)
        self.win(0)
        self.export(0)

    # With a rule for each move, Hypothesis leaves most moves out of a run and repeats the rest.
    @rule(rng=st.randoms(use_true_random=True))
    def make_a_move(self, rng):
        move, tab = rng.choice(MOVES), rng.randrange(2)
        note(f"{move} in tab {tab}")
        getattr(self, move)(tab)

    def add_to_tally(self, screen):
        if attempt := screen.view.session.attempt:
            self.tally[attempt.id] = max(self.tally.get(attempt.id, 0), screen.state.score)

    def start(self, tab, *, daily=False):
        screen = self.tabs[tab]
        if not screen.state.running:
            screen.page.go(self.address)
            screen.start_daily() if daily else screen.start()

    def start_daily(self, tab):
        self.start(tab, daily=True)

    def win(self, tab):
        self.resume(tab)
        screen = self.tabs[tab]
        if screen.state.running:
            screen.win()
            self.add_to_tally(screen)

    def lose(self, tab, *, stops=False):
        screen = self.tabs[tab]
        if screen.state.running:
            screen.stop() if stops else screen.miss()
            self.add_to_tally(screen)

    def stop(self, tab):
        self.lose(tab, stops=True)

    def kill(self, tab):
        self.tabs[tab] = self.tabs[tab].page.reload()

    def resume(self, tab):
        if self.tabs[tab].offer:
            self.tabs[tab].resume()

    def leave_and_return(self, tab):
        self.tabs[tab].page.go("#/scores").page.go(self.address)

    def export(self, _tab):
        self.files.append((self.scores.download(), dict(self.tally)))

    def import_a_file(self, number):
        data, tally = self.files[-number]  # The first file, or the latest.
        self.scores.upload(data)
        for game_id, score in tally.items():
            self.tally[game_id] = max(self.tally.get(game_id, 0), score)

    def erase(self, tab):
        page = self.tabs[tab].page
        page.go("#/scores").erase()
        page.go(self.address)
        self.tabs[1 - tab].page.app.refresh()  # The browser tells the other tab.
        self.tally = {}
        assert not any(screen.offer or screen.state.score for screen in self.tabs)

    @invariant()
    def every_round_won_counts_exactly_once(self):
        tables = json.loads(self.scores.download())
        won = [row for row in tables["games"] if row["score"]]
        tally = sorted(item for item in self.tally.items() if item[1])
        assert sorted((row["id"], row["score"]) for row in won) == tally
        assert len({row["id"] for row in tables["games"]}) == len(tables["games"])

        high = sorted((row["id"], row["score"]) for row in won if row["variant"] in DIFFICULTIES)
        assert sorted((row["id"], row["rounds"]) for row in tables["rgb-scores"]) == high
        assert len(tables["dailies"]) <= 1
        for daily in tables["dailies"]:
            assert daily["score"] == self.tally.get(daily["id"], 0)


TestCounting = Counting.TestCase
TestCounting.settings = settings(max_examples=40, stateful_step_count=30)
