"""Turns the index.html template into the page that is served."""

import html
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

from simon_site.build import catalogs
from simon_site.build.assets import Assets, integrity
from simon_site.build.errors import BuildError
from simon_site.build.runtime import runtime_markup

STYLESHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)" ?/?>')
BOOT_SCRIPT = re.compile(r'<script src="([^"]+)"></script>')
ICON_OR_FONT = re.compile(r'(?<=")(static/icons/[^"]+|node_modules/[^"]+\.woff2)(?=")')
CHARSET = '<meta charset="utf-8">'
PYTHON = '<script type="py" src="main.py" config="pyscript.toml"></script>'
LANGUAGES = '<script type="application/json" id="languages">%s</script>'
ENGLISH_ONLY = '{"en": {"name": "English", "texts": []}}'
SOURCE_LINK = '<a id="source" hidden>Source code</a>'
WEB_ADDRESS = re.compile(r"https?://[^\s/?#]+\S*", re.IGNORECASE)
MANIFEST = "static/manifest.webmanifest"


def build_page(source: Path, archives: Mapping[str, bytes], assets: Assets) -> str:
    """The page. It holds its styles and boot scripts, so the first paint takes one request."""

    def read(path: str) -> str:
        return (source / path).read_text("utf-8")

    page = STYLESHEET.sub(lambda link: f"<style>\n{read(link[1])}</style>", read("index.html"))
    page = _link_assets(page, source, assets)
    home = os.environ.get("SIMON_SITE_URL", "").rstrip("/") or "."  # Previews need a full address.
    page = _replace(page, '"og:image" content=".', f'"og:image" content="{home}')
    page = BOOT_SCRIPT.sub(lambda script: f"<script>\n{read(script[1])}</script>", page)
    page = _replace(page, MANIFEST, "manifest.webmanifest")
    head, body = runtime_markup(source, archives, assets)
    page = _replace(page, PYTHON, head)
    page = _replace(page, "</body>", f"{body}\n</body>")
    page = _link_source(page, os.environ.get("SIMON_SOURCE_URL", ""))
    page = _replace(page, LANGUAGES % ENGLISH_ONLY, LANGUAGES % _as_json(catalogs.for_page(source)))
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_security_policy(page)}">'
    return _replace(page, CHARSET, f"{CHARSET}\n{policy}")


def build_manifest(source: Path, assets: Assets) -> str:
    return _link_assets((source / MANIFEST).read_text("utf-8"), source, assets)


def _link_assets(text: str, source: Path, assets: Assets) -> str:
    """Make an asset of each icon and font whose path stands in double quotes."""
    return ICON_OR_FONT.sub(lambda path: assets.add(path[0], (source / path[0]).read_bytes()), text)


def _link_source(page: str, url: str) -> str:
    """Show the link to the game's source, if its address is known."""
    if not url:
        return page
    if not WEB_ADDRESS.fullmatch(url):
        raise BuildError(f"SIMON_SOURCE_URL must be an http or https address, and it is {url!r}.")
    link = SOURCE_LINK.replace("hidden", f'href="{html.escape(url)}"')
    return _replace(page, SOURCE_LINK, link)


def _as_json(value: object) -> str:
    """No text in it can end the script element that holds it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")


def _security_policy(page: str) -> str:
    def hashes(pattern: str) -> str:
        blocks = re.findall(pattern, page, re.DOTALL)
        return " ".join(f"'{integrity(block.encode())}'" for block in blocks)

    scripts = hashes(r'<script(?: type="importmap")?>(.*?)</script>')
    directives = [
        "default-src 'none'",
        f"script-src 'self' 'unsafe-eval' {scripts}",  # PyScript does not start without eval.
        f"style-src {hashes(r'<style>(.*?)</style>')}",
        "connect-src 'self' blob:",  # Some browsers fetch an exported file in order to save it.
        "font-src 'self'",
        "img-src 'self'",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return "; ".join(directives)


def _replace(page: str, old: str, new: str) -> str:
    if page.count(old) != 1:
        raise BuildError(f"index.html must hold this exactly once: {old}")
    return page.replace(old, new)
