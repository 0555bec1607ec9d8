"""The RGB Color Game, from its opening screen to its high scores."""

import re

import pytest
from coloraide import Color
from selenium.webdriver import Keys

from tests.browser.players import SENSES, STORED, Rgb, background, channels, focused, follow, read

pytestmark = pytest.mark.shared

SCORES = STORED + "rgb-scores"

# What is on the page at the very moment of a pick, since that lasts only half a second.
PICK_AND_LOOK = """
arguments[0].click();
const tick = getComputedStyle(arguments[0], "::before").content;
return [getComputedStyle(arguments[0]).backgroundColor, tick, arguments[0].disabled];
"""
# A key that bounces or is held: its second press comes at once, wherever the focus has gone.
PRESS_TWICE = """
const init = { key: arguments[0], code: "Digit" + arguments[0], bubbles: true, cancelable: true };
const presses = [1, 2].map(() => new KeyboardEvent("keydown", init));
return presses.map((press) => document.activeElement.dispatchEvent(press));
"""


def high_score(day, rounds, difficulty="easy", initials="OLD"):
    date = f"2020-01-{day:02}T12:00:00.000Z"
    return {"initials": initials, "rounds": rounds, "difficulty": difficulty, "date": date}


def test_the_whole_story(page):
    rgb = Rgb(page)
    assert page.text("#rgb h1") == "The RGB Color Game"
    assert rgb.table() == [] and "will show here" in page.text("#rgb-table")
    assert not page.find("#rgb-filter").is_displayed()
    rgb.start("medium")
    assert rgb.score == 0
    assert [len(dealt) for dealt, _ in rgb.win_rounds(2)] == [6, 6]
    assert rgb.score == 2

    rgb.lose()
    assert read(page, "#rgb-result").startswith("Medium New best! 2 rounds")
    [stored] = page.stored(SCORES)  # before it has initials
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", stored.pop("date"))
    assert stored.items() >= {"initials": "", "rounds": 2, "difficulty": "medium"}.items()
    page.press("a1 ", Keys.ENTER)
    assert "A1" in page.text("#rgb-high-scores [aria-current]")
    assert page.text("#result-answer") == "Saved as A1"

    page.reload()
    assert rgb.table() == [("A1", 2, "Medium")]
    page.click("[data-part=rgb-initials]")  # which selects its text
    page.press("b")
    assert rgb.table() == [("B", 2, "Medium")]
    for difficulty, choices in [("easy", 3), ("hard", 9), ("impossible", 3)]:
        rgb.start(difficulty)
        assert (rgb.score, len(rgb.look()[0])) == (0, choices)
        rgb.win_rounds(1)
        rgb.look()
        page.press(Keys.ESCAPE)
    page.click("#rgb-again")
    assert page.text("#rgb-set") == "Impossible"


def test_a_right_pick_is_felt_and_a_loss_teaches(page):
    rgb = Rgb(page, before=SENSES)
    rgb.start("easy")
    won = rgb.win_rounds(1)
    won.append(rgb.look())
    choices, index = won[-1]
    color, tick, disabled = page.js(PICK_AND_LOOK, page.find_all(".swatch")[index])
    assert (channels(color), tick, disabled) == (choices[index], '"✓"', True)
    first_note, second_note = page.js("return senses.tones")
    assert first_note < second_note
    rgb.look()
    assert [dot.get_attribute("class") for dot in page.find_all("#rgb-dots i")] == [
        *("right", "right", "", "", "")
    ]
    picked, answer = rgb.lose()

    def lesson():
        numbers = [int(number.text) for number in page.find_all("#rgb-lesson data")]
        return [background(sample) for sample in page.find_all("#rgb-lesson .sample")], numbers

    found = [choices[index] for choices, index in won]
    tiles = page.find_all("#rgb-review button")
    assert rgb.review() == [*found, answer]
    assert [background(half) for half in page.find_all("#rgb-review button i")] == [picked]
    assert lesson() == ([answer, picked], [*answer, *picked])
    page.click(tiles[0])
    assert lesson() == ([found[0]], [*found[0]])
    assert page.text("#rgb-lesson").startswith("Right!")
    assert page.find_all("#rgb-review [aria-current]") == tiles[:1]


