"""What the Scores screen says."""

from datetime import date

from simon_core.presenters.calendar import Streaks
from simon_core.presenters.continuing import ListedGame
from simon_core.presenters.importing import Contents, Pasted, Report
from simon_core.presenters.scores import Erased, Exported, Status
from simon_core.records.backup import BackupError, Refusal
from simon_core.records.chart import Chart, Measure
from simon_core.records.game import DAILY, LINK
from simon_core.records.summary import Summary
from simon_core.rgb.modes import MODES
from simon_web.frame import words as frame
from simon_web.language import N_, _, format_date, ngettext, number
from simon_web.simon.words import variant_name

EMPTY = N_("Play a game, and your scores will show here.")
BESTS = N_("Your bests")
CLOSEST = N_("The closest colors you have told apart")
LINK_COPIED = N_("Link copied. Open it on your own other device.")
_CAPTIONS = {
    Measure.SCORE: N_("{mode}: your score in each game."),
    Measure.LEVEL: N_("{mode}: your level after each game."),
    Measure.ACCURACY: N_("{mode}: your accuracy in each game."),
}
_SETTINGS = {
    "mode": N_("mode"),
    "speed": N_("speed"),
    "skill": N_("level that wins"),
    "players": N_("players"),
    "volume": N_("volume"),
    "vibration": N_("vibration"),
    "name_colors": N_("name each color"),
    "keys": N_("keyboard shortcuts"),
    "notation": N_("notation"),
    "vision": N_("color vision"),
    "language": N_("language"),
    "player": N_("name"),
}
_REFUSALS = {
    Refusal.UNREADABLE: N_("The browser could not read that file."),
    Refusal.TOO_LARGE: N_("That file is too large: the limit is 10 MB."),
    Refusal.TOO_LARGE_TO_ADD: N_("That is too large to add: all records together may be 9 MB."),
    Refusal.TOO_MANY: N_("That holds too many records: the limit is 200,000."),
    Refusal.EMPTY: N_("That file is empty."),
    Refusal.NOT_TEXT: N_("That file is not an export: it is not UTF-8 or UTF-16 text."),
    Refusal.NOT_JSON: N_("That file is not a {name} export: it is not JSON."),
    Refusal.TOO_DEEP: N_("That file is nested too deeply to be an export."),
    Refusal.BAD_JSON: N_("That export is cut short or damaged: bad JSON at line {detail}."),
    Refusal.BAD_NUMBER: N_("That export is damaged: a number in it is NaN, infinite or too long."),
    Refusal.OTHER_JSON: N_("That file is JSON, but not a {name} export."),
    Refusal.NO_VERSION: N_("That export is damaged: it has no valid version number."),
    Refusal.NEWER: N_("That export is in a newer format. Reload to update the game first."),
    Refusal.NOT_A_LIST: N_("That export is damaged: “{detail}” is not a list."),
    Refusal.BAD_LINK: N_("That link was cut short or changed on its way. Use Export instead."),
    Refusal.LINK_TOO_LARGE: N_("That link is too large: the limit is 10 MB, unpacked."),
    Refusal.OTHER_LINK: N_("That holds no link, or its link was cut short or changed."),
    Refusal.TEXT_TOO_LONG: N_("That is too long to paste: the limit is a million characters."),
}


def name_of_variant(variant: str) -> str:
    if not variant:
        return _("All games")
    return frame.rgb_mode_name(variant) if variant in MODES else variant_name(variant)


def day_name(day: date, this_year: int) -> str:
    return format_date(day, "dm" if day.year == this_year else "dmy")


def _day_names(days: list[date], this_year: int) -> list[str]:
    """If one of a span's dates needs its year, all have it."""
    parts = "dm" if all(day.year == this_year for day in days) else "dmy"
    return [format_date(day, parts) for day in days]


# The streak


def weekday(day: date) -> str:
    return format_date(day, "w")


def calendar_day(day: date, *, names_month: bool) -> str:
    return format_date(day, "dn" if names_month else "d")


def calendar_description(streaks: Streaks, days: list[date]) -> str:
    return ngettext(
        "Played on {count} day in the last five weeks",
        "Played on {count} days in the last five weeks",
        sum(bool(streaks.calendar.get(day)) for day in days),
    )


def day_description(day: date, scores: dict[str, int], this_year: int) -> str:
    name = day_name(day, this_year)
    return _("{date}: {scores}", date=name, scores=frame.by_game(scores)) if scores else name


def day_title(day: date) -> str:
    return _("Challenge of {date}", date=format_date(day, "dm"))


# The recent games


def game_name(row: ListedGame) -> str:
    mode = name_of_variant(row.variant)
    if row.origin == DAILY:
        return _("{mode}, daily", mode=mode)
    return _("{mode}, from a link", mode=mode) if row.origin == LINK else mode


def game_note(row: ListedGame, this_year: int) -> str:
    day = day_name(row.day, this_year)
    return " · ".join([day, _("Continue")]) if row.can_go_on else day


# A game's figures


def figures(summary: Summary) -> dict[str, str]:
    best = "—" if summary.best is None else number(summary.best)
    shown = {_("Played"): number(summary.played), _("Best"): best}
    if summary.average is not None:
        shown[_("Average")] = number(summary.average, 1)
    elif summary.level:
        shown[_("Level")] = number(summary.level)
    return shown


