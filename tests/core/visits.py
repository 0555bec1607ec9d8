"""The whole page, wired as main.py wires it but on fakes, and a player for each of its screens."""

import json
from datetime import datetime, time, timedelta
from math import ceil
from operator import attrgetter
from random import Random

from simon_core.presenters.app import App
from simon_core.presenters.rgb import RgbPresenter
from simon_core.presenters.scores import ScoresPresenter
from simon_core.presenters.services import Services
from simon_core.presenters.simon import SimonPresenter
from simon_core.records.log import Log
from simon_core.records.settings import Preferences
from simon_core.records.storage import Storage
from simon_core.records.times import moment
from simon_core.rgb.channels import CHANNELS, values_of
from simon_web.frame import words as frame
from simon_web.rgb import words as rgb_words
from simon_web.scores import words as scores_words
from simon_web.simon import words as simon_words
from tests.core import reading
from tests.core.fakes import FakeNotices, FakeSound, FakeStage, FakeStore
from tests.core.players import PlaysRgb, PlaysSimon
from tests.core.rows import NOON, Tab


class Browser:
    """One player's device. Its tabs share the storage and the time, `now`."""

    def __init__(self, clock, seed=1):
        self.clock, self.store, self.now, self.rng = clock, FakeStore(), NOON, Random(seed)

    def open(self, address=""):
        """Open a tab, and return the screen that it shows."""
        return Page(self).go(address)

    def play(self, address="", rounds=0):
        """Open a tab, press Start, and win so many rounds."""
        screen = self.open(address)
        screen.start()
        screen.win(rounds)
        return screen

    def play_daily(self, game, rounds=0):
        screen = self.open(f"#/{game}").start_daily()
        screen.win(rounds)
        return screen

    def set_time(self, local_time):
        self.now = datetime.fromisoformat(local_time)

    def keep_games(self, *games):
        Tab(self.store).log.merge(games)

    def games(self, *fields):
        """The games that a new tab would count, oldest first, or only these fields of each."""
        games = list(Tab(FakeStore(self.store.texts)).log.history.games.values())
        return list(map(attrgetter(*fields), games)) if fields else games

    def keep(self, key, rows):
        self.store.texts[key] = rows if isinstance(rows, str) else json.dumps(rows)

    def keep_settings(self, **settings):
        self.keep("settings", [{"name": name, "value": value} for name, value in settings.items()])

    def stored(self, key, *fields):
        """The rows under a key such as "rgb-scores", or only these fields of each."""
        rows = json.loads(self.store.texts.get(key, "[]"))
        if len(fields) == 1:
            return [row[fields[0]] for row in rows]
        return [tuple(row[field] for field in fields) for row in rows] if fields else rows


class TabClock:
    def __init__(self, browser):
        self._browser = browser
        self.killed = False

    def now(self):
        return moment(self._browser.now.isoformat())

    def today(self):
        return self._browser.now.date()

    def local_date(self, milliseconds):
        return datetime.fromtimestamp(milliseconds / 1000, self._browser.now.tzinfo).date()

    def minutes_until_tomorrow(self):
        now = self._browser.now
        midnight = datetime.combine(now.date() + timedelta(1), time(), now.tzinfo)
        return ceil((midnight - now) / timedelta(minutes=1))

    async def sleep(self, milliseconds):
        await self._browser.clock.wait(milliseconds)
        if self.killed:  # A killed tab runs nothing more, not even to tidy up.
            await self._browser.clock.create_future()


class Page:
    """One tab. It is also its own address bar."""

    def __init__(self, browser):
        self.browser, self.address, self.screens, self.drawn = browser, "", {}, []
        self.clock, self.notices = TabClock(browser), FakeNotices()
        storage = Storage(browser.store, self.notices.warn_of_storage)
        preferences = Preferences(storage)
        self.sound = FakeSound(preferences)
        services = Services(
            Log(storage), preferences, self.clock, self, self.sound, self.notices, browser.rng
        )
        self.app = App(services, self._open_screen)
        self.app.draw = lambda view, _before: self.drawn.append(view)

    def _open_screen(self, route):
        self.screens[route] = {"simon": Simon, "rgb": Rgb, "scores": Scores}[route](self)
        return self.screens[route].presenter

    def replace(self, fragment):
        self.address = fragment

    push = replace

    @property
    def screen(self):
        return self.screens[self.drawn[-1].route]

    def go(self, address, *, returning=False):
        self.address = address
        self.app.follow(f"https://games.example/{address}", returning=returning)
        return self.screen

    def kill(self):
        self.clock.killed = True

    def reload(self):
        """The page is told nothing, so this is a crash, a quit or an update as well."""
        self.kill()
        return self.browser.open(self.address)


