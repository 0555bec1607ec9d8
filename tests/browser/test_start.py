"""While Python loads, the page is the real game: it shows its progress, and keeps a press."""

import pytest
from selenium.webdriver import Keys

from tests.browser.players import Rgb, Simon, go_to

PROGRESS = "document.getElementById('boot-progress').position"
NOTE_AUDIO = """
window.AudioContext = class extends AudioContext {
  constructor(...options) { super(...options); window.audioOpenedBy = event?.type; }
};
"""
# Pyodide's stack switching can crash a tab. Any console error fails a test.
FORBID_STACK_SWITCHING = "WebAssembly.promising = () => console.error('It switches stacks');"
# The page's clock stands still, so long after the press, and its timers say what they are set to.
STOP_CLOCK = """
addEventListener("click", (press) => (performance.now = () => press.timeStamp + %d), true);
const { setTimeout } = window;
window.waits = [];
window.setTimeout = (action, delay) => {
  // The driver of WebKit sets a timer of two minutes on each script that it runs.
  if (delay > 0 && delay < 60_000) waits.push(Math.round(delay));
  return setTimeout(action, delay);
};
"""


@pytest.fixture
def page(page, serve):
    """Python cannot start until the host is mended: half of its largest file is held back."""
    page.host = serve()
    page.host.break_file("*.wasm", "stall")
    return page


def let_python_start(page):
    page.host.mend()
    page.wait_until_ready()


def pending(page):
    return [control.text.split()[0] for control in page.find_all("[data-pending]")]


def test_the_game_is_drawn_before_python_and_stays_where_it_is(page):
    def layout():
        return [part.rect for part in page.find_all("[data-pad], #start")]

    page.open(wait=False)
    assert page.state == "loading"
    assert (page.text("#simon h1"), page.text("#start")) == (page.driver.title, "Start Game")
    assert "Loading" in page.text("#boot")
    assert page.text("[data-part=status]") == "Watch the lights, then repeat them."
    # It guesses nothing about the player.
    assert (page.text("#choose-mode"), page.text("#best")) == ("", "")
    assert page.find("#mute").get_attribute("aria-pressed") is None
    assert not page.find("#mute svg").is_displayed()
    go_to(page, "scores")
    assert (page.text("#simon-records"), page.text("#rgb-records")) == ("Simon", "RGB")
    go_to(page, "simon")
    drawn = layout()
    assert len(drawn) == 5 and all(part["width"] > 44 for part in drawn)

    let_python_start(page)
    assert layout() == drawn
    assert page.text("#boot") == ""


@pytest.mark.parametrize("compress", [False, True], ids=["plain", "gzip"])
def test_the_bar_follows_the_bytes_and_then_the_stages(page, compress):
    page.host.compress = compress
    page.open(
        wait=False,
        before=f"""
        window.steps = [];
        new MutationObserver(() => steps.push(
          [{PROGRESS}, document.getElementById("boot-stage").textContent]
        )).observe(document, {{ subtree: true, attributeFilter: ["value"] }});
        """,
    )
    # With half of the largest file missing, about half of everything is here.
    page.wait_for(f"{PROGRESS} > 0.35")
    assert page.js(f"return {PROGRESS}") < 0.65

    let_python_start(page)
    positions, stages = zip(*page.js("return steps"), strict=True)
    assert list(positions) == sorted(positions) and positions[-1] > 0.8
    assert [*dict.fromkeys(stages)] == ["Loading the game…", "Starting…", "Almost there…"]


def test_an_early_start_is_acknowledged_unlocks_sound_gives_one_game_and_hides_no_notice(page):
    simon = Simon(
        page, "#/simon?mode=chess", before=NOTE_AUDIO + FORBID_STACK_SWITCHING, wait=False
    )
    page.wait_for("document.readyState === 'complete'")
    simon.start()
    assert page.js("return window.audioOpenedBy") == "click"
    page.click("#start")  # Impatience.
    assert (page.state, pending(page)) == ("loading", ["Start"])

    let_python_start(page)
    assert pending(page) == []
    assert "its mode is not valid" in page.text(".notice")
    assert len(simon.win_rounds(1)) == 1
    assert page.text("[data-part=level]") == "Level 1"


@pytest.mark.parametrize(("load", "wait"), [(600, 900), (5000, 500)])
def test_the_lead_in_counts_from_the_press_but_leaves_one_speed_to_look(page, load, wait):
    simon = Simon(page, before=STOP_CLOCK % load, wait=False)
    simon.start()
    let_python_start(page)
    simon.watch()
    assert page.js("return waits[0]") == wait


def test_the_last_difficulty_pressed_early_is_the_one_dealt(page):
    rgb = Rgb(page, wait=False)
    assert page.text("#rgb h1") == "The RGB Color Game"
    rgb.start("easy")
    rgb.start("hard")
    assert pending(page) == ["Hard"]

    let_python_start(page)
    [(choices, _)] = rgb.win_rounds(1)
    assert (len(choices), rgb.score) == (9, 1)


def test_escape_or_another_screen_takes_an_early_press_back(page):
    page.open(wait=False).click("#start")
    page.press(Keys.ESCAPE)
    assert pending(page) == []

    page.click("#start")
    go_to(page, "rgb")
    go_to(page, "simon")
    assert pending(page) == []

    let_python_start(page)
    assert page.find("#start").is_enabled()
