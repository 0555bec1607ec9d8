"""Players of one seeded game after another, who note each state that their screen has shown."""

from dataclasses import asdict
from urllib.parse import urlencode

from simon_core.presenters.scenes import Over, Playing, Signal
from simon_core.simon.modes import Setup
from tests.core.visits import Browser, Page, Rgb, Simon


class Notes:
    """`states` has each state that was drawn of a game, and `ended` each game as it ended."""

    def __init__(self, clock):
        super().__init__(Page(Browser(clock)))
        self.states, self.ended, self._scene = [], [], None
        self.page.app._open_screen = lambda _route: self.presenter
        self.page.screens[self.name] = self
        self.page.go(f"#/{self.name}")

    def _draw(self, view, before):
        super()._draw(view, before)
        was_playing, self._scene = isinstance(self._scene, Playing), self.presenter.scene
        if self.game:
            self.states.append(self.state)
        if was_playing and isinstance(self._scene, Over):
            self.ended.append(self.state)

    def open_link(self, **parameters):
        """With no records, a seed that was played before starts afresh."""
        self.page.app.services.log.storage.erase("mark")
        self.page.go(f"#/{self.name}?{urlencode(parameters)}")

    def set_aside(self):
        self.presenter.handle(lambda: Signal.CLOSE)


class SimonPlayer(Notes, Simon):
    def begin(self, *setup, seed="story", **options):
        chosen = asdict(Setup(*setup, **options))
        if not self.state.running:
            self.choose("original_tempo", chosen.pop("original_tempo"))
            self.open_link(**chosen, seed=seed)
            self.stage.log.clear()
        self.start()

    def pause(self, *, paused):
        self.page.app.pause(paused=paused)


class RgbPlayer(Notes, Rgb):
    def begin(self, difficulty="easy", vision="typical", seed="story"):
        if not self.state.running:
            self.open_link(difficulty=difficulty, vision=vision, seed=seed)
        self.start()
