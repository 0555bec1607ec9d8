"""A start that fails says why, and offers a retry that works."""

import re
import shutil

import pytest

from tests.browser.players import FAST, Rgb, Simon
from tests.conftest import ROOT
from tools.drivers import PAGES_NAME

WASM = "assets/*.wasm"
LIBRARY = "assets/stdlib-*.zip"
GAME = "assets/game-*.bin"
ENGINE_SCRIPT = "assets/pyodide.asm-*.js"
PYSCRIPT = "assets/core-*.js"

# The page counts a stall in ticks of one second. Here they pass when the test says so.
HAND_CLOCK = """
const timers = new Set();
window.seconds = 0;
window.setInterval = (action) => timers.add(action) && action;
window.clearInterval = (action) => timers.delete(action);
window.pass = (count) => { for (; count--; seconds++) timers.forEach((action) => action()); };
"""
# Fifteen seconds go by after each sign of progress.
CRAWL = """
window.wasFailed = false;
new MutationObserver(() => {
  pass(15);
  wasFailed ||= document.documentElement.dataset.state === "failed";
}).observe(document, { subtree: true, attributeFilter: ["value"] });
"""
SILENT_PRELOADS = """
addEventListener("error", (event) => event.target.rel && event.stopImmediatePropagation(), true);
"""
STRAY_EVENTS = """
for (const target of [window, document, document.body, document.createTextNode("")]) {
  if (target instanceof Text) document.body.append(target);
  for (const type of ["click", "keydown", "error", "unhandledrejection", "py:progress"]) {
    target.dispatchEvent(new Event(type, { bubbles: true }));
  }
}
"""
# Only Chromium logs a request that fails. Each engine has its own words for the other errors.
REQUEST_ERRORS = {
    "missing": "status of 404",
    "error": "status of 500",
    "cut": "ERR_CONTENT_LENGTH_MISMATCH",
    "drop": "ERR_EMPTY_RESPONSE",
}
FAILED_IMPORT = "dynamically imported module|Importing a module script failed"
# The browser asks for these on its own, and they are not where a misplaced page says they are.
MANIFEST_OR_ICON = r"manifest\.webmanifest|static/icons/"
REFUSED_FROM_DISK = "blocked by CORS policy|^file:.*ERR_FAILED"


def logged(file, fault):
    """A pattern for the console error that this fault of the host gives, in this file alone."""
    error = "SyntaxError" if fault == "truncated" else REQUEST_ERRORS[fault]
    path = re.escape(file).replace(r"\*", r"\S*")
    return rf"(/{path} .*|^Uncaught ){error}"


def slow(*case):
    """Each retry is a whole start, so `make test` runs just one case of each kind of failure."""
    return pytest.param(*case, marks=pytest.mark.slow)


@pytest.fixture
def page(page, serve):
    page.host = serve()
    return page


def cause(page, *errors):
    """What the failed page says. It has stopped spinning, and offers a retry.

    `errors` are patterns for all that the failure may write to the console.
    """
    for pattern in errors:
        page.expect_error(pattern)
    page.wait_for(lambda: page.state != "loading", "the start to end")
    assert page.state == "failed"
    page.wait_for(lambda: page.text("#boot-cause"), "the cause")
    assert (page.text("#boot"), page.text("#boot-error button")) == ("", "Try again")
    return page.text("#boot-cause")


def retry(page):
    page.navigate(lambda: page.click("#boot-error button"))
    page.wait_until_ready()


@pytest.mark.parametrize(
    ("file", "fault", "problem"),
    [
        (WASM, "missing", "is missing"),
        slow(WASM, "cut", "was cut short"),
        slow(WASM, "truncated", "was cut short"),
        slow(LIBRARY, "truncated", "was cut short"),
        slow(LIBRARY, "error", "could not be fetched (error 500)"),
        slow(GAME, "drop", "could not be fetched"),
    ],
)
def test_a_bad_file_is_named_and_a_retry_gets_a_good_one(page, site, file, fault, problem):
    [path] = site.glob(file)
    page.host.break_file(file, fault)
    page.open(wait=False)
    assert f"{path.name} {problem}" in cause(page, logged(file, fault))
    page.host.mend()
    retry(page)


