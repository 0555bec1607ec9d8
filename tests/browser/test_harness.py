"""The other tests lean on the harness, so it is tried here, on a page with no Python in it."""

import pytest
from selenium.webdriver import Keys

from tests.browser.page import Page

pytestmark = pytest.mark.slow

HTML = """<!doctype html>
<html data-state="loading"><head>
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src data:">
<link rel="icon" href="data:,"><script src="page.js"></script>
</head><body><button>Press</button> <a href="page.js" download="saved.txt">Save</a></body></html>
"""
SCRIPT = """
window.seen = [window.early];
addEventListener("pointerdown", (event) => seen.push(event.pointerType));
addEventListener("keydown", (event) => seen.push(event.key));
addEventListener("hashchange", () => ({
  "#console": () => console.error("logged"),
  "#throw": () => { throw new Error("thrown"); },
  "#reject": () => Promise.reject(new Error("rejected")),
  "#policy": () => document.body.setAttribute("style", "color: red"),
})[location.hash]());
document.documentElement.dataset.state = "ready";
"""
TRACES = """
return [
  name, sessionStorage.length, localStorage.length, history.length, innerWidth, innerHeight,
  document.hidden, document.hasFocus(), document.querySelector(":hover, :active"),
  navigator.maxTouchPoints, navigator.userActivation.hasBeenActive, new Date(0).toString(),
  matchMedia("(prefers-color-scheme: dark)").matches, matchMedia("(hover: hover)").matches,
];
"""
LAST_WORDS = "addEventListener('pagehide', () => (localStorage.said = true))"
LIME = (208, 243, 61)
# The button is put below the fold, so that it must be scrolled to.
PAINT = f"""
const {{ style }} = document.querySelector("button");
Object.assign(style, {{ background: "rgb{LIME}", color: "transparent", marginTop: "200vh" }});
"""
DRAW = f"""
const canvas = document.body.appendChild(document.createElement("canvas")).getContext("2d");
canvas.fillStyle = "rgb{LIME}";
canvas.fillRect(0, 0, 300, 150);
"""


@pytest.fixture
def small_host(serve, tmp_path):
    (tmp_path / "index.html").write_text(HTML)
    (tmp_path / "page.js").write_text(SCRIPT)
    return serve(tmp_path, prefix="/under/here/")


@pytest.fixture
def page(page, small_host):
    page.host = small_host
    return page


@pytest.mark.parametrize(
    ("cause", "message"),
    [("console", "logged"), ("throw", "thrown"), ("reject", "rejected"), ("policy", "Policy")],
)
def test_each_kind_of_error_is_caught_and_outlasts_a_reload(page, cause, message):
    page.open().js("location.hash = arguments[0]", cause)
    page.wait_for(page.errors)
    page.reload()
    assert message in page.unexpected_errors()[0]
    page.expect_error(message)


@pytest.mark.undrivable("firefox", "webkit", reason="only Chromium's tab is used again")
def test_a_tab_that_is_used_again_keeps_nothing_of_the_last_test(shared_browser, small_host):
    def next_test():
        successor = Page(shared_browser, small_host, shared_browser.tab_for_test())
        successor.reset()
        return successor

    shared_browser.needs_new_tab = True
    first = next_test()
    as_new = first.open().js(TRACES)
    tab = first.driver.current_window_handle
    first.open(before="window.early = name = sessionStorage.note = 'early'", storage={"note": 1})
    first.emulate(prefers_color_scheme="dark")
    first.resize(320, 640)
    first.tap("button")
    first.press(Keys.TAB, Keys.TAB)
    first.actions().click_and_hold(first.find("button")).key_down(Keys.SHIFT).perform()
    first.js("console.error('logged')")
    first.hide()

    second = next_test()
    assert second.driver.current_window_handle == tab
    assert second.visit(small_host.url).js("return seen") == [None]
    assert (second.errors(), next_test().open().js(TRACES)) == ([], as_new)
    second.press("q")
    assert second.js("return seen") == [None, "q"]

    shared_browser.cdp("Emulation.setTimezoneOverride", timezoneId="Pacific/Chatham")
    assert next_test().open().js(TRACES) == as_new


def test_a_script_runs_first_and_input_is_real(page):
    page.open(before="window.early = localStorage.note", storage={"note": "early"})
    page.click("button")
    page.press("q")
    assert page.js("return seen") == ["early", "mouse", "q"]


def test_a_tap_is_a_touch(page):
    page.open().tap("button", "button")
    assert page.js("return seen.slice(1)") == ["touch", "touch"]


def test_a_tab_is_really_hidden(page):
    page.open().hide()
    assert page.js("return document.visibilityState") == "hidden"
    page.show()
    assert page.js("return document.visibilityState") == "visible"


def test_the_viewport_is_exact(page):
    page.open().resize(320, 640)
    assert page.reload().js("return [innerWidth, innerHeight]") == [320, 640]


def test_preferences_add_up(page):
    page.open().emulate(prefers_color_scheme="dark", prefers_contrast="more")
    page.emulate(prefers_reduced_motion="reduce")
    assert page.js("return matchMedia('(prefers-color-scheme: dark)').matches")


def test_colors_can_be_forced(page):
    page.open().emulate(forced_colors="active")
    assert page.js("return matchMedia('(forced-colors: active)').matches")


def test_tabs_share_storage(page):
    page.open(storage={"scores": [1]})
    second = page.new_tab().open()
    assert second.stored("scores") == [1]
    second.js("localStorage.scores = '[2]'")
    second.close()
    page.wait_for(lambda: page.stored("scores") == [2])


def test_a_killed_tab_keeps_its_storage_and_has_no_last_word(page):
    page.open(storage={"scores": [1]}, before=LAST_WORDS).js("localStorage.game = '[2]'")
    successor = page.kill().open()
    assert [successor.stored(key) for key in ("scores", "game", "said")] == [[1], [2], None]
    assert len(successor.driver.window_handles) == 1

    successor.open(before=LAST_WORDS).reload()  # A page that is only left does have one.
    assert successor.stored("said") is True


def test_a_pixel_is_what_is_drawn_and_not_what_is_styled(page):
    page.open().js(PAINT)
    assert page.pixel("button") == LIME
    page.js("document.body.style.filter = 'brightness(0)'")
    assert page.pixel("button") == (0, 0, 0)


def test_a_profile_can_force_dark_mode_on_a_light_system(page, new_profile):
    dark = new_profile(forced_dark=True)
    dark.host = page.host
    dark.open().js(PAINT)
    assert dark.js("return matchMedia('(prefers-color-scheme: light)').matches")
    assert max(dark.pixel("button")) < 100
    dark.js(DRAW)
    assert dark.pixel("canvas") == LIME  # So reading a pixel does not itself darken it.


def test_a_profile_can_block_site_data(page, new_profile):
    blocked = new_profile(site_data=False)
    blocked.host = page.host
    assert blocked.open().js("try { localStorage.length } catch { return 'refused' }") == "refused"


def test_a_download_is_saved(page):
    assert page.open().download("a").read_text() == SCRIPT


def test_presses_in_one_moment_have_one_time_and_later_ones_have_their_own(page):
    page.js("window.times = []; document.onkeydown = (event) => times.push(event.timeStamp)")
    with page.in_one_moment():
        page.actions().send_keys("a").pause(0.05).send_keys("b").perform()
    page.press("c")
    first, second, third = page.js("return times")
    assert first == second < third
