"""Joins the records to the page: shows, exports, imports and erases them."""

from simon_core.scores.backup import BackupError, Report, check_size, export_file, import_file
from simon_core.scores.formats import (
    BESTS,
    CLOSEST,
    DAILIES,
    GAMES,
    HIGH_SCORES,
    MAX_GAMES,
    RECORDS,
    SETTINGS,
)
from simon_core.tasks import TaskSlot
from simon_web import clock
from simon_web.bridge import Js, JsException, js, window
from simon_web.dom import find, listen, make, on_click, put
from simon_web.messages import count
from simon_web.scores import view
from simon_web.screens import Screen, Services

_NOUNS = {
    HIGH_SCORES.name: "high score",
    GAMES.name: "game",
    BESTS.name: "Simon best",
    CLOSEST.name: "closest pair",
    DAILIES.name: "daily challenge",
    SETTINGS.name: "setting",
}


class ScoresScreen(Screen):
    def __init__(self, services: Services) -> None:
        self._shelf = services.shelf
        self._preferences = services.preferences
        self._importing = TaskSlot()
        self._export_url = ""
        on_click("#erase-confirm", self._erase)
        listen(find("#export"), "click", self._on_export)
        listen(find("#import"), "change", self._on_file)

    def enter(self, query: str) -> None:
        put("#import-status")
        self.refresh()

    def refresh(self) -> None:
        view.render(self._shelf, self._preferences.current.notation)

    def _on_export(self, event: Js) -> None:
        if event.detail > 1:  # a double click saves one file
            return
        text = export_file(self._shelf, clock.now())
        blob = window.Blob.new(js([text]), js({"type": "application/json"}))
        window.URL.revokeObjectURL(self._export_url)  # the last one's download is long done
        self._export_url = window.URL.createObjectURL(blob)
        name = f"simon-says-{clock.today()}.json"
        make("a", href=self._export_url, download=name).click()
        put("#import-status", f"Exported as {name}.")

    def _erase(self) -> None:
        for table in RECORDS:
            self._shelf.erase(table)
        put("#import-status", "Your records have been erased.")
        self.refresh()

    def _on_file(self, event: Js) -> None:
        if event.target.files.length:
            put("#import-status")
            self._importing.run(self._import(event.target.files.item(0)))

    async def _import(self, file: Js) -> None:
        try:
            check_size(file.size)  # before reading any of it
            outcome = _describe(import_file(self._shelf, (await file.arrayBuffer()).to_bytes()))
        except BackupError as error:
            outcome = f"{error} Nothing was changed."
        except JsException:
            outcome = "The browser could not read that file. Nothing was changed."
        find("#import").value = ""  # or choosing the same file again would be no change
        self._preferences.reload()  # which draws the screen again
        put("#import-status", outcome)


def _describe(report: Report) -> str:
    added = ", ".join(count(number, _NOUNS[name]) for name, number in report.added.items())
    sentences = [f"Added {added}." if added else "Nothing new was added."]
    if report.unreadable:
        sentences.append(f"Skipped {count(report.unreadable, 'damaged record')}.")
    if report.no_room:
        left_out = count(report.no_room, "game")
        sentences.append(f"Left out {left_out}: the history holds {MAX_GAMES:,} at most.")
    if not report.saved:
        sentences.append("Storage is full or blocked, so this lasts for this visit only.")
    return " ".join(sentences)
