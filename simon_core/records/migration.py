"""Turns old tables into records, for storage and files alike. No other module knows them.

Version 1 spread one game over several tables. Each row is read as the part of a game that it holds,
and the parts with one id are joined. A part whose game has left the history stays as a remnant.
The table `links` kept the addresses that friends had sent, and each becomes a friend's result.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from simon_core.records.friends import FriendResult, read_result
from simon_core.records.game import (
    DAILY,
    FRESH,
    KINDS,
    LINK,
    Game,
    content_id,
    daily_date,
    day_of,
    exported_form,
    is_contest,
    read_game,
    write_colors,
)
from simon_core.records.storage import Format
from simon_core.records.times import moment, stamp
from simon_core.rgb.modes import mode_of
from simon_core.rgb.notation import NOTATIONS
from simon_core.rgb.vision import VISIONS
from simon_core.simon.modes import Setup

Row = dict[str, Any]
_HOUR = 60 * 60 * 1000
_DAY = 24 * _HOUR
_DATE_SPAN = 50 * _HOUR  # From a date's start in the first time zone to its end in the last.
_UNNAMED_DAILIES = {"simon": "standard/500", "rgb": "medium"}  # The first release named no variant.
_DETAILS = ("seed", "rounds", "notation", "squares", "gap", "pair", "vision", "level", "listed")


class Part(NamedTuple):
    game: Game
    row: Row


def records_of(tables: Mapping[str, list[Any]]) -> tuple[list[Game], list[FriendResult]]:
    games: dict[str, Game] = {}
    links, history = list(tables.get("links", [])), tables.get("games", [])
    without_id = defaultdict(list)  # By variant and score.
    for game, row in history:
        if "id" not in row and game.origin == FRESH:
            without_id[game.variant, game.score].append(game)
    for name in reversed(_GAME_TABLES):
        for part in tables.get(name, ()):
            game, row = part
            if name == "dailies" and "id" not in row:
                game = game._replace(id=_played_as(game, without_id[game.variant, game.score]))
            if name == "rgb-misses" and game.id in games:
                known = games.pop(game.id)
                game = known._replace(misses=known.misses + game.misses)
            if "-saved" in name:
                game = _listed_last(game, history)
            games[game.id] = _joined(games.get(game.id, game), game)
            if game.can_go_on and "beat=" in str(row.get("link")):
                links.append({"opened": game.started, "address": f"#/{game.kind}?{row['link']}"})
    return list(games.values()), list(filter(None, map(_friends_result, links)))


def _link(row: Any) -> Row | None:
    match row:
        case {"opened": int(), "address": str()}:
            return dict(row)
    return None


def _friends_result(row: Row) -> FriendResult | None:
    """None for a link that names no score or no one game."""
    path, _, query = row["address"].partition("?")
    kind, link = path.removeprefix("#/"), dict(parse_qsl(query))
    try:
        if kind == "simon":
            choices: Any = {name: link[name] for name in ("mode", "speed", "skill") if name in link}
            variant = Setup(**choices).variant
        else:
            variant = link.get("mode") or link["difficulty"]
        result = FriendResult(kind, variant, link["seed"], link.get("id", ""), int(link["beat"]))
    except (KeyError, ValueError):
        return None
    vision = link.get("vision", result.vision)
    return read_result(result._replace(vision=vision, opened=row["opened"])._asdict())


def _listed_last(saved: Game, history: list[Part]) -> Game:
    """Continue offers the game begun last, but version 1 offered a saved game whatever its date."""
    last = max((game.place for game, _ in history if game.kind == saved.kind), default=0)
    return saved._replace(listed=last + 1) if saved.can_go_on and last >= saved.started else saved


def _played_as(daily: Game, alike: list[Game]) -> str:
    """The id of the game that a daily with no id was: one with its score, on about its date."""
    near = (game for game in alike if 0 < daily.started - game.started < _DATE_SPAN)
    return min(near, key=lambda game: abs(daily.started - _DAY - game.started), default=daily).id


def _joined(one: Game, other: Game) -> Game:
    rest, main = sorted((one, other), key=lambda g: (g.score, not g.remnant, g.is_whole, g.ending))
    details = {
        name: value
        for name, value in {**exported_form(rest), **exported_form(main)}.items()
        if name in (*_DETAILS, "misses")
    }
    origin = DAILY if rest.origin == DAILY else main.origin
    return main._replace(**details, origin=origin, remnant=rest.remnant and main.remnant)  # type: ignore[arg-type]


def _played(row: Row, kind: str) -> Game:
    variant, score, started = row["variant"], row["score"], moment(row["date"])
    seed, listed = _optional(row, "seed", ""), row.get("listed")
    is_ranked = {True: True, False: False}[row["ranked"]]  # Any other value spoils the row.
    day = daily_date(kind, variant, seed)
    if day and (is_ranked or stamp(started) < str(day)):
        origin = DAILY
    else:
        origin = FRESH if is_ranked or not is_contest(kind, variant) else LINK
    game_id = _optional(row, "id", "") or content_id(kind, variant, score, started)
    return Game(game_id, kind, variant, started, score, seed, origin, **_details(row))._replace(
        listed=round(listed * 1000) + 1 if type(listed) in (int, float) and listed else 0
    )


def _whole(row: Row, kind: str) -> Game:
    """A saved game or a result. A game that ended in a full store was saved without moves."""
    setup, ending = row["setup"], _optional(row, "ending", "").replace("cut-off", "stopped")
    game = _played({**row["details"], **row, "vision": setup.get("vision")}, kind)
    if game.origin == LINK:  # Its seed could have been learned.
        game = game._replace(gap=0, pair="")
    has_moves = row["version"] == 1 and row["moves"] is not None
    return game._replace(
        ending=ending,
        rung=setup.get("rung", 0),
        players=setup.get("players", game.players),
        step=_optional(row, "step", 0),
        misses=write_colors((miss["answer"], miss["picked"]) for miss in row.get("misses", ())),
        moves=",".join(row["moves"]) if has_moves else None,
    )


def _daily(row: Row) -> Game:
    """It sorts after any game of its date, since the hour at which it was played is not known."""
    kind, seed = row["game"], f"daily-{row['day']}"
    started = moment(f"{day_of(seed)}T12:00") + _DAY
    variant = _optional(row, "variant", _UNNAMED_DAILIES[kind])
    game_id = _optional(row, "id", "") or content_id(kind, seed)
    game = Game(game_id, kind, variant, started, row["score"] or 0, seed, DAILY, remnant=True)
    return game._replace(**_details({**row, "variant": variant}))


def _best(row: Row, kind: str) -> Game:
    return _played({**row, "ranked": True}, kind)._replace(remnant=True)


def _closest(row: Row) -> Game:
    details = _details({"variant": row["difficulty"], "closest": row})
    game_id = content_id(row["difficulty"], details["pair"])
    return Game(game_id, "rgb", row["difficulty"], 0, 0, origin=LINK, remnant=True, **details)


def _miss(row: Row) -> Game:
    game = Game(row["id"].partition("/")[0], "rgb", "", moment(row["date"]), 0, origin=LINK)
    return game._replace(remnant=True, misses=write_colors([(row["answer"], row["picked"])]))


def _details(row: Row) -> dict[str, Any]:
    mode, pair = mode_of(row["variant"]), row.get("closest")
    squares = _optional(row, "squares", "") if mode.rounds and mode.ranked else ""
    return {
        "rounds": _optional(row, "rounds", len(squares)),
        "squares": squares,
        "level": _optional(row, "rung", -1) + 1,
        "notation": row["notation"] if row.get("notation") in tuple(NOTATIONS) else "",
        "vision": row["vision"] if row.get("vision") in VISIONS else "typical",
        "gap": round(float(pair["distance"]) * 100) if pair else 0,
        "pair": write_colors([(pair["answer"], pair["decoy"])]) if pair else "",
    }


def _optional(row: Row, name: str, default: Any) -> Any:
    """An optional field with an invalid value is dropped, and its row is kept."""
    return row[name] if type(row.get(name)) is type(default) else default


def _table(read: Callable[[Row], Game]) -> Format:
    def read_part(row: Any) -> Part | None:
        try:
            game = read_game(list(read(row)))
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
            return None
        return Part(game, row) if game else None

    return Format(read_part, write=lambda part: part.row)


def _of_each_kind(name: str, read: Callable[..., Game]) -> dict[str, Format]:
    return {f"{kind}-{name}": _table(partial(read, kind=kind)) for kind in KINDS}


# They are removed in this order. If a tab is killed on the way, what is left still finds its games.
_GAME_TABLES = {
    "rgb-closest": _table(_closest),
    **_of_each_kind("saved", _whole),
    **_of_each_kind("saved-dailies", _whole),
    "rgb-misses": _table(_miss),
    **_of_each_kind("results", _whole),
    **_of_each_kind("bests", _best),
    "dailies": _table(_daily),
    "games": _table(lambda row: _played(row, row["game"])),
}
LINKS = {"links": Format(_link)}  # Version 2 had this table too.
TABLES = _GAME_TABLES | LINKS
