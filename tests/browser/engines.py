"""What WebDriver leaves to each engine. A test meets all of this through `Page`."""

import pytest
from selenium.common import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tools.host import BLANK

# Where the driver has no console log, the page keeps one.
RECORD_ERRORS = """
(() => {
  const errors = (window.recordedErrors = []);
  const consoleError = console.error;
  console.error = (...parts) => (errors.push(parts.join(" ")), consoleError(...parts));
  addEventListener("error", (event) => errors.push(`Uncaught ${event.message}`));
  addEventListener("unhandledrejection", (event) => errors.push(`Uncaught ${event.reason}`));
  addEventListener("securitypolicyviolation", (event) =>
    errors.push(`Content Security Policy: ${event.violatedDirective} ${event.blockedURI}`));
})();
"""
# A thin line at the page's edge that keeps changing its color.
KEEP_PAINTING = """
const outline = ["1px solid #000", "1px solid #fff"], outlineOffset = ["-1px", "-1px"];
const timing = { duration: 200, iterations: Infinity };
window.painting = document.documentElement.animate({ outline, outlineOffset }, timing);
"""
# Firefox 115 has no command that sets the viewport, so its own frame is styled.
SIZE_THE_TAB = """
const [width, height] = arguments;
const limits = { minWidth: width, maxWidth: width, minHeight: height, maxHeight: height };
Object.assign(gBrowser.selectedBrowser.style, limits);
"""
# An element's center, if that is in view and nothing covers it.
CLEAR_CENTER = """
const box = arguments[0].getBoundingClientRect();
const x = box.x + box.width / 2, y = box.y + box.height / 2;
return self === top && arguments[0].contains(document.elementFromPoint(x, y)) && { x, y };
"""


class Browser:
    """A running browser. Each engine adds its `name`, `preferences`, `resize` and `emulate`."""

    def __init__(self, driver, downloads):
        self.driver = driver
        self.downloads = downloads
        self.front = None  # The tab that the driver's commands go to.
        self.needs_new_tab = True  # Whether the tab may be in a state that `reset` cannot undo.

    @classmethod
    def cannot(cls, reason):
        """End the test, and list it with its reason in the run's summary."""
        pytest.skip(f"{cls.name} cannot be driven: {reason}")

    @classmethod
    def forced_dark_flags(cls):
        cls.cannot("it has no forced dark mode")

    def tab_for_test(self):
        """Close every tab, and return a new one."""
        old = self.driver.window_handles
        self.driver.switch_to.window(old[0])
        new = self.open_tab()
        for tab in old:
            self.driver.switch_to.window(tab)
            self.driver.close()
        self.driver.switch_to.window(new)
        return new

    def reset(self):
        """Undo what the last test did that outlasts its page."""
        for file in self.downloads.iterdir():
            file.unlink()

    def open_tab(self):
        self.driver.switch_to.new_window("tab")
        return self.driver.current_window_handle

    def open_beside(self):
        """Open a second tab, which is on show whenever it is in front."""
        return self.open_tab()

    def screenshot(self):
        return self.driver.get_screenshot_as_base64()

    def click(self, element):
        element.click()

    def kill_tab(self, successor):
        """Kill the tab in front, and bring the tab `successor` to the front."""
        self.cannot("its driver cannot kill one tab")

    def run_first(self, script, host):
        host.script = f"{RECORD_ERRORS}{{\n{script}\n}}"

    def take_errors(self):
        return self.driver.execute_script("return window.recordedErrors?.splice(0) ?? []")

    def enable_touch(self):
        pass

    def hide(self):
        self.driver.minimize_window()

    def show(self):
        self.driver.set_window_rect(x=0, y=0)


class WebKit(Browser):
    name = "webkit"

    @classmethod
    def preferences(cls, *, site_data, javascript):
        if not site_data:
            cls.cannot("it has no setting that blocks site data")
        if not javascript:
            cls.cannot("its driver needs JavaScript")
        return {}

    def tab_for_test(self):
        self.show()
        self.emulate({})
        return super().tab_for_test()

    def open_beside(self):
        """Its driver never brings a second tab on show, so this one gets a window."""
        self.driver.switch_to.new_window("window")
        return self.driver.current_window_handle

    def screenshot(self):
        """Its driver waits for the next paint, which never comes on a page that is still."""
        self.driver.execute_script(KEEP_PAINTING)
        picture = super().screenshot()
        self.driver.execute_script("painting.cancel()")
        return picture

    def resize(self, width, height):
        frame = self.driver.execute_script(
            "return [outerWidth - innerWidth, outerHeight - innerHeight]"
        )
        self.driver.set_window_size(width + frame[0], height + frame[1])

    def emulate(self, features):
        if features.get("forced-colors") == "active":
            self.cannot("it has no forced-colors mode")
        theme = "HighContrast" if features.get("prefers-contrast") == "more" else "Adwaita"
        dark = "-dark" if features.get("prefers-color-scheme") == "dark" else ""
        animated = features.get("prefers-reduced-motion") != "reduce"
        self.driver.desktop.announce(
            {"Net/ThemeName": theme + dark, "Gtk/EnableAnimations": int(animated)}
        )

    def enable_touch(self):
        self.cannot("its driver turns a touch into a mouse click")

    def hide(self):
        self.driver.desktop.minimize()

    def show(self):
        self.driver.desktop.restore()


