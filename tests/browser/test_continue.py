"""A game goes on after Stop, and after its tab is really killed."""

import pytest
from selenium.webdriver import Keys

from tests.browser.players import (
    FAST,
    Rgb,
    Simon,
    focused,
    games,
    go_to,
    having_played,
    read,
    scores_of_games,
)
from tests.core.rows import rgb_game


@pytest.mark.shared
def test_simons_stopped_card_gives_nothing_away_and_leads_with_continue(page):
    simon = Simon(page, FAST)
    simon.start()
    simon.win_rounds(1)
    sequence = simon.watch()
    page.click("[data-part=stop]")
    assert (read(page, "#simon-final"), page.text("[data-part=status]")) == (
        "Level 1 so far",
        "Stopped.",
    )
    assert page.text("#simon-result .primary") == "Continue · Score 1"
    assert page.find("#simon-share").is_displayed()
    for spoiler in ("[data-part=simon-run]", "#watch", "#simon-practice"):
        assert not page.find(spoiler).is_displayed()

    page.find("[data-part=simon-continue]").send_keys(Keys.ENTER)
    assert focused(page, "#console")
    assert simon.win_rounds(1) == sequence
    simon.fail()
    assert (games(page, "score", "ending"), page.text("[data-part=simon-continue]")) == (
        [(2, "mistake")],
        "",
    )


@pytest.mark.shared
def test_the_rgb_games_stopped_card_keeps_its_initials_and_leads_with_continue(page):
    rgb = Rgb(page)
    rgb.start("easy")
    [(choices, answer)] = rgb.win_rounds(1)
    waiting = rgb.look()
    page.click("#give-up")
    assert (read(page, "#rgb-final"), rgb.review()) == ("1 round so far", [choices[answer]])
    assert page.text("#rgb-result .primary") == "Continue · Score 1"
    rgb.sign("ab")

    page.click("[data-part=rgb-continue]")
    assert rgb.win_rounds(1) == [waiting]
    rgb.lose()
    assert (games(page, "score", "ending"), rgb.table()) == ([(2, "mistake")], [("AB", 2, "Easy")])


def test_simon_plays_the_whole_sequence_again(page):
    simon = Simon(page, "#/simon?mode=quick&speed=300")
    simon.start()
    sequence = []
    for _ in range(2):
        sequence += simon.watch()
        simon.repeat(sequence)
    assert len(sequence) == 2

    page = page.kill()
    simon = Simon(page)
    assert page.text("[data-part=simon-continue]") == "Continue · Score 2 · Quick, fast"
    simon.start("[data-part=simon-continue]")
    whole = simon.win_rounds(1)
    assert (len(whole), whole[:2]) == (3, sequence)
    page.click("[data-part=stop]")
    assert scores_of_games(page) == [3]


@pytest.mark.slow
def test_each_kind_of_rgb_game_returns_to_the_same_round(page):
    rgb = Rgb(page, storage=having_played(rgb_game("learn", 5, level=2)))
    for kind in ("hard", "learn", "ten"):
        rgb.start(kind)
        rgb.win_rounds(1)
        waiting = rgb.look()
        rgb = Rgb(page := page.kill())
        page.click("[data-part=rgb-continue]")
        assert (rgb.look(), rgb.score) == (waiting, 1)
        page.press(Keys.ESCAPE)
        rgb.leave()

    rgb.start("mix")
    rgb.mix(*rgb.color_to_mix)
    page.click("#rgb-next")
    color = rgb.color_to_mix
    rgb.mix(*((level + 128) % 256 for level in color))
    shown = page.text("#rgb-round")
    rgb = Rgb(page := page.kill())
    page.click("[data-part=rgb-continue]")
    assert (rgb.color_to_mix, page.text("#rgb-round")) == (color, shown)
    go_to(page, "scores")
    assert "Played\n5\n" in page.text("#rgb-records")


@pytest.mark.shared
def test_a_recent_game_on_scores_goes_on_or_opens_its_ending(page):
    simon = Simon(page, FAST)
    simon.start()
    simon.win_rounds(1)
    waiting = simon.watch()
    page.click("[data-part=stop]")
    simon.start()
    lost = simon.fail()

    go_to(page, "scores")
    simon.start("#simon-recent button:nth-child(2)")
    assert simon.watch() == waiting
    go_to(page, "scores")
    page.click("#simon-recent button:nth-child(1)")
    page.wait_for_text("#simon-result", "FAIL!")
    assert (simon.run(), scores_of_games(page)) == ((lost, [0]), [1, 0])


@pytest.mark.shared
def test_show_more_lists_the_other_recent_games_and_moves_the_focus_to_them(page):
    rgb = Rgb(page)
    for _ in range(6):
        page.set_clock(skip=500)
        rgb.start("easy")
        rgb.lose()
    go_to(page, "scores")
    assert len(page.find_all("#rgb-recent button")) == 5
    page.find("#rgb-recent + button").send_keys(Keys.ENTER)
    assert (len(page.find_all("#rgb-recent button")), page.text("#rgb-recent + button")) == (6, "")
    assert focused(page, "#rgb-recent :nth-child(6)")
