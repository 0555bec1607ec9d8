"""The sites under test, and a browser to visit them with."""

import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import urlopen

from selenium.common import JavascriptException
from selenium.webdriver import Chrome
from selenium.webdriver.common.by import By

from tools.drivers import start_chromium
from tools.host import BLANK, Host

ROOT = Path(__file__).resolve().parent.parent
PROBE = Path(__file__).with_name("probe.js").read_text("utf-8")
PATIENCE = 120  # Seconds.
MOUSE_PRESS = [("mouseMoved", "none"), ("mousePressed", "left"), ("mouseReleased", "left")]

STOCK_PAGE = """<!doctype html>
<html><head>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
</head><body>
<h1>Stock</h1>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import asyncio, dataclasses, enum, json, random
from pyscript import document
document.documentElement.dataset.state = "ready"
</script>
</body></html>
"""


class Site:
    """One server, with the game at `game` and a page on the unmodified runtime at `stock`."""

    def __init__(self, dist: Path = ROOT / "dist") -> None:
        if not (dist / "index.html").is_file():
            raise FileNotFoundError("The site has not been built: run `make site`.")
        self._scratch = TemporaryDirectory(prefix="simon-says-bench-")
        root = Path(self._scratch.name)
        shutil.copytree(dist, root / "game")
        shutil.copytree(ROOT / "node_modules/pyodide", root / "stock/pyodide")
        shutil.copytree(ROOT / "node_modules/@pyscript/core/dist", root / "stock/pyscript")
        (root / "stock/index.html").write_text(STOCK_PAGE, "utf-8")

        self.host = Host(root, compress=True)
        self.game, self.stock = f"{self.host.url}game/", f"{self.host.url}stock/"
        # Compress the large files now, so that no visit waits for that.
        for file in root.rglob("*"):
            if file.is_file() and file.stat().st_size > 50_000 and file.suffix != ".map":
                urlopen(self.host.url + file.relative_to(root).as_posix()).close()

    def close(self) -> None:
        self.host.close()
        self._scratch.cleanup()


@dataclass(frozen=True)
class Visit:
    ready: float  # Milliseconds from the start of navigation.
    first_paint: float  # Likewise; the first with content.
    transferred: int  # Bytes in the bodies of all that was asked of the server before ready.


class Tab:
    def __init__(self, driver: Chrome) -> None:
        self.driver = driver

    def js(self, script: str, *arguments: object) -> Any:
        """Run a function's body in the page. A promise that it returns is awaited."""
        return self.driver.execute_script(script, *arguments)

    def cdp(self, command: str, **parameters: object) -> Any:
        return self.driver.execute_cdp_cmd(command, parameters)

    def python(self, code: str) -> Any:
        """Run code in the page's Pyodide. Its last expression is JSON, and comes back parsed."""
        return self.js("return probe.python(arguments[0])", code)

    def click(self, selector: str) -> None:
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def press(self, place: Mapping[str, float]) -> None:
        """At a quick player's pace, and with none of the scripts that a WebDriver click runs."""
        for kind, button in MOUSE_PRESS:
            self.cdp("Input.dispatchMouseEvent", type=kind, button=button, clickCount=1, **place)
            time.sleep(0.08)

    def store(self, site: Site, storage: Mapping[str, str]) -> None:
        """Leave the page, and make this all that localStorage holds."""
        self.leave(site)
        self.js("localStorage.clear(); Object.assign(localStorage, arguments[0])", storage)

    def warm_up(self, site: Site) -> None:
        """Visit until the browser's caches of compiled code are warm."""
        for _ in range(2):
            self.visit(site, site.game)
            self.linger()

    def leave(self, site: Site) -> None:
        self._go(site.host.origin + BLANK)

    def visit(self, site: Site, url: str, *, before: str = "") -> Visit:
        """Load `url` from an empty page, with `before` run ahead of the page's own scripts."""
        self.leave(site)
        time.sleep(0.3)  # For the last page's memory to be freed.
        site.host.requests.clear()
        script = self.cdp("Page.addScriptToEvaluateOnNewDocument", source=f"{{{PROBE}{before}}}")
        self._go(url)
        ready = self.js("return probe.started")
        self.cdp("Page.removeScriptToEvaluateOnNewDocument", **script)
        if self.js("return document.documentElement.dataset.state") != "ready":
            raise RuntimeError(f"{url} failed: {self.js('return document.body.innerText')}")

        ready_at = (self.js("return performance.timeOrigin") + ready) / 1000
        first_paint = self.js(
            """return new Promise((resolve) => new PerformanceObserver((seen) => {
                const [paint] = seen.getEntriesByName("first-contentful-paint");
                if (paint) resolve(paint.startTime);
            }).observe({type: "paint", buffered: true}))"""
        )
        sizes = [request.size for request in site.host.requests if request.time <= ready_at]
        return Visit(ready, first_paint, sum(sizes))

    def linger(self) -> None:
        """Stay as a visitor would, while the browser and any service worker fill their caches."""
        time.sleep(1)
        self.js(
            """const workers = navigator.serviceWorker;
            return workers.getRegistration().then((it) => it && workers.ready.then(() => {}))"""
        )

    def _go(self, url: str) -> None:
        self.js("window.beingLeft = true")
        self.driver.get(url)
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(JavascriptException):  # The old page went away under the script.
                if self.js("return !window.beingLeft"):
                    return
            time.sleep(0.05)
        raise TimeoutError(f"{url} did not load.")


@contextmanager
def new_profile() -> Iterator[Tab]:
    """A browser that has never been anywhere."""
    with start_chromium() as driver:
        driver.set_script_timeout(PATIENCE)
        driver.set_window_size(1280, 900)
        time.sleep(1)  # The browser's own start-up goes on after the driver returns.
        yield Tab(driver)
