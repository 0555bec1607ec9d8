"""The first lesson, Learn and Mix, each played to its end. Ten has Learn's controls."""

import pytest
from selenium.webdriver import Keys

from tests.browser.players import PASTE, Rgb, background, channels, focused, read

pytestmark = pytest.mark.shared


def fields(page):
    return [box.get_property("value") for box in page.find_all("[data-field]")]


def test_the_learn_tile_gives_a_newcomer_the_first_lesson_which_leads_on_to_learn(page):
    rgb = Rgb(page)
    assert read(page, "#rgb-learn") == "Learn start here"
    rgb.start("learn")
    assert (page.text("#rgb-set"), page.text("#rgb-target")) == ("First lesson", "rgb(255, 0, 0)")
    ideas = set()
    for _ in range(10):
        _, answer = rgb.look()
        ideas.add(page.text("#rgb-message"))
        rgb.pick(answer)
    rgb.wait_for_result()
    assert len(ideas - {""}) == 10
    assert page.text("#rgb-again.primary") == "Go on to Learn"
    page.click("#rgb-again")
    assert page.text("#rgb-set") == "Learn, level 1"

    page.press(Keys.ESCAPE)
    assert read(page, "#rgb-learn") == "Learn at your pace"
    page.click("#help-lesson")
    assert page.text("#rgb-set") == "First lesson"


def test_learn_teaches_after_a_miss_and_climbs_after_right_picks(page):
    rgb = Rgb(page, "#/rgb?mode=learn")
    rgb.start("learn")
    choices, answer = rgb.look()
    assert page.text("#rgb-bars").split() == ["Red", "Green", "Blue", *map(str, choices[answer])]
    rgb.miss()
    assert [channels(swatch.text) for swatch in page.find_all(".swatch span")] == choices
    assert "Your color" in page.text("#rgb-message")
    assert focused(page, "#rgb-next")
    page.press(Keys.ENTER)
    assert [len(dealt) for dealt, _ in rgb.win_rounds(9)] == [3] * 6 + [6] * 3
    rgb.wait_for_result()
    assert (read(page, "#rgb-final"), len(rgb.review())) == ("9 of 10", 10)
    assert page.text("#rgb-worth").startswith("Next time: level 5")


def test_mix_takes_sliders_and_typing_and_shows_a_color_only_once_it_is_tried(page):
    def own_color():
        return background(page.find("#mix-own"))

    rgb = Rgb(page, "#/rgb?mode=mix&notation=hex&seed=pinned")
    rgb.start("mix")
    hidden = own_color()
    page.find("[data-channel='0']").send_keys(Keys.END)
    page.find("[data-channel='1']").send_keys(Keys.HOME)
    assert fields(page) == ["FF", "00", "80"]
    assert own_color() == hidden
    page.press(Keys.TAB)
    with page.in_one_moment():
        page.press(Keys.ENTER, Keys.ENTER)  # The second spends no try.
    assert own_color() == (255, 0, 128)
    assert page.text("#mix-channel-0 small") == "↓ lower"

    rgb.mix("xyz")
    assert page.text("#rgb-message") == "Red takes hex digits from 00 to FF."
    assert "Red takes" in page.find("#announcer").get_property("textContent")
    assert page.text("#mix-try") == "Try it (2 of 3)"
    for _ in range(5):
        rgb.mix(*(f" {level:x} " for level in rgb.color_to_mix))
        assert page.text("#rgb-message").startswith("A match!")
        assert page.text("#mix-caption") == "Best try: 10 of 10"
        page.press(Keys.SPACE)
    assert read(page, "#rgb-final") == "50 of 50"
    page.find("#rgb-play-again").send_keys(Keys.ENTER)
    rgb.mix(0, 0, 0)
    page.find("[data-channel='0']").send_keys(Keys.ESCAPE)  # It stops the game from a slider too.
    assert read(page, "#rgb-worth") == "Your first score counts: 50"
    page.find("#rgb-leave").send_keys(Keys.ENTER)
    page.wait_for(lambda: focused(page, "#rgb h1"), "the title to take the focus")


def test_a_colors_tries_stay_in_view_with_their_hints_until_the_next_color(page):
    def tries():
        values = page.find_all("#mix-tries b")
        return [channels(value.text) for value in values]

    rgb = Rgb(page, "#/rgb?mode=mix&seed=pinned")
    rgb.start("mix")
    answer = rgb.color_to_mix
    tried = [(0, 0, 0), (255, *answer[1:]), answer]
    for count, color in enumerate(tried, start=1):
        rgb.mix(*color)
        assert tries() == tried[:count]
    assert [background(sample) for sample in page.find_all("#mix-tries .sample")] == tried
    assert len(page.find_all("#mix-tries li:first-child .higher")) == 3
    page.click("#rgb-next")
    assert tries() == []


