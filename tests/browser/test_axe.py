"""axe-core finds nothing on any screen or in any state, light or dark."""

from pathlib import Path

import pytest

from tests.browser.tour import tour

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

# Every rule up to WCAG 2.2 AA, and axe's best practices.
AUDIT = """
const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
return axe.run({ runOnly: tags, resultTypes: ["violations"] }).then(({ violations }) =>
  violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}`)));
"""


def audit(page, state):
    if not page.js("return 'axe' in window"):
        page.js(AXE.read_text("utf-8"))
    findings = []
    for scheme in ("dark", "light"):
        page.emulate(prefers_color_scheme=scheme)
        findings += [f"{state}, {scheme}: {finding}" for finding in page.js(AUDIT)]
    return findings


@pytest.mark.slow
def test_every_state_of_a_visit(page):
    findings = [finding for state in tour(page) for finding in audit(page, state)]
    assert not findings, "\n".join(findings)


@pytest.mark.parametrize(("fault", "state"), [("stall", "loading"), ("missing", "failed")])
def test_before_python_is_up(page, serve, fault, state):
    page.expect_error("404")
    page.host = serve()
    page.host.break_file("*.wasm", fault)
    page.open(wait=False)
    page.wait_for(lambda: page.state == state, state)
    assert audit(page, state) == []