def notes(summary: Summary) -> dict[str, str]:
    """What follows a figure: an overall best names its variant, and an average what it lacks."""
    shown = {}
    if summary.best_variant and not summary.variant:
        shown[_("Best")] = _("in {mode}", mode=name_of_variant(summary.best_variant))
    if summary.chart and summary.chart.others:
        shown[_("Average")] = _("without games from links")
    return shown


def chart_caption(chart: Chart) -> str:
    caption = _(_CAPTIONS[chart.measure], mode=name_of_variant(chart.variant))
    return frame.line(caption, _("Rings do not count toward your best.") if chart.others else "")


def scale(chart: Chart) -> list[str]:
    """From the top down."""
    return [_amount(chart, value) for value in (chart.top, chart.top // 2, 0)]


def dates(chart: Chart, this_year: int) -> list[str]:
    """Under the chart's two ends and its middle, with no date twice."""
    first, middle, last = chart.days
    days = [first, last] if middle in (first, last) else chart.days
    return _day_names(list(dict.fromkeys(days)), this_year)


def chart_description(chart: Chart, this_year: int) -> str:
    games = _games_between(chart.games, chart.days[0], chart.days[-1], this_year)
    values = frame.listed(_amount(chart, value) for _place, value in chart.line)
    if len(chart.line) < len(chart.dots or chart.others):
        return frame.line(games, _("Oldest first, on average: {values}", values=values))
    return frame.line(games, _("Oldest first: {values}", values=values))


def trend(chart: Chart | None) -> str:
    if not (chart and chart.trend):
        return ""
    first, last = (_amount(chart, value, decimals=1) for value in chart.trend)
    if chart.measure is Measure.LEVEL:
        sentence = N_("Your last ten games averaged *level {last}*, and your first ten {first}.")
    else:
        sentence = N_("Your last ten games averaged *{last}*, and your first ten {first}.")
    return _(sentence, first=first, last=last)


def _amount(chart: Chart, value: float, decimals: int = 0) -> str:
    if chart.measure is Measure.ACCURACY:
        return _("{percent}%", percent=number(value))
    return number(value, decimals)


def _games_between(count: int, first: date, last: date, this_year: int) -> str:
    start, end = _day_names([first, last], this_year)
    if first == last:
        return ngettext("{count} game on {date}.", "{count} games on {date}.", count, date=start)
    return ngettext(
        "{count} game from {start} to {end}.",
        "{count} games from {start} to {end}.",
        count,
        start=start,
        end=end,
    )


# Moving the records


def contents(offered: Contents, this_year: int) -> str:
    games = _games_between(offered.played, *offered.days, this_year) if offered.days else ""
    names = _("Initials: {names}.", names=frame.listed(offered.initials))
    settings = _("These settings will change: {settings}.", settings=_named(offered.settings))
    return frame.line(
        games or _("It holds no games."),
        names if offered.initials else "",
        settings if offered.settings else "",
    )


def _named(settings: list[str]) -> str:
    return frame.listed(_(_SETTINGS.get(name, name)) for name in settings)


def status(done: Status) -> str:
    match done:
        case Exported(name, for_link=True):
            return _("Your records are too many for a link, so here is a file: {name}.", name=name)
        case Exported(name):
            return _("Exported as {name}.", name=name)
        case Report():
            return _report(done)
        case Pasted():
            return _pasted(done)
        case BackupError():
            refusal = _(_REFUSALS[done.refusal], name=_(frame.NAME), detail=str(done.detail))
            return frame.line(refusal, _("Nothing was changed."))
        case Erased(succeeded=True):
            return _("Your records have been erased.")
        case Erased():
            return _("Storage is blocked, so your records could not be erased.")
    return ""


def _pasted(pasted: Pasted) -> str:
    added = _added_results(pasted.added) if pasted.added else _("Nothing new was added.")
    broken = ngettext("{count} link was broken.", "{count} links were broken.", pasted.broken)
    return frame.line(added, broken if pasted.broken else "")


def _added_results(count: int) -> str:
    return ngettext(
        "Added {count} result from a friend.", "Added {count} results from friends.", count
    )


def _report(report: Report) -> str:
    games, scores, damaged = report.games, report.high_scores, report.damaged
    settings = _named(report.settings)
    has_news = games or scores or report.friends or report.updated or settings
    sentences = [
        (games, ngettext("Added {count} game.", "Added {count} games.", games)),
        (scores, ngettext("Added {count} high score.", "Added {count} high scores.", scores)),
        (report.friends, _added_results(report.friends)),
        (report.updated and not games, _("Your scores were updated.")),
        (settings, _("Took these settings: {settings}.", settings=settings)),
        (not has_news, _("Nothing new was added.")),
        (report.settings_left_out, _("Some settings were left out, and yours were kept.")),
        (
            damaged,
            ngettext(
                "Skipped {count} damaged record.", "Skipped {count} damaged records.", damaged
            ),
        ),
        (not report.saved, _("Storage is full or blocked, so this lasts for this visit only.")),
    ]
    return frame.line(*(sentence for applies, sentence in sentences if applies))