class Screen:
    """Passes events on to its presenter, and checks that each draws its change, and only once."""

    def __init__(self, page, presenter, read):
        self.page, self.presenter, self.drawn, self._read = page, presenter, [], read
        self.clock = page.browser.clock
        presenter.draw = self._draw

    def _draw(self, view, _before):
        assert all(isinstance(sentence, str) for sentence in self._read(view))
        self.drawn.append(view)

    def __getattr__(self, name):
        handler = getattr(self.presenter, name)

        def send(*args):
            draws, page_draws = len(self.drawn), len(self.page.drawn)
            result = handler(*args)
            assert len(self.drawn) - draws <= 1 and len(self.page.drawn) - page_draws <= 1
            assert self.view == self.presenter.view()
            return result

        return send

    @property
    def view(self):
        return self.drawn[-1]


class GameScreen(Screen):
    """`name` is the game's, and `words` is its module of sentences."""

    def __init__(self, page, presenter, read):
        super().__init__(page, presenter, read)
        self._handle, self._is_handling = presenter.handle, False
        presenter.handle = self._handle_alone

    def _handle_alone(self, decide):
        assert not self._is_handling, "An event ran inside another."
        self._is_handling = True
        try:
            self._handle(decide)
        finally:
            self._is_handling = False

    @property
    def state(self):
        return self.presenter.state

    @property
    def game(self):
        return self.presenter.game

    @property
    def showing(self):
        """Lobby, Playing or Result."""
        return type(self.view).__name__

    @property
    def title(self):
        return self.words.title(self.view)

    @property
    def offer(self):
        """What Continue says before the game's name."""
        offered = self.view.common.offer
        return offered and self.words.offer(offered).rpartition(" · ")[0]

    @property
    def today(self):
        return self.view.common.today

    @property
    def rival(self):
        """The friend's score to beat, and then the verdict."""
        rival = self.view.common.rival
        return rival and (frame.spoken_verdict(self.view.common) or rival.theirs.score)

    @property
    def standings(self):
        rows = self.view.common.standings
        return [
            (row.place, frame.player(row), row.score, *["so far"] * row.can_go_on) for row in rows
        ]

    @property
    def link_to_share(self):
        shared = self.view.outcome.message
        return shared and shared.link

    @property
    def text_to_share(self):
        return self.words.share_message(self.view, self.view.outcome.message)

    def lose(self):
        """Miss until the game is over."""
        while self.state.running:
            self.miss()
            if self.name == "rgb":
                self.go_on()
        return self

    def start_daily(self, game=None):
        """Press a tile of the Today card, and return the screen that it leads to."""
        self.page.app.open_daily(game or self.name)
        return self.page.screen

    def start_early(self, choice, press_age):
        self.page.app.start_early(choice, press_age)


class Simon(PlaysSimon, GameScreen):
    name, words = "simon", simon_words

    def __init__(self, page):
        self.stage = FakeStage(page.browser.clock)
        self.stage.sleep, self.stage.release = page.clock.sleep, page.sound.release
        super().__init__(page, SimonPresenter(page.app.services, self.stage), reading.read_simon)

    @property
    def status(self):
        return " ".join(simon_words.status(self.view)).strip()

    @property
    def result(self):
        return self.view.outcome.score, simon_words.worth(self.view)


class Rgb(PlaysRgb, GameScreen):
    name, words = "rgb", rgb_words

    def __init__(self, page):
        super().__init__(page, RgbPresenter(page.app.services), reading.read_rgb)

    @property
    def message(self):
        return rgb_words.message(self.view)

    @property
    def result(self):
        return f"{self.view.outcome.score} {rgb_words.unit(self.view)}", rgb_words.worth(self.view)

    @property
    def table(self):
        scores = (row.score for row in self.view.board.rows)
        return [(score["initials"], score["rounds"], score["difficulty"]) for score in scores]

    def mix(self, color):
        notation = self.view.notation
        for index, value in enumerate(values_of(color, notation)):
            self.type_value(index, CHANNELS[notation][index].write(value))
        self.try_mix()

    def play(self, kind, rounds):
        """A game on one of the difficulties, lost after so many rounds."""
        self.start(kind)
        self.win(rounds)
        self.miss()

    def sign(self, initials):
        self.type_initials(initials)
        self.save_initials()


class Scores(Screen):
    def __init__(self, page):
        presenter = ScoresPresenter(page.app.services)
        super().__init__(page, presenter, reading.read_scores)

    def recent(self, kind):
        rows = self.view.recent[kind].rows
        return [(scores_words.game_name(row), row.score, row.can_go_on) for row in rows]

    def press_recent(self, kind, place):
        """Returns the screen that the press leads to."""
        game_id = self.view.recent[kind].rows[place].id
        self.page.app.open_game(self.page.app.services.log.history.games[game_id])
        return self.page.screen

    def press_daily(self, kind):
        """One of the chosen date's."""
        self.page.app.open_day(kind, self.view.day.date)
        return self.page.screen

    @property
    def status(self):
        return scores_words.status(self.view.status)

    @property
    def question(self):
        asked = self.view.question
        return asked and scores_words.contents(asked, self.view.today.year)

    def figures(self, game):
        return scores_words.figures(self.view.summaries[game])

    def counted(self, game):
        """How many games were played, and the best score."""
        summary = self.view.summaries[game]
        return summary.played, summary.best

    def download(self):
        return self.export()[1].encode()

    def upload(self, data):
        self.take_file(data)
        self.confirm_import()
        return self.status
