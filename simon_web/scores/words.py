"""What the Scores screen says."""

from simon_core.presenters.scores import Erased, Exported, Outcome
from simon_core.scores import formats
from simon_core.scores.backup import BackupError, Report
from simon_web.frame.words import count

UNREADABLE = "The browser could not read that file."
_NOUNS = {
    formats.HIGH_SCORES.name: "high score",
    formats.GAMES.name: "game",
    formats.BESTS.name: "Simon best",
    formats.CLOSEST.name: "closest pair",
    formats.DAILIES.name: "daily challenge",
    formats.SETTINGS.name: "setting",
}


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
    sentences = [f"Added {added}." if added else "Nothing new was added."]
    if report.unreadable:
        sentences.append(f"Skipped {count(report.unreadable, 'damaged record')}.")
    if report.no_room:
        left_out = count(report.no_room, "game")
        sentences.append(f"Left out {left_out}: the history holds {formats.MAX_GAMES:,} at most.")
    if not report.saved:
        sentences.append("Storage is full or blocked, so this lasts for this visit only.")
    return " ".join(sentences)
