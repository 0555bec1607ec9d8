"""A copy of the project's source that a test may edit and build."""

import shutil
from pathlib import Path

from simon_site.build import build_site, node

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ["locales", "simon_core", "simon_web", "static"]
FILES = [
    "index.html",
    "main.py",
    "package.json",
    "package-lock.json",
    "pyscript.toml",
    "styles.css",
]


class Checkout:
    """Shares the real checkout's npm packages and, unless told not to, its compiled files."""

    def __init__(self, path, *, cached=True):
        self.path = path
        for name in FOLDERS:
            shutil.copytree(ROOT / name, path / name)
        for name in FILES:
            shutil.copy(ROOT / name, path / name)
        node.install_packages(ROOT)
        (path / "node_modules").mkdir()
        for package in (ROOT / "node_modules").iterdir():
            if cached or package.name != ".cache":
                (path / "node_modules" / package.name).symlink_to(package)

    def append(self, name, text):
        with (self.path / name).open("a", encoding="utf-8") as file:
            file.write(text)

    def build(self, name="dist"):
        build_site(self.path, self.path / name)
        return self.path / name


def no_archives(source):
    """Spares a build its Python, which is most of its time, where a test is about the page."""
    return {}


def files_of(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
