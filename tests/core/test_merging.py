"""The order in which records meet never matters."""

from datetime import timedelta
from operator import itemgetter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simon_core.records.game import further, merged
from simon_core.records.high_scores import HIGH_SCORES, id_of
from simon_core.records.opened_links import LINKS, OpenedLink
from tests.core.rows import game, high_score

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
OPENED = st.builds(OpenedLink, FEW, st.integers(0, 40).map(str))


@pytest.mark.parametrize(
    ("entries", "merge", "key"),
    [(GAMES, merged, itemgetter(0)), (ROWS, HIGH_SCORES.merge, id_of), (OPENED, LINKS.merge, None)],
    ids=["games", "high scores", "links"],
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


ADDRESSES = [
    *("#/simon", "#/simon?mode=practice", "#/simon?seed=x&beat=2"),
    *(f"#/rgb?{query}" for query in ("difficulty=easy", "mode=learn", "mode=ten", "mode=mix")),
    "#/rgb?difficulty=easy&seed=x",
]


def play(device, rng):
    screen = device.open(rng.choice(ADDRESSES))
    rng.choice([screen.start, screen.start, screen.start_daily, screen.resume])()
    for _ in range(rng.randrange(6)):
        if screen.name == "rgb" and screen.state.running:
            screen.look()
        if screen.state.running:
            rng.choice([screen.win, screen.win, screen.miss])()
    if rng.random() < 0.5:
        screen.stop()
        if screen.name == "rgb":
            screen.sign(rng.choice("abc"))
    screen.page.kill()


def pack(device, rng):
    """A file or a link."""
    scores = device.open("#/scores")
    return rng.choice([scores.download, scores.link])()


def unpack(device, parcel):
    if isinstance(parcel, bytes):
        device.open("#/scores").upload(parcel)
    else:
        device.open(parcel).confirm_import()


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
    assert browser.open("#/scores").view == friend.open("#/scores").view
    assert browser.open("#/rgb").table == friend.open("#/rgb").table
