"""The command line, and the server behind it."""

import io
import threading
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from simon_site import cli
from simon_site.serve import Server, open_server


@pytest.fixture
def small_site(tmp_path, monkeypatch):
    site = tmp_path / "site"
    (site / "folder").mkdir(parents=True)
    for name in ["index.html", "a.js", "a.mjs", "a.wasm", "../outside.txt"]:
        (site / name).write_text(name)
    monkeypatch.setattr(cli, "SITE", site)
    return site


@pytest.fixture
def server(small_site):
    with open_server(small_site, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def get(server, path, headers=()):
    with closing(HTTPConnection(*server.server_address)) as connection:
        connection.request("GET", path, headers=dict(headers))
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_it_listens_on_loopback_alone(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


def test_types_do_not_depend_on_the_system(server, monkeypatch):
    for guess in ("guess_type", "guess_file_type"):
        monkeypatch.setattr(f"mimetypes.{guess}", lambda _: ("text/plain", None), raising=False)
    types = [get(server, path)[1]["Content-Type"] for path in ["/a.js", "/a.mjs", "/a.wasm"]]
    assert types == ["text/javascript", "text/javascript", "application/wasm"]


def test_a_browser_never_keeps_an_older_page(server):
    status, headers, body = get(server, "/", {"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"})
    assert (status, headers["Cache-Control"], body) == (200, "no-store", b"index.html")


@pytest.mark.parametrize("path", ["/none", "/folder/", "/../outside.txt", "/%00"])
def test_only_the_sites_files_are_served(server, path):
    assert get(server, path)[0] == 404


def test_a_busy_port_gets_one_line(server):
    port = server.server_address[1]
    with pytest.raises(SystemExit, match=rf"^simon-says: port {port} is in use: .*PORT=N`\.$"):
        cli.main(["--port", str(port), "--no-browser"])


def test_a_site_that_is_not_built_gets_one_line(small_site):
    (small_site / "index.html").unlink()
    with pytest.raises(SystemExit, match="run `make site`"):
        cli.main(["--port=0"])


def test_an_interrupted_export_gets_one_line_and_can_be_finished(small_site, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    out = tmp_path / "out"
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", interrupt)
        with pytest.raises(SystemExit, match=r"^simon-says: the export was interrupted: .*\.$"):
            cli.main(["export", str(out)])
    assert not [*out.iterdir()]
    cli.main(["export", str(out)])
    assert (out / "index.html").is_file()


def test_an_export_through_a_looping_link_gets_one_line(small_site, tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(SystemExit, match=r"^simon-says: cannot export to .*symbolic links\.$"):
        cli.main(["export", str(tmp_path / "loop" / "out")])


@pytest.mark.parametrize(
    ("encoding", "shown"), [("ascii", rb"\xe9\u8272"), ("cp1252", b"\xe9\\u8272")]
)
def test_a_name_that_the_terminal_cannot_show_is_escaped(
    small_site, tmp_path, monkeypatch, encoding, shown
):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr("sys.stdout", terminal)
    monkeypatch.chdir(tmp_path)
    cli.main(["export", "é色"])
    assert terminal.buffer.getvalue().splitlines() == [b"Exported 4 files to " + shown]
    assert (tmp_path / "é色" / "index.html").is_file()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--port=65536"], "not a port"),
        (["--port=-1"], "not a port"),
        (["--port=http"], "not a port"),
        (["export", ""], "name is empty"),
        (["export"], "required: DIR"),
    ],
)
def test_bad_arguments_are_named(arguments, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(arguments)
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("flags", [[], ["--no-browser"]])
def test_it_opens_a_browser_unless_told_not_to(small_site, monkeypatch, capsys, flags):
    opened = []
    earlier = set(threading.enumerate())

    def interrupt(server):
        for thread in set(threading.enumerate()) - earlier:
            thread.join()
        raise KeyboardInterrupt

    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr(Server, "serve_forever", interrupt)
    cli.main(["--port=0", *flags])
    [url] = [word for word in capsys.readouterr().out.split() if word.startswith("http://")]
    assert opened == ([] if flags else [url])