class Firefox(Browser):
    name = "firefox"

    MEDIA = {
        "prefers-color-scheme": ("layout.css.prefers-color-scheme.content-override", "dark light"),
        "prefers-reduced-motion": ("ui.prefersReducedMotion", "no-preference reduce"),
        "forced-colors": ("browser.display.document_color_use", "- none active"),
        "prefers-contrast": ("ui.useAccessibilityTheme", "no-preference more"),
    }

    @classmethod
    def preferences(cls, *, site_data, javascript):
        blocks = {} if site_data else {"network.cookie.cookieBehavior": 2}
        return blocks | {"javascript.enabled": javascript}

    def reset(self):
        super().reset()
        self.emulate(
            {
                "prefers-color-scheme": "light",
                "prefers-reduced-motion": "no-preference",
                "forced-colors": "none",
                "prefers-contrast": "no-preference",
            }
        )

    @property
    def _is_old(self):
        return int(self.driver.capabilities["browserVersion"].partition(".")[0]) <= 115

    def enable_touch(self):
        if self._is_old:
            self.cannot("in release 115, its driver's touch gives no click")

    def resize(self, width, height):
        if self._is_old:
            self.driver.set_window_size(max(width, 500), height + 200)
            with self.driver.context(self.driver.CONTEXT_CHROME):
                self.driver.execute_script(SIZE_THE_TAB, f"{width}px", f"{height}px")
            return
        self.driver.browsing_context.set_viewport(
            context=self.driver.current_window_handle, viewport={"width": width, "height": height}
        )

    def emulate(self, features):
        if {("forced-colors", "active"), ("prefers-color-scheme", "dark")} <= features.items():
            self.cannot("its forced colors bring their own light scheme")
        with self.driver.context(self.driver.CONTEXT_CHROME):
            for feature, value in features.items():
                preference, values = self.MEDIA[feature]
                self.driver.execute_script(
                    "Services.prefs.setIntPref(...arguments)",
                    preference,
                    values.split().index(value),
                )


class Chromium(Browser):
    name = "chromium"

    def __init__(self, driver, downloads):
        super().__init__(driver, downloads)
        self._scripts = {}

    @classmethod
    def preferences(cls, *, site_data, javascript):
        allowed = {"cookies": site_data, "javascript": javascript}
        setting = "profile.default_content_setting_values."
        return {setting + name: 2 for name in allowed if not allowed[name]}

    @classmethod
    def forced_dark_flags(cls):
        return ["--enable-features=WebContentsForceDark"]

    def cdp(self, command, **parameters):
        """Send a DevTools command. Its effect may outlast the page, so the tab is not reused."""
        self.needs_new_tab = True
        return self._cdp(command, **parameters)

    def _cdp(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def tab_for_test(self):
        """A new tab has a new process, which compiles Python afresh. That doubles a start's cost.

        So the last test's tab is used again whenever `reset` can make it as good as new.
        """
        if self.needs_new_tab or self.driver.window_handles != [self.front]:
            return super().tab_for_test()
        self.needs_new_tab = True  # Until `reset` has shown that the tab still answers.
        return self.front

    def reset(self):
        super().reset()
        ActionBuilder(self.driver).clear_actions()  # Lets go of held keys and buttons.
        self._cdp("Input.dispatchMouseEvent", type="mouseMoved", x=-1, y=-1)  # Nothing is hovered.
        self._forget_script()
        self.emulate({})
        self._cdp("Emulation.setTouchEmulationEnabled", enabled=False)
        self._cdp("Page.resetNavigationHistory")
        self._cdp("Page.bringToFront")  # The Tab key may have taken the focus out of the page.
        self.driver.execute_script("name = ''; try { sessionStorage.clear() } catch {}")
        self.needs_new_tab = False

    def click(self, element):
        """The driver's own click costs four times as much, so it gets only the cases in doubt."""
        if center := self.driver.execute_script(CLEAR_CENTER, element):
            for step in ("mousePressed", "mouseReleased"):
                self._cdp(
                    "Input.dispatchMouseEvent", type=step, button="left", clickCount=1, **center
                )
        else:
            element.click()

    def kill_tab(self, successor):
        self._cdp("Page.setWebLifecycleState", state="frozen")
        with pytest.raises(WebDriverException, match="tab crashed"):
            self._cdp("Page.crash")
        self.driver.switch_to.window(successor)
        self._cdp("Target.closeTarget", targetId=self.front)
        self.front = successor

    def run_first(self, script, host):
        """The browser runs the script itself, so the site is served byte for byte."""
        self._forget_script()
        script = f"if (location.pathname !== {BLANK!r}) {{\n{script}\n}}"
        added = self._cdp("Page.addScriptToEvaluateOnNewDocument", source=script)
        self._scripts[self.front] = added

    def _forget_script(self):
        if added := self._scripts.pop(self.front, None):
            self._cdp("Page.removeScriptToEvaluateOnNewDocument", **added)

    def take_errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._cdp("Emulation.setDeviceMetricsOverride", **size, deviceScaleFactor=1, mobile=False)

    def emulate(self, features):
        features = [{"name": name, "value": value} for name, value in features.items()]
        self._cdp("Emulation.setEmulatedMedia", features=features)

    def enable_touch(self):
        self._cdp("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)


BROWSERS = {browser.name: browser for browser in (Chromium, Firefox, WebKit)}
