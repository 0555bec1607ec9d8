"""Before the tests run, `tools.browsers` says what a browser that cannot start needs."""

import pytest

from tools import browsers


@pytest.fixture
def chrome(tmp_path, monkeypatch):
    """Makes a shell script the Chrome of an ordinary user on Linux."""
    program = tmp_path / "chrome"
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr(browsers, "IS_ROOT", False)
    monkeypatch.setattr(browsers, "locate", lambda _: (str(program), "chromedriver"))

    def write(script):
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)

    return write


def test_a_chrome_that_is_denied_its_sandbox_gets_one_line_on_what_to_install(chrome):
    chrome("echo 'FATAL: No usable sandbox!' >&2; exit 133")
    with pytest.raises(SystemExit, match=r"^This system denies .* install Google Chrome.*\.$"):
        browsers.main(["chromium"])


def test_a_chrome_that_starts_is_accepted_whatever_it_logs(chrome, tmp_path):
    chrome(f"echo 'WARNING: sandbox_linux.cc' >&2; touch '{tmp_path}/started'")
    browsers.main(["chromium"])
    assert (tmp_path / "started").exists()
