"""What follows a game of Simon: its picture, a celebration, and the phone's audio."""

from itertools import pairwise

import pytest

from simon_core.simon import Color
from simon_core.simon.playback import BUZZ_HERTZ, BUZZ_LENGTH, VICTORY_LAP
from tests.core.players import A_MINUTE


def lost(browser, rounds, address=""):
    simon = browser.play(address, rounds)
    simon.miss()
    simon.stage.log.clear()
    return simon


@pytest.mark.parametrize(
    ("mode", "reached", "step"), [("standard", "+++--", 3), ("reverse", "---++", 4)]
)
def test_the_picture_is_the_sequence_with_the_miss_at_the_step_that_is_named(
    browser, mode, reached, step
):
    simon = browser.open(f"#/simon?mode={mode}")
    simon.start()
    simon.win(4)
    sequence = simon.watch()
    for color in simon.state.expected[: reached.count("+") - 1]:
        simon.press(color)
    due, run = simon.miss(), simon.view.run
    assert [light.color for light in run] == sequence
    assert "".join("+" if light.is_reached else "-" for light in run) == reached
    assert [(n, light.color) for n, light in enumerate(run, 1) if light.is_missed] == [(step, due)]
    assert simon.status == f"FAIL! Step {step} of 5 was {due}."


def test_a_new_best_is_celebrated_after_the_buzz_with_a_lap_that_is_no_playback(browser):
    simon = lost(browser, 1)
    ended = browser.clock.now
    browser.clock.advance(A_MINUTE)
    glows = [
        (time - ended, color) for time, effect, color, *_ in simon.stage.log if effect == "glow"
    ]
    assert [color for _, color in glows] == ["green", "red", "blue", "yellow"]
    assert glows[0][0] == BUZZ_LENGTH
    assert all(3 * (later - time) > 1000 for (time, _), (later, _) in pairwise(glows))
    assert simon.stage.asked("beep") == [hertz for _, notes in VICTORY_LAP for hertz in notes]
    assert simon.stage.asked("light") == simon.stage.asked("say") == []

    opened = browser.open(simon.link_to_share)
    browser.clock.advance(A_MINUTE)
    assert opened.view.outcome.is_new_best and opened.stage.asked("beep") == []


@pytest.mark.parametrize(
    ("query", "rounds", "celebrates"),
    [
        ("", 2, False),
        ("", 3, True),
        ("seed=x&beat=2", 2, False),
        ("seed=x&beat=1", 2, True),
        ("mode=add-one", 1, True),
    ],
)
def test_only_a_new_best_or_a_win_is_celebrated(browser, query, rounds, celebrates):
    lost(browser, 2)
    simon = lost(browser, rounds, f"#/simon?{query}")
    browser.clock.advance(A_MINUTE)
    assert bool(simon.stage.asked("glow")) == celebrates


@pytest.mark.parametrize("cut", ["skip_celebration", "stop", "start", "watch_again"])
def test_a_press_cuts_the_celebration_short(browser, cut):
    simon = lost(browser, 1)
    browser.clock.advance(BUZZ_LENGTH + 1)
    getattr(simon, cut)()
    browser.clock.advance(A_MINUTE)
    assert simon.stage.asked("glow") == ["green"]


@pytest.mark.parametrize("rounds", [0, 1])
def test_the_phone_gets_its_audio_back_once_the_last_sound_is_over(browser, rounds):
    simon = lost(browser, rounds)
    sound = simon.page.sound
    browser.clock.advance(BUZZ_LENGTH - 1)
    assert sound.holds_audio
    browser.clock.advance(A_MINUTE)
    assert not sound.holds_audio
    simon.watch_again()
    assert sound.holds_audio
    simon.watch()
    assert not sound.holds_audio and BUZZ_HERTZ not in simon.stage.asked("beep")


@pytest.mark.parametrize("end", ["stop", "leave", "leave the tones"])
def test_so_it_does_when_simon_is_stopped_or_left(browser, end):
    simon = browser.open("#/simon?mode=by-ear")
    simon.press(Color.RED) if end == "leave the tones" else simon.start()
    assert simon.page.sound.holds_audio
    simon.stop() if end == "stop" else simon.page.go("#/scores")
    assert not simon.page.sound.holds_audio


def test_and_ten_seconds_after_the_last_tone_that_was_tried_unless_a_game_has_begun(browser):
    simon = browser.open("#/simon?mode=by-ear")
    for color in Color:
        simon.press(color)
        browser.clock.advance(9_999)
        assert simon.page.sound.holds_audio
    browser.clock.advance(1)
    assert not simon.page.sound.holds_audio
    simon.press(Color.RED)
    simon.start()
    browser.clock.advance(A_MINUTE)
    assert simon.page.sound.holds_audio


@pytest.mark.parametrize("press", ["resume", "start"], ids=["Continue", "the hub"])
def test_after_the_page_was_hidden_simon_waits_for_a_press_and_starts_its_audio_there(
    browser, press
):
    simon = browser.open("#/simon?mode=by-ear")
    app, sound = simon.page.app, simon.page.sound
    simon.start()
    simon.win()
    app.pause(paused=True), app.hide(), sound.release()
    app.pause(paused=False)
    simon.stage.log.clear()
    browser.clock.advance(A_MINUTE)
    assert (simon.view.needs_continue, simon.stage.asked("beep"), sound.holds_audio) == (
        True,
        [],
        False,
    )
    getattr(simon, press)()
    assert sound.holds_audio and not simon.view.needs_continue and len(simon.watch()) == 2

    app.hide()
    simon.stop()
    simon.start()
    assert len(simon.watch()) == 1
