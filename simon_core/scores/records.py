"""What a game leaves in the records, whether it has ended or is only saved.

A game in progress is one small entry, apart from the tables, so saving it is quick. Whoever needs
it counted works out the rows that it would leave, with `counted`. Those rows carry the game's id,
and of two with one id the higher score stays. So a game counts once, however often it is added:
by its end, by a second tab, or by an export that comes back.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from simon_core.rgb.modes import mode_of
from simon_core.scores.formats import (
    BESTS,
    CLOSEST,
    DAILIES,
    GAMES,
    HIGH_SCORES,
    SAVED,
    Best,
    HighScore,
    Saved,
)
from simon_core.scores.high_scores import is_high_score, last_initials
from simon_core.scores.shelf import Shelf
from simon_core.scores.table import E, Table, moment, sort_time


class Records:
    """One game's records, and its one saved game."""

    def __init__(self, game: str, shelf: Shelf) -> None:
        self._game = game
        self._shelf = shelf
        self._slot = SAVED[game]

    def best(self, variant: str) -> Best | None:
        bests = (best for best in self._shelf.read(BESTS[self._game]) if best["variant"] == variant)
        return max(bests, key=lambda best: best["score"], default=None)

    def saved(self) -> Saved | None:
        return next(iter(self._shelf.read(self._slot)), None)

    def knows(self, game_id: str) -> bool:
        """Whether this game is saved, or counted already."""
        return self._holds(game_id) or bool(with_id(self._shelf.read(GAMES), game_id))

    def save(self, game: Saved) -> None:
        if not self._holds(game["id"]):  # Another tab may have saved a game of its own.
            self.end_saved()
        self._shelf.add(self._slot, game)

    def finish(self, game: Saved) -> None:
        if self._count(game):
            if self._holds(game["id"]):
                self.end_saved()
        elif self._holds(game["id"]):
            # The tables have no room, but the game's own entry can still keep its score.
            over: Saved = {**game, "moves": None}
            self._shelf.add(self._slot, over)

    def end_saved(self) -> None:
        """Count the saved game at its score so far, and offer it no more."""
        if saved := self.saved():
            mark = {} if saved["moves"] is None else {"cut_off": True}
            self._count({**saved, "details": {**saved["details"], **mark}})
            self._shelf.remove(self._slot)

    def _holds(self, game_id: str) -> bool:
        return bool(with_id(self._shelf.read(self._slot), game_id))

    def _count(self, game: Saved) -> bool:
        """Add the game's rows. False if some could not be stored."""
        for table, row in _rows(self._shelf, self._game, game):
            if table.changes(self._shelf.read(table), [row]):
                self._shelf.add(table, row)
        return self._shelf.all_saved


def counted(shelf: Shelf, *tables: Table[Any]) -> dict[str, list[Any]]:
    """These tables by name, as they would be if the saved games ended now."""
    contents = {table.name: shelf.read(table) for table in tables}
    for game, slot in SAVED.items():
        for saved in shelf.read(slot):
            for table, row in _rows(shelf, game, saved):
                if table in tables:
                    contents[table.name] = table.merge(contents[table.name], [row])
    return contents


def with_id(rows: Iterable[E], game_id: str) -> E | None:
    return next((row for row in rows if row.get("id") == game_id), None)


def _rows(shelf: Shelf, game: str, saved: Saved) -> list[tuple[Table[Any], Any]]:
    # A saved game's details come from storage, so its rows are checked like any others.
    return [
        (table, row) for table, row in _unchecked_rows(shelf, game, saved) if table.accepts(row)
    ]


def _unchecked_rows(shelf: Shelf, game: str, saved: Saved) -> Iterator[tuple[Table[Any], Any]]:
    variant, score, ranked = saved["variant"], saved["score"], saved["ranked"]
    details, origin = dict(saved["details"]), {"date": saved["date"], "id": saved["id"]}
    closest = details.pop("closest", None)
    if ranked and score and mode_of(variant).high_scores:
        if high_score := _high_score(shelf.read(HIGH_SCORES), saved):
            yield HIGH_SCORES, high_score
        yield CLOSEST, closest
    elif ranked and score:
        yield BESTS[game], {"variant": variant, "score": score, **origin}
    if ranked and saved["day"]:
        daily = {"game": game, "day": saved["day"], "score": score}
        yield DAILIES, {**daily, "variant": variant, "id": saved["id"]}
    played = {"game": game, "variant": variant, "score": score, "ranked": ranked, **origin}
    history = [row for row in shelf.read(GAMES) if row["game"] == game]
    extras = {name: value for name, value in details.items() if name not in played}
    yield GAMES, _sorted_last({**played, **extras}, history[-1:])


def _high_score(scores: list[HighScore], saved: Saved) -> Mapping[str, Any] | None:
    """The game's row, which starts with the initials that were given last."""
    difficulty, rounds = saved["variant"], saved["score"]
    own = with_id(scores, saved["id"])
    if not (own or is_high_score(scores, difficulty, rounds)):
        return None
    initials = (own and own["initials"]) or last_initials(scores)
    row = {"initials": initials, "rounds": rounds, "difficulty": difficulty}
    return _sorted_last({**row, "date": saved["date"], "id": saved["id"]}, scores)


def _sorted_last(row: dict[str, Any], others: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """A clock that was set back would file a new row among the oldest, which are dropped first."""
    latest = max(map(sort_time, others), default=0)
    return {**row, "listed": latest} if latest > moment(row) else row
