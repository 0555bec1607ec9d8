"""Draws the streak's card: the calendar, and the dailies of the date that was pressed."""

from datetime import date

from simon_core.presenters.calendar import Day, Streaks, whole_weeks
from simon_web.browser.bridge import Js
from simon_web.browser.dom import changed, find_all, make, mark, put, show
from simon_web.frame import cards
from simon_web.frame.words import GAMES
from simon_web.language import _, first_weekday
from simon_web.scores import words


def draw(streaks: Streaks, today: date, chosen: Day | None) -> None:
    put("#streak", str(streaks.current))
    put("#longest", str(streaks.longest))
    if changed("#calendar", "days", (streaks, today)):
        days = whole_weeks(today, first_weekday())
        weekdays = (make("small", words.weekday(day)) for day in days[:7])
        cells = (_cell(day, streaks, today, names_month=day == days[0]) for day in days)
        legend = make("small", " · ".join(map(_, GAMES.values())), className="legend")
        put("#calendar", *weekdays, *cells, legend)
        mark("#calendar", "aria-label", words.calendar_description(streaks, days))
    if changed("#calendar", "chosen", (streaks, today, chosen)):
        for cell in find_all("#calendar button"):
            is_chosen = chosen and cell.dataset.day == str(chosen.date)
            cell.setAttribute("aria-pressed", "true" if is_chosen else "false")
    show("#day", when=chosen)
    if chosen:
        put("#day h3", words.day_title(chosen.date))
        for kind, tile in chosen.tiles.items():
            cards.draw_tile("#day", kind, _(GAMES[kind]), tile)


def _cell(day: date, streaks: Streaks, today: date, *, names_month: bool) -> Js:
    number = make("span", words.calendar_day(day, names_month=names_month or day.day == 1))
    if day > today:
        cell = make("div", number)
    else:
        played = streaks.calendar[day]
        scores = [make("b", f" {played.get(kind, '–')}") for kind in GAMES] if played else []
        cell = make("button", number, *scores, className="played" if played else "")
        cell.title = words.day_description(day, played, today.year)
    if day == today:
        cell.setAttribute("aria-current", "date")
    cell.dataset.day = str(day)
    return cell
