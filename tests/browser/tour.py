"""A walk through every screen, state and dialog, for checks that must hold in all of them."""

from tests.browser.players import STORED, Rgb, Simon, close_dialog, follow, go_to

NO_SHARING = "navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error());"
BAD_LINK = "#/simon?speed=1"
DATES = [f"2020-01-{day:02}T12:00:00.000Z" for day in range(10, 26)]
OLD = {
    "games": [
        {"game": "simon", "variant": "reverse/300", "ranked": bool(n % 5), "score": 100 + n}
        | {"date": date}
        for n, date in enumerate(DATES)
    ],
    "rgb-scores": [{"initials": "WWW", "rounds": 12, "difficulty": "impossible", "date": DATES[0]}],
}


def tour(page):
    """Yields the name of each state, with the page at rest in it."""
    simon = Simon(page, "#/scores", before=NO_SHARING)
    yield "no records"
    for name, rows in OLD.items():
        page.js("localStorage[arguments[0]] = JSON.stringify(arguments[1])", STORED + name, rows)
    yield from _simon(simon, page)
    yield from _rgb(Rgb(page, route=None), page)
    yield from _rgb_modes(Rgb(page, route=None), page)
    go_to(page, "scores")
    yield "records"
    yield from _dialog(page, "#erase", "erase-dialog")
    yield from _dialog(page, "[data-opens=settings]", "settings")
    page.js("document.querySelector('#error-dialog').showModal()")
    yield "error-dialog"


def _simon(simon, page):
    follow(page, BAD_LINK)
    page.find(".notice")
    yield "notice"
    follow(page, "#/simon?mode=1978&seed=x&beat=5")
    yield "Simon challenge"
    yield from _dialog(page, "#choose-mode", "modes")
    follow(page, "#/simon")
    simon.start("#simon-today")
    simon.win_rounds(1)
    go_to(page, "scores")
    go_to(page, "simon")
    yield "Simon opening"
    simon.start("#simon-continue")
    simon.wait_for_turn()
    yield "Simon playing"
    simon.fail()
    yield "Simon failed"
    yield from _dialog(page, "#simon-share", "share-dialog")


def _rgb(rgb, page):
    go_to(page, "rgb")
    rgb.start("hard")
    rgb.win_rounds(1)
    rgb.look()
    yield "RGB playing"
    follow(page, "#/rgb?difficulty=easy&seed=x&beat=5")
    yield "RGB challenge"
    follow(page, "#/rgb")
    yield "RGB opening"
    page.click("#rgb-continue")
    rgb.lose()
    rgb.sign("four")
    yield "RGB result"


def _rgb_modes(rgb, page):
    page.click("#rgb-today")
    rgb.win_rounds(1)
    rgb.miss()
    yield "Ten playing"
    page.click("#give-up")
    yield "Ten result"
    rgb.start("learn")
    rgb.look()
    yield "Learn playing"
    follow(page, "#/rgb?mode=mix&notation=hsl")
    rgb.start("mix")
    rgb.mix(200, 40, 60)
    yield "Mix playing"
    page.click("#give-up")
    yield "Mix result"


def _dialog(page, opener, name):
    page.click(opener)
    page.find(f"#{name}[open]")
    yield name
    close_dialog(page)
