"""Challenge links: writing them, reading them, and what they select."""

import pytest

from simon_core.challenges.links import Link, LinkError, read_link, write_link
from simon_core.simon.modes import Setup
from simon_web.frame.words import notice
from tests.core.players import FAST, SLOW


@pytest.mark.parametrize(
    ("game", "link", "query"),
    [
        (
            "simon",
            Link({"mode": "1978", "skill": 31}, "k7", 5),
            "mode=1978&skill=31&seed=k7&beat=5",
        ),
        ("rgb", Link({"difficulty": "hard", "vision": "protan"}), "difficulty=hard&vision=protan"),
        ("rgb", Link(seed="a b&c=é+"), "seed=a%20b%26c%3D%C3%A9%2B"),  # Chat may encode a "+".
        pytest.param("rgb", Link(seed="🎲" * 64), "seed=" + "%F0%9F%8E%B2" * 64, id="longest"),
        ("rgb", Link(), ""),
        pytest.param(
            "rgb",
            Link({"mode": "ten"}, "k7", 10, "3", "6vs9hfpt"),
            "chk=446831229&mode=ten&seed=k7&beat=10&also=3&id=6vs9hfpt",
            id="as it is shared",
        ),
    ],
)
def test_a_link_reads_back_as_it_was_written(game, link, query):
    assert write_link(game, link) == f"#/{game}?{query}".removesuffix("?")
    assert read_link(game, query) == link


@pytest.mark.parametrize(
    ("query", "seed"), [("seed=a%20é", "a é"), ("seed=YQ==", "YQ=="), ("seed=a&seed=a", "a")]
)
def test_a_link_may_be_typed_by_hand(query, seed):
    assert read_link("simon", query) == Link(seed=seed)


def test_parameters_that_are_not_ours_are_ignored():
    query = f"utm_source=chat&&fbclid={'x' * 5000}&difficulty=%FF&flag&skill=14"
    assert read_link("simon", query) == Link({"skill": 14})


@pytest.mark.parametrize(
    ("game", "query", "cause"),
    [
        ("simon", "mode=<script>", "its mode is not valid"),
        ("simon", "speed=1", "its speed is not valid"),
        ("simon", "speed=500.0", "its speed is not valid"),
        ("simon", "seed=a&skill=", "its skill is not valid"),
        ("simon", "mode=reverse&mode=1978", "its mode is given twice"),
        ("rgb", "difficulty=Hard", "its difficulty is not valid"),
        ("simon", "players=9", "its players is not valid"),
        ("rgb", "notation=cmyk", "its notation is not valid"),
        ("rgb", "mode=dark", "its mode is not valid"),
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
    assert f": {cause}." in notice(refusal.value.fault, refusal.value.parameter)


def test_what_a_link_leaves_out_is_the_players_own_choice_unless_it_has_a_seed(browser):
    browser.keep_settings(
        mode="reverse", speed=SLOW, skill=20, original_tempo=True, vision="tritan"
    )
    assert browser.open("#/simon?mode=1978&skill=14").view.setup == Setup("1978", SLOW, 14, True)
    assert browser.open("#/simon?seed=a").view.setup == Setup(original_tempo=True)
    assert browser.open(f"#/simon?seed=a&speed={FAST}").view.setup.speed == FAST
    queries = "", "&seed=a", "&seed=a&vision=protan"
    visions = [browser.play(f"#/rgb?mode=ten{query}").state.vision for query in queries]
    assert visions == ["tritan", "typical", "protan"]


def test_no_link_turns_on_the_fast_flashing(browser):
    assert browser.open("#/simon?mode=1978&original_tempo=True").view.setup == Setup("1978")
