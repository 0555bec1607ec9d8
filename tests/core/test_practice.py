"""Practice from here: after a miss, Simon goes on with the same sequence and records nothing."""

import pytest

from simon_core.simon.modes import SHORTEST_FLASH_PERIOD
from simon_web.frame import words as frame
from tests.core.players import A_MINUTE, FAST


def timed_out(simon):
    simon.clock.advance(A_MINUTE)


def replayed(simon):
    simon.miss(), simon.replay(), simon.win(4), simon.miss()


def reopened(simon):
    simon.miss()
    return simon.page.reload()


def watching_again(simon):
    simon.miss(), simon.watch_again()


def missed(simon):
    simon.miss()


@pytest.fixture(
    params=[
        ("standard", missed),
        ("reverse", missed),
        ("quick", missed),
        ("by-ear", watching_again),
        ("1978", timed_out),
        ("standard", replayed),
        ("standard", reopened),
    ],
    ids=lambda param: f"{param[0]}, {param[1].__name__}",
)
def simon(request, browser):
    """On the ending of a game against a friend."""
    mode, end = request.param
    simon = browser.play(f"#/simon?mode={mode}&speed={FAST}&seed=x&beat=5", 3)
    return end(simon) or simon


def test_it_plays_the_whole_sequence_in_the_same_mode_and_at_the_same_speed(simon):
    lost, title = simon.state, simon.title.removeprefix("Replay: ")
    assert simon.view.state.can_practice
    simon.practice()
    assert (simon.title, simon.rival, simon.view.best) == (f"Practice: {title}", None, 0)
    assert tuple(simon.watch()) == lost.sequence and simon.state.expected == lost.expected
    assert (simon.state.mode.tempos, simon.state.mode.lights) == (
        lost.mode.tempos,
        lost.mode.lights,
    )
    simon.win()
    assert len(simon.watch()) == (1 if lost.mode.newest_only else len(lost.sequence) + 1)


def test_it_has_no_time_limit_and_shows_the_run_after_each_slip_until_the_round_is_won(simon):
    simon.practice()
    simon.clock.advance(60 * A_MINUTE)
    assert simon.view.run == ()
    sequence = simon.state.sequence
    for step in 0, 2:
        for color in simon.state.expected[:step]:
            simon.press(color)
        due, run = simon.miss(), simon.view.run
        place = len(run) - 1 - step if simon.state.mode.backwards else step
        assert [(n, light.color) for n, light in enumerate(run) if light.is_missed] == [
            (place, due)
        ]
        assert tuple(light.color for light in run) == tuple(simon.watch()) == sequence
    simon.win()
    assert simon.view.run == ()


def test_it_changes_no_record_and_stop_returns_to_the_ending(browser, simon):
    simon.stop()
    ending, stored = simon.view, dict(browser.store.texts)
    for _ in range(2):
        simon.practice()
        simon.miss(), simon.win(8)  # That is past the friend's score, and past the goal of 1978.
        simon.page.app.refresh()
        assert simon.showing == "Playing"
        simon.stop()
        assert (simon.view[1:], simon.state.level) == (ending[1:], ending.state.level)
    assert browser.store.texts == stored


def test_so_does_a_look_at_another_screen_and_a_reload_offers_nothing(browser):
    simon = browser.play("#/simon", 2).lose()
    simon.practice()
    simon.win(2)
    assert simon.page.go("#/scores").counted("simon") == (1, 2)
    assert simon.page.go("#/simon").result == (2, "New best!")
    simon.practice()
    assert simon.page.reload().offer is None


@pytest.mark.parametrize(
    ("mode", "end"), [("add-one", missed), ("1978", lambda simon: simon.win(7))], ids=["two", "won"]
)
def test_it_is_only_for_one_player_and_after_a_miss(browser, mode, end):
    simon = browser.play(f"#/simon?mode={mode}", 1)
    end(simon)
    simon.practice()
    assert (simon.showing, simon.view.state.can_practice) == ("Result", False)


@pytest.mark.parametrize("action", ["practice", "watch_again"])
def test_an_ending_plays_no_faster_than_the_flash_limit_once_top_speed_is_off(browser, action):
    simon = browser.open("#/simon?mode=1978&skill=20")
    simon.choose("original_tempo", True)
    simon.start()
    simon.win(14)
    simon.miss()
    simon.choose("original_tempo", False)
    getattr(simon, action)()
    tempo = simon.state.mode.tempo(15)
    assert len(simon.watch()) == 15 and tempo.lit + tempo.gap == SHORTEST_FLASH_PERIOD


def test_a_game_at_top_speed_is_set_aside_when_another_tab_turns_that_off(browser):
    simon = browser.open("#/simon?mode=1978&skill=20")
    simon.choose("original_tempo", True)
    simon.start()
    simon.win(14)
    browser.open().choose("original_tempo", False)
    simon.page.app.refresh()
    simon.resume()
    tempo = simon.state.mode.tempo(15)
    assert len(simon.watch()) == 15 and tempo.lit + tempo.gap == SHORTEST_FLASH_PERIOD


def test_it_waits_when_the_page_is_hidden_and_continue_names_no_score(browser):
    simon = browser.play("#/simon", 7).lose()
    simon.practice()
    simon.win()
    simon.page.app.hide()
    assert (simon.view.needs_continue, frame.resume(simon.view.score)) == (True, "Continue")
    simon.resume()
    assert len(simon.watch()) == 9 and simon.title.startswith("Practice")
    simon.page.app.hide()
    simon.stop()
    assert simon.result == (7, "New best!")
