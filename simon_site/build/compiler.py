"""Compiles a zip of Python sources, and outlines what each module may import.

    compiler.py SOURCES.zip OUT.zip OPTIMIZE

This script runs inside Pyodide, since bytecode and syntax belong to one version of Python.
OUT.zip holds a .pyc without docstrings for each source, and outline.json.
"""

import _imp
import ast
import json
import marshal
import sys
from encodings.aliases import aliases
from importlib.util import MAGIC_NUMBER
from typing import TypedDict
from zipfile import ZipFile

# A hash-based .pyc that is never checked against its source (PEP 552), so it holds no time.
PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
NEVER_TRUE = {
    "__name__ == '__main__'",
    "False",
    "os.name == 'nt'",
    "sys.platform == 'win32'",
    "TYPE_CHECKING",
    "typing.TYPE_CHECKING",
}
# The wasm has these C modules, so the Python that would stand in for them is never imported.
# Not every C module may be listed: `_decimal` imports modules that only its stand-in reveals.
NEVER_MISSING = {"_datetime", "_sha2"}


class Scope(TypedDict):
    """What the code of a module's top level, or of a function, refers to."""

    imports: list[str]
    names: list[str]
    attributes: list[str]
    strings: list[str]


class Outliner(ast.NodeVisitor):
    """Splits a module into scopes: "" for the top level, "f" for a function, "C.m" for a method."""

    def __init__(self, package: str) -> None:
        self.package = package
        self.scopes: dict[str, Scope] = {}
        self.key = ""
        self.in_class = ""

    @property
    def scope(self) -> Scope:
        if self.key not in self.scopes:
            self.scopes[self.key] = Scope(imports=[], names=[], attributes=[], strings=[])
        return self.scopes[self.key]

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        outer, self.in_class = self.in_class, self.in_class or node.name
        self.generic_visit(node)
        self.in_class = outer

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        for part in [*node.decorator_list, node.args]:
            self.visit(part)
        outer = self.key
        if not outer:
            self.key = f"{self.in_class}.{node.name}" if self.in_class else node.name
        for statement in node.body:
            self.visit(statement)
        self.key = outer

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> None:
        self.visit_FunctionDef(node)

    def visit_If(self, node: ast.If) -> None:
        is_simple = isinstance(node.test, ast.Compare | ast.Name | ast.Attribute | ast.Constant)
        if is_simple and ast.unparse(node.test) in NEVER_TRUE:
            for statement in node.orelse:
                self.visit(statement)
        else:
            self.generic_visit(node)

    def visit_Try(self, node: ast.Try) -> None:
        if all(isinstance(s, ast.ImportFrom) and s.module in NEVER_MISSING for s in node.body):
            for statement in [*node.body, *node.orelse, *node.finalbody]:
                self.visit(statement)
        else:
            self.generic_visit(node)

    def visit_Import(self, node: ast.Import) -> None:
        self.scope["imports"] += [alias.name for alias in node.names]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        parents = self.package.rsplit(".", node.level - 1)[:1] if node.level else []
        module = ".".join(filter(None, [*parents, node.module]))
        for alias in node.names:
            self.scope["imports"].append(f"{module}.{alias.name}")
            self.scope["attributes"].append(alias.name)

    def visit_Name(self, node: ast.Name) -> None:
        self.scope["names"].append(node.id)

    def visit_Attribute(self, node: ast.Attribute) -> None:
        self.scope["attributes"].append(node.attr)
        self.visit(node.value)

    def visit_Constant(self, node: ast.Constant) -> None:
        if isinstance(node.value, str) and len(node.value) < 40:
            self.scope["strings"].append(node.value)


def drop_docstrings(node: ast.AST) -> None:
    """Python's own -OO would drop the assertions too, and make dataclasses slower to define."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):  # No expression holds a definition.
            drop_docstrings(child)
    if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
        if ast.get_docstring(node, clean=False) is not None:
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
        # A dataclass with no docstring works one out from its signature, so give it its name.
        if isinstance(node, ast.ClassDef) and node.decorator_list:
            name = ast.copy_location(ast.Expr(ast.Constant(node.name)), node)
            node.body.insert(0, ast.fix_missing_locations(name))


def main(sources: str, out: str, optimize: str) -> None:
    startup = sorted(sys.modules)  # Pyodide has imported all that this script does, and more.
    modules = {}
    with ZipFile(sources) as archive, ZipFile(out, "w") as compiled:
        for path in sorted(name for name in archive.namelist() if name.endswith(".py")):
            try:
                tree = ast.parse(archive.read(path), path)
                drop_docstrings(tree)
                code = compile(tree, path, "exec", dont_inherit=True, optimize=int(optimize))
            except SyntaxError as error:
                print(f"{path}, line {error.lineno}: {error.msg}", file=sys.stderr)
                sys.exit(1)
            compiled.writestr(f"{path}c", PYC_HEADER + marshal.dumps(code))
            outliner = Outliner(package=path.rpartition("/")[0].replace("/", "."))
            outliner.visit(tree)
            modules[f"{path}c"] = outliner.scopes
        frozen = _imp._frozen_module_names()  # type: ignore[attr-defined]
        outline = {"modules": modules, "startup": startup, "frozen": frozen, "codecs": aliases}
        compiled.writestr("outline.json", json.dumps(outline))


if __name__ == "__main__":
    main(*sys.argv[1:])
