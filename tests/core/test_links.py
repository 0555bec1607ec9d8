"""Challenge links: writing them, reading them, and what they select."""

import pytest

from simon_core.challenges import links
from simon_core.challenges.links import Link, LinkError, write_link
from simon_core.presenters.rgb import RGB, linked_vision
from simon_core.presenters.simon import SIMON, linked_setup
from simon_core.simon.modes import Setup


def link_of(values):
    options = {name: value for name, value in values.items() if name not in ("seed", "beat")}
    return Link(options, values.get("seed"), values.get("beat"))


def read_link(name, query):
    game = {"simon": SIMON, "rgb": RGB}[name]
    return links.read_link(query, game.parameters, optional=game.optional)


@pytest.mark.parametrize(
    ("game", "link", "query"),
    [
        ("simon", {"mode": "by-ear", "speed": 300, "seed": "k7"}, "mode=by-ear&speed=300&seed=k7"),
        ("simon", {"mode": "1978", "skill": 31}, "mode=1978&skill=31"),
        ("rgb", {"difficulty": "hard", "vision": "protan"}, "difficulty=hard&vision=protan"),
        ("rgb", {"seed": "a b&c=é+"}, "seed=a+b%26c%3D%C3%A9%2B"),
        pytest.param("rgb", {"seed": "🎲" * 64}, "seed=" + "%F0%9F%8E%B2" * 64, id="longest"),
        ("rgb", {}, ""),
    ],
)
def test_a_link_reads_back_as_it_was_written(game, link, query):
    written = write_link(game, link_of(link))
    # A seed is followed by a checksum. A space is not written as "+", which chat may encode.
    plain, _, check = written.partition("&chk=")
    assert plain == f"#/{game}?{query}".removesuffix("?").replace("+", "%20")
    assert len(check) == 3 * ("seed" in link)
    assert read_link(game, query) == read_link(game, written.partition("?")[2]) == link_of(link)


@pytest.mark.parametrize(
    ("query", "seed"), [("seed=a%20é", "a é"), ("seed=YQ==", "YQ=="), ("seed=a&seed=a", "a")]
)
def test_a_link_may_be_typed_by_hand(query, seed):
    assert read_link("simon", query) == Link(seed=seed)


def test_parameters_that_are_not_ours_are_ignored():
    query = f"utm_source=chat&&fbclid={'x' * 5000}&difficulty=%FF&flag&speed=700"
    assert read_link("simon", query) == Link({"speed": 700})


@pytest.mark.parametrize(
    ("game", "query", "cause"),
    [
        ("simon", "mode=<script>", "its mode is not valid"),
        ("simon", "speed=1", "its speed is not valid"),
        ("simon", "speed=500.0", "its speed is not valid"),
        ("simon", "seed=a&skill=", "its skill is not valid"),
        ("simon", "mode=reverse&mode=1978", "its mode is given twice"),
        ("rgb", "difficulty=Hard", "its difficulty is not valid"),
        ("rgb", "vision=mono", "its vision is not valid"),
        ("rgb", "seed", "its seed is not valid"),
        ("rgb", "seed=%00a", "its seed is not valid"),
        ("rgb", "seed=%F0%9F", "its seed is not valid"),
        ("rgb", "seed=\ud800", "its seed is not valid"),
        pytest.param("rgb", "seed=" + "a" * 65, "its seed is too long", id="65 characters"),
        pytest.param("simon", "speed=" + "9" * 10**6, "its speed is too long", id="a million"),
    ],
)
def test_a_bad_link_is_refused_in_words_that_do_not_quote_it(game, query, cause):
    with pytest.raises(LinkError) as refusal:
        read_link(game, query)
    assert str(refusal.value) == cause


OWN = Setup("reverse", 700, 20, original_tempo=True)


def test_without_a_seed_what_a_link_leaves_out_is_the_players_own_choice():
    assert linked_setup(link_of({}), OWN) == OWN
    assert linked_setup(link_of({"mode": "1978", "skill": 14}), OWN) == Setup("1978", 700, 14, True)
    assert linked_vision(link_of({}), "tritan") == "tritan"


def test_with_a_seed_it_is_the_default_so_that_everyone_gets_the_same_game():
    assert linked_setup(link_of({"seed": "a"}), OWN) == Setup(original_tempo=True)
    assert linked_setup(link_of({"seed": "a", "speed": 300}), Setup()) == Setup(speed=300)
    assert linked_vision(link_of({"seed": "a"}), "tritan") == "typical"
    assert linked_vision(link_of({"seed": "a", "vision": "protan"}), "tritan") == "protan"


def test_no_link_turns_on_the_fast_flashing():
    link = read_link("simon", "mode=1978&original_tempo=True")
    assert linked_setup(link, Setup()) == Setup("1978", original_tempo=False)
