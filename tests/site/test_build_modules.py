"""The site ships every module that the game can reach, and few others."""

import ast
import textwrap

import pytest

from simon_site.build import node
from simon_site.build.compiler import Outliner
from simon_site.build.finder import find_modules
from tests.site.checkout import ROOT, Checkout


def outline(source, package=""):
    outliner = Outliner(package)
    outliner.visit(ast.parse(textwrap.dedent(source)))
    return outliner.scopes


LIBRARY = {
    "tools": outline("""
        import base
        def common(): helper()
        def helper(): import late
        def debug(): import debugger
        class Report:
            def __init__(self): from pack import layout
            def send(self): import mail
        if __name__ == "__main__": debug()
    """),
    "pack": outline("from . import part", "pack"),
    **{name: {} for name in ["base", "late", "debugger", "mail", "pack.layout", "pack.part"]},
    "encodings.cp1252": {},
}


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("pass", ""),
        ("import tools", "tools base"),
        ("def screen():\n import tools", "tools base"),
        ("if TYPE_CHECKING:\n import tools", ""),
        ("def f():\n if sys.platform == 'win32': import tools\n else: import mail", "mail"),
        ("try: from _datetime import *\nexcept ImportError: import tools", ""),
        ("try: from _absent import *\nexcept ImportError: import tools", "tools base"),
        ("import tools; tools.common()", "tools base late"),
        ("from tools import Report", "tools base pack pack.part pack.layout"),
        ("import tools; report.send()", "tools base mail"),
        ("data.decode('Windows-1252')", "encodings.cp1252"),
    ],
)
def test_an_import_counts_once_the_code_around_it_can_run(program, expected):
    codecs = {"windows_1252": "cp1252"}
    assert find_modules({"game": outline(program)}, LIBRARY, [], codecs) == set(expected.split())


def run_on_shipped_modules(site, folder, script):
    """Run `script` in a Pyodide that has only the site's own two archives."""
    (stdlib,), (game,) = site.glob("assets/stdlib-*.zip"), site.glob("assets/game-*.bin")
    prelude = "from sitecustomize import importer\n"
    prelude += f"importer.add(open('/site/{game.name}', 'rb').read())\n"
    (folder / "script.py").write_text(prelude + textwrap.dedent(script))
    mounts = {"/mount": folder, "/site": game.parent}
    result = node.run_in_pyodide(ROOT, ["/mount/script.py"], mounts, {}, stdlib)
    assert result.returncode == 0, result.stderr[:2000]
    return result.stdout + result.stderr


def test_modules_that_nothing_uses_or_that_the_wasm_holds_stay_out(site, tmp_path):
    script = """
        import _imp, sys, zipfile
        print(*importer._modules)
        print(*filter(_imp.is_frozen, importer._modules))
        print(*zipfile.ZipFile("/lib/python314.zip").namelist())
        print(*(name for name in sys.modules if name.startswith("simon_")))
    """
    lines = run_on_shipped_modules(site, tmp_path, script).splitlines()
    bundled, frozen, zipped, imported = (set(line.split()) for line in lines)
    assert {"asyncio.tasks", "simon_core", "main"} <= bundled
    assert all(name.endswith(".pyc") for name in zipped - {"library.bin"})
    assert not {"pydoc", "unittest.case", "encodings.cp1251"} & bundled
    assert not {"_pydatetime", "asyncio.windows_events", "asyncio.proactor_events"} & bundled
    assert not {"importlib._bootstrap", "importlib._bootstrap_external"} & bundled
    assert frozen == imported == set()


def test_the_rare_paths_have_their_modules(site, tmp_path):
    script = r"""
        import asyncio, random, sys, traceback, warnings

        # A module that is missing on these paths is often swallowed, so watch every lookup.
        class Missing:
            def find_spec(name, path, target=None):
                print("missing:", name)
        sys.meta_path.append(Missing)

        for code in ["prnt", "sys.paht", "from sys import paht", "whille x: pass", "{}['é']"]:
            try:
                exec(code)
            except Exception as error:
                traceback.print_exception(ExceptionGroup("several", [error]))
        asyncio.get_event_loop().call_exception_handler({"message": "a task failed"})
        warnings.warn("a warning", ResourceWarning)
        warnings.warn("a warning")
        (lambda: asyncio.sleep(0))()
        for codec in "8 8-sig 16 16-le 16-be 32 32-le 32-be".split():
            print("é🟢".encode(f"utf-{codec}").decode(f"utf-{codec}"))
    """
    output = run_on_shipped_modules(site, tmp_path, script)
    assert "missing:" not in output
    assert "Did you mean: 'print'?" in output and "KeyError: 'é'" in output
    assert "a task failed" in output
    assert "UserWarning: a warning" in output and "never awaited" in output
    assert output.count("é🟢") == 8


FEATURE = '''
"""A module in a folder that has no __init__.py."""

def run():
    import lzma, statistics
    from datetime import datetime
    from fractions import Fraction
    year = datetime.strptime("1978", "%Y").year
    word = lzma.decompress(lzma.compress(bytes([0xE4, 0xE0]))).decode("Windows-1251")
    return statistics.mean([Fraction(1, 2), Fraction(year)]), word

def fail():
    """This is dropped."""
    assert fail.__doc__, "no docstring"
'''


@pytest.mark.slow  # New imports mean compressing the library again.
def test_a_new_import_just_works_and_a_traceback_names_its_line(tmp_path):
    checkout = Checkout(tmp_path / "checkout")
    (checkout.path / "simon_core/extra").mkdir()
    checkout.append("simon_core/extra/feature.py", FEATURE)
    script = """
        import traceback
        from simon_core.extra.feature import fail, run
        print(*run())
        try:
            fail()
        except AssertionError as error:
            print(*traceback.format_exception(error)[-2:], sep="", end="")
    """
    assert run_on_shipped_modules(checkout.build(), tmp_path, script).splitlines() == [
        "3957/4 да",
        '  File "simon_core/extra/feature.py", line 14, in fail',
        "AssertionError: no docstring",
    ]
