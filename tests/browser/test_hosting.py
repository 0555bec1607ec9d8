"""The site on a plain static server, under a sub-path, confined to its own origin."""

import re
import shutil
import subprocess
import sys
from textwrap import dedent

import pytest

from tests.browser.players import FAST, Rgb, Simon, choose, go_to
from tests.site.checkout import ROOT
from tools.host import TYPES

REQUESTS = "return performance.getEntriesByType('resource').map((entry) => entry.name)"


def example(language):
    """The one example in this language that docs/hosting.md gives."""
    manual = (ROOT / "docs/hosting.md").read_text("utf-8")
    [code] = re.findall(rf"```{language}\n(.*?)```", manual, re.DOTALL)
    return dedent(code)


@pytest.fixture
def plain_server(tmp_path):
    """The address at which `python -m http.server` serves `tmp_path`."""
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield re.search(r"http://[\d.:]+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def test_it_plays_from_any_folder_of_pythons_own_server(page, site, tmp_path, plain_server):
    shutil.copytree(site, tmp_path / "class 4b" / "jeux d’été")
    page.visit(f"{plain_server}class 4b/jeux d’été/#/rgb")
    rgb = Rgb(page, route=None)
    rgb.start("medium")
    rgb.win_rounds(1)
    assert rgb.score == 1
    page.wait_until_kept()


def test_it_starts_where_the_server_knows_no_type_for_webassembly(page, serve, monkeypatch):
    monkeypatch.setitem(TYPES, ".wasm", "application/octet-stream")
    page.host = serve()
    assert page.open().find("#start").is_enabled()


def test_a_link_starts_where_the_host_serves_the_folder_without_its_last_slash(page, serve):
    page.host = serve(prefix="/games/simon/")
    page.host.last_slash = "optional"
    page.expect_error("404|/games/assets/|/games/manifest")  # The first try is a folder too high.
    link = "?from=chat#/rgb?difficulty=hard&seed=slash"
    page.visit(page.host.url.removesuffix("/") + link)
    assert page.js("return location.href") == page.host.url + link
    rgb = Rgb(page, route=None)
    rgb.start("hard")
    assert len(rgb.look()[0]) == 9


def test_a_whole_visit_asks_for_nothing_outside_the_sites_folder(new_profile, serve):
    """The policy would report a request to another host as an error, which fails any test."""
    page = new_profile()
    page.host = serve(prefix="/games/simon/", compress=True)
    simon = Simon(page, FAST)
    simon.start()
    simon.win_rounds(1)
    simon.fail()
    choose(page, "settings", vision="protan")
    go_to(page, "rgb")
    rgb = Rgb(page, route=None)
    rgb.start("impossible")
    rgb.win_rounds(1)
    rgb.lose()
    rgb.sign("abc")
    go_to(page, "scores")
    page.download("#export")
    page.wait_until_kept()

    asked = page.js(REQUESTS)
    assert asked and all(url.startswith(page.host.url) for url in asked)
    assert {request.status for request in page.host.requests} <= {200, 304}
    assert all(request.path.startswith("/games/simon/") for request in page.host.requests)


def test_it_plays_in_the_manuals_frame(page, serve, tmp_path):
    frame = example("html").replace("https://example.org/simon/", serve().url + "#/rgb")
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    page.visit(serve(tmp_path).url, wait=False)
    page.expect_error("Blocked autofocusing")  # Chromium allows none in another origin's frame.
    page.browser.needs_new_tab = True  # The driver stays in the frame.
    page.wait_for("document.readyState === 'complete'")  # Until then, the frame may be blank.
    page.driver.switch_to.frame(page.find("iframe"))
    rgb = Rgb(page.wait_until_ready(), route=None)
    choose(page, "settings")  # Its Done button is a form's.
    rgb.start("easy")
    rgb.win_rounds(1)
    rgb.lose()
    rgb.sign("abc")
    page.wait_for(lambda: rgb.table() == [("ABC", 1, "Easy")], "the initials to be saved")


@pytest.mark.slow
def test_the_manuals_worker_lets_a_returning_player_follow_a_move(page, serve, site, tmp_path):
    old = page.host = serve(shutil.copytree(site, tmp_path / "site"), prefix="/old/")
    page.open().wait_until_kept()
    (old.directory / "service-worker.js").write_text(example("js"))
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:,">Moved')
    new = serve(tmp_path)
    old.redirects = {"": new.url}

    page.open(wait=False)  # This visit finds the new worker.
    assert page.js("return location.href") == old.url
    page.wait_for("navigator.serviceWorker.getRegistration().then((found) => !found)")
    page.open(wait=False).wait_for_text("body", "Moved")


def test_the_policy_refuses_other_origins_and_injected_code(page, serve):
    other, page.host = serve(), serve()
    page.host.break_file("*.wasm", "hold")  # The policy needs no Python.
    page.open(wait=False).js(
        """
        const [url] = arguments;
        const add = (tag, properties) =>
          document.body.append(Object.assign(document.createElement(tag), properties));
        window.refused = new Set();
        addEventListener("securitypolicyviolation", (event) =>
          refused.add(event.effectiveDirective.replace("-elem", "")));
        fetch(url).catch(() => {});
        add("img", { src: url });
        add("iframe", { src: url });
        add("link", { rel: "stylesheet", href: url });
        add("script", { src: url });
        add("script", { text: "window.injected = true" });
        """,
        other.url,
    )
    page.expect_error("Content Security Policy")
    page.wait_for("refused.size === 5")
    kinds = ["connect", "frame", "img", "script", "style"]
    assert page.js("return [...refused].sort()") == [f"{kind}-src" for kind in kinds]
    assert (other.requests, page.js("return window.injected")) == ([], None)
