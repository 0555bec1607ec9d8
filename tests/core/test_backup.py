"""Files and links: what they restore, what they may not do, and why one is refused."""

import codecs
import json
import textwrap
import zlib
from base64 import urlsafe_b64encode
from datetime import timedelta
from random import Random
from urllib.parse import quote, quote_plus

import pytest

from simon_core.records.backup import (
    MAX_ENTRIES,
    MAX_LINK_LENGTH,
    BackupError,
    Refusal,
    read_file,
    read_link,
)
from simon_core.records.game import exported_form
from simon_web.frame.words import NAME
from tests.core.rows import file, game, high_score, pinned, pinned_store, rgb_game, too_blue

EXPORT = pinned("export-v2").decode()
DOCUMENT = json.loads(EXPORT)
TEN_MB = 10 * 1024 * 1024


@pytest.fixture
def scores(browser):
    return browser.open("#/scores")


def send(sender, receiver):
    return receiver.open("#/scores").upload(sender.open("#/scores").download())


# What a file brings


@pytest.mark.parametrize("way", ["file", "link"])
def test_after_export_erase_and_import_all_is_as_it_was(browser, way):
    browser.keep_games(too_blue(14))
    rgb = browser.open("#/rgb")
    rgb.play("medium", 1)
    rgb.sign("žo")
    rgb.start("hard")
    rgb.win(2)
    rgb.stop()
    rgb.start_daily().win(3)
    scores = rgb.page.go("#/scores")
    shown, data, link = scores.view, scores.download(), scores.link()
    scores.erase()
    assert (list(browser.store.texts), scores.view.is_empty) == (["erased"], True)
    for status in "Added 4 games. Added 2 high scores.", "Nothing new was added.":
        scores.take_file(data) if way == "file" else scores.take_link(link)
        scores.confirm_import()
        assert scores.status == status
    assert scores.view._replace(status=None) == shown and shown.lean

    rgb = browser.open("#/rgb")
    assert (rgb.offer, rgb.start_daily().state.score) == ("Continue · Score 2", 3)
    rgb.stop()
    rgb.play("easy", 4)
    assert rgb.table == [("ŽO", 4, "easy")]


def test_the_page_says_what_a_file_holds_and_adds_nothing_until_the_player_agrees(scores, browser):
    scores.take_file(EXPORT.encode())
    assert (
        scores.question
        == "4 games from Feb 2 to Mar 14. Initials: ZOË. These settings will change: volume."
    )
    scores.report(None)
    scores.confirm_import()
    assert (scores.question, browser.store.texts) == (None, {})


def test_an_export_of_nothing_imports_as_nothing(scores, browser):
    name, text = scores.export()
    assert (name, scores.status) == ("simon-says-2026-03-14.json", f"Exported as {name}.")
    assert (scores.upload(text.encode()), browser.store.texts) == ("Nothing new was added.", {})


def test_five_new_games_are_added_to_a_history_of_1000(browser, friend):
    browser.keep_games(*(game(1, minute) for minute in range(1000)))
    friend.keep_games(*(game(2, minute) for minute in range(-5, 1)))
    assert (send(friend, browser), len(browser.games())) == ("Added 5 games.", 1005)


def test_one_pick_of_the_daily_on_a_phone_takes_nothing_from_a_later_9(browser, friend):
    friend.play_daily("rgb", 1)
    browser.now += timedelta(hours=1)
    browser.play_daily("rgb", 9).lose()
    assert send(friend, browser) == "Nothing new was added."
    assert send(browser, friend) == "Your scores were updated."
    for device in browser, friend:
        assert device.open("#/scores").counted("rgb") == (1, 9)
        assert device.open("#/rgb").today.own.score == 9


def test_a_daily_counts_before_its_link_even_after_a_clock_that_was_ahead(browser, friend):
    browser.set_time("2027-03-14T12:00Z")
    browser.play().lose()
    browser.set_time("2026-03-14T12:00Z")
    link = browser.play_daily("simon", 2).lose().link_to_share
    browser.now = friend.now = browser.now + timedelta(1)
    friend.play(link, 5).lose()
    send(friend, browser)
    scores = browser.open("#/scores")
    assert (scores.view.streaks.current, scores.counted("simon")) == (1, (2, 2))


def test_learn_stands_at_the_level_of_the_game_begun_last_on_any_device(browser, friend):
    browser.keep_games(rgb_game("learn", 1, -9, level=1))
    friend.keep_games(rgb_game("learn", 9, -5, level=6))
    send(friend, browser)
    rgb = browser.open("#/rgb")
    rgb.start("learn")
    assert (rgb.title, browser.open("#/scores").figures("rgb")["Level"]) == ("Learn, level 6", "6")


