"""A walk through every screen, state and dialog, for checks that must hold in all of them."""

from datetime import UTC, datetime, timedelta
from itertools import cycle

from selenium.webdriver import Keys

from simon_core.challenges.links import Link, write_link
from tests.browser.players import (
    PASTE,
    SAFARI,
    Rgb,
    Simon,
    close_dialog,
    follow,
    go_to,
    other_than,
    storage_of,
)
from tests.core.fakes import FakeClock
from tests.core.visits import Browser

NO_SHARING = "navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error());"
BAD_LINK = "#/simon?speed=1"
LONG = 60  # Lights of Simon, and rounds of the RGB game.
NAMES = ("Maximiliane", "さくら", "Bo", "W" * 12, "Дмитрий", "")
HASTE = 10  # The tour looks only at a page that is at rest, so its clock can run fast.


def tour(page):
    """Yields the name of each state, with the page at rest in it."""
    page.open("#/scores", before=SAFARI).set_clock(HASTE)
    yield "no records"
    yield from _newcomer(Rgb(page, route=None), page)
    yield from _first_lesson(Rgb(page, route=None), page)
    yield from _safari(Rgb(page, route=None), page)
    page.js("localStorage.clear()")
    storage, links = veteran()
    simon = Simon(page, "#/simon", before=NO_SHARING, storage=storage)
    page.set_clock(HASTE)
    rgb = Rgb(page, route=None)
    yield from _simon_links(simon, page, links["long run"])
    yield from _simon_daily(simon, page)
    yield from _rgb(rgb, page, links["other vision"])
    yield from _rgb_modes(rgb, page)
    follow(page, "#/simon?seed=class")
    yield "Simon class"
    follow(page, "#/rgb?mode=ten&seed=class")
    yield "RGB class"
    go_to(page, "scores")
    page.wait_for_text("#simon-trend", "ten")
    page.click("#calendar .played")
    page.click("#import-link")
    page.js(PASTE, chat("rgb", "ten", "pasted", 2))
    page.press(Keys.ENTER)
    page.find("#import-status a")
    yield "records"
    follow(page, links["records"])
    yield "import question"
    page.click("#import-cancel")
    yield from _dialog(page, "#erase", "erase-dialog")
    yield from _dialog(page, "[data-opens=settings]", "settings")
    page.js("document.querySelector('#error-dialog').showModal()")
    yield "error-dialog"


def chat(game, mode, seed, friends):
    """The links of so many friends to one challenge. Every fourth has not finished."""
    links = (
        Link({"mode": mode}, seed, n % 10, None, f"{n:08}", name, (game,) * (n % 4 == 1))
        for n, name in zip(range(1, friends + 1), cycle(NAMES))
    )
    return " ".join(f"https://games.example/{write_link(game, link)}" for link in links)


