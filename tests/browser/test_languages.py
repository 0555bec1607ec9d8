"""The page speaks the player's language from its first paint, and switches with nothing lost.

Most of these tests run on a site whose Spanish is a pseudo-language, so that they hold whatever
the real translations say. That takes a build of its own, so they are marked slow.
"""

import json
import re
from datetime import date

import pytest
from selenium.webdriver.support.select import Select

from tests.browser.players import (
    CLIPBOARD,
    FAST,
    SHIFT_CLOCK,
    STORED,
    Rgb,
    Simon,
    close_dialog,
    go_to,
    having_played,
    settings,
    share,
)
from tests.browser.test_layout import FAULTS, IN_PLAY
from tests.browser.test_offline import go_offline
from tests.browser.tour import tour
from tests.core.rows import game, high_score
from tests.site.checkout import Checkout
from tests.site.pseudo import add_pseudo_language, english, pseudo

MENU = "select[name=language]"
# What is seen or heard in the page's language. A screen reader hears what is only visually hidden.
TEXTS = """
const spoken = ["aria-label", "placeholder", "title"];
const isOut = (e) => e.matches("option") ? isOut(e.parentElement) : e.getClientRects().length;
const textsOf = (e) => [...e.childNodes].filter((n) => n instanceof Text).map((n) => n.data);
return [document.title, document.querySelector("#share-dialog[open] textarea")?.value].concat(
  ...[...document.querySelectorAll("body *")]
    .filter((e) => isOut(e) && !e.closest("[translate=no], [data-slot]"))
    .map((e) => [...textsOf(e), ...spoken.map((name) => e.getAttribute(name))])
).filter((text) => text?.trim());
"""
# Color values, hex digits, links and their parameters, and initials.
AS_CSS_WRITES = re.compile(r"RGB|WWW|\b(rgb|hsl)\(|\b[\dA-F]{2}\b|#[\dA-F]{6}|http\S+|\bspeed\b")
# A color's name is English in every language, and a screen reader is given it as plain text.
CSS_NAME = re.compile(pseudo("CSS name is {name}").format(name="[a-z]+"))
# Text that is cut off, that runs into other text or a filled control, or that breaks in a word.
CRAMPED = r"""
const frame = document.querySelector("dialog[open]") ?? document.body;
const isSeen = (e) => e.offsetWidth > 1 && getComputedStyle(e).visibility === "visible"
  && !e.closest(".unseen, #console, #rgb:not([data-view=lobby]) h1");
const linesOf = (node, start = 0, end = node.length) => {
  const range = document.createRange();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter((line) => line.width > 1);
};
const areNear = (a, b, gap) =>
  a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom + gap && b.top < a.bottom + gap;
const isWithin = (a, b) =>
  a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
const elements = [...frame.querySelectorAll("*")].filter(isSeen);
const texts = elements.flatMap((e) => [...e.childNodes].filter((node) => node.data?.trim())
  .filter((node) => node instanceof Text && !e.matches("textarea"))
  .map((node) => ({ node, parent: e, lines: linesOf(node) })));
const filled = elements.filter((e) => e.matches("button:not(.sample), .button, select, .worth")
  && getComputedStyle(e).backgroundColor !== "rgba(0, 0, 0, 0)");
const isBelow = (parent) => !parent.closest("header, .brief, .dialog-top");
// Japanese prose may break anywhere, but a heading, a label or a button must keep its words whole.
const wordsOf = ({ node, parent }) => [...node.data.matchAll(
  parent.closest("h2, h3, label, button") ? /\p{sc=Latin}+|[ァ-ヺー]+/gu : /\p{sc=Latin}+/gu)];
const checks = {
  "is cut off": ({ parent, lines }) => {
    const box = parent.closest("button, .card, .notice")?.getBoundingClientRect();
    return box && (box.top + scrollY < 0 || lines.some((line) => !isWithin(line, box)));
  },
  // A line's box is taller than its letters, so two may share a third of it.
  "overlaps other text": (text) => isBelow(text.parent) && texts.some((other) =>
    other !== text && isBelow(other.parent) && text.lines.some((a) =>
      other.lines.some((b) => areNear(a, b, -Math.max(a.height, b.height) / 3)))),
  "is jammed against a control": ({ parent, lines }) => isBelow(parent) && filled.some((e) =>
    !e.contains(parent) && lines.some((line) => areNear(line, e.getBoundingClientRect(), 2))),
  "breaks inside a word": (text) => wordsOf(text).some(({ 0: word, index }) =>
    new Set(linesOf(text.node, index, index + word.length).map((line) => line.top)).size > 1),
};
return Object.entries(checks).flatMap(([fault, has]) =>
  texts.filter(has).map(({ node }) => `"${node.data}" ${fault}`));
"""
# Opening Settings would disturb a game or another dialog, so this changes its menu unseen.
SPEAK = """
const [menu, code] = arguments;
menu.value = code;
menu.dispatchEvent(new Event("change", { bubbles: true }));
"""
FIRST_FRAME = """
requestAnimationFrame(function look() {
  const link = document.querySelector("nav a:last-child");
  if (!link?.getClientRects().length) return requestAnimationFrame(look);
  window.firstFrame = [document.documentElement.lang, link.textContent];
});
"""


