"""`make dev`: serves the checkout, and has the open page follow each saved change.

The site is built as usual, but with the game as source, and into a temporary folder. dev.js,
which follows the changes and reports errors, is added as the page is served, so no built site
ever holds it.
"""

import argparse
import html
import sys
import threading
import uuid
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

import watchfiles

from simon_site.build import BuildError, build_site
from simon_site.build.archives import GAME_PACKAGES, game_sources, source_archives
from simon_site.build.page import CHARSET
from simon_site.serve import DEFAULT_PORT, Handler, ServeError, open_server, parse_port

WATCHED_FOLDERS = {*GAME_PACKAGES, "locales", "static"}
WATCHED_SUFFIXES = {".css", ".html", ".js", ".py", ".toml"}  # Of files at the checkout's top.

FOLLOWER = Path(__file__).with_name("dev.js").read_text("utf-8")
ERROR_PAGE = f"""<!doctype html>
{CHARSET}
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>The build failed</title>
<h1>The build failed</h1>
<p role="alert"><samp>%s</samp></p>
<p>Save a fix, and the game will come back.</p>
"""


class Preview:
    """The latest build of a checkout."""

    def __init__(self, checkout: Path, site: Path) -> None:
        self.checkout = checkout
        self.site = site
        self.build = ""  # The latest build's random name.
        self.files: dict[str, str] = {}  # These are served from memory, by their paths.

    def rebuild(self) -> None:
        try:
            build_site(self.checkout, self.site, pack=_checked_archives)
            page = (self.site / "index.html").read_text("utf-8")
            print("Built.", flush=True)
        except BuildError as error:
            page = ERROR_PAGE % html.escape(str(error))
            print(error, file=sys.stderr, flush=True)
        self.build = build = uuid.uuid4().hex
        # Here the script comes before the page's Content-Security-Policy, which would refuse it.
        page = page.replace(CHARSET, f'{CHARSET}<script data-build="{build}">{FOLLOWER}</script>')
        self.files = {"/index.html": page, "/latest-build.txt": build}

    def depends_on(self, change: watchfiles.Change, path: str) -> bool:
        name = Path(path).relative_to(self.checkout)
        is_source = not WATCHED_FOLDERS.isdisjoint(name.parts[:1]) or (
            len(name.parts) == 1 and name.suffix in WATCHED_SUFFIXES
        )
        # The default filter knows editors' temporary files, and __pycache__.
        return is_source and watchfiles.DefaultFilter()(change, str(name))


class PreviewHandler(Handler):
    def __init__(self, preview: Preview, *args: Any, **options: Any) -> None:
        self.preview = preview
        super().__init__(*args, **options)

    def do_GET(self) -> None:  # noqa: N802 (the base class names it)
        path = urlsplit(self.path).path
        name = "/index.html" if path == "/" else path
        if name not in self.preview.files:
            super().do_GET()
            return
        body = self.preview.files[name].encode()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(name))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self) -> None:  # noqa: N802
        """Print an error of the page's. No other site knows the build's name, so none can print."""
        if self.path != f"/errors/{self.preview.build}":
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        error = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        print(error.decode(errors="replace"), file=sys.stderr, flush=True)
        self.send_response(HTTPStatus.NO_CONTENT)
        self.end_headers()


def _checked_archives(checkout: Path) -> Mapping[str, bytes]:
    """The page would find a syntax error only on importing its module, so look for one now."""
    for path, source in game_sources(checkout).items():
        try:
            compile(source, path, "exec", dont_inherit=True)
        except SyntaxError as error:
            raise BuildError(f"Cannot compile: {path}, line {error.lineno}: {error.msg}") from error
    return source_archives(checkout)


def follow(preview: Preview, port: int) -> None:
    """Serve the checkout, and build it again after each change, until interrupted."""
    with open_server(preview.site, port, partial(PreviewHandler, preview)) as server:
        batches = watchfiles.watch(
            preview.checkout,
            watch_filter=preview.depends_on,
            rust_timeout=200,
            yield_on_timeout=True,
        )
        next(batches)  # Watching starts here, so that a save during the first build counts too.
        preview.rebuild()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        print(f"Simon Says is at {server.url} and follows each save (Ctrl+C stops it)", flush=True)
        try:
            for changes in batches:
                if changes:
                    preview.rebuild()
        finally:
            server.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m simon_site.dev", description="Serve the checkout in the current folder."
    )
    parser.add_argument("--port", type=parse_port, default=DEFAULT_PORT, metavar="N")
    port = parser.parse_args().port
    with TemporaryDirectory(prefix="simon-says-dev-") as site, suppress(KeyboardInterrupt):
        try:
            follow(Preview(Path.cwd(), Path(site)), port)
        except ServeError as error:
            sys.exit(str(error).replace("make play", "make dev"))


if __name__ == "__main__":
    main()