def test_the_question_names_each_setting_that_will_change(browser, friend):
    offered = {"vision": "protan", "language": "de", "speed": 1, "keys": False, "notation": "rgb"}
    friend.keep_settings(**offered)
    browser.keep_settings(keys=True)
    scores = browser.open("#/scores")
    scores.take_file(friend.open("#/scores").download())
    assert scores.question.endswith("These settings will change: color vision, language.")
    scores.confirm_import()
    assert scores.status == (
        "Took these settings: color vision, language. "
        "Some settings were left out, and yours were kept."
    )
    settings = scores.page.drawn[-1].settings
    assert [getattr(settings, name) for name in offered] == ["protan", "de", 500, True, "rgb"]


def test_silence_and_fast_flashing_stay_with_their_device(browser, friend):
    friend.keep_settings(muted=True, volume=0, original_tempo=True)
    assert send(friend, browser).startswith("Nothing new was added.")
    assert browser.store.texts == {}


def test_damaged_entries_are_skipped_and_counted_and_unknown_members_ignored(scores, browser):
    rows = [None, high_score(1, id=None), high_score(-1)]
    games = [{}, exported_form(game(1)) | {"medal": "gold"}]
    status = scores.upload(file({"rgb-scores": rows, "games": games, "medals": 3}))
    assert status == "Added 1 game. Added 1 high score. Skipped 3 damaged records."
    assert (browser.stored("rgb-scores"), browser.games()) == ([high_score(1)], [game(1)])


RESAVED = {
    "byte-order mark": EXPORT.encode("utf-8-sig"),
    "UTF-16": EXPORT.encode("utf-16"),
    "UTF-16, big-endian": codecs.BOM_UTF16_BE + EXPORT.encode("utf-16-be"),
    "UTF-16, unmarked": EXPORT.encode("utf-16-le"),
    "CRLF": EXPORT.replace("\n", "\r\n").encode(),
    "blank lines": f"\n\n{EXPORT}\n \n".encode(),
    "tabs": json.dumps(DOCUMENT, indent="\t").encode(),
    "keys reordered": json.dumps(DOCUMENT, sort_keys=True).encode(),
    "letters unescaped": json.dumps(DOCUMENT, ensure_ascii=False).encode(),
    "12 as 12.0": json.dumps(json.loads(EXPORT, parse_int=float)).encode(),
}


@pytest.mark.parametrize("way", RESAVED)
def test_a_file_that_an_editor_has_saved_again_reads_the_same(way):
    assert read_file(RESAVED[way]) == read_file(EXPORT.encode())


# Limits and refusals


def with_lists(depth):
    return file({"rgb-scores": [high_score(1, x=json.loads("[" * depth + "]" * depth))]})


def test_a_file_may_be_as_large_as_10_mb_and_as_deep_as_storage_reads(scores, browser):
    assert scores.upload(with_lists(30).ljust(TEN_MB)) == "Added 1 high score."
    later = browser.open("#/rgb")
    assert (len(later.table), later.page.notices.warnings) == (1, [])