@pytest.mark.parametrize(
    ("file", "fault", "problem"),
    [
        (PYSCRIPT, "missing", "could not be loaded"),
        slow(ENGINE_SCRIPT, "cut", "could not be loaded"),
        slow(ENGINE_SCRIPT, "truncated", "was cut short"),
    ],
)
def test_a_bad_script_gives_its_cause_and_a_retry_gets_a_good_one(page, file, fault, problem):
    page.host.break_file(file, fault)
    page.open(wait=False)
    assert f"A part of the game {problem}" in cause(page, logged(file, fault), FAILED_IMPORT)
    page.host.mend()
    retry(page)


def test_a_retry_with_no_connection_keeps_the_card_and_a_later_one_shows_its_progress(page):
    page.host.break_file(WASM, "missing")
    page.open(wait=False)
    cause(page, logged(WASM, "missing"))
    page.host.faults = {"*": "drop"}
    page.click("#boot-error button")
    page.wait_for_text("#boot-cause", "There is still no connection.")
    cause(page, logged("*", "drop"))

    page.host.mend()
    page.host.break_file(WASM, "stall")
    page.js("window.setTimeout = () => {}")  # The retry would give up on the stall, and reload.
    page.click("#boot-error button")
    page.wait_for("document.querySelector('#boot-error progress').position > 0.4")
    assert page.find("#boot-error progress").is_displayed()
    assert page.text("#boot-error button") == "Trying again…"
    assert page.text("#boot-cause") == ""
    page.navigate(page.host.mend)
    page.wait_until_ready()


def test_a_retry_that_the_host_refuses_names_its_error(page):
    page.host.break_file(WASM, "missing")
    page.open(wait=False)
    cause(page, logged(WASM, "missing"))
    page.host.faults = {"*": "error"}
    page.click("#boot-error button")
    page.wait_for_text("#boot-cause", "error 500")
    assert "connection" not in cause(page, logged("*", "error"))


def test_a_host_that_takes_the_last_slash_off_is_named_as_the_cause(page, serve):
    page.host = serve(prefix="/games/simon/")
    page.host.last_slash = "removed"
    page.open(wait=False)
    said = cause(page, logged("games/assets/*", "missing"), MANIFEST_OR_ICON)
    assert "this host takes the slash off" in said


def test_one_retry_replaces_every_bad_copy_that_the_browser_has_kept(page):
    page.host.break_file("assets/*", "truncated")
    page.open("#/rgb", wait=False)
    assert "was cut short" in cause(page, logged("assets/*.js", "truncated"))
    page.host.mend()
    retry(page)
    rgb = Rgb(page, route=None)
    rgb.start("easy")
    rgb.win_rounds(1)
    assert rgb.score == 1


@pytest.mark.parametrize(
    ("file", "position", "problem"),
    [
        slow(WASM, 0, "is damaged, or this browser cannot run it"),
        slow(LIBRARY, 1000, "is damaged."),
        (GAME, -1000, "is damaged."),
    ],
)
def test_a_damaged_file_of_the_right_size_is_no_stall(
    page, site, tmp_path, file, position, problem
):
    page.host.directory = shutil.copytree(site, tmp_path / "site")
    [path] = page.host.directory.glob(file)
    content = bytearray(path.read_bytes())
    content[position] ^= 1
    path.write_bytes(content)
    page.open(before=HAND_CLOCK, wait=False)
    assert f"{path.name} {problem}" in cause(page)
    page.host.directory = site
    retry(page)


def test_an_error_in_python_gets_plain_words_and_a_retry_fetches_every_file(page, site, tmp_path):
    page.host.directory = shutil.copytree(site, tmp_path / "site")
    index = page.host.directory / "index.html"
    index.write_bytes(index.read_bytes().replace(b"import main", b"import json; json.loads('?')"))
    page.open(wait=False)
    assert cause(page, "JSONDecodeError|PythonError") == (
        "Something went wrong while the game was starting. Try again for a fresh copy."
    )
    page.wait_for(lambda: "json/decoder.py" in "".join(page.errors()), "a traceback")

    page.host.directory = site
    page.host.requests.clear()
    retry(page)
    sent_whole = {request.path for request in page.host.requests if request.status == 200}
    needed = [path for path in site.glob("assets/*") if path.suffix not in {".png", ".svg"}]
    assert {"/", *(f"/assets/{path.name}" for path in needed)} <= sent_whole


