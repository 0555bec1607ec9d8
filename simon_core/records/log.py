"""The player's records. This is the only code that knows where a game is at each moment:

1. Until the player's first press, pick or try, it is only on the screen.
2. From then on it has a key of its own, `game:ID`, and each move writes it there again. No other
   game shares that key, so no other window can write over it.
3. Once it is not among the recent games (see `History.recent`), the next visit trims it of its
   moves, and it joins its month, under `month:2026-03`. There it stays for good.

Wherever two copies of a game meet, the further one stays, so the order in which they come from a
second tab, a file, a link or the migration never matters. Every figure is worked out from the
games, in `History`. Beside them are only the RGB game's high scores, which have initials, and the
latest links that the player has opened, which have their friends' scores.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, islice

from simon_core.records import migration
from simon_core.records.game import GAMES, Game, merged
from simon_core.records.high_scores import HIGH_SCORES, HighScore, with_games
from simon_core.records.history import RECENT_GAMES, History
from simon_core.records.opened_links import LINKS, OpenedLink
from simon_core.records.storage import Storage
from simon_core.records.times import stamp


class Log:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.history = History()
        self.revision = 0  # It goes up whenever the history changes.
        self._lists: dict[str, list[Game]] = {}  # By key.
        self._erasures = storage.erasures  # As it was when the lists were read.
        self._rows: list[HighScore] = []  # The high scores, which each draw asks for.
        self._rows_from: object = None  # What they were worked out from.
        self.refresh()
        self._file([])

    # Reading

    def refresh(self) -> None:
        """Catch up with storage, which another tab may have changed."""
        self.storage.obey_erasure()
        self._read()
        if tables := migration.TABLES.keys() & self.storage.list_keys():
            self._migrate([name for name in migration.TABLES if name in tables])

    def copy_of(self, game: Game) -> Game | None:
        """What is stored in this game's place: itself, or an earlier attempt at its seed."""
        self._obey_erasure()
        key = f"game:{game.id}"
        # Before this game's first move, another tab may have begun the same seed under its own id.
        has_new_keys = game.moves is None and self._keys() != self._lists.keys()
        if has_new_keys or self.storage.read(key, GAMES) != self._lists.get(key, []):
            self._read()
        history = self.history
        return history.first(game.kind, game.variant, game.seed) or history.games.get(game.id)

    @property
    def games(self) -> list[Game]:
        """All of them, even those that count nowhere."""
        return merged(chain.from_iterable(self._lists.values()))

    @property
    def high_scores(self) -> list[HighScore]:
        """The rows are written only as a game stops, so the latest games may be ahead of them."""
        self._obey_erasure()
        stored = self.storage.read("rgb-scores", HIGH_SCORES)
        if self._rows_from != (stored, self.revision):
            recent = list(islice(self.history.latest("rgb"), RECENT_GAMES))
            self._rows, self._rows_from = with_games(stored, recent[::-1]), (stored, self.revision)
        return self._rows

    @property
    def links(self) -> list[OpenedLink]:
        return self.storage.read("links", LINKS)

    # Writing

    def put(self, game: Game) -> Game:
        """Store a game after a move. A new one sorts last, even if the clock has been set back."""
        if not (game.id in self.history.games or self.history.can_add(game)):
            game = game._replace(listed=self.history.last_place + 1)
        if not self.storage.add(key := f"game:{game.id}", GAMES, [game]) and game.ending:
            # A reload would undo a loss that found no room, so store it without its moves for now.
            self.storage.try_to_write(key, GAMES, [game.trimmed()])
        self._lists[key] = self.storage.read(key, GAMES)
        self.history.add(game)
        self.revision += 1
        return game

    def add(
        self,
        games: Sequence[Game] = (),
        high_scores: Sequence[HighScore] = (),
        links: Sequence[OpenedLink] = (),
    ) -> None:
        self._obey_erasure()
        if games:
            self._read()
            self.save()  # The new games may push one whose row is unwritten out of the latest.
            self._file(games)
        self.storage.add("links", LINKS, links)
        self.storage.add("rgb-scores", HIGH_SCORES, high_scores)
        self.save()

    def save(self) -> None:
        """Store the latest games' high scores, and try again whatever has found no room."""
        self.storage.add("rgb-scores", HIGH_SCORES, self.high_scores)
        self.storage.save_all()

    def erase(self, mark: str) -> None:
        self.storage.erase(mark)
        self._read()

    def _obey_erasure(self) -> None:
        self.storage.obey_erasure()
        if self._erasures != self.storage.erasures:
            self._read()

    def _keys(self) -> set[str]:
        keys = (key for key in self.storage.list_keys() if ":damaged:" not in key)
        return {key for key in keys if key.startswith(("game:", "month:"))}

    def _read_lists(self) -> dict[str, list[Game]]:
        return {key: self.storage.read(key, GAMES) for key in sorted(self._keys())}

    def _read(self) -> None:
        before, self._erasures = self._lists, self.storage.erasures
        self._lists = lists = self._read_lists()
        if lists == before:
            return
        self.revision += 1
        # Each move in another tab comes this way, and a long history is slow to build again.
        changed = (key for key in lists | before if lists.get(key) != before.get(key))
        match [(key, lists.get(key)) for key in changed]:
            case [(key, [game])] if key.startswith("game:") and self.history.can_add(game):
                self.history.add(game)
            case _:
                self.history = History(self.games)

    def _file(self, new: Sequence[Game]) -> None:
        """Give these games their places, and move those that are no longer recent to a month."""
        recent = (History(merged([*self.games, *new])) if new else self.history).recent()
        own = {key: games for key, games in self._lists.items() if key.startswith("game:")}
        months = defaultdict(list)
        for game in chain(new, *own.values()):
            if game.id not in recent or game == game.trimmed():
                months[f"month:{stamp(game.started)[:7]}"].append(game.trimmed())
            elif new:
                self.storage.add(f"game:{game.id}", GAMES, [game])
        for key, games in months.items():
            if self.storage.add(key, GAMES, games):
                for game in games:
                    if game.id not in recent and f"game:{game.id}" in own:
                        self.storage.remove(f"game:{game.id}")
        if new:
            self._read()
        elif months:  # Trimming changes no figure, so the history can stay as it is.
            self._lists = self._read_lists()

    def _migrate(self, names: list[str]) -> None:
        """The old tables go only once their games are stored, so a failure here loses nothing."""
        tables = {name: self.storage.read(name, migration.TABLES[name]) for name in names}
        games, links = migration.records_of(tables)
        self.add(games, links=links)
        if self.storage.all_saved:
            for name in names:
                self.storage.remove(name)