def test_a_whole_color_pasted_in_one_field_of_mix_fills_all_three(page):
    Rgb(page).start("mix")
    for index, (text, numbers) in enumerate(
        [
            ("rgb(12, 200, 7)", ["12", "200", "7"]),
            ("#99CC00", ["153", "204", "0"]),
            ("#99CC00FF", ["153", "204", "0"]),
            ("1, 20, 255", ["1", "20", "255"]),
            ("tomato", ["255", "99", "71"]),
            ("hsl(120, 50%, 40%)", ["51", "153", "51"]),
        ]
    ):
        page.click(f"[data-field='{index % 3}']")
        page.js(PASTE, text)
        assert fields(page) == numbers
        assert [one.get_property("value") for one in page.find_all("[data-channel]")] == numbers
    page.press(Keys.ENTER)
    assert page.text("#mix-tried") == "rgb(51, 153, 51)"


def test_a_number_typed_after_enter_replaces_the_one_that_was_tried(page):
    rgb = Rgb(page, "#/rgb?mode=mix&seed=pinned")
    rgb.start("mix")
    rgb.mix(30)
    page.press("45")
    assert fields(page) == ["45", "128", "128"]


def test_a_colors_name_is_set_as_code_in_a_round_and_in_the_review(page):
    rgb = Rgb(page, "#/rgb?mode=mix&seed=b")
    rgb.start("mix")
    rgb.mix(*rgb.color_to_mix)
    sentence = "A match! The answer’s closest CSS name is limegreen."
    assert (page.text("#rgb-message"), page.text("#rgb-message code")) == (sentence, "limegreen")
    assert sentence in page.find("#announcer").get_property("textContent")
    page.click("#give-up")
    rgb.wait_for_result()
    page.click("#rgb-review button")
    assert page.text("#rgb-lesson > p") == sentence
    assert page.find("#rgb-lesson code").get_property("translate") is False


def test_mix_and_the_first_lesson_work_by_touch(page):
    rgb = Rgb(page)
    page.resize(360, 640)
    page.tap("[data-rgb-mode=mix]")
    page.tap("[data-channel='0']", "#mix-try")
    page.wait_for_text("#mix-tried", "rgb(")
    page.tap("#give-up")
    rgb.wait_for_result()
    page.set_clock(skip=500)
    page.tap("#rgb-leave")
    page.wait_for(lambda: page.find("#rgb-learn").is_displayed(), "the first screen")
    page.set_clock(skip=500)
    page.tap("[data-rgb-mode=learn]")
    answer = rgb.look()[1]
    page.tap(page.find_all(".swatch")[answer - 1])
    page.wait_for_text("#rgb-next", "Next")
    page.tap("#rgb-next")
    assert rgb.look()


def test_a_newcomers_link_offers_the_lesson_which_leads_back_to_the_challenge(page):
    rgb = Rgb(page, "#/rgb?difficulty=hard&seed=x&beat=5")
    page.click("#link-lesson")
    assert (page.text("#rgb-set"), page.text("[data-part=rgb-rival]")) == ("First lesson", "")
    rgb.win_rounds(10)
    rgb.wait_for_result()
    assert page.text("#rgb-again.primary") == "Back to the challenge"
    page.click("#rgb-again")
    assert (read(page, "[data-part=rgb-rival]"), page.text("#link-lesson")) == (
        "? You 5 Your friend",
        "",
    )
    page.set_clock(skip=500)
    page.click("#rgb-play")
    assert len(rgb.look()[0]) == 9


def test_the_tiles_of_a_stopped_mix_add_up_and_show_only_what_was_tried(page):
    rgb = Rgb(page, "#/rgb?mode=mix&seed=qa1")
    rgb.start("mix")
    rgb.mix(*(matched := rgb.color_to_mix))
    page.click("#rgb-next")
    near = tuple(level + (25 if level < 128 else -25) for level in rgb.color_to_mix)
    rgb.mix(*near)
    page.click("#give-up")
    tiles = page.find_all("#rgb-review button")
    points = [int(tile.get_dom_attribute("data-badge")) for tile in tiles]
    assert min(points) > 0 and page.text("#rgb-final b") == str(sum(points))
    assert (rgb.review(), [tile.is_enabled() for tile in tiles]) == ([matched, near], [True, False])