def veteran():
    """The storage of one who has played for weeks, and some links to what they have played.

    They pick too much blue, and have left a long game on Easy unfinished. Two friends have sent
    today's Simon, and a class has sent a challenge in each game.
    """
    with FakeClock() as clock:
        browser = Browser(clock)
        for ago in range(24, 1, -1):
            browser.now = datetime.now(UTC) - timedelta(ago)
            simon = browser.open("#/simon").start_daily()
            simon.win(9 - ago // 4)
            simon.miss()
            rgb = simon.start_daily("rgb")
            for _ in range(10):
                choices, _ = rgb.look()
                rgb.pick(choices.index(max(choices, key=lambda c: 2 * c[2] - c[0] - c[1])))
            rgb.look()
        scores = browser.open("#/scores")
        scores.take_text(chat("simon", "standard", f"daily-{datetime.now(UTC).date()}", 2))
        scores.take_text(chat("simon", "standard", "class", 25))
        scores.take_text(chat("rgb", "ten", "class", 25))
        browser.play("#/simon?seed=class", 5).miss()
        simon = browser.open("#/simon")
        simon.start()
        simon.win(LONG - 1)
        simon.miss()
        rgb = browser.open("#/rgb")
        rgb.play("impossible", 12)
        rgb.sign("WWW")
        rgb.start("easy")
        rgb.win(LONG - 1)
        links = {
            "long run": f"#/simon?seed={simon.game.seed}&beat=5",
            "other vision": f"#/rgb?mode=ten&seed=daily-{browser.now.date()}&vision=deutan&beat=5",
            "records": browser.open("#/scores").link(),
        }
    return storage_of(browser), links


def _newcomer(rgb, page):
    go_to(page, "rgb")
    page.click("[name=notation][value=hex]")
    yield "RGB newcomer"
    follow(page, "#/rgb?difficulty=impossible&seed=x&beat=5&sofar=rgb&name=Maximiliane")
    yield "Newcomer's link"
    rgb.start("impossible")
    rgb.look()
    yield "Newcomer playing"
    rgb.lose()
    yield "Newcomer's result"


def _first_lesson(rgb, page):
    rgb.start("intro")
    rgb.look()
    yield "First lesson playing"
    rgb.miss()
    yield "First lesson miss playing"
    page.click("#rgb-next")
    rgb.win_rounds(9)
    rgb.wait_for_result()
    yield "First lesson result"


def _safari(rgb, page):
    page.click("#rgb-today")
    rgb.win_rounds(1)
    go_to(page, "simon")
    page.wait_for_text("#simon .erasure", "Safari")
    yield "Safari's line"
    go_to(page, "scores")
    yield "Safari's line on Scores"


def _simon_links(simon, page, long_run):
    follow(page, BAD_LINK)
    page.find(".notice")
    yield "notice"
    follow(page, "#/simon?mode=1978&seed=x&beat=5")
    yield "Simon link"
    yield from _dialog(page, "#choose-mode", "modes")
    follow(page, long_run)
    page.find("[data-part=simon-run] [data-missed]")
    yield "Simon long verdict"
    yield from _practice(simon, page, "Simon long practice playing")
    simon.start("#simon-play-again")
    simon.wait_for_turn()
    yield "Simon replay playing"
    simon.fail()
    yield "Simon replay"


def _simon_daily(simon, page):
    follow(page, "#/simon")
    simon.start("#simon-today")
    simon.win_rounds(1)
    go_to(page, "scores")
    go_to(page, "simon")
    yield "Simon opening"
    simon.start("#simon-today")
    simon.wait_for_turn()
    yield "Simon playing"
    page.hide()
    page.show()
    yield "Simon paused playing"
    page.click("[data-part=stop]")
    yield "Simon stopped"
    simon.start("[data-part=simon-continue]")
    simon.fail()
    yield "Simon failed"
    yield from _dialog(page, "#simon-share", "share-dialog")
    yield from _practice(simon, page, "Simon practice playing")


def _practice(simon, page, name):
    simon.start("#simon-practice")
    simon.press(other_than(simon.watch()[0]))
    simon.wait_for_turn()
    page.find("#simon-mistake [data-missed]")
    yield name
    page.click("[data-part=stop]")


def _rgb(rgb, page, other_vision):
    go_to(page, "rgb")
    yield "RGB opening"
    page.click("[data-part=rgb-continue]")
    rgb.lose()
    page.wait_for_text("#rgb-coach", "too much blue")
    yield "RGB long result"
    page.press("four", Keys.ENTER)  # The box has the focus, with the last initials selected.
    assert page.find("[data-part=rgb-initials]").get_property("value") == "four"
    yield "RGB bad initials"
    follow(page, "#/rgb?difficulty=hard&seed=x&beat=5")
    yield "RGB link"
    rgb.start("hard")
    rgb.win_rounds(1)
    rgb.look()
    yield "RGB playing"
    rgb.lose()
    yield "RGB verdict"
    follow(page, other_vision)
    page.wait_for_text("[data-part=rgb-rival]", "deutan")
    yield "Ten verdict between visions"


def _rgb_modes(rgb, page):
    page.click("#rgb-today")
    rgb.win_rounds(1)
    rgb.miss()
    yield "Ten playing"
    page.click("#give-up")
    yield "Ten stopped"
    page.click("#rgb-review button")
    yield "Ten review"
    rgb.leave()
    page.click("[name=notation][value=hex]")
    page.click("#help-chips [value=yellow]")
    yield "How to play"
    follow(page, "#/rgb?mode=learn&seed=x")  # Its first answer has a long name in CSS.
    rgb.start("learn")
    rgb.look()
    yield "Learn playing"
    rgb.miss()
    page.wait_for_text("#rgb-message code", "darkslateblue")
    yield "Learn lesson playing"
    follow(page, "#/rgb?mode=mix&notation=hsl")
    yield "Mix link"
    rgb.start("mix")
    rgb.mix(200, 100, 60)
    rgb.mix(20, 100, 10)
    yield "Mix playing"
    page.click("#give-up")
    yield "Mix stopped"


def _dialog(page, opener, name):
    page.click(opener)
    page.find(f"#{name}[open]")
    yield name
    close_dialog(page)
