"""Links that carry a game to a friend and back, and the daily challenge."""

import re

from tests.browser.players import COLORS, FAST, STORED, Rgb, Simon, choose, follow, go_to

CLIPBOARD = """
navigator.share = undefined;
navigator.clipboard.writeText = async (text) => { window.shared = text };
"""
SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text };"
REFUSALS = """
const refuse = async () => { throw new DOMException("No", "NotAllowedError") };
navigator.share = navigator.clipboard.writeText = refuse;
"""

# The device's calendar, which a test sets through `localTime`.
CALENDAR = """
window.localTime = "2027-03-13T23:00:00";
window.Date = class extends Date {
  constructor(...when) { super(...(when.length ? when : [localTime])); }
};
"""


def route_in(text, page):
    message, _, link = text.rpartition("\n")
    assert not {*COLORS, "rgb("} & {*re.findall(r"\w+\(?", message.lower())}, "it spoils the game"
    assert link.startswith(page.host.url)
    return link.removeprefix(page.host.url)


def shared_route(page, game):
    page.js("window.shared = null")
    page.click(f"#{game}-share")
    return route_in(page.wait_for("window.shared"), page)


def test_a_simon_challenge_goes_to_a_friend_and_back(page, new_profile):
    simon = Simon(page, FAST, before=CLIPBOARD)
    simon.start()
    [first] = simon.win_rounds(1)
    page.click("#stop")
    link = shared_route(page, "simon")
    page.wait_for_text(".notice", "Copied")

    friend = Simon(new_profile(), f"{link}.", before=CLIPBOARD)  # It ended a sentence.
    assert friend.page.text("#choose-mode") == "Challenge: Standard, fast"
    friend.start()
    assert friend.page.text("#simon-rival") == "Your friend scored 1"
    sequence = friend.win_rounds(2)
    friend.page.click("#stop")
    assert sequence[0] == first
    assert friend.page.text("#simon-rival") == "You won, 2 to 1"
    assert friend.page.stored(STORED + "simon-bests") is None

    follow(page, shared_route(friend.page, "simon"))
    assert page.text("#simon-rival") == "Your friend scored 2"
    simon.start()
    assert simon.fail() == [first]
    assert page.text("#simon-rival") == "You lost, 0 to 2"
    page.click("#simon-leave")
    page.wait_for_text("#choose-mode", "Mode: Standard")


def test_an_rgb_challenge_goes_to_a_friend_and_back(page, new_profile):
    def start_buttons(tab):
        buttons = tab.find_all("[data-difficulty], [data-rgb-mode], #rgb-today")
        return [button.text for button in buttons if button.is_displayed()]

    rgb = Rgb(page, before=SHARE_SHEET)
    choose(page, "settings", vision="tritan")
    rgb.start("hard")
    rounds = rgb.win_rounds(1)
    rgb.lose()
    link = shared_route(page, "rgb")

    friend = Rgb(new_profile(), link.replace("&", "&amp;"), before=SHARE_SHEET)
    assert start_buttons(friend.page) == ["Play"]
    friend.page.click("[data-opens=settings]")
    friend.page.click("[name=vision][value=protan]")
    assert "not dealt for protan vision" in friend.page.text("#settings")
    friend.page.click("#settings [method=dialog] button")
    friend.start("hard")
    assert friend.page.text("#rgb-rival") == "Your friend scored 1"
    assert friend.win_rounds(2)[:1] == rounds
    friend.lose()
    assert (friend.page.text("#rgb-rival"), friend.table()) == ("You won, 2 to 1", [])
    assert start_buttons(friend.page) == ["Play again"]

    follow(page, shared_route(friend.page, "rgb"))
    rgb.start("hard")
    rgb.win_rounds(2)
    rgb.lose()
    assert page.text("#rgb-rival") == "It’s a tie, 2 to 2"
    page.click("#rgb-leave")
    page.wait_for_text("#rgb-prompt", "Pick a difficulty")


def test_where_sharing_and_the_clipboard_are_refused_the_text_is_offered_to_select(page):
    rgb = Rgb(page, before=REFUSALS)
    rgb.start("easy")
    rgb.win_rounds(1)
    rgb.lose()
    page.click("#rgb-share")
    page.find("#share-dialog[open]")
    box = page.find("#share-text")
    text = box.get_property("value")
    assert route_in(text, page).startswith("#/rgb?difficulty=easy&")
    assert (box.get_property("selectionStart"), box.get_property("selectionEnd")) == (0, len(text))


def test_a_seed_gives_the_same_game_in_every_browser(page):
    simon = Simon(page, "#/simon?speed=300&seed=caf%C3%A9")
    simon.start()
    assert simon.win_rounds(3) == ["yellow", "green", "red"]
    follow(page, "#/rgb?difficulty=easy&seed=caf%C3%A9")
    rgb = Rgb(page, route=None)
    rgb.start("easy")
    assert rgb.look() == ([(139, 193, 181), (231, 216, 198), (57, 168, 189)], 2)


def test_a_bad_link_opens_the_plain_game_with_a_notice(page):
    page.open("#/simon?mode=<b>chess</b>")
    assert "its mode is not valid" in page.text("#notices")
    assert (page.text("#choose-mode"), page.js("return location.hash")) == (
        "Mode: Standard",
        "#/simon",
    )
    page.click("#notices button")
    assert page.text("#notices") == ""


def test_a_streak_grows_over_three_days_on_a_page_that_stays_open(page):
    Rgb(page, before=CALENDAR)
    for streak, day in enumerate(["13", "14", "15"], start=1):
        page.js("window.localTime = arguments[0]", f"2027-03-{day}T23:00:00")
        before = f"Today’s challenge · {streak - 1}-day streak" if streak > 1 else "Today’s"
        for game, stop in (("rgb", "#give-up"), ("simon", "#stop")):
            go_to(page, game)
            page.wait_for_text(f"#{game}-today", before)
            page.click(f"#{game}-today")
            page.js("arguments[0].click()", page.find(stop))
            assert f"{streak}-day streak · Next in 1 h 0 min" in page.text(f"#{game}-daily")
            assert len(page.find_all(f"#{game}-daily .dots .right")) == streak
            assert page.text(f"#{game}-today") == "Today’s challenge · Score 0"

    page.js("window.localTime = '2027-03-16T00:00:01'")
    page.wait_for_text("#simon-today", "3-day streak")
    page.click("#simon-daily a")
    page.wait_for_text("#rgb-prompt", "Today’s challenge")
    page.click("#rgb-play")
    assert page.stored(STORED + "dailies")[-1]["day"] == "2027-03-16"


def test_a_game_goes_on_when_back_finds_an_old_link(page):
    rgb = Rgb(page, "#/rgb?seed=old")
    page.click("#rgb-leave")
    page.wait_for_text("#rgb-prompt", "Pick a difficulty")
    rgb.start("easy")
    rgb.win_rounds(1)
    page.js("history.back(); return new Promise((done) => (onhashchange = () => done()))")
    rgb.win_rounds(1)
    assert rgb.score == 2
