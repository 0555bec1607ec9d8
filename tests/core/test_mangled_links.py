"""Chat and mail change links. A link keeps its game, or else the player is told."""

import html
import json
import quopri
from urllib.parse import quote, quote_plus, unquote, urlencode

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from simon_core.challenges.links import Link, LinkError, split_address, write_link
from simon_core.presenters.rgb import RGB
from simon_core.presenters.simon import SIMON
from tests.core.test_links import link_of, read_link

# Spelled out, since Hypothesis takes long to work out its own table of Unicode in Pyodide.
PIECES = [*"ak7Z09.,;:!?)>\"'&=#%+/-_ é🎲", "%20", "amp;", "&amp;", "&chk=123", "seed=", "beat="]
SEEDS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join)
TAILS = SEEDS | st.sampled_from(
    ["?utm_source=chat", "&utm_source=chat", "&seed=other", "&beat=99", "&mode=1978", "%29", "\n"]
)


@st.composite
def new_links(draw):
    """A game's name, and a link as it would be shared."""
    game = draw(st.sampled_from([SIMON, RGB]))
    choices = {name: st.sampled_from(values) for name, values in game.parameters.items()}
    first = "mode" if game is SIMON else draw(st.sampled_from(["mode", "difficulty"]))
    setup = draw(st.fixed_dictionaries({first: choices.pop(first)}, optional=choices))
    return game.name, Link(setup, draw(SEEDS), draw(st.integers(0, 120)))


def opened(fragment):
    route, query = split_address(f"https://games.example/play/?from=chat{fragment}")
    return route, read_link(route, query)


@given(new_links(), TAILS | st.just(""), st.sampled_from(["&", "&amp;", "&amp;amp;"]))
def test_a_new_link_keeps_its_game_and_its_beat_under_appended_text_and_amp(link, tail, ampersand):
    assert opened((write_link(*link) + tail).replace("&", ampersand)) == link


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


def test_the_notice_says_that_the_link_was_changed(browser):
    link = write_link("rgb", Link({"difficulty": "easy"}, "k7m2xq9d", 5))
    rgb = browser.open(link.replace("&", "&#38;").replace("easy&#38;", "easy&"))
    assert "changed on its way" in rgb.page.notices.shown[0]
    assert not rgb.view.common.is_challenge


@given(SEEDS)
@example("end.")
@example("a&chk=123")
def test_every_released_link_keeps_its_game(seed):
    for name, setup in ("simon", {"mode": "reverse", "speed": 300}), ("rgb", {}):
        link = {**setup, "seed": seed}
        assert opened(f"#/{name}?{urlencode(link)}") == (name, link_of(link))


@pytest.mark.parametrize("added", ["mode=dark", "notation=cmyk"])
def test_so_does_one_with_a_parameter_that_the_release_ignored(browser, added):
    rgb = browser.open(f"#/rgb?difficulty=easy&seed=x&{added}")
    rgb.start()
    assert (rgb.state.mode.name, rgb.attempt.seed) == ("easy", "x")
