"""Only its rules end a game. After anything else it goes on, at every phase, and counts once.

The page is told nothing of a reload, a killed tab, a crash, a quit or an update, so `reload`
stands for them all.
"""

import pytest

from simon_core.records.game import DAILY_SETUPS
from tests.core.players import A_MINUTE, MID_FLASH, SLOW
from tests.core.rows import game


def reload(screen, _home):
    return screen.page.reload()


def reopen(screen, home):
    """The browser was quit while the game was hidden, and opens later without its link."""
    screen.page.app.pause(paused=True)
    screen.page.kill()
    screen.clock.advance(A_MINUTE)
    return screen.page.browser.open(home)


def follow_a_link(screen, home):
    return screen.page.go(f"{home}?seed=another&beat=9")


def leave_and_reload(screen, home):
    return screen.page.go("#/scores").page.reload().page.go(home)


def stop(screen, _home):
    screen.stop()
    return screen


each_cut = pytest.mark.parametrize("cut", [reload, reopen, follow_a_link, leave_and_reload, stop])


def press(simon, count):
    simon.watch()
    for color in simon.state.expected[:count]:
        simon.press(color)


SIMON_PHASES = {
    "standard, just won": lambda simon: None,
    "1978, in a flash": lambda simon: simon.clock.advance(MID_FLASH / 2),
    "quick, the player's turn": lambda simon: simon.watch(),
    "reverse, half repeated": lambda simon: press(simon, 2),
    "by-ear, half repeated": lambda simon: press(simon, 2),
    "add-one, adding": lambda simon: press(simon, 3),
    "add-one, a player just out": lambda simon: simon.miss(),
    "practice, a mistake just forgiven": lambda simon: simon.miss(),
}


@each_cut
@pytest.mark.parametrize("phase", SIMON_PHASES)
def test_simon_plays_the_whole_current_sequence_again(browser, phase, cut):
    simon = browser.play(f"#/simon?mode={phase.partition(',')[0]}&speed={SLOW}&players=3", 2)
    SIMON_PHASES[phase](simon)
    state, played = simon.state, simon.game

    simon = cut(simon, "#/simon")
    offer = "Continue" if state.mode.players > 1 else f"Continue · Score {state.score}"
    assert simon.offer == offer and not simon.state.running
    simon.resume()
    assert (simon.game, simon.rival) == (played, None)
    assert (simon.state.mode, simon.state.players) == (state.mode, state.players)
    assert tuple(simon.watch()) == state.sequence
    simon.win()
    assert browser.games("score", "is_ranked") == [(state.score + 1, state.mode.ranked)]


RGB_PHASES = {
    "just won": lambda rgb: None,
    "next round": lambda rgb: rgb.look(),
    "just missed": lambda rgb: rgb.miss(),
    "just gone on": lambda rgb: (rgb.miss(3), rgb.go_on()),
}


@each_cut
@pytest.mark.parametrize(
    ("kind", "phase"),
    [
        ("easy", "just won"),
        ("impossible", "next round"),
        *((kind, phase) for kind in ("learn", "ten", "mix") for phase in RGB_PHASES),
    ],
)
def test_the_rgb_game_goes_on_as_if_it_had_not_been_cut_off(browser, friend, kind, phase, cut):
    friend.rng.setstate(browser.rng.getstate())
    rgb, undisturbed = browser.open("#/rgb?vision=tritan"), friend.open("#/rgb?vision=tritan")
    for screen in undisturbed, rgb:
        screen.start(kind)
        screen.win(2)
        RGB_PHASES[phase](screen)
    score = rgb.state.score

    rgb = cut(rgb, "#/rgb")
    assert rgb.offer == f"Continue · Score {score}" and not rgb.state.running
    rgb.resume()
    browser.clock.advance(500)
    assert rgb.state == undisturbed.state
    for screen in undisturbed, rgb:
        screen.win()
        screen.stop()
    assert rgb.state == undisturbed.state and rgb.state.score > score
    assert browser.games() == friend.games()


@pytest.mark.parametrize("last_right", [True, False])
@pytest.mark.parametrize("cut", [reload, stop])
def test_a_game_cut_off_on_its_last_pick_still_gets_its_result(browser, last_right, cut):
    rgb = browser.play("#/rgb?mode=ten", 9)
    rgb.win() if last_right else rgb.miss()
    rgb = cut(rgb, "#/rgb")
    if cut is reload:
        rgb.resume()
        rgb.look()
    assert browser.games("ending") == ["finished"]
    assert rgb.result == (f"{9 + last_right} of 10", "New best!")


each_game = pytest.mark.parametrize(
    ("name", "address"), [("simon", "#/simon?mode=standard"), ("rgb", "#/rgb?difficulty=easy")]
)


def counted(browser, name):
    return browser.open("#/scores").counted(name)


@each_game
def test_a_game_with_no_move_made_is_not_offered_or_counted(browser, name, address):
    screen = browser.open(address)
    screen.start()
    browser.clock.advance(A_MINUTE)
    assert (screen.page.reload().offer, counted(browser, name)) == (None, (0, None))


@each_game
def test_a_reload_does_not_undo_a_loss(browser, name, address):
    screen = browser.play(address, 3)
    screen.miss()
    assert (screen.page.reload().offer, counted(browser, name)) == (None, (1, 3))