def test_the_value_and_its_lesson_can_be_shown_as_hex_or_hsl(page):
    link = "#/rgb?difficulty=easy&seed=caf%C3%A9"  # whose first answer is known
    rgb = Rgb(page, link)
    page.click("[name=notation][value=hex]")
    rgb.start("easy")
    assert page.text("#rgb-target") == "#39A8BD"
    page.find(".swatch:enabled")
    rgb.pick(0)
    page.wait_for_text("#rgb-lesson", "A8 = 168")
    follow(page, link + "&notation=hsl")
    assert "A8 = 168" in page.text("#rgb-lesson")  # A game keeps the notation that it began in.
    page.click("#rgb-play-again")
    assert page.text("#rgb-target").startswith("hsl(")
    assert Color(page.text("#rgb-target")).delta_e("#39A8BD", method="2000") < 2
    rgb.lose()
    assert "Hue Saturation Lightness" in read(page, "#rgb-lesson")


def test_how_to_play_has_live_sliders_and_examples(page):
    page.open("#/rgb")
    sliders = page.find_all("#rgb-help input[type=range]")
    for slider, key in zip(sliders, (Keys.END, Keys.HOME, Keys.END), strict=True):
        slider.send_keys(key)
    assert read(page, "#help-values") == "rgb(255, 0, 255) #FF00FF hsl(300, 100%, 50%)"
    assert page.pixel("#help-sample") == (255, 0, 255)
    page.click("#rgb-help [aria-label=Yellow]")
    assert [slider.get_property("value") for slider in sliders] == ["255", "255", "0"]
    assert "Red and green light make yellow." in page.text("#rgb-help")

    page.click("[name=notation][value=hsl]")
    assert [slider.get_property("value") for slider in sliders] == ["60", "100", "50"]
    sliders[0].send_keys(Keys.HOME)
    assert page.pixel("#help-sample") == (255, 0, 0)
    assert "make yellow" not in page.text("#rgb-help")


def test_the_keyboard_plays_and_the_key_that_loses_types_nothing(page):
    rgb = Rgb(page)
    page.find("[data-difficulty=hard]").send_keys(Keys.ENTER)
    page.press(str(rgb.look()[1] + 1))
    _, answer = rgb.look()
    names = [swatch.get_attribute("aria-label") for swatch in page.find_all(".swatch")]
    assert names == [f"Choice {number}" for number in range(1, 10)]
    assert focused(page, "#swatches")
    page.press(*[Keys.TAB] * (answer + 1), Keys.SPACE)
    assert rgb.score == 2
    wrong = "1" if rgb.look()[1] else "2"
    with page.in_one_moment():
        assert page.js(PRESS_TWICE, wrong) == [False, False]
    assert focused(page, "[data-part=rgb-initials]")


def test_a_double_click_neither_loses_the_next_round_nor_skips_the_result(page):
    rgb = Rgb(page)
    rgb.start("hard")
    for _ in range(2):
        answer = rgb.look()[1]
        # The pause after a pick runs on the real clock, which a busy driver could outlast.
        page.js("arguments[0].click(); arguments[0].click()", page.find_all(".swatch")[answer])
    assert rgb.score == 2
    wrong = 0 if rgb.look()[1] else 6  # The ending's buttons come up under these.
    page.double_click(page.find_all(".swatch")[wrong])
    assert read(page, "#rgb-final") == "2 rounds"


def test_the_table_shows_the_last_ten_or_a_best_ten(page):
    easy = [high_score(day, rounds=20 - day) for day in range(1, 12)]
    rgb = Rgb(page, storage={SCORES: [*easy, high_score(12, 15, "hard")]})
    assert [rounds for _, rounds, _ in rgb.table()] == [17, 16, 15, 15, 14, 13, 12, 11, 10, 9]
    assert page.text("#rgb-high-scores td:last-child") == "Jan 2020"
    page.find("#rgb-filter").send_keys("E")
    page.wait_for(lambda: [rounds for _, rounds, _ in rgb.table()] == list(range(19, 9, -1)))


def test_initials_are_checked_stay_text_and_stay_inside_their_row(page):
    old = [high_score(1, 9, initials="<img src=x>"), high_score(2, 8, initials="Z" + "\u0301" * 39)]
    rgb = Rgb(page, storage={SCORES: old})
    rgb.start("easy")
    rgb.win_rounds(1)
    rgb.lose()
    rgb.sign("aaaa")  # A repeated letter is no double press.
    assert "too long" in page.text("#result-answer")
    assert page.find("[data-part=rgb-initials]").get_property("value") == "aaaa"
    rgb.sign("<ж李")
    assert rgb.table()[::2] == [("<img src=x>", 9, "Easy"), ("<Ж李", 1, "Easy")]
    assert page.find_all("#rgb-high-scores img") == []
    rows = page.find_all("#rgb-high-scores tbody tr")
    plain, stacked, _ = (row.get_property("offsetHeight") for row in rows)
    assert 0 < stacked <= plain + 1
    assert page.find("#rgb-high-scores bdi").value_of_css_property("overflow-y") == "hidden"
