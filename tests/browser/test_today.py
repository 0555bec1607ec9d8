"""The Today card: its tiles, its streak, and the one message for both dailies."""

import pytest
from selenium.webdriver import Keys

from simon_web.frame.words import NAME
from tests.browser.players import (
    CLIPBOARD,
    SHIFT_CLOCK,
    TONES,
    Rgb,
    Simon,
    focused,
    games,
    go_to,
    read,
    route_in,
    share,
)

# Safari starts audio only inside a press, so this notes the event that each context is made in.
NOTE_AUDIO = """
window.audioStarts = [];
window.AudioContext = class extends AudioContext {
  constructor(...options) { super(...options); audioStarts.push(window.event?.type); }
};
"""


@pytest.mark.shared
def test_a_tile_starts_the_other_games_daily_with_one_press(page):
    simon = Simon(page, "#/rgb", before=NOTE_AUDIO)
    simon.start("#rgb-today-other")
    assert page.js("return audioStarts") == ["click"]
    [first] = simon.watch()
    assert (page.text("#choose-mode"), simon.sensed("tones")) == ("Today’s Simon", [TONES[first]])
    page.click("[data-part=stop]")

    page.click("#simon-today-other")
    assert Rgb(page, route=None).look()
    assert (page.text("#rgb-set"), page.js("return location.hash")) == ("Today’s RGB", "#/rgb")


@pytest.mark.shared
def test_enter_on_a_tile_takes_the_focus_to_its_game_or_to_the_other_screens_title(page):
    def enter(tile):
        page.press(Keys.TAB)  # A key of another kind, so that Enter is no double press.
        page.find(tile).send_keys(Keys.ENTER)

    simon = Simon(page)
    enter("#simon-today")
    assert focused(page, "#console, [data-pad]")
    simon.fail()
    enter("#simon-today-other")
    assert focused(page, "#rgb h1")
    page.click("#give-up")
    enter("#rgb-today-other")
    assert page.text("#simon-played") == "Today’s Simon"
    assert focused(page, "#simon *")


def test_a_screen_reader_is_told_what_a_tile_opens_on_a_screen_that_was_not_yet_loaded(page):
    simon = Simon(page)
    page.click("#simon-today-other")
    Rgb(page, route=None).look()
    value, numbers = page.text("#rgb-target"), page.text("#rgb-message")
    assert numbers.startswith("The numbers are")
    assert simon.sensed("said")[-1:] == [f"Round 1 of 10. Find {value}. {numbers}"]
    page.click("#give-up")
    page.click("#rgb-today-other")
    simon.fail()
    simon = Simon(page, "#/rgb")
    page.click("#rgb-today-other")
    assert simon.sensed("said")[-1].startswith("FAIL!")


@pytest.mark.shared
def test_a_streak_grows_over_three_days_on_a_page_that_stays_open(page):
    simon = Simon(page, "#/rgb", before=SHIFT_CLOCK % "2027-03-13T08:00:00")
    players = {"simon": simon, "rgb": Rgb(page, route=None)}
    days = [("13", "rgb", "1 day"), ("14", "simon", "2 days"), ("15", "rgb", "3 days")]
    for played, (day, game, streak) in enumerate(days, start=1):
        page.js("setClock(arguments[0])", f"2027-03-{day}T23:00:00")
        go_to(page, game)
        page.click(f"#{game}-today")
        players[game].win_rounds(1)
        page.press(Keys.ESCAPE)
        assert page.text(f"#{game}-today-card .streak") == streak
        assert "Next in 1 h 0 min" in page.text(f"#{game}-today-card")
        assert len(page.find_all(f"#{game}-today-card .dots .right")) == played
        assert page.text(f"#{game}-today small") == "Continue"
    assert bool(page.text("#rgb .erasure")) == (page.engine == "webkit")

    page.js("setClock('2027-03-16T00:00:01')")
    page.wait_for(lambda: read(page, "#rgb-today") == "RGB", "the next day's tile")
    assert page.text("#rgb-today-card .streak") == "3 days"
    page.click("#rgb-today")
    players["rgb"].win_rounds(2)
    go_to(page, "scores")
    days = [read(page, f'#streaks [data-day="2027-03-{day}"]') for day in range(12, 17)]
    assert days == ["12", "13 – 1", "14 1 –", "15 – 1", "16 – 2"]


