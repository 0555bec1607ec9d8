"""Packs the site's Python into its two archives, which static/boot/sitecustomize.py reads.

A bundle is a marshaled dict of compiled modules, compressed as one stream. `game.bin` is the
game's bundle. `stdlib.zip` holds the bundle of the standard library and PyScript, and beside it
the few modules that Python needs before it can read a bundle. An edit of the game seldom changes
the second archive, so a returning player fetches only the first.
"""

import json
import marshal
from collections.abc import Collection, Mapping
from pathlib import Path, PurePosixPath

from simon_site.build import catalogs, node
from simon_site.build.bytecode import (
    Compiled,
    compile_library,
    compile_sources,
    compress,
    module_name,
    zip_of,
)
from simon_site.build.finder import find_modules

GAME_PACKAGES = ("simon_core", "simon_web")
IMPORTER = Path("static/boot/sitecustomize.py")
BOOT_MODULES = {
    "encodings",
    "encodings.aliases",
    "encodings.utf_8",
    "importlib",
    "sitecustomize",
    "types",
}
# The wasm holds these under other names, and `importlib` gives those modules these names too.
FROZEN_ALIASES = {"importlib._bootstrap", "importlib._bootstrap_external"}
PYC_HEADER_SIZE = 16
# Later versions share repeated objects, and which ones depends on the Python that runs the build.
MARSHAL_VERSION = 2
SMALLEST, QUICKEST = 19, 1  # Levels of compression.


def compiled_archives(source: Path) -> dict[str, bytes]:
    """The game as bytecode, with only those modules of the library that it can reach."""
    library, support = Compiled.read(compile_library(source)), _compile_support(source)
    game = compile_sources(source, "game", game_sources(source))
    program = {**game.outline, **support.outline}
    used = find_modules(program, library.outline, library.startup, library.codecs)
    return {
        "stdlib.zip": zip_of(_library_files(source, library, support, used, SMALLEST)),
        "game.bin": _bundle(source, game.bytecode, SMALLEST),
    }


def source_archives(source: Path) -> dict[str, bytes]:
    """The game as source, with the whole library, so that an edit leaves nothing to compile.

    The source lies in the zip, where Python's own importer finds it, and its lines for a traceback.
    """
    library, support = Compiled.read(compile_library(source)), _compile_support(source)
    files = _library_files(source, library, support, library.outline, QUICKEST)
    return {
        "stdlib.zip": zip_of(files | game_sources(source)),
        "game.bin": _bundle(source, {}, QUICKEST),
    }


def game_sources(source: Path) -> dict[str, bytes]:
    paths = [source / "main.py"]
    paths += [path for package in GAME_PACKAGES for path in (source / package).rglob("[!.]*.py")]
    files = {path.relative_to(source).as_posix(): path.read_bytes() for path in paths}
    # Python takes a folder with no __init__.py for a package too, but a bundle has no folders.
    folders = {folder for name in files for folder in PurePosixPath(name).parents[:-1]}
    packages = {f"{folder}/__init__.py": b"" for folder in folders}
    return packages | files | catalogs.for_python(source)


def _compile_support(source: Path) -> Compiled:
    """The bundles' importer, and PyScript's package, which npm has as a JavaScript object."""
    url = (source / "node_modules/@pyscript/core/src/stdlib/pyscript.js").resolve().as_uri()
    code = f"console.log(JSON.stringify((await import({json.dumps(url)})).default.pyscript))"
    pyscript = json.loads(node.evaluate_module(code))
    files = {f"pyscript/{name}": text.encode() for name, text in pyscript.items()}
    files[IMPORTER.name] = (source / IMPORTER).read_bytes()
    return compile_sources(source, "support", files)


def _library_files(
    source: Path, library: Compiled, support: Compiled, used: Collection[str], level: int
) -> dict[str, bytes]:
    wanted = set(used).difference(library.frozen, FROZEN_ALIASES)
    files = {pyc: code for pyc, code in library.bytecode.items() if module_name(pyc) in wanted}
    files |= support.bytecode
    boot = {pyc: files.pop(pyc) for pyc in list(files) if module_name(pyc) in BOOT_MODULES}
    return boot | {"library.bin": _bundle(source, files, level)}


def _bundle(source: Path, bytecode: Mapping[str, bytes], level: int) -> bytes:
    modules = {
        module_name(pyc): (pyc.endswith("/__init__.pyc"), bytecode[pyc][PYC_HEADER_SIZE:])
        for pyc in sorted(bytecode)
    }
    return compress(source, marshal.dumps(modules, MARSHAL_VERSION), level)
