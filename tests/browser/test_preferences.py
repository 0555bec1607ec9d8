"""The page follows the system's wishes for contrast, darkness and stillness."""

import pytest
from coloraide import Color

from tests.browser.players import COLORS, FAST, Rgb, Simon, follow, go_to, pad

# No driver can choose a theme, so the element that shows the page's color is given the theme's.
WITH_PAGE_COLOR = """
const probe = document.querySelector("#light-probe");
return new Promise((resolve) => {
  probe.addEventListener("transitionend", () => {
    resolve(document.documentElement.hasAttribute("data-forced-dark"));
    probe.style.cssText = "";
  }, { once: true });
  Object.assign(probe.style, { forcedColorAdjust: "none", backgroundColor: arguments[0] });
});
"""


def style(page, selector, name):
    return page.find(selector).value_of_css_property(name)


def brightness(page, selector):
    return Color("srgb", [level / 255 for level in page.pixel(selector)]).luminance()


def assert_lit_pads_are_brighter(page):
    page.js("for (const shape of document.querySelectorAll('[data-pad] svg')) shape.remove()")
    for color in COLORS:
        unlit = brightness(page, pad(color))
        page.js(f"arguments[0].classList.add('pad-{color}-lit')", page.find(pad(color)))
        assert brightness(page, pad(color)) > 2 * unlit, color


@pytest.mark.parametrize(
    "preference", [{"forced_colors": "active"}, {"prefers_contrast": "more"}], ids=str
)
@pytest.mark.shared
def test_the_page_follows_a_wish_for_contrast_and_the_games_colors_survive(page, preference):
    simon = Simon(page, FAST)
    pads = [style(page, pad(color), "background-color") for color in COLORS]
    quiet = style(page, "[data-part=status]", "color")
    page.emulate(**preference)
    assert style(page, "[data-part=status]", "color") != quiet
    assert [style(page, pad(color), "background-color") for color in COLORS] == pads
    simon.start()
    simon.watch()
    assert len({*simon.sensed("lights")[0]["backgrounds"]}) == 4

    go_to(page, "rgb")
    rgb = Rgb(page, route=None)
    rgb.start("hard")
    rgb.win_rounds(1)
    assert rgb.score == 1


@pytest.mark.undrivable("firefox", "webkit", reason="only Chromium has a forced dark mode")
def test_forced_dark_mode_that_comes_on_after_the_load_leaves_lit_pads_and_start_bright(page):
    page.open()
    page.js("document.querySelector('#start').replaceChildren()")
    page.browser.cdp("Emulation.setAutoDarkModeOverride", enabled=True)
    try:
        page.find("[data-forced-dark]")
        assert brightness(page, "header") < 0.1 and brightness(page, "#start") > 0.5
        assert_lit_pads_are_brighter(page)
    finally:
        page.browser.cdp("Emulation.setAutoDarkModeOverride")


@pytest.mark.shared
def test_reduced_motion_stills_the_page_and_leaves_a_press_its_flash(page):
    note = "window.moved = 0; addEventListener('animationstart', () => moved++);"
    rgb = Rgb(page, before=note)
    rgb.start("easy")
    page.wait_for("moved === 3")
    page.emulate(prefers_reduced_motion="reduce")
    page.reload()  # WebKit keeps an open page's styles as they were.
    rgb.start("easy")
    rgb.look()
    assert page.js("return moved") == 0

    page.js("location.hash = '#/simon?mode=by-ear'")
    red = page.find(pad("red") + ":enabled")
    assert page.js("arguments[0].click(); return arguments[0].getAnimations().length", red) == 1


def test_forced_dark_mode_changes_no_color_of_the_rgb_game_and_a_lit_pad_is_brighter(new_profile):
    page = new_profile(forced_dark=True)
    rgb = Rgb(page, "#/rgb?difficulty=easy&seed=caf%C3%A9")  # Its colors are pale.
    rgb.start("easy")
    choices, _ = rgb.look()
    assert max(page.pixel("header")) < 100, "the mode is not on"
    assert [page.pixel(swatch) for swatch in page.find_all(".swatch")] == choices
    picked, answer = rgb.lose()
    assert [page.pixel(part) for part in page.find_all("#rgb-lesson .sample")] == [answer, picked]
    follow(page, "#/rgb?mode=mix&seed=pale")
    rgb.start("mix")
    assert page.pixel("#mix-target") == rgb.color_to_mix
    go_to(page, "simon")
    assert_lit_pads_are_brighter(page)


@pytest.mark.shared
@pytest.mark.parametrize("page_color", ["rgb(255, 250, 239)", "rgb(32, 32, 32)"])
def test_no_forced_colors_theme_is_taken_for_forced_dark_mode(page, page_color):
    page.open().emulate(forced_colors="active")
    assert page.js(WITH_PAGE_COLOR, page_color) is False
