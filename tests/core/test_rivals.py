"""Links that carry a game and a score to a friend, as the two players meet them."""

import pytest

from simon_core.rgb.difficulties import DIFFICULTIES
from simon_web.frame import words as frame
from simon_web.rgb import words as rgb_words
from simon_web.simon import words as simon_words


def play(screen, rounds):
    screen.start()
    dealt = [screen.win() for _ in range(rounds)]
    screen.stop()
    return dealt


@pytest.mark.parametrize(
    "address",
    [
        "#/simon?mode=reverse&speed=300",
        "#/simon?mode=quick",
        "#/simon?mode=1978&skill=14",
        "#/rgb?difficulty=hard&vision=tritan&notation=hex",
        "#/rgb?mode=ten",
        "#/rgb?mode=mix",
    ],
)
def test_a_challenge_goes_there_and_back(browser, friend, address):
    mine = browser.open(address)
    dealt, low = play(mine, 2), mine.state.score
    assert frame.share_button(mine.view.session) == "Share"

    friend.keep_settings(mode="practice", speed=700, skill=8, vision="protan")
    theirs = friend.open(mine.view.link_to_share)
    assert theirs.rival == f"Your friend scored {low}"
    theirs.start()
    assert theirs.rival == f"Your friend scored {low}"
    assert play(theirs, 3)[:2] == dealt
    high = theirs.state.score
    assert theirs.rival == f"You won, {high} to {low}"
    assert frame.share_button(theirs.view.session) == "Send it back"
    assert sorted(friend.store.texts) == ["games", "settings"]

    mine.page.go(theirs.view.link_to_share)
    assert play(mine, 2) == dealt and mine.rival == f"You lost, {low} to {high}"
    play(mine, 3)
    assert "tie" in mine.rival


def test_a_win_over_a_friend_is_simons_headline_and_leaving_is_a_choice(browser):
    simon = browser.open("#/simon?mode=reverse&speed=300&seed=x&beat=2")
    assert simon.title == "Challenge: Reverse, fast"
    simon.start()
    simon.win(3)
    simon.miss()
    assert simon.status.startswith("You won! Score 3 FAIL!")
    boast = simon_words.boast(simon.view)
    assert boast == "Simon Says (Reverse, fast): I scored 3. Can you beat that?"
    simon.page.go("#/simon")
    assert (simon.title, simon.rival) == ("Mode: Standard", "")


def test_an_rgb_link_carries_the_senders_vision_and_its_text_spoils_nothing(browser):
    browser.keep_settings(vision="tritan")
    rgb = browser.open("#/rgb")
    rgb.play("hard", 2)
    assert rgb.view.link_to_share.startswith("#/rgb?difficulty=hard&vision=tritan&seed=")
    assert rgb_words.boast(rgb.view) == "The RGB Color Game (Hard): I scored 2. Can you beat that?"


each_game = pytest.mark.parametrize("link", ["#/simon?seed=x", "#/rgb?difficulty=easy&seed=x"])


@each_game
def test_there_is_nothing_to_share_at_zero(browser, link):
    screen = browser.open(link)
    play(screen, 0)
    assert screen.view.link_to_share == ""


@each_game
@pytest.mark.parametrize("beat", ["", "-1", "5.5", "1e3", "five", "٥", "²", "<b>", "9" * 5000])
def test_a_beat_that_is_no_plain_score_is_ignored(browser, link, beat):
    screen = browser.open(f"{link}&beat={beat}")
    assert (screen.rival, screen.page.notices.shown) == ("", [])
    assert screen.view.session.is_challenge


def test_so_is_a_beat_above_all_that_the_mode_can_score(browser):
    rivals = [browser.open(f"#/rgb?mode=ten&seed=x&beat={beat}").rival for beat in (10, 11)]
    assert rivals == ["Your friend scored 10", ""]


@each_game
def test_the_mark_to_beat_comes_back_with_a_continued_game(browser, link):
    screen = browser.open(f"{link}&beat=5")
    screen.start()
    screen.win()
    screen.page.kill()
    screen = browser.open(link.partition("?")[0])
    screen.resume()
    assert screen.rival == "Your friend scored 5" and "beat=5" in screen.page.address
    assert not screen.view.session.attempt.ranked


