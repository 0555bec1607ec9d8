"""One browser tab, used as a player would use it. Elements are named by CSS selectors."""

import json
import re
import time
from contextlib import contextmanager

from selenium.common import (
    JavascriptException,
    NoSuchElementException,
    NoSuchFrameException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By

from tools.host import BLANK

PATIENCE = 90  # Seconds. With four WebKits on two cores, a start from source can take 30.
DESKTOP = (1280, 800)
NOT_YET = (
    JavascriptException,
    NoSuchElementException,
    NoSuchFrameException,  # WebKit, when a page is left while a script runs in it.
    StaleElementReferenceException,
)
# Asking again and again from outside costs far more processor time than looking from inside.
LINGER = """
const holds = () => (%s), until = Date.now() + 1000;
return holds() || new Promise((resolve, reject) => {
  const timer = setInterval(() => {
    try {
      if (!holds() && Date.now() < until) return;
      resolve(holds());
    } catch (error) { reject(error) }
    clearInterval(timer);
  }, 20);
});
"""
CENTER = """
arguments[0].scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
const { x, y, width, height } = arguments[0].getBoundingClientRect();
return [x + width / 2, y + height / 2];
"""
SHOWN_FIRST = """
const isShown = (element) => element.getClientRects().length > 0;
return [...document.querySelectorAll(arguments[0])].sort((a, b) => isShown(b) - isShown(a));
"""
# One clock for the page's timers, its `performance.now` and its events. Returns the last speed.
SET_CLOCK = """
if (!window.setSpeed) {
  const now = performance.now.bind(performance), wait = window.setTimeout.bind(window);
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let clock = { real: 0, shown: 0, speed: 1 };
  const shown = (real) => clock.shown + Math.max(real - clock.real, 0) * clock.speed;
  performance.now = () => shown(now());
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return shown(stamp.call(this)) } });
  window.setTimeout = (action, delay = 0, ...rest) =>
    wait(action, delay / (clock.speed || 1), ...rest);
  window.setSpeed = (speed, skip) => {
    const last = clock.speed, real = now();
    clock = { real, shown: Math.ceil(shown(real)) + skip, speed: speed ?? last };
    return last;
  };
}
return window.setSpeed(...arguments);
"""
# The page's policy refuses an image at a data: address, so the screenshot goes in as a Blob.
READ_PIXEL = """
const [screenshot, x, y] = arguments;
const png = new Blob([Uint8Array.from(atob(screenshot), (byte) => byte.charCodeAt())]);
return createImageBitmap(png, { colorSpaceConversion: "none" }).then((image) => {
  const canvas = document.createElement("canvas").getContext("2d");
  canvas.drawImage(image, -Math.floor(x * devicePixelRatio), -Math.floor(y * devicePixelRatio));
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
});
"""


class Page:
    """A tab of `browser` on the site at `host`, which a test may replace before `open`."""

    def __init__(self, browser, host, tab, *, shares=None):
        self.browser = browser
        self.host = host
        self.engine = browser.name
        self._tab = tab
        self._media = {}
        # The tabs of one browser have one list of errors and one storage between them.
        self._tabs, self._errors, self._expected, self._cleaned = shares or ([], [], [], set())
        self._tabs.append(self)
        self.browser.front = tab

    @property
    def driver(self):
        """Selenium's own driver, with this tab in front."""
        return self._in_front().driver

    def _in_front(self):
        if self.browser.front != self._tab:
            self.browser.driver.switch_to.window(self._tab)
            self.browser.front = self._tab
        return self.browser

    # Loading

    def reset(self):
        """Leave nothing of the last test in this tab. The first `open` empties the storage."""
        self._leave_last_page()
        self.browser.reset()
        if self.js("return document.hidden"):
            self.show()
        self.resize(*DESKTOP)
        self.errors()
        self._errors.clear()  # Whatever the last test's page said as it closed.

    def _leave_last_page(self):
        self._go_blank()

    def _go_blank(self):
        blank = self.host.origin + BLANK
        if self.js("return location.href") != blank:
            self.navigate(lambda: self.driver.get(blank))

    def open(self, route="", *, storage=None, before="", wait=True):
        """Load the site afresh at `route`, such as "#/rgb", and wait until it is ready.

        A test starts with empty storage, which then lasts from one `open` to the next.
        `storage` is written to localStorage first; a value that is not text is written as JSON.
        `before` is JavaScript that runs in a block of its own ahead of the page's scripts, on
        reloads too. The document may still be empty then, so observe `document` itself.
        With `wait=False`, this returns as soon as the page is parsed.
        """
        self._go_blank()
        if self.host.origin not in self._cleaned:
            self._cleaned.add(self.host.origin)
            self.js("try { localStorage.clear() } catch { /* Site data is blocked. */ }")
        for key, text in self._texts(storage).items():
            self.js("localStorage.setItem(...arguments)", key, text)
        self.browser.run_first(before, self.host)
        return self.visit(self.host.url + route, wait=wait)

    @staticmethod
    def _texts(storage):
        return {k: v if isinstance(v, str) else json.dumps(v) for k, v in (storage or {}).items()}

    def visit(self, url, *, wait=True):
        """Load a page from elsewhere: another server, or a file. It must not be the current one."""
        self.navigate(lambda: self.driver.get(url))
        return self.wait_until_ready() if wait else self

    def reload(self, *, wait=True):
        # Not the driver's own refresh, which in Firefox goes past the service worker.
        self.navigate(lambda: self.js("setTimeout(() => location.reload())"))
        return self.wait_until_ready() if wait else self

    def wait_until_ready(self):
        self.wait_for("['ready', 'failed'].includes(document.documentElement.dataset.state)")
        assert self.state == "ready", f"The page failed to start.\n{self._describe()}"
        return self

    def wait_until_kept(self):
        """Wait for the service worker to take over. WebKit may never call it "activated"."""
        self.wait_for("navigator.serviceWorker.controller !== null")

    @property
    def state(self):
        return self.js("return document.documentElement.dataset.state")

    def navigate(self, go):
        """Call `go`, which leaves this page, and wait until the next one is parsed."""
        self.js("window.beingLeft = true")
        self.errors()
        go()
        # A new tab in Firefox passes through a second blank document of its own.
        arrived = "!window.beingLeft && location.href !== 'about:blank'"
        self.wait_for(f"{arrived} && document.readyState !== 'loading'")

    # Looking

    def find(self, selector):
        """The first match, once there is one."""
        return self.wait_for(lambda: self.find_all(selector), f"an element {selector}")[0]

    def find_all(self, selector):
        """Every match, at this moment. Of a part's copies, those in the scene on show are first."""
        if "data-part" in selector:
            return self.js(SHOWN_FIRST, selector)
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector):
        """The text that a player sees in the first match: none, if it is hidden."""
        return self.find(selector).text

    def center(self, target):
        """Scroll an element into view, and return the point of the viewport at its center."""
        return [int(coordinate) for coordinate in self.js(CENTER, self._element(target))]

    def pixel(self, target):
        """The (r, g, b) on the screen at an element's center, whatever its style says."""
        center = self.js(CENTER, self._element(target))
        return tuple(self.js(READ_PIXEL, self.browser.screenshot(), *center))

    def js(self, script, *arguments):
        """Run a function's body in the page. A promise that it returns is awaited."""
        return self.driver.execute_script(script, *arguments)

    def stored(self, key):
        """The JSON value under a localStorage key, or None."""
        return json.loads(self.js("return localStorage.getItem(arguments[0])", key) or "null")

    def wait_for(self, condition, what=None, *, timeout=PATIENCE):
        """Return the first true value of a Python callable or a JavaScript expression."""
        check = condition if callable(condition) else lambda: self.js(f"return ({condition})")
        deadline = time.monotonic() + timeout
        pause = 0.005
        while True:
            try:
                if last := check():
                    return last
            except NOT_YET as error:
                last = error.msg
            if time.monotonic() > deadline:
                raise AssertionError(
                    f"Waited {timeout} s for {what or condition}; last got {last!r}.\n"
                    + self._describe()
                )
            pause = min(2 * pause, 0.05)  # Each look takes processor time from the page.
            time.sleep(pause)

    def wait_in_page(self, expression, what=None):
        """Like `wait_for`, for a long wait on a page that is not about to be left."""
        return self.wait_for(lambda: self.js(LINGER % expression), what or expression)

    def wait_for_text(self, selector, text):
        self.wait_for(lambda: text in self.text(selector), f"{text!r} in {selector}")

    def _describe(self):
        shown = self.js("return document.body?.innerText ?? ''")
        return (
            f"At {self.driver.current_url} ({self.state}), showing {' '.join(shown.split())!r}.\n"
            f"Console errors: {self.errors()}"
        )

    # Acting. A target is a selector or an element.

    def click(self, target):
        """Click with the mouse at once, even on a disabled control."""
        self._in_front().click(self._element(target))

    def tap(self, *targets):
        """Touch each target in turn, with no pause between them."""
        elements = [self._element(target) for target in targets]
        self.browser.enable_touch()
        self.js("arguments[0].scrollIntoView({block: 'nearest'})", elements[0])
        finger = ActionBuilder(self.driver, mouse=PointerInput("touch", "finger"), duration=0)
        for element in elements:
            finger.pointer_action.move_to(element).pointer_down().pointer_up()
        finger.perform()

    def tap_at(self, place):
        """Touch a point of the viewport, whatever is there."""
        self.swipe(place)

    def swipe(self, start, *places):
        """Put a finger down at one point of the viewport, move it through others, and lift it."""
        self.browser.enable_touch()
        finger = ActionBuilder(self.driver, mouse=PointerInput("touch", "finger"), duration=0)
        finger.pointer_action.move_to_location(*start).pointer_down()
        for place in places:
            finger.pointer_action.move_to_location(*place)
        finger.pointer_action.pointer_up()
        finger.perform()

    def tap_beside_thumb(self, target, thumb_at):
        """Touch a target while another finger rests at a point of the viewport."""
        self.browser.enable_touch()
        hand = ActionBuilder(self.driver, duration=0)
        thumb, finger = (hand.add_pointer_input("touch", name) for name in ("thumb", "finger"))
        for one, (x, y) in (thumb, thumb_at), (finger, self.center(target)):
            one.create_pointer_move(duration=0, x=x, y=y, origin="viewport")
        # In each step, one of the two moves while the other waits.
        for moves, waits in (thumb, finger), (finger, thumb):
            moves.create_pointer_down(button=0)
            waits.create_pause()
        for moves, waits in (finger, thumb), (thumb, finger):
            moves.create_pointer_up(button=0)
            waits.create_pause()
        hand.perform()

    def press(self, *keys, holding=None):
        """Type where the focus is: `press("1", Keys.ENTER)`, `press("q", holding=Keys.ALT)`."""
        actions = self.actions()
        if holding:
            actions.key_down(holding).send_keys(*keys).key_up(holding).perform()
        else:
            actions.send_keys(*keys).perform()

    def actions(self):
        """Selenium's action chain, for a held button or a press at an exact place."""
        return ActionChains(self.driver, duration=0)

    def set_clock(self, speed=None, *, skip=0):
        """Run the page's clock so many times as fast, from `skip` milliseconds further on."""
        return self.js(SET_CLOCK, speed, skip)

    @contextmanager
    def in_one_moment(self):
        """Stop the page's clock, since a busy driver sends presses far apart. Timers still fire.

        This gives a function that moves the clock on by so many milliseconds.
        """
        speed = self.set_clock(0)
        yield lambda milliseconds: self.set_clock(skip=milliseconds)
        self.set_clock(speed)

    def double_click(self, target):
        element = self._element(target)
        self.js(CENTER, element)  # Only Chromium's driver scrolls it into view.
        with self.in_one_moment():
            self.actions().double_click(element).perform()

    def download(self, target):
        """Click, and return the path of the file that the browser then saves."""
        earlier = set(self.browser.downloads.iterdir())
        self.click(target)

        def finished():
            new = set(self.browser.downloads.iterdir()) - earlier
            busy = any(f.suffix in {".crdownload", ".part"} or f.name[0] == "." for f in new)
            return [] if busy else [file for file in new if file.stat().st_size]

        return self.wait_for(finished, "a download")[0]

    def _element(self, target):
        return self.find(target) if isinstance(target, str) else target

    # The window

    def resize(self, width, height):
        """Make the viewport exactly this size, in CSS pixels."""

        def fit():  # WebKit sizes its window, whose frame changes as a tab bar comes and goes.
            self._in_front().resize(width, height)
            return self.js("return [innerWidth, innerHeight]") == [width, height]

        self.wait_for(fit, f"a viewport of {width}×{height}")

    def emulate(self, **features):
        """Add to the system's preferences, named as in CSS.

        prefers_color_scheme="dark", prefers_reduced_motion="reduce", prefers_contrast="more",
        forced_colors="active"
        """
        self._media |= {name.replace("_", "-"): value for name, value in features.items()}
        self._in_front().emulate(self._media)
        for name, value in self._media.items():
            self.wait_for(f"matchMedia('({name}: {value})').matches")

    def hide(self):
        """Really hide the tab. It can still be read, with `js` and `find`."""
        self._in_front().hide()
        self.wait_for("document.hidden")

    def show(self):
        self.browser.show()
        self.wait_for("!document.hidden")

    def new_tab(self):
        """A second `Page`, not yet opened, on the same storage. Using a tab brings it to front."""
        shares = self._tabs, self._errors, self._expected, self._cleaned
        tab = Page(self.browser, self.host, self.browser.open_beside(), shares=shares)
        tab.resize(*DESKTOP)
        return tab

    def close(self):
        """Close this tab. Another one must be open."""
        self.errors()
        self.driver.close()
        self._tabs.remove(self)

    def kill(self):
        """End this tab as a phone does: it is hidden, then dies with no further event.

        Returns a new `Page`, not yet opened, on the same storage.
        """
        successor = self.new_tab()
        self.errors()
        self._in_front().kill_tab(successor._tab)
        self._tabs.remove(self)
        return successor

    # Errors

    def expect_error(self, pattern):
        """Allow the console errors that match this regular expression."""
        self._expected.append(pattern)

    def errors(self):
        """Every console error, uncaught exception and CSP violation so far."""
        self._errors += self._in_front().take_errors()
        return list(self._errors)

    def unexpected_errors(self):
        for tab in self._tabs:
            tab.errors()
        return [e for e in self._errors if not any(re.search(p, e) for p in self._expected)]
