"""The Scores screen: its figures, and moving or erasing the records."""

import json

import pytest
from selenium.webdriver import Keys

from simon_web.frame.words import NAME
from tests.browser.players import (
    CLIPBOARD,
    FAST,
    SHIFT_CLOCK,
    STORED,
    Rgb,
    Simon,
    close_dialog,
    erase,
    focused,
    follow,
    games,
    go_to,
    having_played,
    paste_link,
    read,
    share,
)
from tests.core.rows import A_DAY, game

pytestmark = pytest.mark.shared

# The file as the page hands it over, for engines that would ask where to save it.
CATCH_THE_FILE = """
const create = URL.createObjectURL;
URL.createObjectURL = (blob) => create((window.file = blob));
window.saves = 0;
HTMLAnchorElement.prototype.click = () => void saves++;
"""
GAMES = [game(score, score * A_DAY) for score in (3, 4, 8)]


def everything_stored(page):
    return games(page), page.stored(STORED + "rgb-scores")


def figures(page):
    return [page.text(card) for card in ("#streaks", "#simon-records", "#rgb-records")]


def import_file(page, path, content):
    """Returns the page's question, or its refusal."""
    path.write_bytes(content)
    page.js("document.querySelector('#import-status').replaceChildren()")
    page.find("#import").send_keys(str(path))
    return page.wait_for(lambda: page.text("#import-contents") or page.text("#import-status"))


def confirm(page):
    page.set_clock(skip=500)  # So that it is no slip.
    page.click("#import-confirm")
    return page.text("#import-status")


def test_the_figures_and_the_chart_follow_the_games(page):
    page.open("#/scores", storage=having_played(*GAMES))
    assert page.text("#simon-records .figures").split("\n") == [
        *("Played", "3", "Best", "8", "in Standard", "Average", "5.0")
    ]
    chart = page.find("#simon-records [role=img]")
    assert chart.get_attribute("aria-label").endswith(". Oldest first: 3, 4, 8")
    assert "will show here" in page.text("#rgb-records")
    assert "will show here" not in page.text("#simon-records")


def test_the_filter_chooses_a_kind_of_game(page):
    page.open("#/scores", storage=having_played(game(2, variant="reverse/300"), *GAMES))
    assert page.text("#simon-records .figures") == "Played\n4\nBest\n8\nin Standard"
    page.find("#simon-records select").send_keys("Rev")
    page.wait_for_text("#simon-records .figures", "Played\n1\nBest\n2\nAverage\n2.0")
    assert page.find("#simon-records [role=img]").get_attribute("aria-label").endswith("first: 2")


def test_export_erase_and_import_restore_everything(page, tmp_path):
    simon = Simon(page, FAST, before=CATCH_THE_FILE)
    simon.start()
    simon.win_rounds(1)
    page.click("[data-part=stop]")
    go_to(page, "rgb")
    rgb = Rgb(page, route=None)
    page.click("#rgb-today")
    rgb.win_rounds(1)
    page.click("#give-up")
    rgb.start("medium")
    rgb.win_rounds(1)
    rgb.lose()
    rgb.sign("žo")
    go_to(page, "scores")
    stored, shown = everything_stored(page), figures(page)
    assert "closest colors you have told apart" in shown[-1]
    page.double_click("#export")
    assert page.js("return saves") == 1
    page.find("#export").send_keys(Keys.ENTER)
    assert page.js("return saves") == 2
    exported = page.js("return file.text()")

    page.click("#erase")
    close_dialog(page)  # "Keep them"
    assert everything_stored(page) == stored
    erase(page)
    assert [*page.js("return { ...localStorage }")] == [STORED + "erased"]
    assert "will show here" in page.text("#simon-records")
    page.resize(390, 720)

    # As Notepad saves it.
    saved = exported.replace("\n", "\r\n").encode("utf-16")
    question = import_file(page, tmp_path / "records.json", saved)
    assert question.startswith("3 games ") and question.endswith("Initials: ŽO.")
    assert games(page) == []
    assert confirm(page) == "Added 3 games. Added 1 high score."
    report = page.js("return arguments[0].getBoundingClientRect()", page.find("#import-status"))
    assert 0 <= report["top"] < report["bottom"] <= 720
    assert (figures(page), everything_stored(page)) == (shown, stored)
    import_file(page, tmp_path / "records.json", saved)
    assert confirm(page) == "Nothing new was added."


