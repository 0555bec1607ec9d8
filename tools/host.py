"""A static host on loopback that behaves like GitHub Pages, and goes wrong on request."""

import gzip
import hashlib
import mimetypes
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Literal
from urllib.parse import unquote, urljoin, urlsplit

Fault = Literal["missing", "error", "cut", "truncated", "stall", "hold", "slow", "drop"]

BLANK = "/blank.html"  # An empty page on the host's origin, outside the site.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
SLOW_PIECES = 40

_ports_used: set[int] = set()


@dataclass(frozen=True)
class Request:
    path: str
    status: int  # 0 where the connection was dropped.
    size: int  # Of the body, as sent.
    time: float  # Seconds since 1970.


class Host:
    """Serves `directory` at `url` until it is closed. No two hosts share an origin.

    Any of these may be changed while it runs:
        directory      what is served, as when a new release is deployed
        max_age        seconds for which a browser may keep a file; pages are always revalidated
        latency        seconds before each answer
        slow_seconds   how long a "slow" file takes
        script         JavaScript to put ahead of everything else in each page
        redirects      where to send each request for a path within the site: {"": "index.html"}
        last_slash     "needed"; "optional", where the folder's address without it also gives the
                       page, as with `npx serve`; or "removed", where it is redirected away too
        requests       every request so far, in order
    """

    def __init__(
        self, directory: Path, prefix: str = "/", *, compress: bool = False, max_age: int = 600
    ) -> None:
        self.directory = directory
        self.prefix = f"/{prefix.strip('/')}/".replace("//", "/")
        self.compress = compress
        self.max_age = max_age
        self.latency = 0.0
        self.slow_seconds = 4.0
        self.script = ""
        self.redirects: dict[str, str] = {}
        self.last_slash: Literal["needed", "optional", "removed"] = "needed"
        self.requests: list[Request] = []
        self.faults: dict[str, Fault] = {}
        self.mended = threading.Event()

        self._server = _Server(self)
        while self._server.server_port in _ports_used:
            self._server.server_close()
            self._server = _Server(self)
        _ports_used.add(self._server.server_port)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + self.prefix
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def break_file(self, pattern: str, fault: Fault) -> None:
        """Spoil each file whose path within the site matches `pattern`, such as "*.wasm".

        missing, error   answers 404 or 500
        cut              promises the whole file, sends half and hangs up
        truncated        serves the first half as if it were the file
        stall            sends half, and the rest once mended
        hold             sends nothing until mended
        slow             sends it all, evenly over `slow_seconds`
        drop             hangs up without an answer; with "*", the network is down
        """
        self.faults[pattern] = fault

    def mend(self) -> None:
        """Clear every fault, and let whatever is held, stalled or slow finish."""
        self.faults = {}
        waiting, self.mended = self.mended, threading.Event()
        waiting.set()

    def close(self) -> None:
        self.mend()
        self.break_file("*", "drop")  # Connections that are kept alive outlast the listener.
        self._server.shutdown()
        self._server.server_close()

    def read(self, name: str) -> bytes | None:
        file = self.directory / name
        if ".." in Path(name).parts or Path(name).is_absolute() or not file.is_file():
            return None
        body = file.read_bytes()
        if self.script and file.suffix == ".html":
            # Ahead of the page's Content-Security-Policy, which binds only what follows it.
            tag = f"<script>{self.script}</script>".encode()
            body = re.sub(rb"<head\b[^>]*>", lambda head: head[0] + tag, body, count=1)
        return body


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, host: Host) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = host


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser may hang up at any time.
            super().handle()

    def log_message(self, *_: object) -> None:
        """Keep quiet: `Host.requests` is the log."""

    def do_GET(self) -> None:
        host = self.server.host
        path = unquote(urlsplit(self.path).path)
        if path == BLANK:
            blank = b'<!doctype html><title>blank</title><link rel="icon" href="data:,">'
            self._send_head(200, len(blank), {"Content-Type": TYPES[".html"]})
            self.wfile.write(blank)
            return

        name = path.removeprefix(host.prefix) + ("index.html" if path.endswith("/") else "")
        if host.last_slash != "needed" and f"{path}/" == host.prefix:
            name = "index.html"
        mended = host.mended
        fault = next((f for pattern, f in [*host.faults.items()] if fnmatch(name, pattern)), None)
        status, headers, body = self._answer(name, fault)
        if not fault and (moved := host.redirects.get(path.removeprefix(host.prefix))) is not None:
            status, headers, body = 302, {"Location": urljoin(host.url, moved)}, b""
        if host.last_slash == "removed" and path == host.prefix:
            status, headers, body = 302, {"Location": path.removesuffix("/")}, b""
        host.requests.append(Request(path, status, len(body), time.time()))
        if fault == "drop":
            self.close_connection = True
            return
        time.sleep(host.latency)
        if fault == "hold":
            mended.wait()
        self._send_head(status, len(body), headers)
        self._send_body(body, fault, mended)

    def _answer(self, name: str, fault: Fault | None) -> tuple[int, dict[str, str], bytes]:
        host = self.server.host
        body = host.read(name)
        refusal = {"missing": 404, "error": 500, "drop": 0}.get(fault or "")
        if refusal is not None or body is None:
            return 404 if refusal is None else refusal, {"Cache-Control": "no-store"}, b""

        if fault == "truncated":
            body = body[: len(body) // 2]
        kind = TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
        headers = {
            "Content-Type": kind or "application/octet-stream",
            "Cache-Control": f"max-age={0 if name.endswith('.html') else host.max_age}",
            "ETag": f'"{hashlib.sha256(body).hexdigest()[:16]}"',
        }
        if self.headers["If-None-Match"] == headers["ETag"] and not fault:
            return 304, headers, b""
        if host.compress:
            return 200, {**headers, "Content-Encoding": "gzip"}, _gzip(body)
        return 200, headers, body

    def _send_head(self, status: int, size: int, headers: dict[str, str]) -> None:
        self.send_response(status)
        if status != 304:
            self.send_header("Content-Length", str(size))
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()

    def _send_body(self, body: bytes, fault: Fault | None, mended: threading.Event) -> None:
        half = len(body) // 2
        if fault == "cut":
            self.wfile.write(body[:half])
            self.close_connection = True
        elif fault == "stall":
            self.wfile.write(body[:half])
            mended.wait()
            self.wfile.write(body[half:])
        elif fault == "slow":
            step = len(body) // SLOW_PIECES + 1
            for start in range(0, len(body), step):
                mended.wait(self.server.host.slow_seconds / SLOW_PIECES)
                self.wfile.write(body[start : start + step])
        else:
            self.wfile.write(body)


@lru_cache(maxsize=128)
def _gzip(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6, mtime=0)
