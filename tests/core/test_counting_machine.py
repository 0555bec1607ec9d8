"""No order of play, replay, kill, second tab, export, import and erase miscounts a game.

The model is a plain list of what was played: each game that a tab has shown after a move, with its
highest score. The figures on the Scores screen must be those that the list gives. As in every
visit, `GameScreen` fails on any event that runs inside another.
"""

from datetime import timedelta
from operator import attrgetter
from typing import NamedTuple

from hypothesis import note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.core.fakes import FakeClock
from tests.core.visits import Browser

MOVES = [
    *["win"] * 6,
    *("start", "start_daily", "start_link", "replay", "lose", "stop", "kill", "resume"),
    *("leave_and_return", "be_told", "export", "import_a_file", "import_another_devices", "erase"),
]
DAILY, LINKED = "daily-2026-03-14", "x"


class Played(NamedTuple):
    id: str
    variant: str
    seed: str
    score: int
    rounds: int
    is_over: bool


def played_on(screen):
    game = screen.game
    if not game or game.moves is None or screen.presenter.attempt.first:
        return []
    return [Played(game.id, game.variant, game.seed, game.score, game.rounds, bool(game.ending))]


class Counting(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.browser = Browser(FakeClock().__enter__())
        self.played, self.files = [], []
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
        self.other_files = [self.other_devices_file(rounds) for rounds in (3, 4)]
        self.start(0)
        self.win(0)
        self.export(0)

    def other_devices_file(self, rounds):
        """Both seeds were played there, earlier than here."""
        device, played = Browser(self.browser.clock, seed=rounds), []
        device.set_time(f"2026-03-14T0{rounds}:00Z")
        for link in self.links.values():
            screen = device.open(link)
            screen.start()
            screen.win(rounds)
            played += played_on(screen)
            screen.page.kill()
        return device.open("#/scores").download(), played

    # With a rule for each move, Hypothesis leaves most moves out of a run and repeats the rest.
    @rule(rng=st.randoms(use_true_random=True))
    def make_a_move(self, rng):
        move, tab = rng.choice(MOVES), rng.randrange(2)
        note(f"{move} in tab {tab}")
        self.browser.now += timedelta(seconds=1)
        getattr(self, move)(tab)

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
        self.tabs[tab].replay()

    def win(self, tab, move="win"):
        screen = self.tabs[tab]
        screen.resume()
        if screen.state.running and screen.name == "rgb":
            screen.look()
        if screen.state.running:
            getattr(screen, move)()
            self.played += played_on(screen)

    def lose(self, tab):
        self.win(tab, "miss")

    def stop(self, tab):
        self.tabs[tab].stop()

    def kill(self, tab):
        self.tabs[tab] = self.tabs[tab].page.reload()

    def resume(self, tab):
        self.tabs[tab].resume()

    def leave_and_return(self, tab):
        self.tabs[tab].page.go("#/scores").page.go(f"#/{self.tabs[tab].name}")

    def be_told(self, tab):
        self.tabs[tab].page.app.refresh()

    def export(self, _tab):
        self.files.append((self.scores.download(), list(self.played)))

    def import_a_file(self, number, files=None):
        data, played = (files or self.files)[-number]  # The first file, or the latest.
        self.scores.upload(data)
        self.played += played

    def import_another_devices(self, number):
        self.import_a_file(number, self.other_files)

    def erase(self, tab):
        self.tabs[tab].page.go("#/scores").erase()
        self.tabs[tab].page.go(self.address)
        self.played = []

    def counted(self):
        """Of the games with one variant and seed, and of the copies of one game, the furthest."""
        games = sorted(self.played, key=attrgetter("score", "rounds", "is_over", "id"))
        return list({(game.variant, game.seed): game for game in games}.values())

    @invariant()
    def the_figures_are_those_of_the_list(self):
        self.scores.page.app.refresh()
        games, kind, view = self.counted(), self.tabs[0].name, self.scores.view
        ranked = sorted((game.score, game.variant) for game in games if game.seed != LINKED)
        daily = [game.score for game in games if game.seed == DAILY]
        summary = view.summaries[kind]
        assert (summary.played, summary.bests) == (len(games), {v: score for score, v in ranked})
        assert view.streaks.current == len(daily)
        assert list(view.streaks.calendar[view.today].values()) == daily
        assert view[:4] == self.browser.open("#/scores").view[:4]
        assert sorted(self.browser.games("id", "score")) == sorted((g.id, g.score) for g in games)

        high = [score for score, variant in ranked[::-1] if score and variant == "easy"]
        assert [rounds for _, rounds, _ in self.browser.open("#/rgb").table] == high

    @invariant()
    def each_link_opens_the_game_that_counts(self):
        for seed, link in self.links.items():
            screen = self.browser.open(link)
            if screen.showing == "Lobby":
                screen.start()
            counted = [(game.id, game.score) for game in self.counted() if game.seed == seed]
            assert counted in ([], [(screen.game.id, screen.game.score)])
            screen.page.kill()

    @invariant()
    def every_game_that_can_go_on_is_one_press_from_scores(self):
        kind, scores = self.tabs[0].name, self.browser.open("#/scores")
        scores.list_in_full(kind)
        listed = [row.id for row in scores.view.recent[kind].rows]
        for game in self.browser.games():
            if game.can_go_on:
                screen = scores.press_recent(kind, listed.index(game.id))
                assert (screen.showing, screen.game) == ("Playing", game)
                screen.page.go("#/scores")
        scores.page.kill()


TestCounting = Counting.TestCase
TestCounting.settings = settings(max_examples=20, stateful_step_count=30)