def test_an_erased_result_is_not_announced_after_a_game_on_another_screen(page):
    simon, rgb = Simon(page, "#/rgb"), Rgb(page, route=None)
    rgb.start("easy")
    rgb.win_rounds(1)
    rgb.lose()
    go_to(page, "scores")
    erase(page)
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
    page.open("#/scores", before=note_address, storage=having_played(*GAMES))
    file = page.download("#export")
    assert file.match("simon-says-????-??-??.json")
    assert [row["score"] for row in json.loads(file.read_bytes())["games"]] == [3, 4, 8]
    assert page.js("return fetch(exported).then((file) => file.text())") == file.read_text("utf-8")


def test_a_file_that_cannot_be_imported_is_refused_by_its_cause(page, tmp_path):
    page.open("#/scores", storage=having_played(*GAMES))
    for content, cause in [
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not an export"),
        (b'{"name": "another program"}', f"not a {NAME} export"),
        (b'{"format": "simon-says-records", "version": 3}', "newer format"),
        (b"[" * 500_000, "nested too deeply"),
        (b" " * 11_000_000, "the limit is 10 MB"),
    ]:
        outcome = import_file(page, tmp_path / "file.json", content)
        assert cause in outcome and outcome.endswith("Nothing was changed.")
    assert games(page) == GAMES


def test_the_copied_link_asks_before_it_adds_the_records_and_leaves_the_address(page):
    page.open("#/scores", before=CLIPBOARD, storage=having_played(*GAMES))
    assert page.text("#scores-empty") == ""
    page.resize(360, 640)
    page.js("scrollTo(0, document.body.scrollHeight)")
    scrolled = page.js("return scrollY")
    link = share(page, "#send-records")
    page.wait_for_text("#notices", "Link copied.")
    notice = page.js("return arguments[0].getBoundingClientRect()", page.find(".notice"))
    assert page.js("return scrollY") == scrolled > 0
    assert 0 <= notice["top"] < notice["bottom"] <= 640
    erase(page)
    assert "Send to another device" in page.text("#scores-empty")

    follow(page, link.removeprefix(page.host.url))
    assert page.text("#import-contents").startswith("3 games from")
    assert focused(page, "#import-contents")
    assert (page.js("return location.hash"), games(page)) == ("#/scores", [])
    assert (confirm(page), games(page)) == ("Added 3 games.", GAMES)
    assert page.text("#scores-empty") == ""


def test_a_pasted_link_adds_its_records_unless_it_is_cut_short_or_cancelled(page):
    page.open("#/scores", before=CLIPBOARD, storage=having_played(*GAMES))
    link = share(page, "#send-records")
    erase(page)
    paste_link(page, link[:-20])
    assert "cut short" in page.text("#import-status")
    assert not page.find("#import-confirm").is_displayed()
    paste_link(page, link)
    page.click("#import-cancel")
    assert (page.text("#import-question"), games(page)) == ("", [])
    paste_link(page, link)
    assert (confirm(page), games(page)) == ("Added 3 games.", GAMES)


@pytest.mark.fresh
@pytest.mark.slow
def test_two_devices_that_play_on_alternate_days_agree_after_one_link_each_way(page, new_profile):
    before = CLIPBOARD + SHIFT_CLOCK % "2027-03-14T08:00:00"
    phone, laptop = (Simon(device, before=before) for device in (page, new_profile()))
    for day, simon in zip(range(11, 15), [phone, laptop] * 2, strict=True):
        simon.page.js("setClock(arguments[0])", f"2027-03-{day}T07:00:00")
        simon.start("#simon-today")
        simon.win_rounds(1)
        simon.fail()
        assert simon.page.text("#simon .streak") == "1 day"

    for sender, receiver in (phone.page, laptop.page), (laptop.page, phone.page):
        go_to(sender, "scores")
        link = share(sender, "#send-records")
        receiver.open(link.removeprefix(page.host.url), before=before)
        assert confirm(receiver) == "Added 2 games."
        assert read(receiver, "#streaks .figures") == "Streak 4 Longest 4"
    assert figures(phone.page) == figures(laptop.page)
