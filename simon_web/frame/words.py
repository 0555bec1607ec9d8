"""What the page says around every screen, and what both games say alike."""

from collections.abc import Iterable

from simon_core.challenges.links import LinkFault
from simon_core.presenters.common import Common, Offer, Outcome, Title
from simon_core.presenters.services import Notice
from simon_core.presenters.standings import Rival, Standing
from simon_core.presenters.today import Message, Tile, Today
from simon_core.records.game import Game
from simon_core.records.storage import StorageFault
from simon_core.rgb.coach import Lean
from simon_core.rgb.modes import mode_of
from simon_web.language import N_, _, format_date, ngettext, number

NAME = N_("Simon Says")
GAMES = {"simon": N_("Simon"), "rgb": N_("RGB")}
NOTATIONS = {"rgb": N_("RGB"), "hex": N_("hex"), "hsl": N_("HSL")}
VISIONS = {
    "typical": (N_("Typical"), ""),
    "protan": (N_("Protan"), N_("red")),
    "deutan": (N_("Deutan"), N_("green")),
    "tritan": (N_("Tritan"), N_("blue")),
}
STORAGE_WARNINGS = {
    StorageFault.UNSAVED: N_("Storage is full or blocked, so scores last for this visit only."),
    StorageFault.DAMAGED: N_("Some saved data was damaged. All that could be read is here."),
}
COPIED = N_("Copied. Paste it to a friend.")
_RGB_MODES = {
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
    "impossible": N_("Impossible"),
    "intro": N_("First lesson"),
    "learn": N_("Learn"),
    "ten": N_("Ten"),
    "mix": N_("Mix"),
}
_VISION_NAMES = {
    "typical": N_("typical"),
    "protan": N_("protan"),
    "deutan": N_("deutan"),
    "tritan": N_("tritan"),
}
_LINK_FAULTS = {
    LinkFault.CHANGED: N_("That link does not work: it was cut short or changed on its way here."),
    LinkFault.GIVEN_TWICE: N_("That link does not work: its {parameter} is given twice."),
    LinkFault.TOO_LONG: N_("That link does not work: its {parameter} is too long."),
    LinkFault.INVALID: N_("That link does not work: its {parameter} is not valid."),
}
# By the player's lead over a friend: in print, to a screen reader, and sent back to the friend.
_VERDICTS = {1: N_("You won!"), 0: N_("It’s a tie"), -1: N_("You lost")}
_SPOKEN_VERDICTS = {
    1: N_("You won, {own} to {theirs}"),
    0: N_("It’s a tie, {own} to {theirs}"),
    -1: N_("You lost, {own} to {theirs}"),
}
_ANSWERS = {
    1: N_("I won, {own} to {theirs}!"),
    0: N_("We tied, {own} to {theirs}!"),
    -1: N_("You won, {theirs} to {own}!"),
}
_SQUARES = str.maketrans({"+": "🟪", "~": "🟨", "-": "⬜"})
_MOST_SQUARES = 20  # Two lines in a phone's chat.
# For too little, and for too much. What stands between asterisks is bold.
_HABITS = {
    "red": (N_("You tend to pick *too little red*."), N_("You tend to pick *too much red*.")),
    "green": (N_("You tend to pick *too little green*."), N_("You tend to pick *too much green*.")),
    "blue": (N_("You tend to pick *too little blue*."), N_("You tend to pick *too much blue*.")),
    "lightness": (
        N_("You tend to pick colors that are *too dark*."),
        N_("You tend to pick colors that are *too light*."),
    ),
    "vividness": (
        N_("You tend to pick colors that are *too dull*."),
        N_("You tend to pick colors that are *too vivid*."),
    ),
}