@pytest.mark.parametrize("early", [False, True])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_link_that_names_no_difficulty_deals_its_seed_on_each(browser, difficulty, early):
    rgb = browser.open("#/rgb?seed=x&beat=5")
    assert rgb.view.linked_kind == ""
    rgb.start_early(difficulty, 0) if early else rgb.start(difficulty)
    assert (rgb.state.mode.name, rgb.view.session.attempt.seed) == (difficulty, "x")
    assert rgb.rival == "Your friend scored 5"


@pytest.mark.parametrize(
    ("link", "choice"),
    [
        *(("#/rgb?difficulty=hard&seed=x", choice) for choice in ("easy", "learn", "today")),
        ("#/rgb?seed=x", "mix"),
        ("#/simon?seed=x", "today"),
    ],
)
def test_no_press_made_while_the_page_loads_drops_a_challenge(browser, link, choice):
    screen = browser.open(f"{link}&beat=5")
    screen.start_early(choice, 0)
    assert (screen.state.running, screen.rival) == (False, "Your friend scored 5")

    browser.open(link.partition("?")[0]).start_daily()
    screen = screen.page.reload()
    screen.start_early(choice, 0)
    assert (screen.state.running, screen.rival) == (False, "Your friend scored 5")


def test_an_early_press_on_start_takes_the_challenge_and_shortens_the_lead_in(browser):
    simon = browser.open("#/simon?seed=x&beat=5")
    simon.start_early("start", 400)
    browser.clock.advance(1100)
    assert simon.stage.lit and simon.view.session.attempt.seed == "x"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("simon?mode=<b>chess</b>", "its mode is not valid"),
        ("rgb?difficulty=easy&vision=x", "its vision is not valid"),
        ("simon?mode=reverse&seed=" + "x" * 5000, "its seed is too long"),
    ],
    ids=["mode", "vision", "seed"],
)
def test_a_bad_link_opens_the_plain_game_with_a_notice(browser, query, cause):
    simon = browser.open("#/simon?mode=reverse&utm_source=x")
    page = simon.page
    assert (simon.title, page.notices.shown) == ("Mode: Reverse", [])
    page.go(f"#/{query}")
    assert page.notices.shown == [f"That link does not work: {cause}. Here is the plain game."]
    assert page.address == "#/" + query.partition("?")[0]
    assert page.go("#/simon").title == "Mode: Standard"


def test_a_link_dealt_for_other_eyes_says_so_as_soon_as_the_vision_is_set(browser):
    link = "#/rgb?difficulty=medium&seed=daily-2026-03-14"
    rgb = browser.open(link)
    assert rgb.page.notices.shown == []
    rgb.page.app.change_setting("vision", "deutan")
    for page in rgb.page, browser.open(link).page:
        assert "not dealt for deutan vision" in page.notices.shown[0]
    rgb.start()
    assert (rgb_words.game_name(rgb.view), browser.stored("dailies")) == ("Medium", [])

    rgb = browser.open(f"{link}&vision=deutan")
    assert rgb.page.notices.shown == []
    rgb.start()
    assert (rgb_words.game_name(rgb.view), browser.stored("dailies")) == ("Medium (deutan)", [])


def test_a_challenge_that_has_waited_for_the_player_can_still_be_left(browser):
    rgb = browser.open("#/rgb?difficulty=easy&seed=x")
    rgb.start()
    rgb.page.go("#/scores")
    rgb.page.go("#/rgb")
    assert "seed=x" in rgb.page.address  # Or else Leave would not change the address.
    rgb.stop()
    rgb.page.go("#/rgb")
    assert rgb_words.prompt(rgb.view, has_one_way=False) == "Pick a difficulty"


def test_a_game_goes_on_when_back_finds_an_old_link_and_stays_saved_under_a_new_one(browser):
    rgb = browser.open("#/rgb?seed=old")
    rgb.page.go("#/rgb")
    rgb.start("easy")
    rgb.win()
    rgb.page.go("#/rgb?seed=old", returning=True)
    rgb.win()
    rgb.page.go("#/rgb?seed=new")
    assert rgb_words.prompt(rgb.view, has_one_way=False) == "Challenge: pick a difficulty"
    assert rgb.offer == "Continue · Score 2"
    rgb.play("easy", 0)
    assert rgb.table == [("", 2, "easy")]
