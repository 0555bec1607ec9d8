"""Learn, Ten and Mix, each played to its end."""

from selenium.webdriver import Keys

from tests.browser.players import Rgb, channels, focused


def test_learn_teaches_after_a_miss_and_climbs_after_right_picks(page):
    rgb = Rgb(page)
    rgb.start("learn")
    choices, answer = rgb.look()
    assert page.text("#rgb-bars").split() == ["Red", "Green", "Blue", *map(str, choices[answer])]
    rgb.miss()
    assert [channels(swatch.text) for swatch in page.find_all(".swatch span")] == choices
    assert page.text("#rgb-message").startswith("Your pick had")
    assert focused(page, "#rgb-next")
    page.press(Keys.ENTER)
    assert [len(dealt) for dealt, _ in rgb.win_rounds(9)] == [3] * 6 + [6] * 3
    rgb.wait_for_result()
    assert page.text("#rgb-result").startswith("9 of 10 right\nNext time: level 5")


def test_ten_is_scored_out_of_ten_with_a_miss_in_its_last_round(page):
    rgb = Rgb(page, "#/rgb?mode=ten")
    rgb.start("ten")
    for _ in range(9):
        page.press(str(rgb.look()[1] + 1))
    rgb.miss()
    page.click("#rgb-next")
    assert page.text("#rgb-result").startswith("9 of 10 right\nNew best in Ten!")


def test_mix_takes_sliders_and_typing_and_shows_a_color_only_once_it_is_tried(page):
    def own_color():
        return channels(page.find("#mix-own").value_of_css_property("background-color"))

    rgb = Rgb(page, "#/rgb?mode=mix&notation=hex&seed=pinned")
    rgb.start("mix")
    hidden = own_color()
    page.find("[data-channel='0']").send_keys(Keys.END)
    page.find("[data-channel='1']").send_keys(Keys.HOME)
    assert [box.get_property("value") for box in page.find_all("[data-field]")] == [
        "FF",
        "00",
        "80",
    ]
    assert own_color() == hidden
    page.press(Keys.TAB)
    page.press(Keys.ENTER, Keys.ENTER)  # The second spends no try.
    assert own_color() == (255, 0, 128)
    assert page.text("#mix-channel-0 small") == "↓ go lower"

    rgb.mix("xyz")
    assert page.text("#rgb-message") == "Red takes hex digits from 00 to FF."
    assert "Red takes" in page.find("#announcer").get_property("textContent")
    assert page.text("#mix-try") == "Try 2 of 3"
    for _ in range(5):
        rgb.mix(*(f" {level:x} " for level in rgb.color_to_mix))
        assert page.text("#rgb-message").startswith("A match! 10 of 10.")
        page.press(Keys.ENTER)
    assert page.text("#rgb-outcome") == "50 of 50 points"
    page.find("#rgb-again").send_keys(Keys.ENTER)
    page.press(Keys.TAB, Keys.ESCAPE)  # It stops the game from a slider too.
    assert page.text("#rgb-outcome") == "0 of 50 points"
    page.find("#rgb-leave").send_keys(Keys.ENTER)
    page.wait_for(lambda: focused(page, "#rgb h1"), "the title to take the focus")


def test_the_new_modes_work_by_touch(page):
    rgb = Rgb(page)
    page.resize(360, 640)
    page.tap("[data-rgb-mode=mix]")
    page.tap("[data-channel='0']", "#mix-try")
    page.wait_for_text("#mix-tried", "rgb(")
    page.tap("#give-up")
    rgb.wait_for_result()
    page.tap("[data-rgb-mode=learn]")
    answer = rgb.look()[1]
    page.tap(page.find_all(".swatch")[answer - 1])
    page.wait_for_text("#rgb-next", "Next")
    page.tap("#rgb-next")
    assert rgb.look()
