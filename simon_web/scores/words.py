"""What the Scores screen says."""

from typing import NamedTuple

from simon_core.presenters.scores import Erased, Exported, Outcome
from simon_core.rgb.modes import mode_of
from simon_core.scores import formats
from simon_core.scores.backup import BackupError, Report
from simon_core.scores.summary import Summary
from simon_core.simon.modes import MODES, Setup
from simon_web.frame.words import count, month
from simon_web.simon.words import setup_name

EMPTY = "Play a game, and your scores will show here."
FULL_HISTORY = f"Played and Average count your latest {formats.MAX_GAMES:,} games."
BEST_COLUMNS = ("Game", "Record")
CLOSEST = "The closest colors you have told apart"
UNREADABLE = "The browser could not read that file."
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
    "notation": "color value",
    "vision": "color vision",
}


class Bar(NamedTuple):
    value: int
    counts: bool = True  # Towards the best and the average.
    day: str = ""


def kind_name(kind: str) -> str:
    mode, _, option = kind.partition("/")
    if mode not in MODES:
        return kind.capitalize() or "All games"
    if option.isdecimal():  # The mode takes it as its speed or as its skill level.
        return setup_name(Setup(mode, speed=int(option), skill=int(option)))
    return setup_name(Setup(mode))


def figures(summary: Summary) -> dict[str, str]:
    average = {} if summary.average is None else {"Average": f"{summary.average:.1f}"}
    return {
        "Played": f"{summary.played:,}",
        "Best": "—" if summary.best is None else str(summary.best),
        **average,
        "Day streak": str(summary.streak),
    }


def bars(summary: Summary) -> list[Bar]:
    if summary.by_day:
        return [Bar(value, day=f"{month(day.month)} {day.day}") for day, value in summary.by_day]
    return [Bar(game["score"], game["ranked"]) for game in summary.recent]


def chart_caption(summary: Summary) -> str:
    name, games = kind_name(summary.charted), summary.recent
    if summary.by_day:
        measure = "level" if mode_of(summary.charted).adapts else "accuracy in percent"
        return f"{name}: your {measure}, by day."
    caption = f"{name}: your last {count(len(games), 'game') if games[1:] else 'game'}."
    return caption if all(g["ranked"] for g in games) else f"{caption} Hollow bars were for fun."


def chart_description(shown: list[Bar]) -> str:
    each = (f"{bar.day}: " * bool(bar.day) + str(bar.value) for bar in shown)
    return f"Oldest first: {', '.join(each)}"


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
    sentences = [
        (added, f"Added {added}."),
        (settings, f"Took these settings: {settings}."),
        (report.caught_up, "Everything is saved now."),
        (not (added or settings or report.caught_up), "Nothing new was added."),
        (report.unreadable, f"Skipped {count(report.unreadable, 'damaged record')}."),
        (report.no_room, f"Left out {left_out}: each history holds {formats.MAX_GAMES:,} at most."),
        (not report.saved, "Storage is full or blocked, so this lasts for this visit only."),
    ]
    return " ".join(sentence for applies, sentence in sentences if applies)