@each_game
@pytest.mark.parametrize("how", ["Stop", "Escape"])
def test_a_stopped_games_card_leads_with_continue_and_has_share_and_its_score_so_far(
    browser, name, address, how
):
    screen = browser.play(f"{address}&seed=x&beat=4", 3)
    screen.stop() if how == "Stop" else screen.page.app.take_key("Escape")
    ending = screen.view.outcome
    assert (ending.is_stopped, ending.leads_with_share, ending.can_replay) == (True, False, False)
    assert (screen.offer, screen.rival, ending.score) == ("Continue · Score 3", 4, 3)
    assert "beat=3" in screen.link_to_share and "won" not in screen.text_to_share
    assert browser.games("score", "ending") == [(3, "")]
    screen.resume()
    screen.miss()
    assert (screen.rival, screen.offer) == ("You lost, 3 to 4", None)


def test_a_stopped_game_gives_nothing_of_its_open_round_away(browser):
    simon = browser.play("#/simon", 2)
    simon.stop()
    simon.watch_again()
    assert (simon.view.run, simon.watch(), simon.view.state.can_practice) == ((), [], False)
    for query in "difficulty=easy", "mode=mix":
        rgb = browser.play(f"#/rgb?{query}", 1)
        _, answer = rgb.look()
        if query == "mode=mix":
            rgb.miss()
        rgb.stop()
        (won,) = rgb.view.turns
        assert won.answer != answer and rgb.view.chosen is None


def test_a_stopped_games_high_score_keeps_its_initials_as_it_rises(browser):
    rgb = browser.play("#/rgb?difficulty=easy", 2)
    rgb.stop()
    rgb.sign("ann")
    rgb = rgb.page.reload()
    rgb.resume()
    rgb.win(), rgb.miss()
    assert rgb.table == [("ANN", 3, "easy")]


@each_game
@pytest.mark.parametrize("is_early", [False, True])
def test_starting_a_game_ends_no_other_and_continue_offers_the_one_begun_last(
    browser, name, address, is_early
):
    linked = f"{address}&seed=x"
    screen = browser.play(linked, 3).page.reload().page.go(address)
    screen.start_early("easy", 400) if is_early else screen.start()
    screen.win()
    assert browser.open(address).offer == "Continue · Score 1"
    screen.miss()
    assert browser.open(address).offer is None
    screen = browser.open(linked)
    assert screen.offer == "Continue · Score 3"
    screen.start()
    assert (screen.state.running, screen.state.score) == (True, 3)
    assert browser.games("score", "ending") == [(3, ""), (1, "mistake")]


@each_game
def test_scores_and_export_count_a_saved_game_without_ending_it(browser, friend, name, address):
    screen = browser.play(address, 3).page.reload()
    exported = browser.open("#/scores").download()
    friend.open("#/scores").upload(exported)
    assert counted(browser, name) == counted(friend, name) == (1, 3)
    assert friend.open(address).offer == "Continue · Score 3"

    screen.resume()
    screen.win(2)
    screen.miss()
    browser.open("#/scores").upload(exported)
    friend.open("#/scores").upload(browser.open("#/scores").download())
    assert counted(browser, name) == counted(friend, name) == (1, 5)
    assert friend.stored("rgb-scores", "rounds") == [5] * (name == "rgb")


@each_game
def test_continue_does_nothing_once_another_tab_has_ended_the_game(browser, name, address):
    first, second = browser.play(address, 3), browser.open(address)
    first.miss()
    second.resume()
    assert (second.state.running, second.offer, counted(browser, name)) == (False, None, (1, 3))


@each_game
@pytest.mark.parametrize("where", ["this tab", "another tab", "another tab, unnoticed"])
def test_erase_takes_a_saved_or_waiting_game_too(browser, name, address, where):
    screen = browser.play(address, 3)
    scores = screen.page.go("#/scores") if where == "this tab" else browser.open("#/scores")
    scores.erase()
    if where == "another tab, unnoticed":
        screen.win()
    else:
        screen.page.go(address) if where == "this tab" else screen.page.app.refresh()
        assert (screen.state.running, screen.offer) == (False, None)
    screen.page.app.stop_games()
    assert list(browser.store.texts) == ["erased"]
    screen.start()
    screen.win()
    assert counted(browser, name) == (1, 1)


@pytest.mark.parametrize(
    ("name", "variant", "moves"),
    [
        ("simon", DAILY_SETUPS["simon"].variant, "out,99,next"),
        ("simon", "add-one", "pink"),
        ("rgb", "easy", "99"),
        ("rgb", "easy", "next"),
        ("rgb", "mix", "rgb 1 2"),
    ],
)
def test_a_game_whose_moves_make_no_sense_keeps_its_score_and_is_offered_no_more(
    browser, name, variant, moves
):
    browser.keep_games(game(3, kind=name, variant=variant, seed="x", ending="", moves=moves))
    screen = browser.open(f"#/{name}")
    screen.resume()
    assert (screen.view.outcome.score, screen.offer, browser.games("score")) == (3, None, [3])
    assert screen.page.notices.shown == ["That game cannot go on, but its score counts."]
    assert screen.page.reload().offer is None


@pytest.mark.parametrize("name", ["simon", "rgb"])
def test_a_game_in_a_mode_that_this_release_lacks_is_not_offered(browser, name):
    browser.keep_games(game(3, kind=name, variant="no-such-mode", ending="", moves="0"))
    assert (browser.open(f"#/{name}").offer, counted(browser, name)[0]) == (None, 1)
