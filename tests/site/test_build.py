"""The built site: its files, their names, and a build that cannot be done."""

import gzip
import hashlib
import json
import re

import pytest

from simon_site.build import BuildError, build_site
from tests.site.checkout import ROOT, Checkout, files_of, no_archives


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path / "checkout")


def one_line(failure):
    message = str(failure.value)
    assert "\n" not in message
    return message


@pytest.mark.slow
def test_the_same_source_gives_the_same_bytes_in_another_folder_with_no_cache(checkout, tmp_path):
    elsewhere = Checkout(tmp_path / "another folder, é", cached=False)
    assert files_of(elsewhere.build()) == files_of(checkout.build())


def test_each_asset_is_named_by_its_contents(site):
    pyscript = ROOT / "node_modules/@pyscript/core/dist"
    assets = files_of(site / "assets")
    assert len(assets) > 10
    for name, content in assets.items():
        if (pyscript / name).exists():  # Its own build has hashed it.
            assert content == (pyscript / name).read_bytes()
        else:
            assert f"-{hashlib.sha256(content).hexdigest()[:12]}." in name


def test_every_asset_is_used_and_every_one_named_is_there(site):
    text = (site / "index.html").read_text() + (site / "manifest.webmanifest").read_text()
    assert set(re.findall(r'\./assets/([^"]+)', text)) == set(files_of(site / "assets"))


@pytest.mark.slow
def test_a_font_is_one_asset_wherever_it_is_named(checkout):
    font = "node_modules/@fontsource-variable/rubik/files/rubik-latin-wght-normal.woff2"
    checkout.append("index.html", f'<link rel="preload" href="{font}" as="font" crossorigin>')
    checkout.append("styles.css", f'@font-face {{ src: url("{font}"); }}')
    site = checkout.path / "dist"
    build_site(checkout.path, site, pack=no_archives)

    (asset,) = site.glob("assets/*.woff2")
    assert asset.read_bytes() == (ROOT / font).read_bytes()
    page = (site / "index.html").read_text()
    assert font not in page
    assert f'href="./assets/{asset.name}"' in page and f'url("./assets/{asset.name}")' in page
    assert asset.name in (site / "service-worker.js").read_text()


def test_a_first_visit_takes_at_most_4_90_megabytes(site):
    needed = [site / "index.html", *(p for p in site.glob("assets/*") if p.suffix != ".png")]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in needed) <= 4_900_000


@pytest.mark.slow
def test_an_edit_renames_only_the_game_and_leaves_no_old_file(checkout):
    before = files_of(checkout.build())
    checkout.append("simon_core/__init__.py", "\nEDITED = True\n")
    checkout.append("dist/CNAME", "kept")
    after = files_of(checkout.build())

    (gone,) = before.keys() - after.keys()
    cname, new = sorted(after.keys() - before.keys())
    assert cname == "CNAME"
    assert gone.startswith("assets/game-") and new.startswith("assets/game-")
    changed = {name for name in before.keys() & after.keys() if before[name] != after[name]}
    assert changed == {"index.html", "service-worker.js"}


def test_the_site_carries_the_notices_of_its_third_parties(site):
    notices = (site / "third-party-licenses.txt").read_text()
    for name, version in json.loads((ROOT / "package.json").read_text())["dependencies"].items():
        assert f"{name} {version}" in notices
    for license_name in ["Apache License", "Mozilla Public", "PYTHON SOFTWARE FOUNDATION LICENSE"]:
        assert license_name in notices
    assert "SIL OPEN FONT LICENSE" in notices
    assert "axe-core" not in notices


def test_every_npm_package_is_pinned_by_hash_and_to_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    del packages[""]
    assert all("integrity" in entry and "resolved" not in entry for entry in packages.values())


@pytest.mark.slow
def test_a_syntax_error_is_named_and_the_last_build_stays(checkout):
    before = files_of(checkout.build())
    checkout.append("simon_core/broken.py", "\n\ndef (:\n")
    with pytest.raises(BuildError) as failure:
        checkout.build()
    assert "simon_core/broken.py, line 3" in one_line(failure)
    assert files_of(checkout.path / "dist") == before


def test_a_missing_stylesheet_is_named(checkout):
    (checkout.path / "styles.css").unlink()
    with pytest.raises(BuildError) as failure:
        build_site(checkout.path, checkout.path / "dist", pack=no_archives)
    assert "styles.css" in one_line(failure)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("pyscript.toml", b"[oops", "Cannot read pyscript.toml"),
        ("pyscript.toml", b"", "must set `interpreter`"),
        ("styles.css", b"\xff", "can't decode"),
    ],
)
def test_a_file_that_cannot_be_read_gets_one_line(checkout, name, content, words):
    (checkout.path / name).write_bytes(content)
    with pytest.raises(BuildError) as failure:
        build_site(checkout.path, checkout.path / "dist", pack=no_archives)
    assert words in one_line(failure)


def test_a_folder_that_is_no_checkout_is_refused(tmp_path):
    with pytest.raises(BuildError, match="build from a checkout"):
        build_site(tmp_path, tmp_path / "dist")


@pytest.mark.parametrize(
    ("programs", "advice"),
    [
        ({}, "needs Node.js 20 or newer .* no `node` on PATH"),
        ({"node": "echo v18.19.0"}, "needs Node.js 20 or newer .* is v18.19.0"),
        ({"node": "echo v20.0.0"}, "needs npm"),
        ({"node": "echo v20.0.0", "npm": "exit 1"}, "`npm ci` failed"),
    ],
)
def test_a_missing_tool_gets_one_clear_line(checkout, tmp_path, monkeypatch, programs, advice):
    checkout.append("package-lock.json", "\n")  # So that the packages are out of date.
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=advice) as failure:
        checkout.build()
    assert one_line(failure)
    assert not (checkout.path / "dist").exists()
