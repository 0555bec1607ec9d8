"""Simon's screen: choosing a mode, playing it, and what the player reads on the way."""

import pytest

from simon_core.simon import COLOR_SOUNDS, SPEED, Color
from simon_core.simon.modes import Setup
from simon_core.simon.playback import BUZZ_HERTZ, VICTORY_LAP
from simon_web.simon import words
from tests.core.players import A_MINUTE, FAST, MID_FLASH, SLOW
from tests.core.rows import Tab


def choose(browser, **choices):
    simon = browser.open()
    for name, value in choices.items():
        simon.choose(name, value)
    return simon


def started(browser, **choices):
    simon = choose(browser, **choices)
    simon.start()
    return simon


def bests(browser):
    return {best.variant: best.score for best in Tab(browser.store).log.history.bests.values()}


def test_each_speed_has_its_own_best_and_the_choice_lasts(browser):
    simon = started(browser, speed=FAST)
    simon.win()
    simon.miss()
    assert simon.result == (1, "New best!")
    simon = simon.page.reload()
    assert (simon.title, words.best(simon.view.best)) == ("Standard, fast", "Best 1")
    simon.choose("speed", SLOW)
    assert (words.best(simon.view.best), bests(browser)) == ("", {f"standard/{FAST}": 1})


def test_an_ending_says_what_it_is_worth_and_its_correction_names_the_pad_and_the_step(browser):
    simon = started(browser)
    for worth in "New best!", "Your best is 2":
        simon.start()
        simon.win(2)
        simon.press(simon.watch()[0])
        due = simon.miss()
        assert simon.result == (2, worth)
        assert "FAIL!" in simon.status and f"Step 2 of 3 was {due}" in simon.status
        assert words.level(simon.state) == "Level 2"


def test_the_best_stays_in_view_while_it_is_being_beaten(browser):
    simon = started(browser)
    simon.win()
    simon.stop()
    simon.start()
    simon.win(4)
    for color in simon.watch()[:2]:
        simon.press(color)
    hub = words.best(simon.view.best), words.level(simon.state)
    assert hub == ("Best 1", "Level 4")


def test_a_press_during_playback_does_nothing_but_the_player_is_told_to_wait(browser):
    simon = started(browser)
    watching = simon.state
    simon.press(Color.GREEN)
    assert simon.state is watching and simon.status == "Watch… Wait for your turn."
    simon.watch()
    assert simon.status == "Your turn From the start."
    simon.win()
    assert (simon.state.level, simon.status) == (1, "Watch…")


def test_reverse_takes_the_sequence_backwards_and_not_forwards(browser):
    simon = started(browser, mode="reverse", speed=FAST)
    while (sequence := simon.watch())[0] == sequence[-1] or len(sequence) < 3:
        for color in reversed(sequence):
            simon.press(color)
    simon.press(sequence[0])
    assert simon.status == f"FAIL! Step {len(sequence)} of {len(sequence)} was {sequence[-1]}."
    assert [light.is_missed for light in simon.view.run].index(True) == len(sequence) - 1
    assert bests(browser) == {f"reverse/{FAST}": len(sequence) - 1}


def test_practice_replays_on_a_mistake_or_on_request_until_it_is_stopped(browser):
    simon = started(browser, mode="practice")
    simon.win()
    sequence = simon.watch()
    assert f"It was {simon.miss()}" in simon.status
    assert simon.watch() == sequence
    simon.watch_again()
    assert simon.watch() == sequence
    simon.win()
    simon.stop()
    assert (simon.status, simon.result, bests(browser)) == ("Stopped.", (2, ""), {})


def test_by_ear_is_learned_and_played_with_no_light(browser):
    simon = choose(browser, mode="by-ear")
    simon.page.app.toggle_mute()
    assert "Turn the sound on" in simon.status
    simon.page.app.toggle_mute()
    for color in Color:
        simon.press(color)
    assert simon.stage.asked("beep") == list(COLOR_SOUNDS.values())
    simon.start()
    simon.win(2)
    simon.miss()
    assert simon.result[0] == 2 and simon.stage.asked("light") == []
    assert not simon.state.takes_presses
    simon.close_result()
    assert simon.state.takes_presses


def test_1978_is_won_at_its_skill_level_with_a_tune(browser):
    simon = started(browser, mode="1978")
    assert not simon.view.setup.original_tempo
    simon.win(8)
    browser.clock.advance(A_MINUTE)
    assert (simon.status, bests(browser)) == ("You win!", {"1978/8": 8})
    assert simon.stage.asked("beep")[-1] == VICTORY_LAP[-1][1][-1]


def test_1978_is_lost_by_waiting(browser):
    simon = browser.open("#/simon?mode=1978&skill=14")
    assert simon.title == "1978, to 14"
    simon.start()
    browser.clock.advance(A_MINUTE)
    assert simon.status.startswith("FAIL! Too slow.") and simon.result[0] == 0
    assert simon.stage.asked("beep")[-1] == BUZZ_HERTZ


def test_add_one_is_built_by_two_players_and_ends_with_a_winner(browser):
    simon = started(browser, mode="add-one")
    sequence = simon.watch()
    for player, added in (1, Color.BLUE), (2, Color.RED):
        assert simon.status.startswith(f"Player {player} Repeat")
        for color in sequence:
            simon.press(color)
        assert simon.status == f"Player {player} Add a color."
        simon.press(added)
        sequence.append(added)
    for color in *sequence[:2], Color.GREEN:
        simon.press(color)
    assert simon.status.startswith("Player 2 wins! FAIL!") and "Player 1 is out" in simon.status
    assert words.final_level(simon.view) == "Length 3"
    assert (len(simon.stage.asked("light")), bests(browser)) == (1, {})
    assert simon.link_to_share is None


