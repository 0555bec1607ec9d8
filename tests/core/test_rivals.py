"""Links that carry a game and a score to a friend, as the two players meet them."""

import pytest

from simon_core.rgb.difficulties import DIFFICULTIES
from simon_core.simon import SPEED
from simon_web.frame import words as frame
from simon_web.rgb import words as rgb_words
from tests.core.players import FAST, SLOW


def play(screen, rounds):
    screen.start()
    dealt = [screen.win() for _ in range(rounds)]
    screen.lose()
    return dealt


@pytest.mark.parametrize(
    "address",
    [
        f"#/simon?mode=reverse&speed={FAST}",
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
    assert frame.share_button(mine.view.common) == "Share"

    friend.keep_settings(mode="practice", speed=SLOW, skill=8, vision="protan")
    theirs = friend.open(mine.link_to_share)
    assert theirs.rival == low
    theirs.start()
    assert theirs.rival == low
    assert play(theirs, 3)[:2] == dealt
    high = theirs.state.score
    assert theirs.rival == f"You won, {high} to {low}"
    assert frame.share_button(theirs.view.common) == "Send it back"
    assert f"I won, {high} to {low}!" in theirs.text_to_share

    mine.page.go(theirs.link_to_share)
    assert mine.rival == f"You lost, {low} to {high}"
    assert mine.text_to_share.endswith(f"You won, {high} to {low}!")
    assert "Can you beat" not in mine.text_to_share + theirs.text_to_share


@pytest.mark.parametrize("name", ["simon", "rgb"])
def test_ones_own_link_opens_the_result_with_no_friend(browser, name):
    for screen in browser.play(f"#/{name}?difficulty=easy", 2), browser.play_daily(name, 2):
        link = screen.lose().link_to_share
        for opened in screen.page.go(link), screen.page.reload():
            assert (opened.view.outcome.score, opened.rival) == (2, None)
    assert browser.stored("friends") == []


def test_a_tie_is_told_as_one(browser):
    simon = browser.play("#/simon?seed=x&beat=1", 1).lose()
    assert simon.rival == "It’s a tie, 1 to 1" and simon.text_to_share.endswith("We tied, 1 to 1!")


def test_a_link_names_its_game_and_leaving_is_a_choice(browser):
    simon = browser.open(f"#/simon?mode=reverse&speed={FAST}&seed=x&beat=2")
    assert simon.title == "Reverse, fast"
    simon.start()
    simon.win(3)
    simon.miss()
    assert simon.rival == "You won, 3 to 2"
    assert simon.text_to_share == f"{frame.NAME} (Reverse, fast): I scored 3.\nI won, 3 to 2!"
    simon.page.go("#/simon")
    assert (simon.title, simon.rival) == ("Standard", None)


def test_an_rgb_link_carries_the_senders_vision_and_its_text_spoils_nothing(browser):
    browser.keep_settings(vision="tritan")
    rgb = browser.open("#/rgb")
    rgb.play("hard", 2)
    assert "&difficulty=hard&vision=tritan&seed=" in rgb.link_to_share
    assert rgb.text_to_share == "The RGB Color Game (Hard): I scored 2. Can you beat that?"


each_game = pytest.mark.parametrize("link", ["#/simon?seed=x", "#/rgb?difficulty=easy&seed=x"])


@each_game
def test_a_zero_can_be_sent_back_but_a_fresh_one_has_nothing_to_share(browser, link):
    for address, sent in (f"{link}&beat=3", "beat=0"), (link.replace("seed=x", ""), None):
        screen = browser.open(address)
        screen.start()
        screen.miss()
        assert sent in screen.link_to_share if sent else screen.link_to_share is None


@each_game
@pytest.mark.parametrize("beat", ["", "-1", "5.5", "1e3", "five", "٥", "²", "<b>", "9" * 5000])
def test_a_beat_that_is_no_plain_score_is_ignored(browser, link, beat):
    screen = browser.open(f"{link}&beat={beat}")
    assert (screen.rival, screen.page.notices.shown) == (None, [])
    assert screen.view.common.is_challenge


def test_so_is_a_beat_above_all_that_the_mode_can_score(browser):
    rivals = [browser.open(f"#/rgb?mode=ten&seed=x&beat={beat}").rival for beat in (11, 10)]
    assert rivals == [None, 10]


@each_game
def test_the_mark_to_beat_comes_back_with_a_continued_game(browser, link):
    screen = browser.open(f"{link}&beat=5")
    screen.start()
    screen.win()
    screen.page.kill()
    screen = browser.open(link.partition("?")[0])
    screen.resume()
    assert screen.rival == 5 and "seed=x" in screen.page.address
    assert not screen.game.is_ranked


@pytest.mark.parametrize("early", [False, True])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_link_that_names_no_difficulty_deals_its_seed_on_each(browser, difficulty, early):
    rgb = browser.open("#/rgb?seed=x&beat=5")
    assert rgb.view.linked is None
    rgb.start_early(difficulty, 0) if early else rgb.start(difficulty)
    assert (rgb.state.mode.name, rgb.game.seed) == (difficulty, "x")
    assert rgb.rival == 5


@pytest.mark.parametrize(
    ("query", "choice", "starts"),
    [("", "hard", "hard"), ("", "learn", "intro"), ("difficulty=hard&seed=x", "easy", "hard")],
)
def test_an_early_press_starts_what_its_button_would_unless_a_link_names_a_mode(
    browser, query, choice, starts
):
    rgb = browser.open(f"#/rgb?{query}")
    rgb.start_early(choice, 0)
    assert (rgb.showing, rgb.game.variant) == ("Playing", starts)


@each_game
def test_an_early_press_is_dropped_if_the_link_opens_a_result(browser, link):
    screen = browser.play(f"{link}&beat=5", 1).lose().page.reload()
    screen.start_early("easy", 0)
    assert screen.rival == "You lost, 1 to 5"


@each_game
@pytest.mark.parametrize("detour", ["Scores", "the other daily", "an early press"])
def test_a_friends_score_waits_until_their_game_is_played(browser, link, detour):
    page, home = browser.open(f"{link}&beat=1").page, link.partition("?")[0]
    if detour == "the other daily":
        page.screen.start_daily("rgb" if home == "#/simon" else "simon").lose()
    elif detour == "an early press":
        page.screen.start_early("today-other", 0)
    else:
        page.go("#/scores")
    screen = page.go(home)
    assert screen.rival == 1
    play(screen, 2)
    assert (screen.rival, browser.open(home).rival) == ("You won, 2 to 1", None)


@each_game
def test_a_link_that_was_left_stays_away_and_its_result_is_kept(browser, link):
    page, home = browser.open(f"{link}&beat=1").page, link.partition("?")[0]
    assert page.go(home).rival is page.go("#/scores").page.go(home).rival is None
    assert browser.open(link).rival == 1


def test_choosing_a_mode_leaves_it_too(browser):
    simon = browser.open("#/simon?seed=x&beat=1")
    simon.choose("mode", "reverse")
    assert (simon.title, simon.rival, simon.page.address) == ("Reverse", None, "#/simon")


def test_a_link_sent_back_in_hex_leaves_later_games_in_the_players_own_notation(browser, friend):
    friend.keep_settings(notation="hex")
    mine = browser.play("#/rgb?difficulty=easy", 1).lose()
    link = friend.play(mine.link_to_share, 2).lose().link_to_share
    for start in mine.start, mine.start_daily:
        assert "notation=hex" in link and mine.page.go(link).showing == "Result"
        start()
        assert (mine.showing, mine.view.notation) == ("Playing", "rgb")


def test_a_released_link_to_practice_deals_its_game_and_compares_nothing(browser):
    simon = browser.play("#/simon?mode=practice&seed=x&beat=1")
    assert (simon.rival, simon.win(3)) == (None, browser.play("#/simon?seed=x").win(3))
    simon.stop()
    assert (simon.rival, simon.link_to_share) == (None, None)


@pytest.mark.parametrize(
    ("query", "rounds", "why"),
    [("&seed=x", 8, "A link’s game sets no high score"), ("", 0, "A high score takes 1 round")],
)
def test_a_game_that_sets_no_high_score_says_why(browser, query, rounds, why):
    rgb = browser.play(f"#/rgb?difficulty=easy{query}", rounds).lose()
    assert (rgb.result[1], rgb.table) == (why, [])


def test_an_early_press_on_start_takes_the_challenge_and_shortens_the_lead_in(browser):
    simon = browser.open("#/simon?seed=x&beat=5")
    simon.start_early("start", 400)
    browser.clock.advance(3 * SPEED - 400)
    assert simon.stage.lit and simon.game.seed == "x"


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
    assert (simon.title, page.notices.shown) == ("Reverse", [])
    page.go(f"#/{query}")
    assert page.notices.shown == [f"That link does not work: {cause}. Here is the plain game."]
    assert page.address == "#/" + query.partition("?")[0]
    assert page.go("#/simon").title == "Standard"


def test_a_link_dealt_for_other_eyes_says_so_as_soon_as_the_vision_is_set(browser):
    link = "#/rgb?difficulty=medium&seed=daily-2026-03-14"
    rgb = browser.open(link)
    assert rgb.page.notices.shown == []
    rgb.page.app.change_setting("vision", "deutan")
    for page in rgb.page, browser.open(link).page:
        assert "not dealt for deutan vision" in page.notices.shown[0]
    rgb.start()
    assert (rgb_words.title(rgb.view), rgb.game.origin) == ("Medium", "link")

    rgb = browser.open(f"{link}&vision=deutan")
    assert rgb.page.notices.shown == []
    rgb.start()
    assert (rgb_words.title(rgb.view), rgb.game.origin) == ("Medium (deutan)", "link")


def test_a_challenge_that_has_waited_for_the_player_can_still_be_left(browser):
    rgb = browser.open("#/rgb?difficulty=easy&seed=x")
    rgb.start()
    rgb.page.go("#/scores")
    rgb.page.go("#/rgb")
    assert "seed=x" in rgb.page.address  # Or else Leave would not change the address.
    rgb.stop()
    rgb.page.go("#/rgb")
    assert (rgb.showing, rgb.view.common.is_challenge) == ("Lobby", False)


def test_a_game_goes_on_when_back_finds_an_old_link_and_stays_saved_under_a_new_one(browser):
    rgb = browser.open("#/rgb?seed=old")
    rgb.page.go("#/rgb")
    rgb.start("easy")
    rgb.win()
    rgb.page.go("#/rgb?seed=old", returning=True)
    rgb.win()
    rgb.page.go("#/rgb?seed=new")
    assert (rgb.title, rgb.view.common.is_challenge) == ("Pick a difficulty", True)
    assert rgb.offer == "Continue · Score 2"
    rgb.play("easy", 0)
    assert rgb.table == [("", 2, "easy")]


def test_a_link_that_sets_the_notation_has_no_switch_for_it(browser):
    rgb = browser.open("#/rgb?difficulty=medium&notation=hex&seed=x&beat=5")
    assert (rgb.title, rgb.view.notation) == ("Medium, in hex", "hex")
    assert not rgb.view.can_switch_notation
    assert browser.open("#/rgb?difficulty=medium&seed=x").view.can_switch_notation


@pytest.mark.parametrize(
    ("own", "theirs"), [("typical", "deutan"), ("deutan", "typical"), ("deutan", "deutan")]
)
def test_mix_judges_each_by_their_own_vision_and_the_verdict_says_so(browser, friend, own, theirs):
    browser.keep_settings(vision=own), friend.keep_settings(vision=theirs)
    rgb = browser.open(friend.play("#/rgb?mode=mix", 1).lose().link_to_share)
    assert rgb.page.notices.shown == []
    play(rgb, 1)
    why = f"Your game was dealt for {own} color vision, and your friend’s for {theirs}"
    assert rgb.state.vision == own
    for screen in rgb, rgb.page.reload():
        assert (why in rgb_words.announcement(screen.view)) == (own != theirs)


def test_the_message_for_ten_and_for_mix_has_its_squares_and_names_its_notation(browser):
    rgb = browser.open("#/rgb?mode=ten&notation=hex")
    rgb.start()
    rgb.win(7), rgb.miss(3), rgb.look()
    assert rgb.text_to_share == (
        "The RGB Color Game (Ten): I scored 7 of 10, in hex. Can you beat that?\n"
        "🟪🟪🟪🟪🟪🟪🟪⬜⬜⬜"
    )
    assert "notation=hex" in rgb.link_to_share
    rgb = browser.open("#/rgb?mode=mix")
    rgb.start()
    rgb.win(), rgb.miss(3), rgb.stop()
    assert rgb.text_to_share.endswith(" of 50 so far. Can you beat that?\n🟪⬜⬜⬜⬜")


def test_a_stopped_challenge_dares_nobody_and_is_not_sent_back(browser):
    simon = browser.open("#/simon?seed=dare&beat=5")
    simon.start()
    simon.win(2)
    simon.stop()
    assert frame.share_button(simon.view.common) == "Share"
    assert simon.text_to_share == f"{frame.NAME} (Standard): I scored 2 so far."


def test_a_dailys_message_says_who_won_under_the_game_that_it_is_about(browser):
    browser.play_daily("rgb", 4)
    simon = browser.open("#/simon?seed=daily-2026-03-14&beat=5")
    play(simon, 2)
    lines = simon.text_to_share.splitlines()
    assert lines[1:5] == ["Simon: 2", "🟪🟪⬜", "You won, 5 to 2!", "RGB: 4 of 10 so far"]


def test_a_notation_lasts_for_one_game_even_in_a_link_with_no_seed(browser):
    rgb = browser.open("#/rgb?difficulty=easy&notation=hex")
    rgb.play("easy", 1)
    assert rgb.view.notation == "hex"
    rgb.start()
    assert rgb.view.notation == "rgb"


def test_a_bad_link_does_not_bring_back_the_challenge_that_was_waiting(browser):
    page = browser.open("#/simon?seed=x&beat=5").page
    page.go("#/scores")
    assert page.go("#/simon?mode=chess").rival is None and page.address == "#/simon"