def line(*sentences: str) -> str:
    """Whole sentences, one after the other. Any may be empty."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")


def sentences(*parts: str) -> str:
    """Likewise for a screen reader, which pauses only at punctuation."""
    stop = _(".")
    return line(*(part if part[-1] in ".!?…。！？" else part + stop for part in parts if part))


def listed(items: Iterable[str]) -> str:
    return _(", ").join(filter(None, items))


def notice(kind: Notice | LinkFault, detail: str) -> str:
    if isinstance(kind, LinkFault):
        return line(_(_LINK_FAULTS[kind], parameter=detail), _("Here is the plain game."))
    if kind is Notice.OTHER_VISION:
        return _(
            "This link was not dealt for {vision} vision, so its colors may look alike.",
            vision=vision_name(detail),
        )
    return _("That game cannot go on, but its score counts.")


def rgb_mode_name(mode: str) -> str:
    """A mode that has no name here goes by its own."""
    return _(_RGB_MODES[mode]) if mode in _RGB_MODES else mode.capitalize()


def vision_name(vision: str) -> str:
    return _(_VISION_NAMES[vision])


def by_game(scores: dict[str, int]) -> str:
    return listed(_("{game} {score}", game=_(GAMES[kind]), score=n) for kind, n in scores.items())


def todays(kind: str) -> str:
    return _("Today’s Simon") if kind == "simon" else _("Today’s RGB")


def title(kind: str, played: Title, mode_name: str) -> str:
    name = mode_name
    if played.is_today:
        name = todays(kind)
    elif played.day:
        name = _("Challenge of {date}", date=format_date(played.day, "dm"))
    if played.is_practice:
        return _("Practice: {title}", title=name)
    return _("Replay: {title}", title=name) if played.is_replay else name


def score(points: int) -> str:
    return _("Score {score}", score=points)


def out_of(points: int, top: int) -> str:
    return _("{score} of {top}", score=points, top=top)


def resume(points: int | None) -> str:
    return _("Continue") if points is None else " · ".join([_("Continue"), score(points)])


def offer(kind: str, offered: Offer, mode_name: str) -> str:
    return " · ".join([resume(offered.score), title(kind, offered.title, mode_name)])


def worth(outcome: Outcome, best: int) -> str:
    if outcome.is_new_best:
        return _("New best!")
    if outcome.first_score is not None:
        return _("Your first score counts: {score}", score=outcome.first_score)
    return against_average(outcome) or (_("Your best is {score}", score=best) if best else "")


def against_average(outcome: Outcome) -> str:
    if outcome.average is None or outcome.is_new_best:
        return ""
    average = number(outcome.average, 1)
    if outcome.score > round(outcome.average, 1):
        return _("Above your recent average of {average}", average=average)
    return _("Your recent average is {average}", average=average)


def coach(lean: Lean) -> str:
    evidence = ngettext(
        "It shows in {shown} of your last {count} miss.",
        "It shows in {shown} of your last {count} misses.",
        lean.total,
        shown=lean.times,
    )
    return line(_(_HABITS[lean.axis][lean.too_much]), evidence)


# A friend's score


def verdict(rival: Rival) -> str:
    return _who_won(rival, _VERDICTS)


def visions(rival: Rival | None) -> str:
    if not (rival and rival.visions):
        return ""
    own, theirs = map(vision_name, rival.visions)
    return _(
        "Your game was dealt for {own} color vision, and your friend’s for {theirs}.",
        own=own,
        theirs=theirs,
    )


def spoken_verdict(common: Common) -> str:
    for row in common.standings:
        if row.is_own:
            return _("Place {place} of {count}", place=row.place, count=len(common.standings))
    return _who_won(common.rival, _SPOKEN_VERDICTS)


def _who_won(rival: Rival | None, by_lead: dict[int, str]) -> str:
    if not (rival and rival.own) or rival.lead is None:
        return ""
    return _(by_lead[rival.lead], own=rival.own.score, theirs=rival.theirs.score)


def player(row: Standing) -> str:
    if not row.is_own:
        return row.name or _("Your friend")
    return _("{name} (you)", name=row.name) if row.name else _("You")


# The Today card


def days(count: int) -> str:
    return ngettext("{count} day", "{count} days", count) if count else ""


def week(today: Today) -> str:
    return _("Played on {count} of the last 7 days", count=sum(today.week))


def tile(daily: Tile) -> tuple[str, str]:
    """A note beside the game's name, and its score."""
    note = _("Continue") if daily.continues else ""
    return note, "" if daily.score is None else number(daily.score)


def spoken_tile(name: str, daily: Tile) -> str:
    return listed([name, *tile(daily)])  # Voice control needs the words that are seen, in order.


def wait(today: Today) -> str:
    if today.minutes_left is None:
        return ""
    hours, minutes = divmod(today.minutes_left, 60)
    if hours:
        return _("Next in {hours} h {minutes} min", hours=hours, minutes=minutes)
    return _("Next in {minutes} min", minutes=minutes)


# Sharing


def share_button(common: Common) -> str:
    return _("Send it back") if common.rival and common.rival.has_answer else _("Share")


def message(shared: Message, name: str = "") -> str:
    """The text that goes before the link. `name` is that of a game that is no daily."""
    answers = {kind: _who_won(shared.rivals.get(kind), _ANSWERS) for kind in shared.games}
    if shared.day:
        lines = [_("{name}, {date}", name=_(NAME), date=format_date(shared.day, "dmy"))]
        for kind, daily in shared.games.items():
            scored = _("{game}: {score}", game=_(GAMES[kind]), score=_score(daily))
            lines += [scored, _squares(daily), answers[kind]]
        streak = _("Streak: {days}", days=days(shared.streak)) if shared.streak else ""
        totals = _("Week: {totals}", totals=by_game(shared.totals or {}))
        lines.append(" · ".join(filter(None, [streak, totals])))
    else:
        game = shared.games[shared.kind]
        scored = _("{game}: I scored {score}.", game=name, score=_score(game))
        dare = "" if shared.rivals else _("Can you beat that?")
        lines = [line(scored, dare), _squares(game) if game.squares else "", answers[game.kind]]
    return "\n".join(filter(None, lines))


def _score(game: Game) -> str:
    top = mode_of(game.variant).top_score if game.kind == "rgb" else None
    points = out_of(game.score, top) if top else number(game.score)
    if game.can_go_on:
        points = _("{score} so far", score=points)
    return in_notation(points, game.notation)


def in_notation(text: str, notation: str) -> str:
    if notation in ("", "rgb"):
        return text
    return _("{text}, in {notation}", text=text, notation=_(NOTATIONS[notation]))


def _squares(game: Game) -> str:
    if game.kind == "rgb" and (rounds := mode_of(game.variant).rounds):
        # Rounds that were not played count as missed.
        return game.squares.ljust(rounds if game.squares else 0, "-").translate(_SQUARES)
    miss = "-" if game.ending in ("mistake", "timeout") else ""
    is_long = game.score + len(miss) > _MOST_SQUARES
    marks = f"+×{game.score} {miss}" if is_long else "+" * game.score + miss
    return marks.strip().translate(_SQUARES)
