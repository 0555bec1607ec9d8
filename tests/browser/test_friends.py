"""A player's name, and the standings of several friends."""

import pytest
from selenium.webdriver import Keys

from simon_core.challenges.links import Link, write_link
from tests.browser.players import (
    CLIPBOARD,
    Rgb,
    close_dialog,
    erase,
    follow,
    go_to,
    paste_link,
    read,
    route_in,
    settings,
    share,
)

pytestmark = pytest.mark.shared


def reply(number, name, score):
    """A friend's link to one game of Easy, which is the same for all."""
    return write_link("rgb", Link({"difficulty": "easy"}, "x", score, None, f"{number:08}", name))


def test_a_name_from_settings_goes_with_a_link_and_shows_to_the_friend_as_text(page):
    rgb = Rgb(page, before=CLIPBOARD)
    page.click("[data-opens=settings]")
    page.find("#settings [name=player]").send_keys("<b>Jo Ann", Keys.ENTER)
    close_dialog(page)
    page.set_clock(skip=500)
    rgb.start("easy")
    rgb.win_rounds(1)
    rgb.lose()
    link = route_in(share(page, "#rgb-share"), page)

    go_to(page, "scores")  # Without its game, the link is a friend's.
    erase(page)
    follow(page, link)
    assert read(page, "[data-part=rgb-rival]") == "? You 1 <b>Jo Ann"


def test_a_name_typed_on_a_challenges_page_is_the_one_in_settings_and_in_the_reply(page):
    rgb = Rgb(page, reply(1, "Ann", 2), before=CLIPBOARD)
    page.find("#rgb [name=player]").send_keys(" Li Ming ", Keys.ENTER)
    assert {box.get_property("value") for box in page.find_all("[name=player]")} == {"Li Ming"}
    page.reload()
    assert page.find("#rgb [name=player]").get_property("value") == "Li Ming"
    rgb.start("easy")
    rgb.win_rounds(1)
    rgb.lose()
    assert "=Li%20Ming&" in route_in(share(page, "#rgb-share"), page)


def test_a_name_that_is_too_long_says_so_and_shows_what_is_kept(page):
    box = page.open(reply(1, "Ann", 2)).find("#rgb [name=player]")
    box.send_keys("Maximiliane M")
    assert "Up to 12 characters" in box.get_property("validationMessage")
    box.send_keys(Keys.ENTER)
    assert (box.get_property("value"), box.get_property("validationMessage")) == ("Maximiliane", "")


def test_a_pasted_chat_is_reported_with_a_link_to_its_standings(page):
    links = [reply(1, "Ann", 1), reply(2, "<i>Bo", 3), reply(3, "Cy", 2)[:-20]]
    page.open("#/scores", storage=settings(player="Di"))
    paste_link(page, "\n".join(f"Beat that!\n{page.host.url}{link}" for link in links))
    report = "Added 2 results from friends. 1 link was broken. Go to the challenge"
    assert page.text("#import-status") == report
    page.click("#import-status a")
    page.wait_for_text("#rgb-standings", "Ann")
    assert read(page, "#rgb-standings tbody") == "1 <i>Bo 3 2 Ann 1"

    page.set_clock(skip=500)
    rgb = Rgb(page, route=None)
    rgb.start("easy")
    rgb.win_rounds(2)
    page.click("#give-up")
    assert read(page, "#rgb-standings [aria-current]") == "2 Di (you) so far 2"
