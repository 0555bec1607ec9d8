"""Binds Simon's controls to its presenter."""

from simon_core.presenters.app import App
from simon_core.presenters.simon import SimonPresenter
from simon_web.browser.bridge import Js, document
from simon_web.browser.dom import field, listen, on_click
from simon_web.frame import cards, dialogs
from simon_web.simon import words
from simon_web.simon.pads import PadInput
from simon_web.simon.stage import ConsoleStage
from simon_web.simon.view import draw


def bind(app: App) -> SimonPresenter:
    simon = SimonPresenter(app.services, ConsoleStage(app.services))
    simon.draw = draw
    cards.bind(app, simon, words.share_message)

    def skip_celebration(press: Js) -> None:
        if not field(press, "repeat"):  # The key that ended the game may still be down.
            simon.skip_celebration()

    dialogs.offer_choices("mode", words.MODES.__getitem__)
    dialogs.offer_choices("speed", lambda speed: (words.speed_name(speed), ""))
    for numbered in ("skill", "players"):
        dialogs.offer_choices(numbered, lambda number: (str(number), ""))
    dialogs.on_change("#mode-form", simon.choose)

    PadInput(simon.press)
    for press in ("pointerdown", "keydown"):
        listen(document, press, skip_celebration, capture=True)

    on_click("#start", simon.start)
    on_click("[data-part=stop]", simon.stop)
    on_click("#replay", simon.watch_again)
    on_click("#watch", simon.watch_again)
    on_click("#try-tones", simon.close_result)
    on_click("#simon-practice", simon.practice)
    return simon
