"""Binds the Scores screen's controls to its presenter."""

from datetime import date

from simon_core.presenters.app import App
from simon_core.presenters.continuing import LISTED
from simon_core.presenters.scores import ScoresPresenter
from simon_core.records.backup import BackupError, Refusal, check_size
from simon_core.tasks import TaskSlot
from simon_web.browser import files
from simon_web.browser.bridge import Js, JsException, js
from simon_web.browser.dom import find, focus, on_click, on_each, on_submit
from simon_web.frame.share import share
from simon_web.scores import words
from simon_web.scores.view import draw

_importing = TaskSlot()


def bind(app: App) -> ScoresPresenter:
    scores = ScoresPresenter(app.services)
    scores.draw = draw

    def send_records() -> None:
        if link := scores.link():
            share("", link, copied=words.LINK_COPIED)
        else:
            files.save(*scores.export(for_link=True))

    def take_pasted_text() -> None:
        box = find("#import-link")
        text, box.value = box.value, ""
        scores.take_text(text)

    def choose_day(cell: Js) -> None:
        scores.choose_day(date.fromisoformat(cell.dataset.day))
        find("#day").scrollIntoView(js({"block": "nearest"}))

    def open_day(tile: Js) -> None:
        if chosen := scores.view().day:
            app.open_day(tile.value, chosen.date)

    def open_game(row: Js) -> None:
        if game := app.services.log.history.games.get(row.value):
            app.open_game(game)

    def list_in_full(button: Js) -> None:
        scores.list_in_full(button.value)
        focus(find(f"#{button.value}-recent").children.item(LISTED))  # The button has gone.

    on_each("#calendar", "click", "button", choose_day)
    on_each("#day", "click", "button", open_day)
    on_each("#scores", "click", ".games button", open_game)
    on_each("#scores", "click", ".recent > button", list_in_full)
    on_click("#send-records", send_records)
    on_submit("#import-form", take_pasted_text)
    on_click("#import-confirm", scores.confirm_import)
    on_click("#import-cancel", lambda: scores.report(None))
    on_click("#erase-confirm", scores.erase)
    on_click("#export", lambda: files.save(*scores.export()))
    on_each("#scores", "change", "select", lambda menu: scores.filter(menu.name, menu.value))
    on_each("#scores", "change", "#import", lambda field: _importing.run(_import(scores, field)))
    return scores


async def _import(scores: ScoresPresenter, field: Js) -> None:
    if not field.files.length:
        return
    file = field.files.item(0)
    scores.report(None)
    try:
        check_size(file.size)  # A file that is too large is refused before any of it is read.
        scores.take_file(await files.read(file))
    except BackupError as error:
        scores.report(error)
    except JsException:
        scores.report(BackupError(Refusal.UNREADABLE))
    field.value = ""  # The browser reports no change if the same file is chosen again.
