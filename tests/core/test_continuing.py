"""A game goes on after it is cut off, in every mode and at every phase, and counts once.

The page is told nothing of a reload, a killed tab, a crash, a quit or an update, so `reload`
stands for them all.
"""

import json

import pytest

from simon_core.rgb.difficulties import DIFFICULTIES
from simon_core.simon.modes import MODES
from tests.core.players import A_MINUTE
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


each_cut = pytest.mark.parametrize("cut", [reload, reopen, follow_a_link, leave_and_reload])


def press(simon, count):
    simon.watch()
    for color in simon.state.expected[:count]:
        simon.press(color)


SIMON_PHASES = {
    "just won": lambda simon: None,
    "in a flash": lambda simon: simon.clock.advance(1600),
    "turn": lambda simon: simon.watch(),
    "half repeated": lambda simon: press(simon, 2),
}


@each_cut
@pytest.mark.parametrize(
    ("mode", "reach"),
    [
        *(
            pytest.param(mode, reach, id=f"{mode}, {phase}")
            for mode in MODES
            for phase, reach in SIMON_PHASES.items()
        ),
        pytest.param("add-one", lambda simon: press(simon, 3), id="adding"),
        pytest.param("add-one", lambda simon: simon.miss(), id="a player just out"),
        pytest.param("practice", lambda simon: simon.miss(), id="a mistake just forgiven"),
    ],
)
def test_simon_plays_the_whole_current_sequence_again(browser, mode, reach, cut):
    simon = browser.open(f"#/simon?mode={mode}&speed=700&players=3")
    simon.start()
    simon.win(2)
    reach(simon)
    state, attempt = simon.state, simon.attempt

    simon = cut(simon, "#/simon")
    assert simon.offer == f"Continue · Score {state.score}" and not simon.state.running
    simon.resume()
    assert (simon.attempt.id, simon.attempt.seed, simon.rival) == (attempt.id, attempt.seed, None)
    assert (simon.state.mode, simon.state.players) == (state.mode, state.players)
    assert tuple(simon.watch()) == state.sequence
    simon.win()
    simon.stop()
    assert browser.stored("games", "score", "ranked") == [(state.score + 1, state.mode.ranked)]
    assert simon.page.reload().offer is None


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
        *((kind, phase) for kind in DIFFICULTIES for phase in ("just won", "next round")),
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
    assert browser.store.texts == friend.store.texts


@pytest.mark.parametrize("last_right", [True, False])
def test_a_game_cut_off_on_its_last_pick_still_gets_its_result(browser, last_right):
    rgb = browser.open("#/rgb?mode=ten")
    rgb.start()
    rgb.win(9)
    rgb.win() if last_right else rgb.miss()
    rgb = rgb.page.reload()
    rgb.resume()
    rgb.look()
    assert rgb.result == (f"{9 + last_right} of 10", "New best!")


each_game = pytest.mark.parametrize(
    ("name", "address"), [("simon", "#/simon"), ("rgb", "#/rgb?difficulty=easy")]
)


def playing(browser, address, rounds=3):
    screen = browser.open(address)
    screen.start()
    screen.win(rounds)
    return screen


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
    screen = playing(browser, address)
    screen.miss()
    assert (screen.page.reload().offer, counted(browser, name)) == (None, (1, 3))


@each_game
def test_starting_another_game_ends_the_saved_one_but_not_the_other_games(browser, name, address):
    other = "#/rgb?mode=mix" if name == "simon" else "#/simon"
    playing(browser, other, 1).page.kill()
    screen = playing(browser, address).page.reload()
    screen.start()
    assert (screen.page.reload().offer, browser.stored("games", "score")) == (None, [3])
    assert browser.open(other).offer


@each_game
def test_scores_and_export_count_a_saved_game_without_ending_it(browser, friend, name, address):
    screen = playing(browser, address).page.reload()
    exported = browser.open("#/scores").download()
    friend.open("#/scores").upload(exported)
    assert counted(browser, name) == counted(friend, name) == (1, 3)
    assert friend.open(address).offer is None

    screen.resume()
    screen.win(2)
    screen.miss()
    assert browser.open("#/scores").upload(exported) == "Nothing new was added."
    friend.open("#/scores").upload(browser.open("#/scores").download())
    assert counted(browser, name) == counted(friend, name) == (1, 5)
    assert friend.stored("rgb-scores", "rounds") == [5] * (name == "rgb")


@each_game
def test_continue_does_nothing_once_another_tab_has_ended_the_game(browser, name, address):
    first, second = playing(browser, address), browser.open(address)
    first.miss()
    second.resume()
    assert (second.state.running, second.offer, counted(browser, name)) == (False, None, (1, 3))


@each_game
@pytest.mark.parametrize("where", ["this tab", "another tab", "another tab, unnoticed"])
def test_erase_takes_a_saved_or_waiting_game_too(browser, name, address, where):
    screen = playing(browser, address)
    scores = screen.page.go("#/scores") if where == "this tab" else browser.open("#/scores")
    scores.erase()
    assert scores.outcome == "Your records have been erased."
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


@each_game
@pytest.mark.parametrize("choice", ["usual", "today"])
def test_a_press_made_while_the_page_loads_never_ends_a_game_on_offer(
    browser, name, address, choice
):
    choice = choice if choice == "today" else {"simon": "start", "rgb": "easy"}[name]
    screen = browser.open(address)
    screen.start_early(choice, 400)
    screen.win(3)
    screen = screen.page.reload()
    screen.start_early("easy", 400)
    assert screen.offer == "Continue · Score 3"
    assert screen.page.notices.shown[0].startswith("Nothing has started")
    screen.start_early("today", 400)
    assert (screen.state.running, browser.stored("games")) == (True, [])


@each_game
@pytest.mark.parametrize(
    ("change", "counts"),
    [
        ({"version": 2}, True),
        ({"setup": {"mode": "blitz"}}, True),
        ({"setup": {"mode": ["ten"]}}, True),
        ({"moves": ["out", "99", "next"]}, True),
        ({"moves": ["rgb 1 2"]}, True),
        ({"seed": "\ud800"}, True),
        ({"version": 2, "details": {"date": 5, "score": "x", "closest": 7}}, True),
        ({"version": 2, "moves": {"packed": "AAE"}}, False),
        ({"score": -1}, False),
        ("[{", False),
        ("[" * 10_000, False),
    ],
    ids=lambda value: json.dumps(value)[:40],
)
def test_a_saved_game_that_is_unreadable_or_newer_costs_nothing_else(
    browser, name, address, change, counts
):
    browser.keep("games", [game(2, minute=-1, game=name)])
    playing(browser, address).page.kill()
    (saved,) = browser.stored(f"{name}-saved")
    browser.keep(f"{name}-saved", change if isinstance(change, str) else [{**saved, **change}])
    assert counted(browser, name)[0] == 1 + counts

    screen = browser.open(address)
    was_offered = bool(screen.offer)
    screen.resume()
    assert (screen.state.running, screen.offer) == (False, None)
    assert (
        screen.page.notices.shown == ["That game cannot go on, but its score counts."] * was_offered
    )
    screen.start("easy") if name == "rgb" else screen.start()
    screen.win()
    screen.miss()
    assert browser.stored("games", "score") == [2, *[3] * counts, 1]
