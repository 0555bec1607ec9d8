"""Finds a browser and its WebDriver, or gets them: `python -m tools.browsers ENGINE...`.

The settings SIMON_<ENGINE> and SIMON_<ENGINE>_DRIVER, as in SIMON_CHROMIUM, name the programs.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from selenium.common import WebDriverException
from selenium.webdriver.common.selenium_manager import SeleniumManager

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
CONDA_PREFIX = Path(__file__).resolve().parent.parent / "build" / "geckodriver"


class MissingBrowserError(Exception):
    """Says what to run to get the browser."""


@dataclass(frozen=True)
class Engine:
    # Names on PATH, or patterns of full paths; the first one found is used.
    browsers: tuple[str, ...]
    drivers: tuple[str, ...]
    debian: tuple[str, ...]
    selenium_name: str | None  # None where Selenium's manager cannot fetch it.
    desktop: tuple[str, ...] = ()  # The programs that tools/desktop.py runs for it.


ENGINES = {
    "chromium": Engine(
        browsers=(
            *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        ),
        drivers=("chromedriver",),
        debian=("chromium", "chromium-driver"),
        selenium_name="chrome",
    ),
    "firefox": Engine(
        browsers=("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"),
        drivers=("geckodriver", str(CONDA_PREFIX / "bin" / "geckodriver")),
        debian=("firefox-esr",),
        selenium_name="firefox",
    ),
    "webkit": Engine(
        browsers=("MiniBrowser", "/usr/lib/*/webkit2gtk-*/MiniBrowser"),
        drivers=("WebKitWebDriver",),
        debian=("webkit2gtk-driver", "xvfb", "xsettingsd", "xdotool"),
        selenium_name=None,
        desktop=("Xvfb", "xsettingsd", "xdotool"),
    ),
}


@cache
def locate(name: str) -> tuple[str, str]:
    """Return the paths of an engine's browser and driver, installing what is missing."""
    engine = ENGINES[name]
    setting = f"SIMON_{name.upper()}"

    def find() -> tuple[str | None, str | None]:
        return _find(setting, engine.browsers), _find(f"{setting}_DRIVER", engine.drivers)

    def has_desktop() -> bool:
        return all(map(shutil.which, engine.desktop))

    if not (all(find()) and has_desktop()):
        _install(name)
    browser, driver = find()
    if browser and driver and has_desktop():
        return browser, driver
    if engine.selenium_name and (fetched := _fetch(engine.selenium_name, browser)):
        return fetched
    raise MissingBrowserError(
        f"The tests need {name} and its driver: run `sudo apt install {' '.join(engine.debian)}`, "
        f"or name them in {setting} and {setting}_DRIVER."
    )


def require_sandbox(chromium: str) -> None:
    """Ubuntu denies a downloaded Chrome its sandbox, and the driver says only that it exited."""
    if sys.platform != "linux" or IS_ROOT:  # As root, the tests run it without one.
        return
    command = [chromium, "--headless", "--dump-dom", "about:blank"]
    trial = subprocess.run(command, capture_output=True, check=False, timeout=60)
    if trial.returncode and b"sandbox" in trial.stderr:
        raise MissingBrowserError(
            f"This system denies {chromium} its sandbox. On Ubuntu, install Google Chrome's .deb "
            "from https://www.google.com/chrome and set SIMON_CHROMIUM=google-chrome. "
            "On Debian, run `sudo apt install chromium chromium-driver chromium-sandbox`."
        )


def _find(setting: str, candidates: tuple[str, ...]) -> str | None:
    if chosen := os.environ.get(setting):
        if found := shutil.which(chosen):
            return found
        raise MissingBrowserError(f"{setting} is {chosen!r}, which is not a program.")
    for candidate in candidates:
        for path in Path("/").glob(candidate[1:]) if "*" in candidate else [Path(candidate)]:
            if found := shutil.which(str(path)):
                return found
    return None


def _install(name: str) -> None:
    """Try the system's packages. A failure is not final: Selenium's manager comes next."""
    if IS_ROOT and shutil.which("apt-get"):
        _run("apt-get", "update", "-qq")
        packages = ENGINES[name].debian
        print(f"Installing {', '.join(packages)}", file=sys.stderr)
        _run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)
    # Debian has no geckodriver.
    conda = shutil.which("micromamba") or shutil.which("conda")
    if name == "firefox" and conda and not shutil.which("geckodriver"):
        _run(conda, "create", "-qy", "-p", str(CONDA_PREFIX), "-c", "conda-forge", "geckodriver")


def _run(*command: str) -> None:
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(command, check=False, env=environment, stdout=subprocess.DEVNULL)


def _fetch(selenium_name: str, browser: str | None) -> tuple[str, str] | None:
    arguments = ["--browser", selenium_name, "--avoid-stats"]
    if browser:
        arguments += ["--browser-path", browser]
    try:
        paths = SeleniumManager().binary_paths(arguments)
    except WebDriverException:
        return None
    found = paths["browser_path"], paths["driver_path"]
    return found if all(Path(path).is_file() for path in found) else None


def main(names: Sequence[str]) -> None:
    try:
        for name in names:
            browser, _ = locate(name)
            if name == "chromium":
                require_sandbox(browser)
    except MissingBrowserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(sys.argv[1:])
