"""Imports the site's precompiled modules. Python runs this by its name, before Pyodide's imports.

A zip compresses each module by itself, and Python's importer unpacks each one twice. So the build
packs the modules into bundles instead (see simon_site/build/archives.py), which are a third
smaller and are unpacked in one go. A module's code stays as bytes until it is imported.

No bundle can be read until this file has run, so whatever it imports must be built in, frozen,
or listed in the build's BOOT_MODULES.
"""

import gc
import marshal
import sys
from importlib import machinery
from types import ModuleType

from _zstd import ZstdDecompressor


class BundleImporter:
    def __init__(self) -> None:
        self._modules: dict[str, tuple[bool, bytes]] = {}

    def add(self, bundle: bytes | memoryview) -> None:
        self._modules |= marshal.loads(ZstdDecompressor().decompress(bundle))

    def find_spec(self, name: str, *_: object) -> machinery.ModuleSpec | None:
        if name not in self._modules:
            return None
        is_package = self._modules[name][0]
        return machinery.ModuleSpec(name, self, is_package=is_package)

    def create_module(self, spec: machinery.ModuleSpec) -> None:
        """Leave it to Python to make an ordinary module."""

    def exec_module(self, module: ModuleType) -> None:
        _, bytecode = self._modules[module.__name__]
        code = marshal.loads(bytecode)
        module.__file__ = code.co_filename
        exec(code, vars(module))


gc.disable()  # What the start makes is there to stay. python.js enables it once the game is ready.

importer = BundleImporter()
importer.add(__spec__.loader.get_data("library.bin"))
# PyScript writes its package's source into the working folder, and the compiled copy must win.
sys.meta_path.insert(sys.meta_path.index(machinery.PathFinder), importer)
