"""Under `make dev`, the open page follows each saved change."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.conftest import ROOT
from tests.site.checkout import Checkout, files_of

READY = "document.documentElement.dataset.state === 'ready'"


def dev(checkout, *arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "simon_site.dev", *arguments],
        cwd=checkout.path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        # A test run in the background ignores Ctrl+C, and the server would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    )


@contextmanager
def serving(checkout):
    """The running server, with its `url`. It must stop quietly on Ctrl+C."""
    with dev(checkout, "--port=0") as server:
        try:
            server.url = re.search(r"http://\S+", read_until(server, "http://"))[0]
            yield server
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.stdout.read()
    assert server.returncode == 0


def read_until(server, text):
    lines = []
    for line in server.stdout:
        if text in line:
            return line
        lines.append(line)
    raise AssertionError(f"The server ended without saying {text!r}:\n{''.join(lines)}")


@pytest.fixture
def checkout(tmp_path, page):
    page.expect_error("")  # A reload cuts downloads off, and the server is gone before the page.
    return Checkout(tmp_path / "checkout")


def save(path, content):
    """Save as many editors do, by putting a new file in the old one's place."""
    draft = path.with_name(f"{path.name}~")
    draft.write_bytes(content)
    draft.replace(path)


@pytest.mark.slow
def test_the_page_follows_a_save_of_each_kind_of_file(page, checkout):
    with serving(checkout) as server:
        page.visit(server.url, wait=False)
        index = checkout.path / "index.html"
        save(index, index.read_bytes().replace(b"</main>", b'<p id="edit">HTML</p></main>'))
        page.wait_for("document.getElementById('edit')")
        checkout.append("styles.css", "#edit { order: 7; }")
        page.wait_for("getComputedStyle(document.getElementById('edit')).order === '7'")
        checkout.append("static/audio.js", "window.fromScript = true;")
        page.wait_for("window.fromScript")
        # Nothing else imports this module, so no built site would have it.
        edit = "\nimport js, statistics\njs.fromPython = statistics.median([1, 2, 9])\n"
        checkout.append("simon_web/__init__.py", edit)
        page.wait_for(f"window.fromPython === 2 && {READY}")
    assert not (checkout.path / "dist").exists()


@pytest.mark.slow
def test_a_syntax_error_is_reported_and_the_next_save_recovers(page, checkout):
    checkout.append("simon_core/unused.py", "\ndef (:\n")
    with serving(checkout) as server:
        page.visit(server.url, wait=False)
        assert "simon_core/unused.py, line 2" in page.text("[role=alert]")

        checkout.append("pyscript.toml", "\n[oops")
        save(checkout.path / "simon_core/unused.py", b"")
        read_until(server, "pyscript.toml")
        page.wait_for("document.body.innerText.includes('pyscript.toml')")

        save(checkout.path / "pyscript.toml", (ROOT / "pyscript.toml").read_bytes())
        page.wait_for(READY)


@pytest.mark.slow
def test_a_traceback_shows_its_source_lines_on_the_page_and_in_the_terminal(page, checkout):
    checkout.append("simon_core/fault.py", "def divide():\n    return 1978 / 0\n")
    save(checkout.path / "main.py", b"from simon_core import fault\n\nfault.divide()\n")
    with serving(checkout) as server:
        page.visit(server.url, wait=False)
        page.wait_for(lambda: page.state == "failed", "the start to fail")
        page.wait_for_text("#boot-error", "return 1978 / 0")
        page.wait_for_text("#boot-error", "fault.divide()")
        assert read_until(server, "return 1978 / 0")


@pytest.mark.slow
def test_a_busy_port_gets_one_line(page, checkout):
    port = page.host.origin.rpartition(":")[2]
    output, _ = dev(checkout, f"--port={port}").communicate()
    assert re.fullmatch(rf"port {port} is in use: .*`make dev PORT=N`\.\n", output)


def test_none_of_it_reaches_the_built_site(site):
    for content in files_of(site).values():
        assert b"latest-build" not in content and b"simon_core/__init__.py" not in content