def test_add_one_knocks_out_whoever_errs_and_plays_the_sequence_once_for_those_left(browser):
    simon = browser.open("#/simon?mode=add-one&players=4")
    simon.start()
    simon.win()
    simon.miss()
    assert "Player 2 is out" in simon.status
    assert simon.watch() == list(simon.state.sequence)
    for player in 3, 4, 1, 3:
        assert simon.status.startswith(f"Player {player} ") and simon.watch() == []
        simon.win()
    simon.miss()
    assert "Player 4 is out" in simon.status
    simon.miss()
    assert simon.status.startswith("Player 3 wins!")


def test_quick_plays_only_the_new_light_but_continue_and_watch_again_play_all(browser):
    simon = started(browser, mode="quick")
    sequence = []
    for _ in range(3):
        (new,) = simon.watch()
        sequence.append(new)
        for color in sequence:
            assert simon.state.takes_presses
            simon.press(color)
    simon = simon.page.reload()
    simon.resume()
    played = simon.watch()
    assert (played[:3], len(played)) == (sequence, 4)
    simon.win()
    assert len(simon.watch()) == 1
    simon.miss()
    simon.watch_again()
    assert simon.watch() == list(simon.state.sequence)
    assert bests(browser) == {f"quick/{SPEED}": 4}


def test_stop_silences_a_game_at_once_and_nothing_of_it_reaches_the_next(browser):
    simon = started(browser)
    simon.win()
    browser.clock.advance(MID_FLASH)
    simon.stop()
    browser.clock.advance(0)
    assert (simon.status, browser.clock.running_tasks, simon.stage.lit) == ("Stopped.", 0, set())
    simon.start()
    assert len(simon.watch()) == 1 and not simon.stage.lit
    simon.page.app.take_key("Escape")
    assert (simon.showing, browser.games("score")) == ("Lobby", [1])


def test_a_dialog_pauses_the_game_and_the_playback_starts_again(browser):
    simon = started(browser)
    app = simon.page.app
    simon.win()
    browser.clock.advance(MID_FLASH)
    app.pause(paused=True)
    browser.clock.advance(A_MINUTE)
    assert (simon.status, simon.stage.lit) == ("Paused", set())
    app.pause(paused=False)
    first, second = simon.watch()

    simon.press(first)
    app.pause(paused=True)
    app.take_key("1"), app.take_key("2")
    app.pause(paused=False)
    assert simon.watch() == [first, second]
    simon.press(first)
    simon.press(second)
    assert words.level(simon.state) == "Level 2"


def test_leaving_silences_the_game_and_offers_it_on_return(browser):
    simon = started(browser)
    simon.win()
    browser.clock.advance(MID_FLASH)
    scores = simon.page.go("#/scores")
    browser.clock.advance(0)
    assert (browser.clock.running_tasks, simon.stage.lit) == (0, set())
    assert scores.counted("simon") == (1, 1)
    simon.page.go("#/simon", returning=True)
    assert simon.offer == "Continue · Score 1"
    simon.start()
    assert (len(simon.watch()), browser.games("score")) == (1, [1])


def test_a_finished_game_can_be_watched_again_and_counts_once(browser):
    simon = started(browser)
    simon.win()
    simon.miss()
    result = simon.status
    simon.watch_again()
    assert simon.watch() == list(simon.state.sequence)
    assert (simon.status, browser.games("score")) == (result, [1])


def test_a_new_link_clears_the_last_games_result(browser):
    simon = started(browser)
    simon.miss()
    simon.page.go("#/simon?seed=x")
    assert (simon.showing, simon.status) == ("Lobby", browser.open().status)


def test_the_lobby_says_how_to_play(browser):
    """Only this test pins the sentence. If you have changed it, change it here too."""
    assert browser.open().status == "Watch the lights, then repeat them."


def test_the_lobby_follows_a_mode_that_another_tab_has_chosen(browser):
    simon = browser.open()
    choose(browser, mode="reverse")
    simon.page.app.refresh()
    assert simon.state.mode.backwards


@pytest.mark.parametrize(
    ("name", "value", "chosen"),
    [("mode", "reverse", Setup("reverse", SLOW)), ("skill", 20, Setup("1978", SLOW, 20))],
)
def test_a_link_never_changes_the_players_own_settings(browser, name, value, chosen):
    browser.keep_settings(speed=SLOW)
    simon = browser.open(f"#/simon?mode=1978&speed={FAST}&skill=14&seed=x")
    simon.start()
    simon.stop()
    simon.choose(name, value)
    assert simon.view.setup == chosen and not simon.view.common.is_challenge
    assert dict(browser.stored("settings", "name", "value")) == {"speed": SLOW, name: value}


@pytest.mark.parametrize(("mode", "plays_again"), [("by-ear", True), ("standard", False)])
def test_a_round_by_ear_plays_again_when_the_sound_is_turned_on(browser, mode, plays_again):
    browser.keep_settings(muted=True)
    simon = started(browser, mode=mode)
    sequence = simon.watch()
    simon.page.app.toggle_mute()
    assert simon.watch() == sequence * plays_again
    simon.page.app.change_setting("volume", 50)
    assert simon.status == "Your turn"