REFUSED = {
    "no bytes": (b"", "is empty"),
    "only a mark": ("".encode("utf-16"), "is empty"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not UTF-8 or UTF-16 text"),
    "Windows-1252": (EXPORT.replace("\\u00cb", "Ë").encode("cp1252"), "not UTF-8 or UTF-16 text"),
    "a spreadsheet": (b"initials,rounds\nZO,12\n", "it is not JSON"),
    "a list": (b"[]", f"JSON, but not a {NAME} export"),
    "another program's": (file({"format": "chess"}), f"JSON, but not a {NAME} export"),
    "cut short": (EXPORT.encode()[:120], "cut short or damaged: bad JSON at line 6."),
    "NaN": (EXPORT.replace(":40}", ":NaN}").encode(), "a number in it is NaN"),
    "endless digits": (EXPORT.replace(":40}", f":{'9' * 5000}}}").encode(), "too long"),
    "newer": (file(DOCUMENT | {"version": 3}), "a newer format"),
    "version 0": (file({"version": 0}), "no valid version number"),
    "version true": (file({"version": True}), "no valid version number"),
    "a bad last member": (file(DOCUMENT | {"settings": {}}), "“settings” is not a list"),
    "a level too deep": (with_lists(31), "nested too deeply"),
    "brackets only": (b"[" * 1_000_000, "nested too deeply"),
    "too many objects": (file({"medals": [{}] * MAX_ENTRIES}), "the limit is 200,000"),
    "too many numbers": (file({"games": [0] * (MAX_ENTRIES + 1)}), "the limit is 200,000"),
    "a byte too large": (EXPORT.encode().ljust(TEN_MB + 1), "too large: the limit is 10 MB"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause_and_changes_nothing(scores, browser, kind):
    data, cause = REFUSED[kind]
    status = scores.upload(data)
    assert cause in status and status.endswith("Nothing was changed.")
    assert browser.store.texts == {}


def test_imports_stop_before_an_export_would_grow_too_large_to_import(scores, browser, friend):
    browser.store.full = True  # Imports then pile up for the visit, beyond what storage holds.
    first, second = (file({"rgb-scores": [high_score(n, note="x" * 5_000_000)]}) for n in (1, 2))
    assert scores.upload(first).startswith("Added 1 high score.")
    assert "too large to add" in scores.upload(second)
    assert friend.open("#/scores").upload(scores.download()) == "Added 1 high score."


# The link


@pytest.fixture
def link(friend):
    friend.store.texts.update(pinned_store("store-v2"))
    return friend.open("#/scores").link()


def test_an_opened_link_asks_leaves_the_address_and_brings_only_unfinished_moves(browser, link):
    scores = browser.open(link)
    assert (scores.page.address, browser.store.texts) == ("#/scores", {})
    assert scores.question.startswith("4 games")
    scores.confirm_import()
    assert browser.games("is_whole") == [False, False, False, True]


@pytest.mark.parametrize("text", ["See https://games.example/{}.", " <{}&utm_source=chat>\n"])
def test_a_pasted_link_may_have_other_text_around_it(link, text):
    assert read_link(text.format(link)) == read_link(link)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", " ", "\n> ", "%0D%0A"])
def test_a_link_that_mail_has_wrapped_is_read(link, line_end):
    lines = [*textwrap.wrap(f"https://games.example/{link}", 76), "Sent from my phone"]
    assert read_link(line_end.join(lines)) == read_link(link)


@pytest.mark.parametrize("encode", [quote, quote_plus, lambda text: quote(quote(text))])
def test_a_link_that_mail_has_encoded_again_is_read(browser, link, encode):
    assert browser.open("#" + encode(link[1:])).question.startswith("4 games")


def test_a_link_that_a_chat_has_cut_says_to_use_export(browser, link):
    assert "Use Export instead." in browser.open(link[:300]).status


def test_a_link_that_is_cut_or_changed_anywhere_adds_nothing_and_says_so(browser, link):
    page, rng = browser.open("#/scores").page, Random(1)
    for at in range(len("#/scores?r"), len(link)):
        head, tail = link[:at], link[at + 1 :]
        other = rng.choice([sign for sign in "AQgw09-_%=.é" if sign != link[at]])
        for changed in head, head + tail, head + other + tail, head + other + link[at:]:
            if not changed.startswith(link):
                scores = page.go(changed)
                assert "cut short or changed" in scores.status and not scores.question, changed
    assert browser.store.texts == {}


def test_a_link_that_would_unpack_past_the_files_limit_is_refused():
    packed = zlib.compress(EXPORT.encode().ljust(2 * TEN_MB))
    with pytest.raises(BackupError) as error:
        read_link(f"#/scores?records={urlsafe_b64encode(packed).decode()}")
    assert error.value.refusal is Refusal.LINK_TOO_LARGE


def test_records_that_are_too_many_for_a_link_go_as_a_file(browser):
    rng = Random(1)
    browser.keep_games(*(game(1, n, seed=rng.randbytes(32).hex()) for n in range(1500)))
    scores = browser.open("#/scores")
    assert scores.link() is None
    scores.presenter.export(for_link=True)
    assert "too many for a link" in scores.status


@pytest.mark.slow
def test_a_year_of_both_dailies_takes_about_half_of_what_a_link_may(browser):
    rng = Random(1)
    for _ in range(365):
        simon = browser.open().start_daily()
        simon.win(rng.randrange(4, 12))
        simon.miss()
        browser.now += timedelta(minutes=5 * rng.random())
        rgb = simon.start_daily("rgb")
        for _ in range(10):
            rgb.win() if rng.random() < 0.7 else rgb.miss()
        rgb.look()
        browser.now = browser.now.replace(hour=8) + timedelta(1, hours=12 * rng.random())
    assert len(browser.open("#/scores").link()) < 0.6 * MAX_LINK_LENGTH


def test_the_question_and_the_report_count_only_games_that_count(browser, friend):
    browser.keep_games(game(2, 0, seed="twice"), game(6, 1, seed="twice"))
    scores = friend.open("#/scores")
    scores.take_file(browser.open("#/scores").download())
    assert scores.question == "1 game on Mar 14."
    scores.confirm_import()
    assert scores.status == "Added 1 game."
