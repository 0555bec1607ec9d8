"""The games that count, and what every screen needs to know of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from operator import attrgetter

from simon_core.records.game import DAILY, KINDS, LINK, Game, day_of, is_contest, read_colors
from simon_core.rgb.coach import MOST_MISSES
from simon_core.rgb.color import Rgb

# Of each kind, so many of the latest games and dailies keep their moves.
RECENT_GAMES, RECENT_DAILIES = 50, 31


class History:
    def __init__(self, games: Iterable[Game] = ()) -> None:
        self.games: dict[str, Game] = {}  # By id, with the oldest first.
        self.bests: dict[tuple[str, str], Game] = {}  # By kind and variant.
        self._dailies: dict[int, dict[str, Game]] = {}  # By the date's ordinal, and then by kind.
        # By kind and variant, and then by seed or, where any number of games may share one, by id.
        self._played: dict[tuple[str, str], dict[object, Game]] = defaultdict(dict)
        for game in sorted(games, key=attrgetter("order")):
            self.add(game)

    def add(self, game: Game) -> None:
        """Take in the newest game, or a further copy of one that is here."""
        game_id, kind, variant, _, score, seed, origin = game[:7]
        played, is_compared = self._played[key := (kind, variant)], is_contest(kind, variant)
        deal = seed if seed and is_compared else (game_id,)
        if deal in played and played[deal].id != game_id:
            return  # Of games with one variant and seed, only the earliest counts.
        played[deal] = self.games[game_id] = game
        if is_compared and origin != LINK:
            best = self.bests.get(key, game)
            if score > best.score or (score == best.score and game.order <= best.order):
                self.bests[key] = game
        if origin == DAILY and (day := day_of(seed)):
            self._dailies.setdefault(day.toordinal(), {})[kind] = game

    def can_add(self, game: Game) -> bool:
        """Whether `add` takes this game. Any other could change which games count."""
        if known := self.games.get(game.id):
            return known.order == game.order and known.progress < game.progress
        return game.order[0] > self.last_place

    @property
    def last_place(self) -> int:
        """The newest game's place in time."""
        return next((game.order[0] for game in reversed(self.games.values())), 0)

    def first(self, kind: str, variant: str, seed: str | None) -> Game | None:
        """The player's first attempt at a seed. Every verdict rests on that one."""
        return self._played[kind, variant].get(seed)

    def latest(self, kind: str, variant: str | None = None) -> Iterator[Game]:
        """The games that were played, with the one begun last first."""
        games = (self.games if variant is None else self._played[kind, variant]).values()
        return (game for game in reversed(games) if game.kind == kind and not game.remnant)

    def dailies(self, day: date) -> dict[str, Game]:
        """Each game's daily of this date, if it has begun."""
        begun = self._dailies.get(day.toordinal(), {})
        return {kind: begun[kind] for kind in KINDS if kind in begun}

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
