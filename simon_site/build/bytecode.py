"""Compiles and compresses Python in Pyodide, and keeps the results for later builds."""

import hashlib
import io
import json
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from simon_site.build import node
from simon_site.build.finder import Outline

CACHE_SECONDS = 24 * 60 * 60
COMPILER = Path(__file__).with_name("compiler.py")
COMPRESSOR = Path(__file__).with_name("compressor.py")
# Column numbers are a quarter of the bytecode, and a traceback shows them only beside source.
ENV = {"PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"}


@dataclass(frozen=True)
class Compiled:
    """The compiler's output."""

    bytecode: dict[str, bytes]  # The contents of each .pyc file, by its path.
    outline: Outline
    startup: list[str]  # The modules that Pyodide imports by itself.
    frozen: list[str]  # The modules that the wasm holds already.
    codecs: dict[str, str]

    @classmethod
    def read(cls, path: Path) -> "Compiled":
        with ZipFile(path) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        found = json.loads(files.pop("outline.json"))
        outline = {module_name(pyc): scopes for pyc, scopes in found["modules"].items()}
        return cls(files, outline, found["startup"], found["frozen"], found["codecs"])


def compile_library(project: Path) -> Path:
    """A zip of Pyodide's whole standard library, without docstrings or assertions."""
    sources = (project / "node_modules/pyodide/python_stdlib.zip").read_bytes()
    return _run_cached(project, "stdlib", COMPILER, sources, "1")


def compile_sources(project: Path, label: str, sources: Mapping[str, bytes]) -> Compiled:
    """Compile without docstrings. `sources` maps each file's path to its contents."""
    library = compile_library(project)
    return Compiled.read(_run_cached(project, label, COMPILER, zip_of(sources), "0", library))


def compress(project: Path, content: bytes, level: int) -> bytes:
    library = compile_library(project)
    return _run_cached(project, "bundle", COMPRESSOR, content, str(level), library).read_bytes()


def module_name(pyc: str) -> str:
    return pyc.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def zip_of(files: Mapping[str, bytes]) -> bytes:
    """An uncompressed zip that depends on nothing but its files' names and contents."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = 3  # Unix, wherever it is built.
            archive.writestr(entry, files[name])
    return buffer.getvalue()


def _run_cached(
    project: Path, label: str, script: Path, content: bytes, option: str, stdlib: Path | None = None
) -> Path:
    """The file that `script IN OUT OPTION` writes, given `content` as IN.

    Each run has a Pyodide of its own, so that no earlier work can change the bytes.
    """
    recipe = [project / "package-lock.json", script, node.RUNNER, Path(__file__)]
    key = hashlib.sha256(b"".join([content, option.encode(), *map(Path.read_bytes, recipe)]))
    cache = project / "node_modules/.cache/simon-says"
    result = cache / f"{label}-{key.hexdigest()[:16]}"
    if not result.is_file():
        cache.mkdir(parents=True, exist_ok=True)
        for earlier in cache.glob(f"{label}-*"):
            if earlier.stat().st_mtime < time.time() - CACHE_SECONDS:
                earlier.unlink(missing_ok=True)
        with TemporaryDirectory(dir=cache) as scratch:
            Path(scratch, "in").write_bytes(content)
            argv = [f"/tools/{script.name}", "/mount/in", "/mount/out", option]
            mounts = {"/tools": script.parent, "/mount": Path(scratch)}
            run = node.run_in_pyodide(project, argv, mounts, ENV, stdlib)
            node.output_of(run, "Cannot compile")
            Path(scratch, "out").replace(result)  # Another build must never see half of it.
    return result
