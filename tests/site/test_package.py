"""What leaves the checkout: the wheel, and the site built for its public address."""

import os
import re
import subprocess
import sys
import zipfile

import pytest

from simon_site.build import BuildError, build_site
from simon_site.export import RECEIPT
from tests.site.checkout import ROOT, files_of, no_archives


def python(*arguments, cwd, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=False,
    )


def build_wheel(folder, **environment):
    return python("-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT, **environment)


@pytest.mark.slow
def test_the_wheel_holds_the_site_and_exports_it_with_nothing_but_python(site, tmp_path):
    assert build_wheel(tmp_path).returncode == 0
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")

    # -S hides every installed package, the checkout among them.
    result = python(
        "-S", "-m", "simon_site", "export", "../out", cwd=tmp_path / "installed", PATH=""
    )
    assert (result.returncode, result.stderr) == (0, "")
    exported = files_of(tmp_path / "out")
    del exported[RECEIPT]
    assert exported == files_of(site)


@pytest.mark.slow
def test_building_the_wheel_without_node_says_so_in_one_line(tmp_path):
    result = build_wheel(tmp_path, PATH="")
    assert result.returncode == 1
    assert "needs Node.js 20" in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr


def built_page(folder):
    build_site(ROOT, folder, pack=no_archives)
    return (folder / "index.html").read_text("utf-8")


def test_given_the_sites_address_the_link_preview_has_a_full_one(tmp_path, monkeypatch):
    monkeypatch.setenv("SIMON_SITE_URL", "https://example.org/simon/")
    image = re.search(r'"og:image" content="(.*?)"', built_page(tmp_path))[1]
    assert image.startswith("https://example.org/simon/assets/")
    assert (tmp_path / image.removeprefix("https://example.org/simon/")).is_file()


@pytest.mark.parametrize(
    ("url", "attribute"),
    [
        ("", "hidden"),
        ("http://example.org", 'href="http://example.org"'),
        ('https://example.org/?a&b="<i>', 'href="https://example.org/?a&amp;b=&quot;&lt;i&gt;"'),
    ],
)
def test_the_source_is_linked_where_its_address_is_known(tmp_path, monkeypatch, url, attribute):
    monkeypatch.setenv("SIMON_SOURCE_URL", url)
    assert f'<a id="source" {attribute}>Source code</a>' in built_page(tmp_path)


@pytest.mark.parametrize("url", ["javascript:alert(1)", "example.org", "https://", "http://a\nb"])
def test_a_source_that_is_not_on_the_web_is_refused(tmp_path, monkeypatch, url):
    monkeypatch.setenv("SIMON_SOURCE_URL", url)
    with pytest.raises(BuildError, match=r"^SIMON_SOURCE_URL must be an http or https address.*$"):
        built_page(tmp_path)
    assert files_of(tmp_path) == {}
