"""What a game leaves in the records, whether it has ended or is only saved.

A game in progress is one small entry, apart from the tables, so saving it is quick. Whoever needs
it counted works out the rows that it would leave, with `counted`. Those rows carry the game's id,
and of two with one id the higher score stays. So a game counts once, however often it is added:
by its end, by a second tab, or by an export that comes back.
"""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from simon_core.rgb.modes import mode_of
from simon_core.scores.first_attempts import Row, day_of, seeds_played
from simon_core.scores.formats import (
    BESTS,
    CLOSEST,
    CUT_OFF,
    DAILIES,
    GAME_NAMES,
    GAMES,
    HIGH_SCORES,
    MISSES,
    RESULTS,
    SAVED,
    SAVED_DAILIES,
    Daily,
    Game,
    HighScore,
    Saved,
)
from simon_core.scores.high_scores import is_high_score, last_initials
from simon_core.scores.shelf import Shelf
from simon_core.scores.table import Table, moment, sort_time, with_id


def is_daily(game: Saved) -> bool:
    return game["day"] is not None and game["ranked"]


class Records:
    """One game's records, with its saved dailies and its one other saved game."""

    def __init__(self, game: str, shelf: Shelf) -> None:
        self._game = game
        self._shelf = shelf
        self._other, self._dailies = SAVED[game], SAVED_DAILIES[game]

    # Reading

    def saved(self) -> list[Saved]:
        return self._shelf.read(self._dailies) + self._shelf.read(self._other)

    def best(self, variant: str, *, apart_from: str = "") -> Row | None:
        """The row of a variant's best score. A saved game counts, unless it has this id."""
        saved = (game for game in self.saved() if game["ranked"] and game["id"] != apart_from)
        rows: list[Row] = [*self._shelf.read(BESTS[self._game]), *saved]
        scored = (row for row in rows if row["variant"] == variant and row["score"])
        return max(scored, key=lambda row: row["score"], default=None)

    def daily(self, day: date | str | None) -> Daily | None:
        text, dailies = str(day), reversed(self._shelf.read(DAILIES))
        return next(
            (row for row in dailies if row["day"] == text and row["game"] == self._game), None
        )

    def history(self) -> Iterator[Game]:
        """The finished games, latest first."""
        return (row for row in reversed(self._shelf.read(GAMES)) if row["game"] == self._game)

    def result(self, game_id: str) -> Saved | None:
        return with_id(self._shelf.read(RESULTS[self._game]), game_id)

    def first_attempt(self, variant: str, seed: str) -> Row | None:
        """Its row in the dailies or the history, or else its saved game."""
        games = [row for row in self._shelf.read(GAMES) if row.get("seed") == seed]
        daily = self.daily(day) if (day := day_of(seed)) else None
        first = seeds_played(games, [daily] if daily else []).get((self._game, variant, seed))
        if first and not first.get("imported"):
            return first
        saved = (
            game for game in self.saved() if (game["variant"], game["seed"]) == (variant, seed)
        )
        return next(saved, first)

    # Writing

    def save(self, game: Saved) -> None:
        if not is_daily(game):
            self.make_room(game["id"])
            self._shelf.add(self._other, game)
        elif self._shelf.add(self._dailies, game) and self._holds(self._other, game):
            self._shelf.remove(self._other, game["id"])

    def make_room(self, game_id: str) -> None:
        """End the saved game that is no daily, unless it has this id."""
        for saved in self._shelf.read(self._other):
            if is_daily(saved):
                # An earlier release has saved it here. A tab of that release that found neither
                # the game nor its rows would take it for erased.
                self._count(saved)
                self.save(saved)
            elif saved["id"] != game_id:
                self.cut_off(saved)

    def cut_off(self, game: Saved) -> None:
        """End a saved game at its score so far."""
        if game["moves"] is not None:
            game = {**game, "ending": CUT_OFF, "details": {**game["details"], "cut_off": True}}
        self.finish(game)

    def finish(self, game: Saved) -> None:
        slots = [slot for slot in (self._dailies, self._other) if self._holds(slot, game)]
        # The tables may have no room. So the game's own entry is first marked as over, in a way
        # that makes it shorter, and keeps the score until they have.
        over: Saved = {**game, "moves": None, "setup": {}, "link": "", "ending": "", "misses": []}
        for slot in slots:
            self._shelf.add(slot, over)
        self._count(game)

        def remove() -> None:
            for slot in slots:
                self._shelf.remove(slot, game["id"])

        self._shelf.save_soon(then=remove)

    def count_waiting(self) -> None:
        """Count the games that ended when the tables had no room, so that all screens agree.

        A saved daily is over too if a tab of an earlier release has finished it further on.
        """
        for saved in self.saved():
            daily = self.daily(saved["day"]) if is_daily(saved) else None
            if saved["moves"] is None or (daily and (daily["score"] or 0) > saved["score"]):
                self.finish(saved)

    def enter_daily(self, game: Saved, day: date | None) -> None:
        """Take a date for this attempt. Its score is entered only if it is over."""
        score = game["score"] if game.get("ending") else None
        self._shelf.add(DAILIES, _daily(self._game, game) | {"day": str(day), "score": score})

    def _count(self, game: Saved) -> None:
        for table, rows in _rows(self._shelf, self._game, game):
            # A table with a limit takes a row from every game, and is slow to search twice.
            if table.limit or table.changes(self._shelf.read(table), rows):
                self._shelf.add(table, *rows)

    def _holds(self, slot: Table[Saved], game: Saved) -> bool:
        return bool(with_id(self._shelf.read(slot), game["id"]))


