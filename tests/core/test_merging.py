"""The order in which records meet never matters."""

from datetime import timedelta
from operator import ge, itemgetter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simon_core.records.friends import FRIENDS, FriendResult
from simon_core.records.game import DAILY, FRESH, LAST_MOMENT, LINK, Game, further, merged
from simon_core.records.high_scores import HIGH_SCORES, id_of
from simon_core.records.history import History
from tests.core.devices import pack, play, unpack
from tests.core.rows import A_DAY, NOON, Tab, at, daily, game, high_score

FEW = st.integers(0, 2)
GAMES = st.builds(
    game,
    FEW,
    FEW,
    id=st.sampled_from("ab"),
    rounds=FEW,
    ending=st.sampled_from(["", "mistake", "timeout"]),
    moves=st.sampled_from([None, "", "red", "blue", "red,red"]),
    remnant=st.booleans(),
)
ROWS = st.builds(
    lambda rounds, minute, fields: high_score(rounds, minute, **fields),
    FEW,
    FEW,
    st.fixed_dictionaries(
        {"initials": st.sampled_from(["", "AB", "CD"])},
        optional={"id": st.sampled_from("ab"), "named": FEW, "unknown": FEW},
    ),
)
RESULTS = st.builds(
    FriendResult,
    *map(st.just, ("rgb", "ten", "x")),
    sender=st.sampled_from("ab"),
    score=FEW,
    can_go_on=st.booleans(),
    name=st.sampled_from(["", "Ann", "Bo"]),
    opened=FEW,
)


@pytest.mark.parametrize(
    ("entries", "merge", "key"),
    [
        (GAMES, merged, itemgetter(0)),
        (ROWS, HIGH_SCORES.merge, id_of),
        (RESULTS, FRIENDS.merge, None),
    ],
    ids=["games", "high scores", "friends"],
)
@given(data=st.data())
def test_merging_is_commutative_associative_and_idempotent(entries, merge, key, data):
    def join(one, other):
        return sorted(merge(one + other), key=key)

    a, b, c = (join(data.draw(st.lists(entries, max_size=12)), []) for _ in range(3))
    assert join(a, b) == join(b, a)
    assert join(join(a, b), c) == join(a, join(b, c))
    assert join(a, a) == a


def test_the_further_copy_has_the_higher_score_then_more_rounds_then_an_ending_then_its_moves():
    running = game(1, ending="", moves="red")
    copies = [running.trimmed(), running, game(1), game(1, moves="red")]
    copies += [running._replace(rounds=1), running._replace(score=2)]
    assert list(map(further, copies, copies[1:])) == copies[1:]


def test_a_game_is_a_remnant_only_if_both_copies_were():
    remnant = game(5, remnant=True)
    assert further(remnant, game(5)) == further(remnant, game(2)) == game(5)
    assert further(remnant, game(2, remnant=True)) == remnant


def test_a_played_daily_keeps_its_own_time_beside_its_remnant():
    played = daily(3, 0)
    assert further(played._replace(started=at(A_DAY), remnant=True), played) == played


def test_a_remnant_and_a_played_game_at_one_seed_take_nothing_from_each_other():
    played, remnant = daily(2, 0), daily(7, 0, remnant=True)._replace(id="old")
    history = History([played, remnant])
    assert list(history.latest("simon")) == [played]
    assert history.dailies(NOON.date()) == {"simon": remnant}
    assert history.counted_at("simon", played.variant, played.seed) == remnant


# A game's variant, seed and origin. Two variants have been RGB's daily.
DEALS = [
    *(("hard", "x", origin) for origin in (FRESH, LINK)),
    *(("ten", f"daily-2026-03-{day}", origin) for day in (13, 14) for origin in (DAILY, LINK)),
    ("medium", "daily-2026-03-14", DAILY),
    ("hard", "", FRESH),
    ("learn", "x", FRESH),
]


@st.composite
def copies(draw):
    """Copies of a few games, each begun under any clock."""
    clocks = st.sampled_from([0, at(0), at(1), at(365 * A_DAY), LAST_MOMENT - 1])
    games = []
    for number in range(draw(st.integers(1, 8))):
        variant, seed, origin = draw(st.sampled_from(DEALS))
        begun = Game(f"g{number}", "rgb", variant, draw(clocks), 0, seed, origin)
        copy = st.builds(
            begun._replace,
            score=FEW,
            rounds=FEW,
            ending=st.sampled_from(["", "mistake"]),
            moves=st.sampled_from([None, "1"]),
            remnant=st.booleans(),
        )
        games += draw(st.lists(copy, min_size=1, max_size=2))
    return games


def figures(history):
    days = [NOON.date() - timedelta(ago) for ago in range(2)]
    return [
        len(list(history.latest("rgb"))),
        *(history.best("rgb", variant) for variant in ("hard", "ten", "medium")),
        *(history.streak(day) for day in days),
        *(history.total("rgb", day, 1) for day in days),
        history.longest_streak(days[0]),
    ]


@given(copies(), st.randoms(use_true_random=True))
def test_adding_records_never_lowers_a_figure_and_devices_agree(games, rng):
    logs = Tab().log, Tab().log
    for log in logs:
        for added in rng.sample(games, len(games)):
            before = figures(log.history)
            log.merge([added])
            assert all(map(ge, figures(log.history), before))
    one, other = (log.history for log in logs)
    assert (figures(one), list(one.games)) == (figures(other), list(other.games))


@given(copies())
def test_a_history_that_takes_in_games_one_by_one_is_the_one_that_is_built_afresh(games):
    for count, added in enumerate(games):
        history, afresh = History(merged(games[:count])), History(merged(games[: count + 1]))
        if history.can_add(added):
            history.add(added)
            assert list(history.games) == list(afresh.games)
            assert figures(history) == figures(afresh)


def test_an_older_game_from_another_tab_takes_its_place_in_time(tab, store):
    tab.log.merge([game(1, 5)])
    Tab(store).log.merge([game(2, 0, moves="red")])
    tab.log.refresh()
    assert list(tab.log.history.games) == ["g0", "g5"]


def test_a_further_copy_with_another_place_in_time_moves_its_game():
    history = History([game(1), game(1, 1)])
    assert history.can_add(game(2)) and not history.can_add(game(2, listed=at(2)))


@pytest.mark.parametrize("seed", range(20))
def test_any_play_on_two_devices_ends_with_the_same_scores_on_both(
    browser, friend, monkeypatch, seed
):
    monkeypatch.setattr("simon_core.records.history.RECENT_GAMES", 2 if seed % 2 else 50)
    rng, devices, parcels = Random(seed), [browser, friend], []
    for _ in range(25):
        device = rng.choice(devices)
        device.now += timedelta(hours=rng.choice([-2, 0, 1, 9]))
        play(device, rng)
        if rng.random() < 0.3:
            parcels.append(pack(device, rng))
        if parcels and rng.random() < 0.3:
            unpack(rng.choice(devices), rng.choice(parcels))
    rng.shuffle(devices)
    for sender, receiver in devices, devices[::-1]:
        unpack(receiver, pack(sender, rng))
    browser.now = friend.now
    # A records link leaves out finished games' moves, so one device may list more of them.
    one, other = (device.open("#/scores").view for device in devices)
    assert one._replace(recent=None) == other._replace(recent=None)
    assert all(one.recent[kind].rows == other.recent[kind].rows for kind in one.recent)
    assert browser.open("#/rgb").table == friend.open("#/rgb").table
