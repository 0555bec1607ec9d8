"""The player's records. This is the only code that knows where a game is at each moment:

1. Until the player's first press, pick or try, it is only on the screen.
2. From then on it has a key of its own, `game:ID`, and each move writes it there again. No other
   game shares that key, so no other window can write over it.
3. Once it is not among the recent games (see `History.recent`), the next visit trims it of its
   moves, and it joins its month, under `month:2026-03`. There it stays for good.

Wherever two copies of a game meet, the further one stays, so the order in which they come from a
second tab, a file, a link or the migration never matters. Every figure is worked out from the
games, in `History`. Beside them are only the RGB game's high scores, which have initials, and
friends' results.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count, islice
from operator import attrgetter

from simon_core.records import migration
from simon_core.records.friends import FRIENDS, FriendResult
from simon_core.records.game import GAMES, LAST_MOMENT, Game, merged
from simon_core.records.high_scores import HIGH_SCORES, HighScore, id_of, with_games
from simon_core.records.history import RECENT_GAMES, History
from simon_core.records.storage import Storage
from simon_core.records.times import month_of


def _own_key(game: Game) -> str:
    return f"game:{game.id}"


def _month_key(game: Game) -> str:
    return f"month:{month_of(game.started)}"


class Log:
    def __init__(self, storage: Storage) -> None:
        """Read the records, and then make the writes that each visit begins with."""
        self.storage = storage
        self.history = History()
        self.friends: list[FriendResult] = []  # With the oldest first.
        self.revision = 0  # It goes up whenever the history changes.
        self.erased: set[str] = set()  # The ids of games erased during this visit.
        self._lists: dict[str, list[Game]] = {}  # By key.
        self._unmigrated: list[Game] = []  # Version 1's games, while there is no room for them.
        self._rows: list[HighScore] = []  # The high scores, which each draw asks for.
        self._rows_from: object = None  # What they were worked out from.
        storage.on_erasure = self._forget
        self.refresh()
        self.migrate()
        self._archive_old_games()
        storage.set_aside_damage()

    # Reading

    def refresh(self) -> None:
        """Catch up with storage, which another tab may have changed."""
        self.storage.obey_erasure()
        self._take_lists(self._read_lists())
        self.friends = self.storage.read("friends", FRIENDS)
        # Storage knows of damage and of unreadable entries only in what has been read.
        self.storage.read("rgb-scores", HIGH_SCORES)

    def look_up(self, game: Game) -> Game | None:
        """What now stands in a game's place: the game that counts at its seed, or its own copy."""
        self.storage.obey_erasure()
        key = _own_key(game)
        # Before this game's first move, another tab may have begun the same seed under its own id.
        has_new_keys = game.moves is None and self._keys() != self._lists.keys()
        if has_new_keys or self.storage.read(key, GAMES) != self._lists.get(key, []):
            self.refresh()
        counted = self.history.counted_at(game.kind, game.variant, game.seed)
        return counted or self.history.games.get(game.id)

    @property
    def games(self) -> list[Game]:
        """All of them, even those that count nowhere."""
        return merged(chain(self._unmigrated, *self._lists.values()))

    @property
    def high_scores(self) -> list[HighScore]:
        """The rows are written only as a game stops, so some games may be ahead of them."""
        self.storage.obey_erasure()
        stored = self.storage.read("rgb-scores", HIGH_SCORES)
        if self._rows_from != (stored, self.revision):
            latest = islice(self.history.latest("rgb"), RECENT_GAMES)
            ids = {game.id for game in chain(latest, self._games_with_own_keys())}
            ids.update(map(id_of, stored))
            games = sorted(filter(None, map(self.history.games.get, ids)), key=attrgetter("order"))
            self._rows, self._rows_from = with_games(stored, games), (stored, self.revision)
        return self._rows

    def friends_at(self, kind: str, variant: str, seed: str | None) -> list[FriendResult]:
        """A link from the player's other device passes for a friend's until that game is here."""
        found = [
            r for r in self.friends if r.seed == seed and (r.kind, r.variant) == (kind, variant)
        ]
        own = self.history.senders_at(found[0].seed) if found else set()
        return [result for result in found if result.sender not in own]

    def _keys(self) -> set[str]:
        keys = (key for key in self.storage.list_keys() if ":damaged:" not in key)
        return {key for key in keys if key.startswith(("game:", "month:"))}

    def _read_lists(self) -> dict[str, list[Game]]:
        return {key: self.storage.read(key, GAMES) for key in sorted(self._keys())}

    def _games_with_own_keys(self) -> list[Game]:
        return [game for key in self._lists if key.startswith("game:") for game in self._lists[key]]

    def _take_lists(self, lists: dict[str, list[Game]]) -> None:
        before, self._lists = self._lists, lists
        changed = (key for key in lists | before if lists.get(key) != before.get(key))
        match [(key, lists.get(key)) for key in changed]:
            case []:
                return
            # Each move comes this way, and a long history is slow to build again.
            case [(key, [game])] if key == _own_key(game) and self.history.can_add(game):
                self.history.add(game)
                self.revision += 1
            case _:
                self._build_history()

    def _build_history(self) -> None:
        self.history = History(self.games)
        self.revision += 1

    def _read_afresh(self) -> None:
        self._lists = self._read_lists()
        self.friends = self.storage.read("friends", FRIENDS)
        self._build_history()

    def _forget(self) -> None:
        self.erased |= self.history.games.keys()
        self._unmigrated = []
        self._read_afresh()

    # Writing

    def placed_last(self, game: Game) -> Game:
        """A new game sorts after all others, even if the clock has been set back."""
        last_place = self.history.last_place
        if game.place > last_place:
            return game
        listed = min(last_place + 1, LAST_MOMENT - 1)
        return game._replace(started=max(game.started, 0), listed=listed)

    def store_move(self, game: Game) -> None:
        key = _own_key(game)
        if not self.storage.add(key, GAMES, [game]) and game.ending:
            # A reload would undo a loss that found no room, so store it without its moves for now.
            self.storage.add_all_or_none([(key, GAMES, [game.trimmed()])])
        self._take_lists(self._lists | {key: self.storage.read(key, GAMES)})

    def flush(self) -> None:
        """Store the high scores that games have earned, and whatever has found no room so far."""
        self.storage.add("rgb-scores", HIGH_SCORES, self.high_scores)
        self.storage.save_all()

    def merge(
        self,
        games: Sequence[Game] = (),
        high_scores: Sequence[HighScore] = (),
        friends: Sequence[FriendResult] = (),
    ) -> None:
        """Add records to those that are stored."""
        self.storage.obey_erasure()
        if games:
            self.refresh()
            for key, placed in self._by_key(games).items():
                self.storage.add(key, GAMES, placed)
            self.refresh()
        self.storage.add("friends", FRIENDS, friends)
        self.friends = self.storage.read("friends", FRIENDS)
        self.storage.add("rgb-scores", HIGH_SCORES, high_scores)
        if games:
            self._archive_old_games()
        self.flush()

    def add_opened(self, results: Sequence[FriendResult], now: int) -> None:
        """Add what links have brought, as the latest. The player's own links add nothing."""
        own = {seed: self.history.senders_at(seed) for seed in {r.seed for r in results}}
        theirs = [result for result in results if result.sender not in own[result.seed]]
        if theirs:
            # The clock may have been set back.
            after = max(now, self.friends[-1].opened + 1 if self.friends else 0)
            moments = (min(moment, LAST_MOMENT - 1) for moment in count(after))
            self.merge(friends=[result._replace(opened=next(moments)) for result in theirs])

    def migrate(self) -> None:
        """An old table goes only once its records are stored, so a failure loses nothing."""
        keys = self.storage.list_keys()
        forms = {name: form for name, form in migration.TABLES.items() if name in keys}
        if not forms:
            return
        tables = {name: self.storage.read(name, form) for name, form in forms.items()}
        games, friends = migration.records_of(tables)
        lists = [(key, GAMES, placed) for key, placed in self._by_key(games).items()]
        is_stored = self.storage.add_all_or_none([*lists, ("friends", FRIENDS, friends)])
        if is_stored:
            for name, form in forms.items():
                self.storage.remove(name, form)
        self._unmigrated = [] if is_stored else games
        self._read_afresh()

    def _by_key(self, games: Sequence[Game]) -> dict[str, list[Game]]:
        """Where new games belong: under their own keys if recent, and else in their months."""
        recent = History(merged([*self.games, *games])).recent()
        lists = defaultdict(list)
        for game in games:
            if game.id in recent and game != game.trimmed():
                lists[_own_key(game)].append(game)
            else:
                lists[_month_key(game)].append(game.trimmed())
        return lists

    def _archive_old_games(self) -> None:
        """Move the games that are no longer recent from their own keys to their months."""
        recent = self.history.recent()
        months = defaultdict(list)
        for game in self._games_with_own_keys():
            if game.id not in recent:
                months[_month_key(game)].append(game.trimmed())
        if not months:
            return
        self.flush()  # A game in its month earns no high score, so its row must be stored first.
        for key, games in months.items():
            if self.storage.add(key, GAMES, games):
                for game in games:
                    self.storage.remove(_own_key(game), GAMES)
        self._lists = self._read_lists()  # Trimming changes no figure, so the history can stay.