@pytest.fixture(scope="module")
def pseudo_site(tmp_path_factory):
    checkout = Checkout(tmp_path_factory.mktemp("pseudo"))
    add_pseudo_language(checkout, "es")
    return checkout.build()


@pytest.fixture
def pseudo_page(page, serve, pseudo_site):
    page.host = serve(pseudo_site, prefix="/simon/", max_age=0)
    return page


def browser_speaks(*tags):
    return f"""Object.defineProperties(navigator, {{
        languages: {{ value: {json.dumps(tags)} }}, language: {{ value: "{tags[0]}" }} }});"""


def language(page):
    return page.js("return document.documentElement.lang")


def switch(page, code):
    page.click("[data-opens=settings]")
    Select(page.find(MENU)).select_by_value(code)
    page.wait_for(lambda: language(page) == code, f"the page in {code}")
    close_dialog(page)


def each_language(page):
    """Yields each language's code with the page in that language, and ends in English."""
    menu = page.find(MENU)
    codes = page.js("return language.languages.map(([code]) => code)")
    for code in sorted(codes, key=lambda code: code == "en"):
        page.js(SPEAK, menu, code)
        assert language(page) == code
        yield code


def in_english(page):
    texts = (CSS_NAME.sub("", text) for text in page.js(TEXTS))
    return {text for text in texts if re.search("[A-Za-z]", AS_CSS_WRITES.sub("", text))}


@pytest.mark.parametrize(
    ("tags", "chosen", "code"),
    [
        (["es-MX"], "", "es"),
        (["tlh", "pt-PT", "en"], "", "pt"),
        (["en-GB", "de"], "", "en"),
        (["tlh"], "", "en"),
        (["de"], "ja", "ja"),
        (["de"], "constructor", "de"),
    ],
)
def test_the_language_is_the_players_choice_or_else_the_browsers(page, serve, tags, chosen, code):
    page.host = serve()
    page.host.break_file("*.wasm", "stall")
    page.open(before=browser_speaks(*tags), storage=settings(language=chosen), wait=False)
    assert language(page) == code


def test_settings_offers_each_language_under_its_own_name_and_keeps_the_choice(page):
    page.open(before=browser_speaks("fr-CA"))
    assert (language(page), page.find(MENU).get_property("value")) == ("fr", "")
    options = page.find_all(f"{MENU} option")
    names = {option.get_property("value"): option.get_property("text") for option in options}
    assert {"en": "English", "de": "Deutsch", "ja": "日本語"}.items() <= names.items()
    switch(page, "pt")
    go_to(page, "scores")
    assert page.text("#streaks .calendar small") == "D"  # Domingo.
    assert re.fullmatch(r"\d\d?/\d\d?", page.text("#streaks [data-day] span"))
    assert language(page.reload()) == page.find(MENU).get_property("value") == "pt"
    page.click("[data-opens=settings]")
    Select(page.find(MENU)).select_by_value("")
    page.wait_for(lambda: language(page) == "fr", "the browser's language")
    assert language(page.reload()) == "fr"


@pytest.mark.parametrize(
    ("tags", "chosen", "average", "day"),
    [
        (["en-US@posix"], "", "7.3", "Mar 14"),
        (["en-GB"], "", "7.3", "14 Mar"),
        (["es-MX"], "", "7.3", "14 mar"),
        (["en-US"], "es", "7,3", "14 mar"),
    ],
)
def test_numbers_and_dates_follow_the_browsers_region_for_the_pages_language(
    page, tags, chosen, average, day
):
    games = having_played(*(game(score, score) for score in (5, 7, 8, 9)))  # They average 7.25.
    storage = games | settings(language=chosen) | {STORED + "rgb-scores": [high_score(3)]}
    clock = SHIFT_CLOCK % "2026-06-01T12:00"
    page.open("#/scores", storage=storage, before=browser_speaks(*tags) + clock)
    assert average in page.text("#simon-records").split()
    go_to(page, "rgb")
    assert day in page.text("#rgb-high-scores")


@pytest.mark.undrivable("firefox", reason="it does not tell a region's first day of the week")
@pytest.mark.parametrize(("tag", "weekday"), [("en-US", "Sun"), ("en-GB", "Mon"), ("en-EG", "Sat")])
def test_the_week_starts_on_the_regions_day(page, tag, weekday):
    first = page.open("#/scores", before=browser_speaks(tag)).find("#calendar [data-day]")
    assert f"{date.fromisoformat(first.get_attribute('data-day')):%a}" == weekday