@pytest.mark.shared
def test_a_tile_has_a_whole_name_for_a_screen_reader(page):
    def names():
        return [
            tile.get_attribute("aria-label") for tile in page.find_all("#simon .dailies button")
        ]

    simon = Simon(page)
    assert names() == ["Today’s Simon", "Today’s RGB"]
    simon.start("#simon-today")
    simon.win_rounds(1)
    simon.fail()
    assert names() == ["Today’s Simon, 1", "Today’s RGB"]


@pytest.mark.shared
def test_a_day_of_the_calendar_offers_its_two_dailies(page):
    simon = Simon(page, "#/scores", before=SHIFT_CLOCK % "2027-03-13T08:00:00")
    go_to(page, "simon")
    go_to(page, "scores")
    assert page.text("#day") == ""
    page.click('[data-day="2027-03-12"]')
    assert page.find("#calendar [aria-pressed=true]").get_attribute("data-day") == "2027-03-12"
    page.click("#day-simon")  # A daily that was missed opens as its link does.
    assert page.text("#choose-mode") == "Challenge of Mar 12"
    page.set_clock(skip=500)
    simon.start()
    simon.win_rounds(1)
    simon.fail()
    assert page.text("#simon-played").startswith("Challenge of Mar 12")

    go_to(page, "scores")
    page.click('[data-day="2027-03-13"]')
    page.click("#day-rgb")
    page.set_clock(skip=500)
    page.click("#rgb-play")
    assert Rgb(page, route=None).look()
    assert page.text("#rgb-set") == "Today’s RGB"


def play_both_and_share(page, simon_score, rgb_score):
    """Returns the link that each game's card shares after a reload."""
    simon = Simon(page, before=CLIPBOARD + SHIFT_CLOCK % "2027-03-13T08:00:00")
    simon.start("#simon-today")
    simon.win_rounds(simon_score)
    simon.fail()
    page.click("#simon-today-other")
    rgb = Rgb(page, route=None)
    rgb.win_rounds(rgb_score)
    for _ in range(10 - rgb_score):
        rgb.miss()
        page.press(Keys.SPACE)
    rgb.wait_for_result()

    page.reload()
    links = {}
    for game in ("rgb", "simon"):
        go_to(page, game)
        assert page.text(f"#{game}-result") == ""
        message = share(page, f"#{game}-today-share")
        assert message.splitlines()[:-1] == [
            f"{NAME}, Mar 13, 2027",
            f"Simon: {simon_score}",
            "🟪" * simon_score + "⬜",
            f"RGB: {rgb_score} of 10",
            "🟪" * rgb_score + "⬜" * (10 - rgb_score),
            f"Streak: 1 day · Week: Simon {simon_score}, RGB {rgb_score}",
        ]
        links[game] = route_in(message, page)
    return links


@pytest.mark.slow
def test_two_friends_play_both_dailies_and_read_their_verdicts_that_day_and_the_next(
    page, new_profile
):
    friend = new_profile()
    sent, received = play_both_and_share(page, 2, 8), play_both_and_share(friend, 1, 9)
    for day, title in [("13", "Today’s"), ("14", "Challenge of Mar 13")]:
        for reader, links, game, verdict in [
            (page, received, "simon", "You won! 2 You 1 Your friend"),
            (page, received, "rgb", "You lost 8 You 9 Your friend"),
            (friend, sent, "simon", "You lost 1 You 2 Your friend"),
            (friend, sent, "rgb", "You won! 9 You 8 Your friend"),
        ]:
            reader.open(links[game], before=SHIFT_CLOCK % f"2027-03-{day}T12:00:00")
            assert read(reader, f"[data-part={game}-rival]") == verdict
            assert reader.text(f"#{game}-played").startswith(title)
            assert "1 day" in reader.text(f"#{game}-today-card")
            assert bool(reader.text(f"#{game}-today b")) == (day == "13")
            assert len(games(reader)) == 2
