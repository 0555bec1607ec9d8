"""The markup that loads Pyodide, PyScript and the game, with all their files asked for at once."""

import json
import re
import tomllib
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from simon_site.build.assets import Assets
from simon_site.build.errors import BuildError


def runtime_markup(source: Path, archives: Mapping[str, bytes], assets: Assets) -> tuple[str, str]:
    """The markup for the page's head, and for the end of its body."""
    pyodide = source / "node_modules/pyodide"
    config = _read_config(source)

    def add(path: Path) -> str:
        return assets.add(path.name, path.read_bytes())

    config["interpreter"] = add(source / config["interpreter"])
    js_modules = {add(source / path): name for path, name in config["js_modules"]["main"].items()}
    config["js_modules"]["main"] = js_modules

    pyscript, *chunks = _add_pyscript(source, assets)
    imports = {
        "@pyscript/core": pyscript,
        "pyodide": add(pyodide / "pyodide.mjs"),
        "pyodide/pyodide.asm.mjs": add(pyodide / "pyodide.asm.mjs"),
    }
    wasm = (pyodide / "pyodide.asm.wasm").read_bytes()
    downloads = {
        name: {"url": assets.add(name, content), "size": len(content)}
        for name, content in {"pyodide.asm.wasm": wasm, **archives}.items()
    }
    for name, content in archives.items():  # The browser itself validates the wasm.
        downloads[name]["checksum"] = zlib.adler32(content)
    build = {
        "downloads": downloads,
        "pyodide": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
    }
    # PyScript imports these late, and sound has to be there for the very first press.
    entries = dict.fromkeys([*js_modules, config["interpreter"]])
    head = [
        f'<script type="application/json" id="build">{json.dumps(build)}</script>',
        f'<script type="importmap">{json.dumps({"imports": imports})}</script>',
        *(f'<script type="module" src="{url}"></script>' for url in entries),
        *(f'<link rel="modulepreload" href="{url}">' for url in [*imports.values(), *chunks]),
    ]
    body = [
        f"<py-config hidden>{json.dumps(config)}</py-config>",
        # PyScript would load the plug-ins all the same, in case the page also ran MicroPython.
        f"<mpy-config hidden>{json.dumps({'plugins': config['plugins']})}</mpy-config>",
        '<script type="py" target="boot">import main</script>',
    ]
    return "\n".join(head), "\n".join(body)


def _read_config(source: Path) -> dict[str, Any]:
    try:
        config = tomllib.loads((source / "pyscript.toml").read_text("utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise BuildError(f"Cannot read pyscript.toml: {error}") from error
    match config:
        case {"interpreter": str(), "plugins": list(), "js_modules": {"main": dict()}}:
            return config
    raise BuildError("pyscript.toml must set `interpreter`, `plugins` and `js_modules.main`.")


def _add_pyscript(source: Path, assets: Assets) -> list[str]:
    """Add PyScript's entry, and the two chunks that it loads with every plug-in switched off."""
    dist = source / "node_modules/@pyscript/core/dist"
    chunks = [path for path in sorted(dist.iterdir()) if re.match(r"(core|error)-.*js$", path.name)]
    if len(chunks) != 2:
        raise BuildError(f"PyScript's files have changed: bring {__name__} up to date.")
    return [
        assets.add("pyscript.js", (dist / "core.js").read_bytes()),
        *(assets.add_hashed(chunk.name, chunk.read_bytes()) for chunk in chunks),
    ]
