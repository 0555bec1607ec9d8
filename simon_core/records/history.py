"""The games that count, and what every screen needs to know of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from operator import attrgetter
from typing import Any

from simon_core.records.game import (
    DAILY,
    DAILY_SETUPS,
    KINDS,
    ORIGINS,
    Game,
    daily_seed,
    day_of,
    is_contest,
    read_colors,
)
from simon_core.rgb.coach import MOST_MISSES
from simon_core.rgb.color import Rgb

# Of each kind, so many of the latest games and dailies keep their moves.
RECENT_GAMES, RECENT_DAILIES = 50, 31
AVERAGED, FEWEST_AVERAGED = 10, 5  # Games, in a recent average.


def _slot(game: Game) -> object:
    """Of games that share a slot, one counts.

    Remnants have slots of their own. Otherwise one could push a played game out of Played, or a
    played game could push a remnant's score out of the calendar.
    """
    if game.seed and is_contest(game.kind, game.variant):
        return game.kind, game.variant, game.seed, game.remnant
    return game.id


def _claim(game: Game) -> tuple[object, ...]:
    """The game with the greater claim counts. Moves have no say, since an old game loses them."""
    origin = ORIGINS.index(game.origin)
    return origin, game.score, game.rounds, bool(game.ending), not game.remnant, game.id


def _keep_stronger(games: dict[Any, Game], key: object, game: Game) -> None:
    if key not in games or _claim(game) >= _claim(games[key]):
        games[key] = game


class History:
    def __init__(self, games: Iterable[Game] = ()) -> None:
        self.games: dict[str, Game] = {}  # By id, with the oldest first.
        self.bests: dict[tuple[str, str], Game] = {}  # By kind and variant.
        self._slots: dict[object, Game] = {}
        self._variants: dict[tuple[str, str], dict[str, Game]] = defaultdict(dict)  # Then by id.
        self._dailies: dict[int, dict[str, Game]] = {}  # By the date's ordinal, and then by kind.
        self._all = list(games)  # Those that do not count as well.
        for game in self._all:
            _keep_stronger(self._slots, _slot(game), game)
        for game in sorted(self._slots.values(), key=attrgetter("order")):
            self._count(game)

    def can_add(self, game: Game) -> bool:
        """Whether it is a further copy of a game that counts, or else the newest, with no rival."""
        if known := self.games.get(game.id):
            is_in_place = known.order == game.order and known.remnant == game.remnant
            return is_in_place and known.progress < game.progress
        return game.place > self.last_place and _slot(game) not in self._slots

    def add(self, game: Game) -> None:
        """Take in a game that `can_add` allows. That is far quicker than a new History."""
        if game.id not in self.games:
            self._all.append(game)
        self._slots[_slot(game)] = game
        self._count(game)

    def _count(self, game: Game) -> None:
        variant = game.kind, game.variant
        self.games[game.id] = self._variants[variant][game.id] = game
        if game.is_ranked:
            best = self.bests.get(variant, game)
            if game.score > best.score or (game.score == best.score and game.order <= best.order):
                self.bests[variant] = game
        if game.origin == DAILY and (day := day_of(game.seed)):
            _keep_stronger(self._dailies.setdefault(day.toordinal(), {}), game.kind, game)

    @property
    def last_place(self) -> int:
        """The newest game's place in time."""
        return next((game.place for game in reversed(self.games.values())), 0)

    def counted_at(self, kind: str, variant: str, seed: str | None) -> Game | None:
        """The game that counts at a seed. Every verdict rests on that one."""
        played = self._slots.get((kind, variant, seed, False))
        remnant = self._slots.get((kind, variant, seed, True))
        return max(filter(None, (played, remnant)), key=_claim, default=None)

    def senders_at(self, seed: str) -> set[str]:
        """The ids that the player's own links to a seed may have."""
        return {game.sender for game in self._all if game.seed == seed}

    def latest(self, kind: str, variant: str | None = None) -> Iterator[Game]:
        """The games that were played, with the one begun last first."""
        games = (self.games if variant is None else self._variants[kind, variant]).values()
        return (game for game in reversed(games) if game.kind == kind and not game.remnant)

    def dailies(self, day: date) -> dict[str, Game]:
        """Each game's daily of this date, if it has begun. Of two, it is the higher score."""
        begun = self._dailies.get(day.toordinal(), {})
        return {kind: begun[kind] for kind in KINDS if kind in begun}

    def attempt_on(self, kind: str, day: date) -> Game | None:
        """The game at a date's daily, even if it was begun too late to count as that day's."""
        late = self.counted_at(kind, DAILY_SETUPS[kind].variant, daily_seed(day))
        return self.dailies(day).get(kind, late)

    def daily_scores(self) -> set[tuple[str, str, int]]:
        """The kind, seed and score of every date's dailies."""
        games = (game for by_kind in self._dailies.values() for game in by_kind.values())
        return {(game.kind, game.seed, game.score) for game in games}

    def streak(self, today: date) -> int:
        """The dates in a row with a daily, up to today or, while it is unplayed, yesterday."""
        first = last = today.toordinal() - (not self.dailies(today))
        while first in self._dailies:
            first -= 1
        return last - first

    def longest_streak(self, today: date) -> int:
        runs: dict[int, int] = {}
        for day in sorted(day for day in self._dailies if day <= today.toordinal()):
            runs[day] = runs.get(day - 1, 0) + 1
        return max(runs.values(), default=0)

    def total(self, kind: str, last: date, days: int) -> int:
        """The sum of a game's daily scores over so many dates, up to the last."""
        begun = (self._dailies.get(last.toordinal() - ago, {}) for ago in range(days))
        return sum(games[kind].score for games in begun if kind in games)

    def is_best(self, game: Game) -> bool:
        best = self.bests.get((game.kind, game.variant))
        return bool(best and best.score and best.id == game.id)

    def best(self, kind: str, variant: str) -> int:
        return best.score if (best := self.bests.get((kind, variant))) else 0

    def recent_average(self, game: Game) -> float | None:
        """Of the latest other finished games in this one's variant, if there are enough."""
        others = (g for g in self.latest(game.kind, game.variant) if g.id != game.id)
        scores = [
            g.score
            for g in islice((g for g in others if g.is_ranked and not g.can_go_on), AVERAGED)
        ]
        return sum(scores) / len(scores) if len(scores) >= FEWEST_AVERAGED else None

    def level(self, variant: str) -> int:
        """Where a mode that adapts stands: at the level of its game begun last, or else 0."""
        return next((game.level for game in self.latest("rgb", variant) if game.level), 0)

    def misses(self) -> list[tuple[Rgb, Rgb]]:
        """Those that the coach reads, with the oldest first."""
        return [miss for game in self._with_misses()[::-1] for miss in read_colors(game.misses)]

    def recent(self) -> set[str]:
        """The ids of the games that stay whole."""
        games = self._with_misses()
        for kind in KINDS:
            games += islice(self.latest(kind), RECENT_GAMES)
            games += islice((g for g in self.latest(kind) if g.origin == DAILY), RECENT_DAILIES)
        return {game.id for game in games}

    def _with_misses(self) -> list[Game]:
        games, count = [], 0
        for game in filter(attrgetter("misses"), reversed(self.games.values())):
            games.append(game)
            if (count := count + len(read_colors(game.misses))) >= MOST_MISSES:
                break
        return games
