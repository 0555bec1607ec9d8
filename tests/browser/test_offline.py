"""The service worker: play with no network, and releases that arrive in the background."""

import json
import shutil
import threading
from collections import Counter
from urllib.parse import urljoin

import pytest

from simon_site.serve import open_server
from tests.browser.players import FAST, Rgb, Simon, go_to
from tests.site.checkout import Checkout, files_of

PREFIX = "/simon-says/"
# Gives "active" or "redundant", once the browser has looked for a new worker and tried it.
# WebKit may tell a page no more than "activating" of a worker that is already answering it.
UPDATE = """
return navigator.serviceWorker.ready.then(async (registration) => {
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activating", "activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker.state === "redundant" ? "redundant" : "active";
});
"""


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """A later release, with another page and another script."""
    checkout = Checkout(tmp_path_factory.mktemp("next"))
    checkout.append("styles.css", "html { --release: next; }\n")
    checkout.append("static/audio.js", "window.release = 'next';\n")
    return checkout.build()


@pytest.fixture
def page(page, serve):
    page.host = serve(prefix=PREFIX)
    return page


def go_offline(page):
    """The host hangs up on every request, and the browser's own cache is no help."""
    assert page.host.max_age == 0
    page.host.break_file("*", "drop")
    page.expect_error("service-worker.js|fetching the script")  # It looks for an update in vain.


def is_next_release(page):
    style, script = page.js(
        "return [getComputedStyle(document.body).getPropertyValue('--release'), window.release]"
    )
    assert style == (script or ""), "The page mixes two releases."
    return bool(script)


def caches(page):
    return page.js("return caches.keys()")


def downloaded(page):
    """How often each file's body has been sent."""
    sent = [request.path for request in page.host.requests if request.status == 200]
    return Counter(path.removeprefix(PREFIX) or "index.html" for path in sent)


def test_after_one_visit_both_games_play_in_their_typeface_with_no_network(page):
    page.host.max_age = 0
    # In some engines, the player's senses are kept with the page.
    Simon(page).page.wait_until_kept()
    go_offline(page)

    simon = Simon(page, "index.html?from=home" + FAST)
    page.wait_for("[...document.fonts][0].status === 'loaded'")
    simon.start()
    simon.win_rounds(1)
    assert page.text("[data-part=level]") == "Level 1"
    go_to(page, "rgb")
    rgb = Rgb(page, route=None)
    rgb.start("hard")
    rgb.win_rounds(1)
    rgb.lose()
    assert rgb.table() == [("—", 1, "Hard")]
    go_to(page, "scores")
    assert page.find("#rgb-records .records").is_displayed()


def test_the_typeface_is_preloaded(page):
    page.host.break_file("*.wasm", "hold")
    assert page.open(wait=False).find_all("link[rel=preload][as=font]")


def test_a_file_that_the_game_can_do_without_does_not_cost_offline_play(page):
    page.host.max_age = 0
    for pattern in ("*.webmanifest", "*.png", "*.svg", "*.txt"):
        page.host.break_file(pattern, "missing")
    page.expect_error(r"(?i)manifest|\.png|\.svg|\.txt")
    page.open().wait_until_kept()
    go_offline(page)
    assert page.open().find("#start").is_enabled()


def test_files_that_the_host_redirects_open_with_no_network(page, site, tmp_path):
    page.host.max_age = 0
    page.host.directory = shutil.copytree(site, tmp_path / "site")
    notices = "third-party-licenses.txt"
    (page.host.directory / notices).rename(page.host.directory / "moved.txt")
    page.host.redirects = {"": "index.html", notices: "moved.txt"}
    page.open().wait_until_kept()
    go_offline(page)
    assert page.open().find("#start").is_enabled()
    page.expect_error("favicon.ico")
    page.visit(page.host.url + notices, wait=False).wait_for_text("body", "Pyodide")


@pytest.mark.undrivable("webkit", reason="under automation it keeps no HTTP cache")
def test_a_first_visit_downloads_each_file_once_and_a_second_none(new_profile, serve, site):
    page = new_profile()
    page.host = serve(prefix=PREFIX)
    page.open().wait_until_kept()
    [preview] = site.glob("assets/preview-*.png")  # Only other sites show it.
    wanted = files_of(site).keys() - {".nojekyll", f"assets/{preview.name}"}
    assert downloaded(page) == dict.fromkeys(wanted, 1)

    page.host.requests.clear()
    page.open()
    assert {request.path for request in page.host.requests} <= {PREFIX + "service-worker.js"}


def test_the_manifest_describes_an_app_in_the_sites_own_folder(page):
    page.host.break_file("*.wasm", "hold")  # The manifest needs no Python.
    address = page.open(wait=False).find("link[rel=manifest]").get_property("href")
    manifest = json.loads(page.js("return fetch(arguments[0]).then((r) => r.text())", address))
    assert manifest["name"] and manifest["display"] == "standalone"
    assert {urljoin(address, manifest[key]) for key in ("start_url", "scope")} == {page.host.url}

    measure = """
    const image = Object.assign(new Image(), { src: arguments[0] });
    return image.decode().then(() => `${image.width}x${image.height}`);
    """
    pictures = [icon for icon in manifest["icons"] if icon["type"] == "image/png"]
    sizes = [page.js(measure, urljoin(address, icon["src"])) for icon in pictures]
    assert sizes == [icon["sizes"] for icon in pictures] == ["192x192", "512x512"]


