"""An export writes the site, and never deletes or overwrites what is not its own."""

import errno
import hashlib
import json
import os
from pathlib import Path

import pytest

from simon_site.export import RECEIPT, ExportError, export_site

FIRST = {"index.html": "one", ".nojekyll": "", "old/deep/a-1.js": "a", "shared/b-1.js": "b"}
SECOND = {"index.html": "two", ".nojekyll": "", "shared/b-2.js": "B"}


def fill(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != RECEIPT)
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


@pytest.fixture
def first(tmp_path):
    return fill(tmp_path / "first", FIRST)


@pytest.fixture
def second(tmp_path):
    return fill(tmp_path / "second", SECOND)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "new folder" / "öut"


def assert_refused(site, target, message, *, watching):
    def snapshot():
        return {path: path.is_file() and path.read_bytes() for path in watching.rglob("*")}

    before = snapshot()
    with pytest.raises(ExportError, match=message):
        export_site(site, target)
    assert snapshot() == before


def test_it_makes_the_folder_and_can_be_repeated(first, out):
    for _ in range(2):
        assert export_site(first, out) == len(FIRST)
        assert contents(out) == FIRST
    assert (out / "index.html").stat().st_mode == (first / "index.html").stat().st_mode


def test_a_newer_build_replaces_the_older_and_leaves_the_rest(first, second, out):
    theirs = {"CNAME": "example.org", ".git/HEAD": "main", "shared/notes.txt": "mine"}
    export_site(first, fill(out, theirs))
    export_site(second, out)
    assert contents(out) == SECOND | theirs
    assert not (out / "old").exists()


@pytest.mark.parametrize("name", ["index.html", "index.html/inside", "shared", RECEIPT])
def test_something_foreign_in_the_way_stops_it_before_any_write(first, out, name):
    fill(out, {name: "mine"})
    assert_refused(first, out, name.partition("/")[0], watching=out)


def test_an_edited_file_is_not_overwritten(first, second, out):
    export_site(first, out)
    fill(out, {"index.html": "edited"})
    assert_refused(second, out, "index.html", watching=out)


def test_an_edited_file_is_not_removed(first, second, out):
    export_site(first, out)
    fill(out, {"old/deep/a-1.js": "edited"})
    export_site(second, out)
    assert contents(out) == SECOND | {"old/deep/a-1.js": "edited"}


def test_a_foreign_file_that_matches_is_never_claimed(first, second, out):
    export_site(first, fill(out, {"shared/b-1.js": "b"}))
    export_site(second, out)
    assert contents(out) == SECOND | {"shared/b-1.js": "b"}


def test_a_deleted_file_comes_back(first, out):
    export_site(first, out)
    (out / "index.html").unlink()
    export_site(first, out)
    assert contents(out) == FIRST


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("file", "not a folder"),
        ("dangling", "not a folder"),
        ("loop", "not a folder"),
        ("loop/below", "symbolic links"),
        ("file/below", "Not a directory"),
        ("first", "the site itself"),
        ("first/below", "the site itself"),
        pytest.param("x" * 300, "too long", id="long"),
    ],
)
def test_a_target_that_cannot_be_one_is_named(first, tmp_path, name, message):
    fill(tmp_path, {"file": "mine"})
    (tmp_path / "dangling").symlink_to("nowhere")
    (tmp_path / "loop").symlink_to("loop")
    assert_refused(first, tmp_path / name, message, watching=tmp_path)


def test_the_target_itself_may_be_a_link(first, out, tmp_path):
    out.mkdir(parents=True)
    (tmp_path / "link").symlink_to(out)
    export_site(first, tmp_path / "link")
    assert contents(out) == FIRST


@pytest.mark.parametrize("name", ["index.html", "shared", RECEIPT])
@pytest.mark.parametrize("leads_to", ["theirs", "theirs/file", "nowhere"])
def test_nothing_is_written_through_a_link_inside(first, out, tmp_path, name, leads_to):
    fill(tmp_path, {"theirs/file": "mine"})
    out.mkdir(parents=True)
    (out / name).symlink_to(tmp_path / leads_to)
    assert_refused(first, out, name, watching=tmp_path)


def test_nothing_is_removed_through_a_link_inside(first, second, out, tmp_path):
    export_site(first, out)
    (out / "old").symlink_to((out / "old").rename(tmp_path / "moved"))
    export_site(second, out)
    assert contents(tmp_path / "moved") == {"deep/a-1.js": "a"}


def test_a_receipt_cannot_claim_a_file_outside(first, out):
    fill(out.parent, {"theirs": "mine"})
    for name in ["../theirs", str(out.parent / "theirs")]:
        fill(out, {RECEIPT: json.dumps({"files": {name: [hashlib.sha256(b"mine").hexdigest()]}})})
        assert_refused(first, out, RECEIPT, watching=out.parent)


# The errors are staged, since permissions do not bind root and a disk cannot be filled to order.
@pytest.mark.parametrize(("writes", "code"), [(0, errno.EACCES), *enumerate([errno.ENOSPC] * 4)])
def test_a_failed_write_leaves_a_whole_site_and_can_be_resumed(
    first, second, out, monkeypatch, writes, code
):
    export_site(first, out)
    allowed = [Path.write_bytes] * writes

    def write_bytes(path, content):
        if not allowed:
            path.touch()
            raise OSError(code, os.strerror(code))
        allowed.pop()(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_bytes)
        with pytest.raises(ExportError, match=os.strerror(code)):
            export_site(second, out)
    assert any(build.items() <= contents(out).items() for build in (FIRST, SECOND))

    export_site(first, out)
    assert contents(out) == FIRST
