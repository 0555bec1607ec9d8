"""The `simon-says` command."""

import argparse
import io
import os
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from simon_site.export import ExportError, export_site
from simon_site.serve import DEFAULT_PORT, ServeError, open_server, parse_port

PACKAGE = Path(__file__).resolve().parent
# A wheel holds the built site; a checkout has it in dist/.
SITE = PACKAGE / "site" if (PACKAGE / "site").is_dir() else PACKAGE.parent / "dist"


def main(argv: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(argv)
    if not (SITE / "index.html").is_file():
        sys.exit("simon-says: the site has not been built: run `make site`.")
    try:
        if options.command == "export":
            _export(options.directory)
        else:
            _serve(options.port, open_browser=not options.no_browser)
    except (ExportError, ServeError) as error:
        sys.exit(f"simon-says: {error}")


def _export(directory: Path) -> None:
    try:
        count = export_site(SITE, directory)
    except KeyboardInterrupt:
        sys.exit("simon-says: the export was interrupted: run it again to finish it.")
    # The terminal's encoding may lack a letter of the folder's name, so escape it as stderr does.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    print(f"Exported {count} files to {directory}")


def _serve(port: int, *, open_browser: bool) -> None:
    with open_server(SITE, port) as server, suppress(KeyboardInterrupt):
        print(f"Simon Says is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser and _has_desktop():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def _has_desktop() -> bool:
    """Without one, `webbrowser` would take over the terminal with a text browser."""
    settings = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform != "linux" or any(map(os.environ.get, settings))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="simon-says",
        description="Serve Simon and The RGB Color Game to this computer alone.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--port",
        type=parse_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="the port to serve on; each has its own scores (default: %(default)s; 0: any)",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    export = parser.add_subparsers(dest="command").add_parser(
        "export",
        help="write the static site into a folder",
        description="Write the static site into DIR, changing only what an earlier export wrote.",
    )
    export.add_argument("directory", type=_directory, metavar="DIR")
    return parser


def _directory(text: str) -> Path:
    if not text:  # An unset shell variable, which Path would read as the current folder.
        raise argparse.ArgumentTypeError("the folder's name is empty")
    return Path(text)