@pytest.mark.undrivable("firefox", "webkit", reason="only Chromium says whether it would install")
def test_the_browser_would_install_it(new_profile, serve):
    page = new_profile()
    page.host = serve(prefix=PREFIX)
    page.open().wait_until_kept()
    assert page.browser.cdp("Page.getAppManifest")["errors"] == []
    assert page.browser.cdp("Page.getInstallabilityErrors")["installabilityErrors"] == []


@pytest.mark.slow
def test_a_release_arrives_behind_a_game_and_takes_over_on_a_later_load(page, next_site):
    page.host.max_age = 0
    page.open().wait_until_kept()
    [old_cache] = caches(page)
    page.host.directory = next_site
    page.host.requests.clear()

    rgb = Rgb(page)  # Only opening the page sets the update off.
    rgb.start("easy")
    rgb.win_rounds(1)
    page.wait_for(lambda: len(caches(page)) == 2, "the new release to be kept")
    assert page.js(UPDATE) == "active"
    rgb.win_rounds(1)
    assert (rgb.score, is_next_release(page)) == (2, False)
    go_to(page, "scores")  # Its code is first needed now.
    assert not [name for name in downloaded(page) if name.endswith(".wasm")]

    go_offline(page)
    assert is_next_release(page.reload())
    page.wait_for(lambda: old_cache not in caches(page), "the old release to be removed")
    assert len(caches(page)) == 1


@pytest.mark.slow
def test_an_interrupted_update_leaves_the_old_release_whole(page, next_site):
    page.host.max_age = 0
    page.open().wait_until_kept()
    kept = caches(page)
    page.expect_error("audio-|service-worker.js|integrity")
    page.host.directory = next_site
    for fault in ("missing", "cut", "truncated"):
        page.host.break_file("assets/audio-*.js", fault)
        assert page.js(UPDATE) == "redundant", fault
        assert caches(page) == kept

    go_offline(page)
    assert not is_next_release(page.reload())

    page.host.mend()
    assert page.js(UPDATE) == "active"
    assert is_next_release(page.reload())


@pytest.mark.slow
def test_the_caches_of_others_on_the_origin_are_left_alone(page, next_site):
    theirs = ["another-app", "simon-says:/another-copy/:0123456789ab"]
    page.open().wait_until_kept()
    for name in theirs:
        page.js("return caches.open(arguments[0]).then(Boolean)", name)
    [old_cache] = set(caches(page)) - set(theirs)
    assert old_cache.startswith("simon-says:")
    page.host.directory = next_site
    assert page.js(UPDATE) == "active"
    page.reload(wait=False)
    page.wait_for(lambda: old_cache not in caches(page), "the old release to be removed")
    assert set(theirs) < set(caches(page))


def test_the_worker_answers_only_for_the_sites_own_files(page, site, tmp_path):
    """A copy of the worker is made to sign whatever it answers, with status 299."""
    page.host.directory = shutil.copytree(site, tmp_path / "site")
    with (page.host.directory / "service-worker.js").open("a") as worker:
        worker.write("""
        const { respondWith } = FetchEvent.prototype;
        FetchEvent.prototype.respondWith = function () {
          respondWith.call(this, new Response("", { status: 299 }));
        };
        """)
    page.open().wait_until_kept()
    page.expect_error("404")

    def is_answered(path):
        return page.js("return fetch(arguments[0]).then((r) => r.status)", path) == 299

    ours = ["./", "index.html?from=home", "manifest.webmanifest"]
    theirs = ["notes.txt", "blog/", "assets/logo.png", "../", "../simon-says-2/index.html"]
    assert [*filter(is_answered, ours + theirs)] == ours


@pytest.mark.slow
def test_a_cache_that_something_else_has_removed_is_filled_again(page):
    page.host.max_age = 0
    page.open().wait_until_kept()
    [cache] = caches(page)
    page.js("return caches.delete(arguments[0])", cache)
    page.reload().wait_for("caches.match('./').then(Boolean)")
    go_offline(page)
    assert page.reload().state == "ready"


def test_without_service_workers_the_page_still_plays(page):
    rgb = Rgb(page, before="delete Navigator.prototype.serviceWorker")
    rgb.start("easy")
    rgb.win_rounds(1)
    assert rgb.score == 1
    assert "service-worker.js" not in downloaded(page)


def test_the_local_server_leaves_no_worker_on_its_port(page, site):
    with open_server(site, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            for url in (server.url, server.url.replace("127.0.0.1", "localhost") + "index.html"):
                page.visit(url)
                assert page.js("return navigator.serviceWorker.getRegistrations()") == []
        finally:
            server.shutdown()
