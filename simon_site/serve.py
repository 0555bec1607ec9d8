"""Serves a built site on loopback."""

import errno
import os
from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler
from io import BytesIO
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import BinaryIO

# A browser keeps scores by origin, so the port must be the same each time.
DEFAULT_PORT = 8740
LOOPBACK = "127.0.0.1"


class ServeError(Exception):
    """The server cannot start. The message is one line, for the user."""


class Handler(SimpleHTTPRequestHandler):
    # Windows' registry can give these the wrong type, and browsers then refuse them.
    extensions_map = {
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".woff2": "font/woff2",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # A reload drops the downloads under way.
            super().handle()

    def send_head(self) -> BytesIO | BinaryIO | None:
        # Dates cannot tell this site from another build, or from what was on the port before.
        del self.headers["If-Modified-Since"]
        try:
            return super().send_head()
        except ValueError:  # No file can have such a name.
            self.send_error(HTTPStatus.NOT_FOUND)
            return None

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def list_directory(self, path: str | os.PathLike[str]) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, *_: object) -> None:
        """Keep quiet, so that the address stays in view."""


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # Lets a restart have its port at once. On Windows it would also take a busy one.
    allow_reuse_address = os.name != "nt"

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_address[1]}/"


def parse_port(text: str) -> int:
    """The `type` of a command's --port option."""
    with suppress(ValueError):
        if 0 <= (port := int(text)) <= 65535:
            return port
    raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")


def open_server(site: Path, port: int, handler: Callable[..., Handler] = Handler) -> Server:
    """Listen on `port`, or on any free one if it is 0."""
    try:
        return Server((LOOPBACK, port), partial(handler, directory=str(site)))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        raise ServeError(
            f"port {port} {cause}: choose another with --port N, or `make play PORT=N`."
        ) from error
