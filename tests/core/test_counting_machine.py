"""No order of play, replay, kill, second tab, export, import and erase miscounts a game.

The model is a plain tally: for each game's id, the highest score that any tab has shown, and for
each seed that can be played twice, the id of the game that had it first.
"""

import json

from hypothesis import note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from simon_core.rgb.difficulties import DIFFICULTIES
from tests.core.fakes import FakeClock
from tests.core.visits import Browser

MOVES = [
    *["win"] * 5,
    *("start", "start_daily", "start_link", "replay", "lose", "stop", "kill", "resume"),
    *("leave_and_return", "be_told", "export", "import_a_file", "import_a_friends", "erase"),
]
DAILY, LINKED = "daily-2026-03-14", "x"


class Counting(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.browser = Browser(FakeClock().__enter__())
        self.tally, self.firsts, self.finals, self.files = {}, {}, {}, []
        self.scores = self.browser.open("#/scores")

    def teardown(self):
        self.browser.clock.__exit__()

    @initialize(
        address=st.sampled_from(
            ["#/simon?", "#/simon?mode=quick", "#/rgb?difficulty=easy", "#/rgb?mode=mix"]
        )
    )
    def open_two_tabs(self, address):
        self.address = address
        daily = "#/simon?" if "simon" in address else "#/rgb?mode=ten"
        self.links = {LINKED: f"{address}&seed={LINKED}", DAILY: f"{daily}&seed={DAILY}"}
        self.tabs = [self.browser.open(address) for _ in range(2)]
        self.friends_files = [self.friends_file(score) for score in (7, 8)]
        self.start(0)
        self.win(0)
        self.export(0)

    def friends_file(self, score):
        """The friend played both seeds, earlier than anyone here."""
        friend, tally, firsts = Browser(self.browser.clock, seed=score), {}, {}
        friend.set_time(f"2026-03-14T0{9 - score}:00Z")
        for seed, link in self.links.items():
            screen = friend.open(link)
            screen.start()
            screen.win(score - 4)
            screen.stop()
            tally[screen.attempt.id], firsts[seed] = screen.state.score, screen.attempt.id
        return friend.open("#/scores").download(), tally, firsts

    # With a rule for each move, Hypothesis leaves most moves out of a run and repeats the rest.
    @rule(rng=st.randoms(use_true_random=True))
    def make_a_move(self, rng):
        move, tab = rng.choice(MOVES), rng.randrange(2)
        note(f"{move} in tab {tab}")
        getattr(self, move)(tab)
        screen = self.tabs[tab]
        if (attempt := screen.attempt) and attempt.is_game and "Replay" not in screen.title:
            self.add_to_tally({attempt.id: attempt.progress.score}, {attempt.seed: attempt.id})
            if attempt.progress.headway[0] and attempt.progress.moves is not None:
                self.finals.setdefault(attempt.id, attempt.progress.score)

    def add_to_tally(self, tally, firsts):
        for game_id, score in tally.items():
            self.tally[game_id] = max(self.tally.get(game_id, 0), score)
        self.firsts = firsts | self.firsts

    def start(self, tab, address=None):
        if not self.tabs[tab].state.running:
            screen = self.tabs[tab].page.go(address or self.address)
            if not (address and screen.showing == "Result"):
                screen.start()

    def start_link(self, tab):
        self.start(tab, self.links[LINKED])

    def start_daily(self, tab):
        if not self.tabs[tab].state.running:
            self.tabs[tab].start_daily()

    def replay(self, tab):
        screen = self.tabs[tab]
        if screen.showing == "Result" and screen.view.outcome.can_replay:
            screen.play_again()

    def win(self, tab):
        self.resume(tab)
        if self.tabs[tab].state.running:
            self.tabs[tab].win()
            self.tabs[tab].look() if "rgb" in self.address else None
            self.add_shown(tab)

    def add_shown(self, tab):
        attempt = self.tabs[tab].attempt
        if attempt and "Replay" not in self.tabs[tab].title:
            self.add_to_tally({attempt.id: attempt.progress.score}, {})

    def lose(self, tab):
        self.resume(tab)
        if self.tabs[tab].state.running:
            self.tabs[tab].miss()

    def stop(self, tab):
        self.tabs[tab].stop()

    def kill(self, tab):
        self.tabs[tab] = self.tabs[tab].page.reload()

    def resume(self, tab):
        if self.tabs[tab].offer or getattr(self.tabs[tab].view, "waits", False):
            self.tabs[tab].resume()

    def leave_and_return(self, tab):
        self.tabs[tab].page.go("#/scores").page.go(f"#/{self.tabs[tab].name}")

    def be_told(self, tab):
        self.tabs[tab].page.app.refresh()

    def export(self, _tab):
        self.files.append((self.scores.download(), dict(self.tally), dict(self.firsts)))

    def import_a_file(self, number, files=None):
        data, tally, firsts = (files or self.files)[-number]  # The first file, or the latest.
        self.scores.upload(data)
        self.add_to_tally(tally, firsts)

    def import_a_friends(self, number):
        self.import_a_file(number, self.friends_files)

    def erase(self, tab):
        self.tabs[tab].page.go("#/scores").erase()
        self.tabs[tab].page.go(self.address)
        self.be_told(1 - tab)
        self.tally, self.firsts, self.finals = {}, {}, {}
        assert not any(screen.offer or screen.state.score for screen in self.tabs)

    @invariant()
    def every_round_won_counts_exactly_once(self):
        tables = json.loads(self.scores.download())
        won = [row for row in tables["games"] if row["score"]]
        tally = sorted(item for item in self.tally.items() if item[1])
        assert sorted((row["id"], row["score"]) for row in won) == tally
        assert len({row["id"] for row in tables["games"]}) == len(tables["games"])
        assert self.finals.items() <= self.tally.items()

        high = [row for row in won if row["ranked"] and row["variant"] in DIFFICULTIES]
        assert sorted((row["id"], row["rounds"]) for row in tables["rgb-scores"]) == sorted(
            (row["id"], row["score"]) for row in high
        )
        assert len(tables["dailies"]) <= 1
        for daily in tables["dailies"]:
            assert (daily["id"], daily["score"]) == (self.firsts[DAILY], self.tally[daily["id"]])

    @invariant()
    def each_link_opens_its_first_attempt(self):
        for seed, link in self.links.items():
            screen, first = self.browser.open(link), self.firsts.get(seed)
            if first and screen.showing == "Lobby":  # It is saved, and can go on.
                screen.resume()
                screen.page.kill()
            attempt = screen.attempt
            assert (attempt and (attempt.id, attempt.progress.score)) == (
                first and (first, self.tally[first])
            )


TestCounting = Counting.TestCase
TestCounting.settings = settings(max_examples=30, stateful_step_count=30)
