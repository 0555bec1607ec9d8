"""Links that carry a game to a friend and back."""

import pytest

from tests.browser.players import (
    CLIPBOARD,
    FAST,
    Rgb,
    Simon,
    choose,
    close_dialog,
    follow,
    games,
    go_to,
    read,
    route_in,
    scores_of_games,
    share,
)

REFUSALS = """
const refuse = async () => { throw new DOMException("No", "NotAllowedError") };
navigator.share = navigator.clipboard.writeText = refuse;
"""


def shared_route(page, game):
    return route_in(share(page, f"#{game}-share"), page)


def start_buttons(page):
    buttons = page.find_all("#rgb-start :is([data-difficulty], [data-rgb-mode])")
    return [button.text for button in buttons if button.is_displayed()]


@pytest.mark.slow
def test_a_simon_challenge_goes_to_a_friend_and_back(page, new_profile):
    simon = Simon(page, FAST, before=CLIPBOARD)
    simon.start()
    simon.win_rounds(1)
    dealt = simon.fail()
    link = shared_route(page, "simon")
    page.wait_for_text(".notice", "Copied")

    friend = Simon(new_profile(), f"{link}.", before=CLIPBOARD)  # It ended a sentence.
    assert friend.page.text("#choose-mode") == "Standard, fast"
    assert read(friend.page, "[data-part=simon-rival]") == "? You 1 Your friend"
    friend.start()
    assert read(friend.page, "[data-part=simon-rival]").endswith("1 Your friend")
    assert friend.win_rounds(2) == dealt
    friend.fail()
    assert read(friend.page, "[data-part=simon-rival]") == "You won! 2 You 1 Your friend"
    assert friend.page.text("#simon-share") == "Send it back"
    assert (games(friend.page, "origin"), friend.page.text("#best")) == (["link"], "")

    verdict = "You lost 1 You 2 Your friend"
    simon = Simon(page, shared_route(friend.page, "simon"))
    assert (read(page, "[data-part=simon-rival]"), simon.run()) == (verdict, (dealt, [0]))
    simon.start("#simon-play-again")
    assert page.text("#choose-mode") == "Replay: Standard, fast"
    assert simon.fail() == dealt[:1]
    assert (page.text("#simon-final"), read(page, "[data-part=simon-rival]")) == (
        "Score 0",
        verdict,
    )
    assert scores_of_games(page) == [1]
    page.click("[data-part=simon-leave]")
    page.wait_for(lambda: page.text("#choose-mode") == "Standard", "the player's own mode")


@pytest.mark.slow
def test_an_rgb_challenge_goes_to_a_friend_and_back(page, new_profile):
    rgb = Rgb(page, before=CLIPBOARD)
    ways_to_play = len(start_buttons(page))
    choose(page, "settings", vision="tritan")
    rgb.start("hard")
    rounds = rgb.win_rounds(1)
    rgb.lose()
    tiles = rgb.review()
    link = shared_route(page, "rgb")

    friend = Rgb(new_profile(), link.replace("&", "&amp;"), before=CLIPBOARD)
    assert start_buttons(friend.page) == ["Play", "New to this? Play the first lesson"]
    friend.page.click("[data-opens=settings]")
    friend.page.click("[name=vision][value=protan]")
    assert "not dealt for protan vision" in friend.page.text("#settings")
    close_dialog(friend.page)
    friend.start("hard")
    assert read(friend.page, "[data-part=rgb-rival]").endswith("1 Your friend")
    assert friend.win_rounds(2)[:1] == rounds
    friend.lose()
    assert read(friend.page, "[data-part=rgb-rival]") == "You won! 2 You 1 Your friend"
    assert friend.table() == []

    verdict = "You lost 1 You 2 Your friend"
    page.open(shared_route(friend.page, "rgb"))
    assert (read(page, "[data-part=rgb-rival]"), rgb.review()) == (verdict, tiles)
    page.click("#rgb-play-again")
    assert page.text("#rgb-set").startswith("Replay")
    assert rgb.win_rounds(2)[:1] == rounds
    rgb.lose()
    assert (read(page, "#rgb-final"), read(page, "[data-part=rgb-rival]")) == ("2 rounds", verdict)
    go_to(page, "scores")
    go_to(page, "rgb")
    assert (read(page, "#rgb-final"), scores_of_games(page)) == ("2 rounds", [1])
    rgb.leave()
    assert len(start_buttons(page)) == ways_to_play > 1


@pytest.mark.shared
def test_a_link_that_sets_the_notation_deals_it_and_shows_no_switch(page):
    rgb = Rgb(page, "#/rgb?difficulty=easy&notation=hex&seed=x&beat=1")
    assert not page.find("#rgb-notation").is_displayed()
    rgb.start("easy")
    assert page.text("#rgb-target").startswith("#")
    rgb.win_rounds(1)
    rgb.lose()
    assert read(page, "[data-part=rgb-rival]") == "It’s a tie 1 You 1 Your friend"


@pytest.mark.shared
def test_where_sharing_and_the_clipboard_are_refused_the_text_is_offered_to_select(page):
    rgb = Rgb(page, before=REFUSALS)
    rgb.start("easy")
    rgb.win_rounds(1)
    rgb.lose()
    page.click("#rgb-share")
    page.find("#share-dialog[open]")
    box = page.find("#share-text")
    text = box.get_property("value")
    assert route_in(text, page).startswith("#/rgb?chk=")
    assert (box.get_property("selectionStart"), box.get_property("selectionEnd")) == (0, len(text))


@pytest.mark.shared
def test_a_seed_gives_the_same_game_in_every_browser(page):
    simon = Simon(page, "#/simon?speed=300&seed=caf%C3%A9")
    simon.start()
    assert simon.win_rounds(3) == ["yellow", "green", "red"]
    follow(page, "#/rgb?difficulty=easy&seed=caf%C3%A9")
    rgb = Rgb(page, route=None)
    rgb.start("easy")
    assert rgb.look() == ([(139, 193, 181), (231, 216, 198), (57, 168, 189)], 2)


@pytest.mark.shared
def test_a_game_goes_on_when_back_finds_an_old_link(page):
    rgb = Rgb(page, "#/rgb?seed=old")
    rgb.leave()
    rgb.start("easy")
    rgb.win_rounds(1)
    page.js("history.back(); return new Promise((done) => (onhashchange = () => done()))")
    rgb.win_rounds(1)
    assert rgb.score == 2


@pytest.mark.shared
def test_a_bad_link_leaves_the_address_bar_and_its_notice_can_be_dismissed(page):
    page.open("#/simon?mode=<b>chess</b>")
    assert "its mode is not valid" in page.text("#notices")
    assert (page.text("#choose-mode"), page.js("return location.hash")) == ("Standard", "#/simon")
    page.click("#notices button")
    assert page.text("#notices") == ""
