"""The page as a whole: a visit to each game, its draws, its routes, and its sound."""

import pytest

from simon_core.records.settings import CHOICES
from simon_core.rgb.notation import NOTATIONS
from simon_core.simon import Color
from simon_core.simon.modes import MODES, VARIANTS
from simon_web.frame import words as frame
from simon_web.rgb import words as rgb_words
from simon_web.simon import words as simon_words
from tests.core.players import A_MINUTE, FAST


def test_a_whole_visit_to_simon(browser):
    simon = browser.open(f"#/simon?speed={FAST}")
    assert (simon.title, simon.showing) == ("Standard, fast", "Lobby")
    simon.start()
    assert (simon.status, simon.page.drawn[-1].playing) == ("Watch…", True)
    simon.win(2)

    simon = simon.page.reload()
    assert simon.offer == "Continue · Score 2"
    simon.resume()
    simon.win()
    simon.miss()
    assert simon.status.startswith("FAIL!") and simon.result == (3, "New best!")
    assert not simon.page.drawn[-1].playing

    simon = simon.page.reload()
    assert (simon.offer, simon.view.best) == (None, 3)
    assert simon.page.go("#/scores").figures("simon")["Played"] == "1"


@pytest.mark.parametrize(
    ("difficulty", "choices"), [("easy", 3), ("medium", 6), ("hard", 9), ("impossible", 3)]
)
def test_a_whole_visit_to_the_rgb_game(browser, difficulty, choices):
    rgb = browser.open("#/rgb")
    assert rgb.table == [] and rgb.view.board.is_empty
    assert rgb_words.table_note(rgb.view.board).startswith("Your best games")
    rgb.start(difficulty)
    assert rgb.state.score == 0
    assert [len(dealt) for dealt, _ in rgb.win(2)] == [choices] * 2
    rgb.miss()
    assert rgb.result == ("2 rounds", "New best!")
    stored = browser.stored("rgb-scores", "initials", "rounds", "difficulty", "date")
    assert stored == [("", 2, difficulty, "2026-03-14T12:00:00.000Z")]
    rgb.sign(" a1 ")
    assert [row.score["initials"] for row in rgb.view.board.rows if row.is_new] == ["A1"]

    rgb = rgb.page.reload()
    assert rgb.table == [("A1", 2, difficulty)]
    rgb.play(difficulty, 1)
    assert rgb.view.board.naming.text == "A1"
    rgb.start("hard")
    assert (rgb.state.score, len(rgb.state.choices)) == (0, 9)


@pytest.mark.parametrize("address", ["#/simon?mode=1978", "#/rgb?mode=ten"])
def test_a_timer_draws_once_like_any_other_event(browser, address):
    """`Screen` holds every other event, in every test, to one draw."""
    screen = browser.open(address)
    screen.start()
    screen.win()
    draws = []
    while browser.clock.running_tasks:
        before = len(screen.drawn)
        browser.clock.step()
        draws.append(len(screen.drawn) - before)
    assert max(draws) == 1 and screen.view == screen.presenter.view()


def test_the_pages_own_events_draw_once_and_only_if_something_has_changed(browser):
    simon = browser.open()
    page, app = simon.page, simon.page.app
    assert (len(simon.drawn), len(page.drawn)) == (1, 1)
    for send, draws in [
        (app.refresh, (0, 0)),
        (app.tick, (0, 0)),
        (lambda: page.go("#/simon?mode=quick"), (1, 0)),
        (app.toggle_mute, (0, 1)),
        (lambda: app.change_setting("volume", 50), (0, 1)),
        (lambda: page.go("#/simon?mode=quick"), (0, 0)),
        (simon.start, (1, 1)),
        (lambda: app.pause(paused=True), (1, 1)),
        (lambda: app.take_key("Escape"), (1, 1)),
    ]:
        before = len(simon.drawn), len(page.drawn)
        send()
        assert (len(simon.drawn) - before[0], len(page.drawn) - before[1]) == draws


@pytest.mark.parametrize(
    ("address", "route"),
    [("", "simon"), ("#/chess", "simon"), ("#/rgb/", "rgb"), ("#/scores?x=1", "scores")],
)
def test_only_the_screen_that_an_address_names_is_opened(browser, address, route):
    assert list(browser.open(address).page.screens) == [route]


def test_after_an_error_every_game_is_stopped_with_its_score(browser):
    rgb = browser.open("#/rgb")
    rgb.start("easy")
    rgb.win(2)
    simon = rgb.page.go("#/simon")
    simon.start()
    simon.win()
    simon.presenter.draw = rgb.presenter.draw = lambda *_: 1 / 0
    simon.page.app.stop_games()
    browser.clock.advance(A_MINUTE)
    assert sorted(browser.games("kind", "score")) == [("rgb", 2), ("simon", 1)]


def test_mute_and_volume_last_and_a_new_volume_is_heard(browser):
    page = browser.open().page
    page.app.change_setting("volume", 70)
    assert page.sound.heard == ["sample"]
    page.app.toggle_mute()
    page = page.reload().page
    settings = page.drawn[-1].settings
    assert (settings.muted, settings.volume, settings.loudness) == (True, 70, 0)
    page.app.change_setting("volume", 30)
    assert (page.drawn[-1].settings.loudness, page.sound.heard) == (30, ["sample"])


def test_a_volume_of_zero_is_mute_and_the_mute_button_undoes_it(browser):
    simon = browser.open("#/simon?mode=by-ear")
    page = simon.page
    simon.start()
    assert page.sound.holds_audio
    page.app.change_setting("volume", 0)
    assert not page.sound.holds_audio and "Turn the sound on" in simon.status
    page.app.toggle_mute()
    assert page.drawn[-1].settings.loudness == 80 and simon.status == "Listen…"


def test_shortcuts_can_be_switched_off_and_escape_with_them(browser):
    simon = browser.open()
    app = simon.page.app
    simon.start()
    for keys in "1234", ["KeyQ", "KeyW", "KeyA", "KeyS"]:
        for color in simon.watch():
            assert app.take_key(keys[list(Color).index(color)])
    assert simon.state.level == 2 and not app.take_key("5")
    simon.watch()
    app.change_setting("keys", False)
    assert not app.take_key("1") and simon.state.running and not simon.state.presses
    app.take_key("Escape")
    assert simon.state.running
    app.change_setting("keys", True)
    app.take_key("Escape")
    assert "Stopped." in simon.status


def test_every_mode_and_every_choice_of_a_setting_has_its_words():
    assert set(simon_words.MODES) == set(MODES)
    assert tuple(frame.VISIONS) == CHOICES["vision"]
    assert tuple(frame.NOTATIONS) == tuple(NOTATIONS)
    assert list(map(simon_words.speed_name, CHOICES["speed"])) == ["Slow", "Normal", "Fast"]
    assert len(set(map(simon_words.variant_name, VARIANTS))) == len(VARIANTS)


def test_every_notice_and_warning_has_its_words():
    notices = [*frame.Notice, *frame.LinkFault]
    assert len({frame.notice(notice, "deutan") for notice in notices}) == len(notices)
    assert set(frame.STORAGE_WARNINGS) == set(frame.StorageFault)


@pytest.mark.parametrize(("game", "choice"), [("simon", ""), ("rgb", "easy")])
def test_an_early_press_leaves_a_notice_that_the_player_has_yet_to_see(browser, game, choice):
    screen = browser.open(f"#/{game}?mode=chess")
    screen.start_early(choice, 1000)
    assert screen.showing == "Playing" and "not valid" in screen.page.notices.shown[0]
