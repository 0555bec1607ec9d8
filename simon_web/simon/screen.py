"""Binds Simon's controls to its presenter."""

from simon_core.presenters.app import App
from simon_core.presenters.simon import SimonPresenter
from simon_web.browser.dom import on_click
from simon_web.frame import dialogs, session
from simon_web.simon import words
from simon_web.simon.pads import PadInput
from simon_web.simon.stage import ConsoleStage
from simon_web.simon.view import draw


def bind(app: App) -> SimonPresenter:
    simon = SimonPresenter(app.services, ConsoleStage(app.services))
    simon.draw = draw

    def share() -> None:
        view = simon.view()
        session.share(words.boast(view), view.link_to_share)

    dialogs.offer_choices("mode", words.MODES.__getitem__)
    dialogs.offer_choices("speed", lambda speed: (words.speed_name(speed), ""))
    for numbered in ("skill", "players"):
        dialogs.offer_choices(numbered, lambda number: (str(number), ""))
    dialogs.on_change("#mode-form", simon.choose)
    PadInput(simon.press)
    on_click("#start", simon.start)
    on_click("#simon-today", simon.start_daily)
    on_click("#simon-continue", simon.resume)
    on_click("#stop", simon.stop)
    on_click("#replay", simon.replay)
    on_click("#watch", simon.replay)
    on_click("#try-tones", simon.clear)
    on_click("#simon-share", share)
    return simon
