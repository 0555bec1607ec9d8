"""Puts the site together and writes it out."""

import json
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path

from simon_site.build import node
from simon_site.build.archives import compiled_archives
from simon_site.build.assets import Assets, fingerprint, integrity
from simon_site.build.errors import BuildError
from simon_site.build.notices import build_notices
from simon_site.build.page import build_manifest, build_page

WORKER = "service-worker.js"
NOTICES = "third-party-licenses.txt"
PREVIEW = "assets/preview-"

Packer = Callable[[Path], Mapping[str, bytes]]
"""Turns a checkout's Python into the site's archives."""


def build_site(source: Path, out: Path, pack: Packer = compiled_archives) -> None:
    """Build the checkout at `source` into the folder `out`, in place of any earlier build there.

    The same source gives the same bytes. Raises `BuildError`, and then leaves `out` as it was.
    """
    if not (source / "index.html").is_file():
        raise BuildError(f"There is no index.html in {source}: build from a checkout.")
    node.require_node()
    try:
        node.install_packages(source)
        _write(_site_files(source, pack(source)), out)
    except (OSError, UnicodeDecodeError) as error:
        raise BuildError(f"Cannot build the site: {error}") from error


def _site_files(source: Path, archives: Mapping[str, bytes]) -> dict[str, bytes]:
    assets = Assets()
    texts = {
        "index.html": build_page(source, archives, assets),
        "manifest.webmanifest": build_manifest(source, assets),
        NOTICES: build_notices(source),
    }
    files = assets.files | {name: text.encode() for name, text in texts.items()}

    hashes = {name: integrity(files[name]) for name in sorted(files)}
    release = fingerprint(json.dumps(hashes).encode())
    # Some hosts add to a page, so the worker knows ours by this mark and not by its hash.
    files["index.html"] += f"<!-- Release {release} -->\n".encode()
    # Only other sites show the link preview, so the worker does not keep it.
    hashes = {name: hashes[name] for name in hashes if not name.startswith(("index.", PREVIEW))}

    heading = f'const RELEASE = "{release}";\nconst HASHES = {json.dumps(hashes, indent=2)};\n\n'
    files[WORKER] = (heading + (source / "static" / WORKER).read_text("utf-8")).encode()
    files[".nojekyll"] = b""  # Or GitHub Pages takes a branch that holds the site for a blog.
    return files


def _write(files: Mapping[str, bytes], out: Path) -> None:
    if (out / WORKER).is_file() and (out / NOTICES).is_file():
        shutil.rmtree(out / "assets", ignore_errors=True)  # An earlier build's, under old names.
    (out / "assets").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (out / name).write_bytes(content)