@pytest.mark.slow
def test_a_file_that_names_a_script_or_a_region_is_chosen_for_those_who_read_it(
    page, serve, tmp_path
):
    checkout = Checkout(tmp_path)
    for code in ("zh-Hant", "pt-PT"):
        add_pseudo_language(checkout, code)
    page.host = serve(checkout.build())
    codes = {"zh-TW": "zh-Hant", "zh-HK": "zh-Hant", "zh-CN": "en", "pt-PT": "pt-PT", "pt-BR": "pt"}
    for tag, code in codes.items():
        assert language(page.new_tab().open(before=browser_speaks(tag))) == code


@pytest.mark.slow
def test_the_first_paint_and_a_failed_start_are_translated(pseudo_page):
    page = pseudo_page
    page.expect_error("")
    page.host.break_file("*.wasm", "hold")
    page.open("#/rgb", before=browser_speaks("es") + FIRST_FRAME, wait=False)
    assert page.wait_for("window.firstFrame") == ["es", pseudo("Scores")]
    assert page.text("#rgb-title") == pseudo("The {rgb} Color Game").format(rgb="RGB")
    assert (page.state, in_english(page)) == ("loading", set())
    page.host.mend()
    page.host.break_file("*.wasm", "missing")
    page.reload(wait=False)
    page.wait_for_text("#boot-cause", pseudo("is missing (error 404). Check your connection"))


@pytest.mark.slow
def test_a_switch_changes_every_screen_and_dialog_and_loses_no_game(pseudo_page):
    simon = Simon(page := pseudo_page, "#/scores")
    go_to(page, "rgb")
    rgb = Rgb(page, route=None)
    rgb.start("easy")
    rgb.win_rounds(1)
    dealt, before = rgb.look(), page.js(TEXTS)
    switch(page, "es")
    assert (rgb.look(), rgb.score, in_english(page)) == (dealt, 1, set())
    assert pseudo("Streak") in page.find("#streaks").get_property("textContent")
    switch(page, "en")
    assert set(page.js(TEXTS)) <= set(before)  # The last announcement is not made again.

    page.js("location.hash = arguments[0]", FAST)
    page.wait_for(lambda: page.find("#start").is_displayed(), "Simon")
    simon.start()
    sequence = simon.watch()
    switch(page, "es")
    assert simon.watch() == sequence  # A dialog makes the round play again.
    simon.repeat(sequence)
    page.wait_for_text("[data-part=level]", pseudo("Level 1"))
    page.click("[data-part=stop]")
    for dialog in ("modes", "settings"):
        page.click(f"[data-opens={dialog}]")
        assert in_english(page) == set() and page.find_all(f"#{dialog} [type=radio]:checked")
        close_dialog(page)


@pytest.mark.slow
def test_a_notice_follows_a_switch_and_so_does_another_tab(pseudo_page):
    page = pseudo_page.open("#/simon?speed=1")
    switch(page.new_tab().open(), "es")
    page.wait_for_text("#notices", pseudo("That link does not work"))
    assert in_english(page) == set()


@pytest.mark.slow
def test_a_language_that_was_never_shown_works_offline(pseudo_page):
    page = pseudo_page.open()
    page.wait_until_kept()
    go_offline(page)
    switch(page.reload(), "es")
    assert in_english(page) == in_english(page.reload()) == set()


@pytest.mark.slow
def test_no_text_escapes_translation_and_longer_words_fit_at_320_px(
    page, serve, pseudo_site, monkeypatch
):
    # At the root there is no service worker, whose copy of the page would lack the tour's scripts.
    page.host = serve(pseudo_site)
    open_page, text = page.open, page.text

    def open_in_spanish(*route, before="", **options):
        return open_page(*route, before=browser_speaks("es") + before, **options)

    monkeypatch.setattr(page, "open", open_in_spanish)
    monkeypatch.setattr(page, "text", lambda selector: english(text(selector)))  # For the tour.
    page.resize(320, 568)
    faults = {state: [*in_english(page), *page.js(FAULTS, None)] for state in tour(page)}
    assert {state: found for state, found in faults.items() if found} == {}


@pytest.mark.slow
def test_no_text_is_cut_off_or_cramped_on_a_phone_in_any_language(page):
    """Japanese has its true width only on a system that has a typeface for it."""
    page.resize(360, 640)
    faults = [
        f"{state}, {code}: {fault}"
        for state in tour(page)
        for code in each_language(page)
        for fault in page.js(CRAMPED) + page.js(FAULTS, IN_PLAY if "playing" in state else None)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_a_best_badge_beside_a_long_title_and_copied_are_whole_in_any_language(page):
    simon = Simon(page, "#/simon?mode=reverse&speed=700", before=CLIPBOARD)
    page.resize(320, 568)
    simon.start()
    simon.win_rounds(1)
    page.click("[data-part=stop]")
    page.wait_for("!document.querySelector('#simon-worth').getAnimations().length")  # It pops in.
    faults = []
    for code in each_language(page):
        page.set_clock(0.01, skip=5000)  # The notice stays, and the press is no slip.
        share(page, "#simon-share")
        page.find(".notice.brief")
        faults += [f"{code}: {fault}" for fault in page.js(CRAMPED)]
    assert not faults, "\n".join(faults)