def counted(shelf: Shelf, *tables: Table[Any]) -> dict[str, list[Any]]:
    """These tables by name, as they would be if the saved games ended now."""
    contents = {table.name: shelf.read(table) for table in tables}
    for game in GAME_NAMES:
        for saved in Records(game, shelf).saved():
            for table, rows in _rows(shelf, game, saved):
                if table in tables:
                    contents[table.name] = table.merge(contents[table.name], rows)
    return contents


def _rows(shelf: Shelf, game: str, saved: Saved) -> Iterator[tuple[Table[Any], list[Any]]]:
    for table, rows in _unchecked_rows(shelf, game, saved):
        # A saved game's details come from storage, so its rows are checked like any others.
        if checked := list(filter(None, map(table.read, rows))):
            latest = shelf.read(table)[-1:] if table.limit else []
            yield table, [_sorted_last(row, latest) for row in checked]


def _unchecked_rows(shelf: Shelf, game: str, saved: Saved) -> Iterator[tuple[Table[Any], Any]]:
    variant, score, ranked = saved["variant"], saved["score"], saved["ranked"]
    details, origin = dict(saved["details"]), {"date": saved["date"], "id": saved["id"]}
    closest = details.pop("closest", None)
    if ranked and score and mode_of(variant).high_scores:
        yield HIGH_SCORES, [_high_score(shelf.read(HIGH_SCORES), saved)]
    elif ranked and score:
        yield BESTS[game], [{"variant": variant, "score": score, **origin}]
    if ranked or "rung" in details:  # The seed of any other game could have been learned.
        yield CLOSEST, [closest]

    if is_daily(saved):
        yield DAILIES, [_daily(game, saved)]
    if saved.get("ending") and with_id(shelf.read(RESULTS[game]), saved["id"]):
        details.setdefault("cut_off", False)  # It was cut off, and has gone on in its own tab.
    played = {"game": game, "variant": variant, "score": score, "ranked": ranked, **origin}
    extras = {name: value for name, value in details.items() if name not in played}
    yield GAMES, [{**played, "seed": saved["seed"], **_reading(saved), **extras}]

    misses = enumerate(saved.get("misses", ()))
    yield MISSES, [{**miss, **origin, "id": f"{saved['id']}/{n}"} for n, miss in misses]
    if saved.get("ending") and saved["moves"] is not None:
        whole = {name: value for name, value in saved.items() if name != "misses"}
        yield RESULTS[game], [{**whole, "details": {}}]


def _daily(game: str, saved: Saved) -> Any:
    row = {"game": game, "day": saved["day"], "score": saved["score"], "variant": saved["variant"]}
    squares = {"squares": saved["squares"]} if "squares" in saved else {}
    return {**row, "id": saved["id"], **squares, **_reading(saved)}


def _reading(saved: Saved) -> dict[str, Any]:
    """The vision and the notation of an RGB game."""
    values = {"vision": saved["setup"].get("vision"), "notation": saved.get("notation")}
    return {name: value for name, value in values.items() if value}


def _high_score(scores: list[HighScore], saved: Saved) -> Mapping[str, Any] | None:
    """The game's row, which starts with the initials that were given last."""
    difficulty, rounds = saved["variant"], saved["score"]
    own = with_id(scores, saved["id"])
    if not (own or is_high_score(scores, difficulty, rounds)):
        return None
    initials = (own and own["initials"]) or last_initials(scores)
    row = {"initials": initials, "rounds": rounds, "difficulty": difficulty}
    return _sorted_last({**row, "date": saved["date"], "id": saved["id"]}, scores)


def _sorted_last(row: dict[str, Any], others: list[Any]) -> dict[str, Any]:
    """A clock that was set back would file a new row among the oldest, which are dropped first."""
    latest = max(map(sort_time, others), default=None)
    return {**row, "listed": latest} if latest and latest > moment(row) else row
