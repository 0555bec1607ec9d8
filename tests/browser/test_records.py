"""The Scores screen: its figures, and export, erase and import."""

import json

import pytest
from selenium.webdriver import Keys

from tests.browser.players import FAST, STORED, Rgb, Simon, close_dialog, go_to

pytestmark = pytest.mark.shared

# The file as the page hands it over, for engines that would ask where to save it.
CATCH_THE_FILE = """
const create = URL.createObjectURL;
URL.createObjectURL = (blob) => create((window.file = blob));
window.saves = 0;
HTMLAnchorElement.prototype.click = () => void saves++;
"""
GAME = {"game": "simon", "variant": "standard/500", "ranked": True}
GAMES = [{**GAME, "score": score, "date": f"2020-01-0{score}T12:00:00.000Z"} for score in (3, 8, 4)]


def everything_stored(page):
    """All but the mark that an erasure leaves."""
    texts = page.js("return { ...localStorage }")
    return {key: json.loads(text) for key, text in texts.items() if key != STORED + "erased"}


def import_file(page, path, content):
    path.write_bytes(content)
    page.js("document.querySelector('#import-status').replaceChildren()")
    page.find("#import").send_keys(str(path))
    return page.wait_for(lambda: page.text("#import-status"), "the import's outcome")


def test_the_figures_and_the_chart_follow_the_games(page):
    page.open("#/scores", storage={STORED + "games": GAMES})
    assert page.text("#simon-records .figures").split("\n") == [
        *("Played", "3", "Best", "8", "in Standard", "Average", "5.0")
    ]
    chart = page.find("#simon-records [role=img]")
    assert chart.get_attribute("aria-label").endswith(", 2020. Oldest first: 3, 4, 8")
    assert "will show here" in page.text("#rgb-records")
    assert "will show here" not in page.text("#simon-records")


def test_the_filter_chooses_a_kind_of_game(page):
    reverse = {**GAME, "variant": "reverse/300", "score": 2, "date": "2020-01-01T12:00:00.000Z"}
    page.open("#/scores", storage={STORED + "games": [reverse, *GAMES]})
    assert page.text("#simon-records .figures") == "Played\n4\nBest\n8\nin Standard"
    page.find("#simon-records select").send_keys("Rev")
    page.wait_for_text("#simon-records .figures", "Played\n1\nBest\n2\nAverage\n2.0")
    assert page.find("#simon-records [role=img]").get_attribute("aria-label").endswith("first: 2")


def test_export_erase_and_import_restore_everything(page, tmp_path):
    simon = Simon(page, FAST, before=CATCH_THE_FILE)
    simon.start()
    simon.win_rounds(1)
    page.click("#stop")
    go_to(page, "rgb")
    rgb = Rgb(page, route=None)
    page.click("#rgb-today")
    page.click("#give-up")
    rgb.start("medium")
    rgb.win_rounds(1)
    rgb.lose()
    rgb.sign("žo")
    go_to(page, "scores")
    stored, shown = everything_stored(page), page.text("#simon-records") + page.text("#rgb-records")
    assert "closest colors you have told apart" in shown
    page.double_click("#export")
    assert page.js("return saves") == 1
    page.find("#export").send_keys(Keys.ENTER)
    assert page.js("return saves") == 2
    exported = page.js("return file.text()")

    page.click("#erase")
    close_dialog(page)  # "Keep them"
    assert everything_stored(page) == stored
    page.click("#erase")
    page.click("#erase-confirm")
    assert [*page.js("return { ...localStorage }")] == [STORED + "erased"]
    assert "will show here" in page.text("#simon-records")
    page.resize(390, 720)

    # As Notepad saves it.
    saved = exported.replace("\n", "\r\n").encode("utf-16")
    assert import_file(page, tmp_path / "records.json", saved) == (
        "Added 1 high score, 3 games, 1 Simon best, 1 closest pair, 1 daily challenge."
    )
    report = page.js("return arguments[0].getBoundingClientRect()", page.find("#import-status"))
    assert 0 <= report["top"] < report["bottom"] <= 720
    assert page.text("#simon-records") + page.text("#rgb-records") == shown
    assert import_file(page, tmp_path / "records.json", saved) == "Nothing new was added."
    restored = everything_stored(page)
    del stored[STORED + "rgb-misses"]  # It is not exported.
    for name in ("rgb-scores", "games", "dailies"):
        assert all(row.pop("imported") for row in restored[STORED + name])
    assert restored == stored


def test_an_erased_result_is_not_announced_after_a_game_on_another_screen(page):
    simon, rgb = Simon(page, "#/rgb"), Rgb(page, route=None)
    rgb.start("easy")
    rgb.win_rounds(1)
    rgb.lose()
    go_to(page, "scores")
    page.click("#erase")
    page.click("#erase-confirm")
    go_to(page, "simon")
    simon.start()
    simon.fail()
    said = simon.sensed("said")
    assert said[-1].startswith("FAIL!")
    go_to(page, "rgb")
    assert (rgb.table(), page.text("#rgb-result"), simon.sensed("said")) == ([], "", said)


def test_export_saves_a_dated_file_that_the_pages_policy_lets_a_browser_read(page):
    note_address = """
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => (window.exported = createObjectURL(blob));
    """
    page.open("#/scores", before=note_address, storage={STORED + "games": GAMES})
    file = page.download("#export")
    assert file.match("simon-says-????-??-??.json")
    assert json.loads(file.read_bytes())["games"] == GAMES
    assert page.js("return fetch(exported).then((file) => file.text())") == file.read_text("utf-8")


def test_a_file_that_cannot_be_imported_is_refused_by_its_cause(page, tmp_path):
    page.open("#/scores", storage={STORED + "games": GAMES})
    for content, cause in [
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not an export"),
        (b'{"name": "another program"}', "not a Simon Says export"),
        (b'{"format": "simon-says-records", "version": 2}', "newer format"),
        (b"[" * 500_000, "nested too deeply"),
        (b" " * 11_000_000, "the limit is 10 MB"),
    ]:
        outcome = import_file(page, tmp_path / "file.json", content)
        assert cause in outcome and outcome.endswith("Nothing was changed.")
    assert everything_stored(page) == {STORED + "games": GAMES}
