"""The one test that knows the game's name. Publishing does not wait for it."""

import json
import re
from html import unescape

from simon_web.frame.words import NAME
from tests.site.checkout import ROOT
from tools.locales import template

PINNED = "Simon Says"


def test_the_game_has_one_name_wherever_a_player_meets_it():
    page = (ROOT / "index.html").read_text("utf-8")
    manifest = json.loads((ROOT / "static/manifest.webmanifest").read_text("utf-8"))
    patterns = {
        "the link preview": r'property="og:title" content="(.*?)"',
        "the tab": r"<title>(.*?)<",
        "the heading": r'<h1 id="simon-title".*?>(.*?)<',
        "a failed start": r'id="boot-error".*?<h1>(.*?)<',
    }
    names = {
        place: unescape(re.search(pattern, page, re.DOTALL)[1])
        for place, pattern in patterns.items()
    }
    names |= {"the app": manifest["name"], "its icon": manifest["short_name"], "Share": NAME}
    assert names == dict.fromkeys(names, PINNED)


def test_no_sentence_spells_out_the_name_which_a_rename_would_miss():
    sentences = [str(message.id) for message in template(ROOT) if message.id != NAME]
    assert [sentence for sentence in sentences if "Simon Says" in sentence] == []
