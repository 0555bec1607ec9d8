"""iOS 18 crashes on WebAssembly's garbage-collected types, so an iPhone must be given none.

Pyodide has two small modules that use them, and it skips both by the user agent. Release 314.0.8
does not, which is why package.json pins the release before it.
"""

import pytest

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1"
)
DESKTOP = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
EXPORTS_THAT_USE_GC = {"trampoline_call", "JsvError_Check"}

NOTE_EXPORTS = """
Object.defineProperty(navigator, "userAgent", { value: %r });
window.compiledExports = [];
const { Module, compile } = WebAssembly;
const note = (module) => {
  compiledExports.push(...Module.exports(module).map(({ name }) => name));
  return module;
};
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
WebAssembly.compile = (bytes) => compile(bytes).then(note);
"""


# The desktop case shows that this test still sees the two modules after an upgrade.
@pytest.mark.parametrize(
    ("agent", "expected"),
    [(IPHONE, set()), (DESKTOP, EXPORTS_THAT_USE_GC)],
    ids=["iphone", "desktop"],
)
def test_only_an_iphone_starts_without_wasm_gc(page, agent, expected):
    page.open(before=NOTE_EXPORTS % agent)
    assert EXPORTS_THAT_USE_GC.intersection(page.js("return compiledExports")) == expected
