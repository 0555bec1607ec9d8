"""Starts a browser without a screen, in a new and empty profile."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement

from tools.browsers import IS_ROOT, locate
from tools.desktop import Desktop, virtual_desktop

PAGES_NAME = "owner.github.io"  # Chromium and Firefox take this name for the loopback address.
SHARED_MEMORY = Path("/dev/shm")
CHROMIUM_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--mute-audio",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PAGES_NAME} 127.0.0.1",
    # A page that is left stays left, and does not live on in memory.
    "--disable-back-forward-cache",
)
# These cost time at each start or page load, and tests have no use for them.
# The benchmark leaves them on, as a player's browser does.
UNUSED_FEATURES = (
    "AutofillServerCommunication",
    "HistoryEmbeddings",
    "MediaRouter",
    "OptimizationHints",
    "PageContentAnnotations",
    "ProactivelySwapBrowsingInstance",
    "RenderDocument",
    "SegmentationPlatform",
    "SpareRendererForSitePerProcess",
    "Translate",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
)
LEAN = (
    f"--disable-features={','.join(UNUSED_FEATURES)}",
    # Optimizing the wasm takes a core for seconds on each new origin, longer than most tests run.
    "--js-flags=--liftoff-only --no-wasm-dynamic-tiering",
)
FIREFOX_PREFERENCES = {
    "browser.download.alwaysOpenPanel": False,
    "browser.download.folderList": 2,
    "network.dns.localDomains": PAGES_NAME,
    "network.proxy.type": 0,
}
NO_PREFERENCES: Mapping[str, object] = {}


def launch(
    engine: str,
    downloads: Path,
    preferences: Mapping[str, object] = NO_PREFERENCES,
    flags: Sequence[str] = (),
) -> AbstractContextManager[WebDriver]:
    """Run a browser with the engine's own `preferences`, saving files into `downloads`.

    Only Chromium takes `flags`.
    """
    if engine == "webkit":
        return _webkit(downloads)
    if engine == "firefox":
        return start_firefox({"browser.download.dir": str(downloads), **preferences})
    preferences = {"download.default_directory": str(downloads), **preferences}
    return start_chromium(preferences, [*LEAN, *flags])


def start_chromium(
    preferences: Mapping[str, object] = NO_PREFERENCES, flags: Sequence[str] = ()
) -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    options.binary_location, driver = locate("chromium")
    options.page_load_strategy = "none"  # Callers wait for what they need; a load may stall.
    for flag in (*CHROMIUM_FLAGS, *flags):
        options.add_argument(flag)
    if IS_ROOT:
        options.add_argument("--no-sandbox")  # Chromium will not start as root without it.
    if not (SHARED_MEMORY.is_dir() and shutil.disk_usage(SHARED_MEMORY).free >= 4 * 2**30):
        options.add_argument("--disable-dev-shm-usage")  # Slower, but a container has little room.
    options.add_experimental_option(
        "prefs", {"profile.default_content_setting_values.automatic_downloads": 1, **preferences}
    )
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def start_firefox(preferences: Mapping[str, object]) -> webdriver.Firefox:
    options = webdriver.FirefoxOptions()
    options.binary_location, driver = locate("firefox")
    options.page_load_strategy = "none"
    options.enable_bidi = True  # For viewports narrower than a window can be.
    options.add_argument("-headless")
    options.preferences.update({**FIREFOX_PREFERENCES, **preferences})
    # Media features are emulated by changing preferences while it runs.
    service = webdriver.FirefoxService(driver, service_args=["--allow-system-access"])
    return webdriver.Firefox(options, service)


class _WebKitElement(WebElement):
    @property
    def text(self) -> str:
        """As the other drivers give it. WebKit's own loses line breaks."""
        script = "return arguments[0].checkVisibility() ? arguments[0].innerText : ''"
        lines = (
            " ".join(line.split()) for line in self.parent.execute_script(script, self).split("\n")
        )
        return "\n".join(filter(None, lines))


class WebKitDriver(webdriver.WebKitGTK):
    _web_element_cls = _WebKitElement
    desktop: Desktop


@contextmanager
def _webkit(downloads: Path) -> Iterator[WebKitDriver]:
    options = webdriver.WebKitGTKOptions()
    options.binary_location, program = locate("webkit")
    options.page_load_strategy = "none"
    options.add_argument("--automation")
    with virtual_desktop() as desktop, TemporaryDirectory() as folder:
        Path(folder, "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
        Path(folder, "gtk-3.0").mkdir()
        # Or the toolbar, and the bar that a download leaves, keep the window wider than a phone.
        slim = "* { min-width: 0; padding: 0; margin: 0 } label { font-size: 6px }"
        Path(folder, "gtk-3.0/gtk.css").write_text(slim)
        settings = {"GDK_BACKEND": "x11", "XDG_CONFIG_HOME": folder}
        settings["WEBKIT_DISABLE_DMABUF_RENDERER"] = "1"  # With no GPU, it only costs time.
        service = webdriver.WebKitGTKService(program, env=desktop.environment | settings)
        with WebKitDriver(options, service) as driver:
            driver.desktop = desktop
            yield driver
