"""Binds Simon's controls to its presenter."""

from simon_core.presenters.app import App
from simon_core.presenters.simon import SimonPresenter
from simon_web.browser.dom import on_click
from simon_web.frame import daily, dialogs
from simon_web.simon import words
from simon_web.simon.pads import PadInput
from simon_web.simon.stage import ConsoleStage
from simon_web.simon.view import draw


def bind(app: App) -> SimonPresenter:
    simon = SimonPresenter(app.services, ConsoleStage(app.services))
    simon.draw = draw
    dialogs.offer_choices("mode", words.MODES.__getitem__)
    dialogs.offer_choices("speed", words.speed)
    dialogs.offer_choices("skill", lambda skill: (str(skill), ""))
    dialogs.on_change("#mode-form", simon.choose)
    daily.bind_daily("simon", simon.start_daily)
    PadInput(simon.press)
    on_click("#start", simon.start)
    on_click("#stop", simon.stop)
    on_click("#replay", simon.replay)
    on_click("#watch", simon.replay)
    on_click("#try-tones", simon.clear)
    on_click("#simon-share", lambda: daily.share(*words.boast(simon.view()), simon.view().share))
    return simon
