"""Chat and mail change links. A link keeps its game, or else the player is told."""

import html
import json
import quopri
from contextlib import suppress
from urllib.parse import quote, quote_plus, unquote, urlencode

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from simon_core.challenges.links import (
    PARAMETERS,
    Link,
    LinkError,
    read_link,
    split_address,
    write_link,
)

# Spelled out, since Hypothesis takes long to work out its own table of Unicode in Pyodide.
PIECES = [*"ak7Z09.,;:!?)>\"'&=#%+/-_ é🎲", "%20", "amp;", "&amp;", "&chk=123", "seed=", "beat="]
SEEDS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join)
TAILS = SEEDS | st.sampled_from(
    ["?utm_source=chat", "&utm_source=chat", "&seed=other", "&beat=99", "&mode=1978", "%29", "\n"]
)


@st.composite
def new_links(draw):
    """A game's name, and a link as it would be shared."""
    game = draw(st.sampled_from(["simon", "rgb"]))
    choices = {name: st.sampled_from(values) for name, values in PARAMETERS[game].items()}
    first = "mode" if game == "simon" else draw(st.sampled_from(["mode", "difficulty"]))
    setup = draw(st.fixed_dictionaries({first: choices.pop(first)}, optional=choices))
    also = draw(st.sampled_from([None, "10", "7-deutan"]))
    return game, Link(setup, draw(SEEDS), draw(st.integers(0, 120)), also, "6vs9hfpt")


def opened(fragment):
    route, query = split_address(f"https://games.example/play/?from=chat{fragment}")
    return route, read_link(route, query)


@given(new_links(), TAILS | st.just(""), st.sampled_from(["&", "&amp;", "&amp;amp;"]))
def test_a_new_link_keeps_its_game_and_its_beat_under_appended_text_and_amp(link, tail, ampersand):
    assert opened((write_link(*link) + tail).replace("&", ampersand)) == link


@settings(max_examples=25)
@given(new_links(), st.sampled_from(["", ".", "0", "…"]))
def test_cut_anywhere_in_its_query_it_gets_a_notice(link, tail):
    whole = write_link(*link)
    for length in range(whole.index("?") + (len("?chk=") if tail else len("?c")), len(whole)):
        with pytest.raises(LinkError):
            opened(whole[:length] + tail)


@settings(max_examples=25)
@given(new_links(), st.sampled_from(PIECES))
def test_changed_at_any_position_it_gives_the_same_game_and_score_or_a_notice(link, piece):
    whole = write_link(*link)
    for index in range(1, len(whole)):
        for put, dropped in ("", 1), (piece, 0), (piece, 1):
            with suppress(LinkError):
                route, found = opened(whole[:index] + put + whole[index + dropped :])
                assert (route, found[:3]) == (link[0], link[1][:3])


ENCODINGS = {
    "percent": lambda text: quote(text, safe=""),
    "percent, but for slashes": quote,
    "percent twice": lambda text: quote(quote(text)),
    "percent, of the query": lambda text: quote(text, safe="/?"),
    "percent signs only": lambda text: text.replace("%", "%25"),
    "ampersands only": lambda text: text.replace("&", "%26"),
    "equals signs only": lambda text: text.replace("=", "%3D"),
    "question mark only": lambda text: text.replace("?", "%3F"),
    "amp, then percent": lambda text: quote(html.escape(text)),
    "a form": quote_plus,
    "decoded": unquote,
    "numeric entities": lambda text: text.replace("&", "&#38;"),
    "hex entities": lambda text: text.replace("&", "&#x26;").replace("=", "&#x3D;"),
    "quoted-printable": lambda text: quopri.encodestring(text.encode()).decode(),
    "JSON": lambda text: json.dumps(text)[1:-1].replace("&", "\\u0026"),
    "upper case": str.upper,
    "lower case": str.lower,
}


@pytest.mark.parametrize("encoding", ENCODINGS)
@settings(max_examples=25)
@given(link=new_links())
def test_encoded_in_any_other_way_it_gives_the_same_game_or_a_notice(encoding, link):
    try:
        found = opened("#" + ENCODINGS[encoding](write_link(*link)[1:]))
    except LinkError:
        return
    assert found == link


def test_a_link_that_is_cut_inside_its_score_says_so_and_opens_the_plain_game(browser, friend):
    link = friend.play("#/rgb?difficulty=easy", 10).lose().link_to_share
    rgb = browser.open(link[: link.index("beat=10") + len("beat=1")])
    assert "cut short or changed" in rgb.page.notices.shown[0]
    assert (rgb.view.common.is_challenge, rgb.page.address) == (False, "#/rgb")


@given(SEEDS)
@example("end.")
@example("a&chk=123")
def test_every_released_link_keeps_its_game(seed):
    for name, setup in ("simon", {"mode": "1978", "skill": 14}), ("rgb", {}):
        assert opened(f"#/{name}?{urlencode(setup | {'seed': seed})}") == (name, Link(setup, seed))


@pytest.mark.parametrize("tail", ["", ".", "&utm_source=chat"])
def test_so_does_one_that_ends_in_three_digits_of_checksum(tail):
    released = f"#/rgb?mode=ten&seed=k7m2xq9d&beat=10&chk=287{tail}"
    assert opened(released) == ("rgb", Link({"mode": "ten"}, "k7m2xq9d", 10))


def test_a_link_to_the_records_that_has_lost_its_route_opens_scores_and_says_so(browser):
    link = browser.open("#/scores").link()
    scores = browser.open(link.replace("scores", "scroes")[:-1])
    assert "cut short or changed" in scores.status
