"""What the Scores screen says."""

from datetime import date

from simon_core.presenters.scores import Erased, Exported, Outcome
from simon_core.scores import formats
from simon_core.scores.backup import BackupError, Report
from simon_core.scores.progress import Measure, Progress
from simon_core.scores.streaks import Streaks
from simon_core.scores.summary import Summary
from simon_web.frame.words import MODE_NAMES, count, short_date
from simon_web.simon.words import variant_name

EMPTY = "Play a game, and your scores will show here."
FULL_HISTORY = f"Only your latest {formats.MAX_GAMES:,} games are kept. Records stay."
DAILY = "Daily challenge"
BESTS = "Your records"
CLOSEST = "The closest colors you have told apart"
UNREADABLE = "The browser could not read that file."
_WEEKDAYS = "MTWTFSS"
_CAPTIONS = {
    Measure.SCORE: "your score in each game",
    Measure.LEVEL: "your level after each game",
    Measure.ACCURACY: "your accuracy in each game",
}
_NOUNS = {
    formats.HIGH_SCORES.name: "high score",
    formats.GAMES.name: "game",
    formats.BESTS["simon"].name: "Simon best",
    formats.BESTS["rgb"].name: "RGB best",
    formats.CLOSEST.name: "closest pair",
    formats.DAILIES.name: "daily challenge",
}
# Any other setting goes by its own name.
_SETTINGS = {
    "muted": "mute",
    "name_colors": "name each color",
    "keys": "keyboard shortcuts",
    "vision": "color vision",
}


def name_of_variant(variant: str) -> str:
    return MODE_NAMES.get(variant) or variant_name(variant) or "All games"


def streak_figures(streaks: Streaks) -> dict[str, str]:
    return {"Streak": str(streaks.current), "Longest": str(streaks.longest)}


def weekday(day: date) -> str:
    return _WEEKDAYS[day.weekday()]


def calendar_description(streaks: Streaks, this_year: int) -> str:
    played = [day_name(day, this_year) for day, done in streaks.calendar.items() if done]
    total = f"Played on {len(played)} of the last {len(streaks.calendar)} days"
    return f"{total}: {', '.join(played)}" if played else total


def day_name(day: date, this_year: int) -> str:
    return short_date(day) + ("" if day.year == this_year else f", {day.year}")


def figures(summary: Summary) -> dict[str, str]:
    best = "—" if summary.best is None else str(summary.best)
    shown = {"Played": f"{summary.played:,}", "Best": best}
    if summary.average is not None:
        shown["Average"] = f"{summary.average:.1f}"
    elif summary.level is not None:
        shown["Level"] = str(summary.level)
    return shown


def notes(summary: Summary) -> dict[str, str]:
    """What follows a figure: an overall best names its variant."""
    if summary.variant or not summary.best_variant:
        return {}
    return {"Best": f"in {name_of_variant(summary.best_variant)}"}


def chart_caption(progress: Progress) -> str:
    caption = f"{name_of_variant(progress.variant)}: {_CAPTIONS[progress.measure]}."
    return f"{caption} Rings do not count toward your best." if progress.others else caption


def scale(progress: Progress) -> list[str]:
    """From the top down."""
    return [_amount(progress, value) for value in (progress.top, progress.top // 2, 0)]


def dates(progress: Progress, this_year: int) -> list[str]:
    """Under the chart's two ends and its middle, with no date twice."""
    first, middle, last = progress.days
    days = [first, last] if middle in (first, last) else progress.days
    return [day_name(day, this_year) for day in dict.fromkeys(days)]


def chart_description(progress: Progress, this_year: int) -> str:
    first, *later = dates(progress, this_year)
    when = f"from {first} to {later[-1]}" if later else f"on {first}"
    averaged = len(progress.line) < len(progress.dots or progress.others)
    values = ", ".join(_amount(progress, value) for _, value in progress.line)
    return (
        f"{count(progress.games, 'game')} {when}. Oldest first{', on average' * averaged}: {values}"
    )


def trend(progress: Progress | None) -> list[str]:
    """The sentence in three parts, of which the middle one is bold."""
    if not (progress and progress.trend):
        return []
    first, last = (_amount(progress, value, decimals=1) for value in progress.trend)
    level = "level " if progress.measure is Measure.LEVEL else ""
    return ["Your last ten games averaged ", f"{level}{last}", f", and your first ten {first}."]


def _amount(progress: Progress, value: float, decimals: int = 0) -> str:
    return f"{value:.0f}%" if progress.measure is Measure.ACCURACY else f"{value:.{decimals}f}"


def outcome(done: Outcome) -> str:
    match done:
        case Exported():
            return f"Exported as {done.name}."
        case Report():
            return _report(done)
        case BackupError():
            return f"{done} Nothing was changed."
        case Erased():
            return "Your records have been erased."
        case None:
            return ""


def _report(report: Report) -> str:
    added = ", ".join(count(number, _NOUNS[name]) for name, number in report.added.items())
    settings = ", ".join(_SETTINGS.get(name, name) for name in report.settings)
    left_out = count(report.no_room, "game")
    other = "other " if settings else ""
    sentences = [
        (added, f"Added {added}."),
        (settings, f"Took these settings: {settings}."),
        (report.caught_up, "Everything is saved now."),
        (not (added or settings or report.caught_up), "Nothing new was added."),
        (report.settings_left_out, f"Left out the file’s {other}settings, and kept yours."),
        (report.unreadable, f"Skipped {count(report.unreadable, 'damaged record')}."),
        (report.no_room, f"Left out {left_out}: each history holds {formats.MAX_GAMES:,} at most."),
        (not report.saved, "Storage is full or blocked, so this lasts for this visit only."),
    ]
    return " ".join(sentence for applies, sentence in sentences if applies)