def test_events_with_no_fields_or_an_odd_target_do_not_disturb_the_start(page):
    page.host.break_file(WASM, "stall")
    page.open(wait=False).click("#start")
    page.expect_error("^Uncaught undefined$")  # Outside Chromium, the harness logs these events.
    page.js(STRAY_EVENTS)
    assert (page.state, len(page.find_all("[data-pending]"))) == ("loading", 1)


@pytest.mark.parametrize(("file", "fault"), [(WASM, "stall"), slow(ENGINE_SCRIPT, "hold")])
def test_a_stall_is_given_up_on(page, file, fault):
    page.host.break_file(file, fault)
    page.open(before=HAND_CLOCK, wait=False)
    page.wait_for("document.getElementById('boot-progress').position > 0.35")
    page.wait_for("pass(1), document.documentElement.dataset.state === 'failed'")
    assert "stalled" in cause(page)
    page.host.faults = {}  # New requests go through. The stalled ones never do.
    retry(page)


def test_a_stalled_download_that_comes_after_all_starts_the_game_that_was_pressed_early(page):
    page.host.break_file("assets/*", "hold")
    simon = Simon(page, FAST, before=HAND_CLOCK, wait=False)
    simon.start()
    page.js("pass(20)")
    assert "stalled" in cause(page)
    page.host.mend()
    page.wait_for(lambda: page.state == "ready", "the game")
    assert page.text("#boot-error") == ""
    page.wait_for(lambda: simon.enabled_pads() == 4, "the player's turn")  # Intervals are by hand.
    assert len(simon.win_rounds(1)) == 1


@pytest.mark.parametrize("file", [slow(WASM), ENGINE_SCRIPT])
def test_a_slow_link_that_still_moves_is_no_failure(page, file):
    page.host.slow_seconds = 2
    page.host.break_file(file, "slow")
    page.open(before=HAND_CLOCK + CRAWL)
    assert page.js("return seconds") > 60 and page.js("return wasFailed") is False


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete HTMLScriptElement.supports", "too old"),
    ],
)
def test_a_browser_that_cannot_run_python_is_told_before_the_download(page, lack, words):
    page.open(before=lack, wait=False)
    assert words in cause(page, "ReferenceError: .*WebAssembly")
    assert not [request for request in page.host.requests if request.path.endswith(".wasm")]


@pytest.mark.undrivable("webkit", reason="its driver needs JavaScript")
def test_without_javascript_the_page_asks_for_it(new_profile):
    page = new_profile(javascript=False)
    page.visit(page.host.url, wait=False)
    assert "needs JavaScript" in page.text("main")
    assert page.text("#boot") == ""


def test_the_source_says_what_to_run(page):
    page.host.directory = ROOT
    page.open(wait=False)
    assert "make play" in cause(page, MANIFEST_OR_ICON)


@pytest.mark.undrivable("webkit", reason="it cannot be told that a github.io name is loopback")
def test_on_github_pages_the_source_names_the_setting(page):
    page.host.directory = ROOT
    page.visit(page.host.url.replace("127.0.0.1", PAGES_NAME), wait=False)
    assert "set Source to GitHub Actions" in cause(page, MANIFEST_OR_ICON)


def test_opened_from_disk_both_source_and_site_say_what_to_run(page, site):
    page.visit((ROOT / "index.html").as_uri(), wait=False)
    assert "make play" in cause(page, REFUSED_FROM_DISK)
    page.visit((site / "index.html").as_uri(), wait=False)
    assert "python -m http.server" in cause(page)


def test_an_imported_script_fails_the_start_even_if_only_its_importer_reports_it(page):
    page.host.break_file(ENGINE_SCRIPT, "cut")
    page.open(wait=False, before=SILENT_PRELOADS)
    assert "could not be loaded" in cause(page, logged(ENGINE_SCRIPT, "cut"))
