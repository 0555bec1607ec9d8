"""Scores outlast an upgrade, a second tab, and storage that is full or blocked."""

import shutil

import pytest

from tests.browser.players import FAST, SAFARI, STORED, Rgb, Simon, go_to, read, scores_of_games
from tests.core.rows import pinned_store

SCORES = STORED + "rgb-scores"
OLD = {"initials": "OLD", "rounds": 9, "difficulty": "easy", "date": "2020-01-01T12:00:00.000Z"}

FILL_STORAGE = """
let filler = "";
for (let size = 2 ** 23; size >= 1; size /= 2) {
  try {
    localStorage.setItem("other-site", filler + "x".repeat(size));
    filler += "x".repeat(size);
  } catch { /* Try a smaller piece. */ }
}
"""
# As another tab's import arrives. Each refresh reads the settings once.
BURST_OF_WRITES = """
const { getItem } = Storage.prototype;
window.refreshes = 0;
Storage.prototype.getItem = function (key) {
  window.refreshes += key.endsWith(":settings");
  return getItem.call(this, key);
};
for (let number = 0; number < 100; number++) {
  const key = `${arguments[0]}game:${number}`;
  localStorage.setItem(key, '[["from a later release"]]');
  dispatchEvent(new StorageEvent("storage", { key }));
}
"""
NOTE_PERSIST = """
window.asked = 0;
Object.defineProperty(navigator, "storage", { value: { persist: async () => Boolean(++asked) } });
"""


def score_one_round(rgb, initials):
    rgb.start("easy")
    rgb.win_rounds(1)
    rgb.page.click("#give-up")
    rgb.sign(initials)


def notices(page):
    return [notice.text for notice in page.find_all(".notice p")]


def test_a_store_of_version_1_opens_with_its_figures_and_its_unfinished_game(page):
    storage = {STORED + name: text for name, text in pinned_store("third-store").items()}
    page.open("#/scores", storage=storage)
    assert read(page, "#simon-records .figures").startswith("Played 13 Best 8")
    assert read(page, "#rgb-records .figures").startswith("Played 11 Best 6")
    assert "too much blue" in page.text("#scores-coach")
    assert (notices(page), page.stored(STORED + "games")) == ([], None)
    go_to(page, "rgb")
    rgb = Rgb(page, route=None)
    assert rgb.table()[0] == ("ZOË", 6, "Easy")
    page.click("[data-part=rgb-continue]")
    assert page.find("#rgb-round").is_displayed()


def test_once_there_are_records_to_lose_safari_is_asked_to_keep_them_and_its_player_warned(page):
    simon = Simon(page, before=SAFARI + NOTE_PERSIST)
    assert page.text("#simon .erasure") == ""
    simon.start("#simon-today")
    simon.win_rounds(1)
    assert page.js("return asked") == 0
    simon.fail()
    assert page.js("return asked") == 1
    assert "Home Screen" in page.text("#simon .erasure")
    go_to(page, "scores")
    assert "Home Screen" in page.text("#scores .erasure")
    assert page.js("return asked") == 1


def test_a_fork_with_its_own_prefix_leaves_the_originals_records_alone(page, serve, site, tmp_path):
    fork = shutil.copytree(site, tmp_path / "fork")
    index = fork / "index.html"
    index.write_text(index.read_text().replace(STORED, "my-fork:v1:"))
    page.host = serve(fork)
    rgb = Rgb(page, storage={SCORES: [OLD]})
    score_one_round(rgb, "NEW")
    assert [row[0] for row in rgb.table()] == ["NEW"]
    keys = page.js("return Object.keys(localStorage)")
    assert [key for key in keys if not key.startswith("my-fork:v1:")] == [SCORES]
    assert page.stored(SCORES) == [OLD]


def test_two_tabs_lose_none_of_each_others_scores(page):
    first = Rgb(page)
    first.start("easy")
    first.win_rounds(1)
    page.click("#give-up")
    score_one_round(Rgb(page.new_tab()), "two")
    first.sign("one")
    assert first.table() == [("ONE", 1, "Easy"), ("TWO", 1, "Easy")]
    assert [score["initials"] for score in page.stored(SCORES)] == ["ONE", "TWO"]


def test_two_tabs_take_up_each_others_game(page):
    first = Rgb(page)
    page.click("#rgb-today")
    first.win_rounds(1)
    second = Rgb(page.new_tab())
    second.page.click("#rgb-today")
    second.win_rounds(1)
    waiting = second.look()
    page.wait_for_text("#rgb-score", "2")
    assert first.win_rounds(1) == [waiting]
    second.page.wait_for_text("#rgb-score", "3")
    second.win_rounds(7)
    second.wait_for_result()
    first.wait_for_result()
    assert (read(page, "#rgb-final"), scores_of_games(page)) == ("10 of 10", [10])


def test_a_burst_of_storage_events_is_one_refresh_which_shows_what_cannot_be_read(page):
    page.open("#/scores")
    assert page.text("#scores-unreadable") == ""
    page.js(BURST_OF_WRITES, STORED)
    page.wait_for_text("#scores-unreadable", "cannot be read")
    assert page.js("return refreshes") == 1


@pytest.mark.shared
def test_with_full_storage_scores_last_for_the_visit_and_are_saved_once_there_is_room(page):
    rgb = Rgb(page, storage={SCORES: [OLD]})
    page.js(FILL_STORAGE)
    score_one_round(rgb, "a")
    assert notices(page) == ["Storage is full or blocked, so scores last for this visit only."]
    assert [initials for initials, *_ in rgb.table()] == ["OLD", "A"]
    assert page.stored(SCORES) == [OLD]

    page.js("localStorage.removeItem('other-site')")
    score_one_round(rgb, "b")
    assert [score["initials"] for score in page.stored(SCORES)] == ["OLD", "A", "B"]
    assert (notices(page), scores_of_games(page)) == ([], [1, 1])


def test_both_games_play_where_the_browser_blocks_site_data(new_profile):
    page = new_profile(site_data=False)
    simon = Simon(page, FAST)
    assert page.js("try { localStorage.length } catch { return 'blocked' }") == "blocked"
    simon.start()
    simon.win_rounds(1)
    page.click("[data-part=stop]")
    assert page.text("#simon-worth") == "New best!"
    go_to(page, "rgb")
    rgb = Rgb(page, route=None)
    score_one_round(rgb, "a")
    assert rgb.table() == [("A", 1, "Easy")]
    assert len(notices(page)) == 1
    page.click(".notice button")
    score_one_round(rgb, "b")
    assert notices(page) == [], "A warning that was dismissed has come back."
