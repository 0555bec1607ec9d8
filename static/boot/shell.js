// Looks after the page until Python does: the route, an early press, and a start that fails.
// It is written in old JavaScript, so that an old browser can still say that it is too old.
var shell = (function () {
  "use strict";

  var BROWSERS_NEEDED = _("The game needs {chrome}, {firefox}, {safari} or newer.", {
    chrome: "Chrome 112",
    firefox: "Firefox 113",
    safari: "Safari 16.4",
  });

  var root = document.documentElement;
  var listeners = [];
  var press = null;
  var retry = function () {
    location.reload();
  };

  function isLoading() {
    return root.getAttribute("data-state") === "loading";
  }

  /** Listen on the window until Python is ready. */
  function listen(type, listener) {
    addEventListener(type, listener, true);
    listeners.push([type, listener]);
  }

  function whenReady(action) {
    new MutationObserver(function (changes, observer) {
      if (root.getAttribute("data-state") !== "ready") return;
      observer.disconnect();
      action();
    }).observe(root, { attributes: true, attributeFilter: ["data-state"] });
  }

  function showRoute() {
    var route = /^#\/(rgb|scores)\/?(\?|$)/.exec(location.hash);
    root.setAttribute("data-route", route ? route[1] : "simon");
    // Python reads the link. Until then, the page only says that a friend's score is in it.
    root.setAttribute("data-has-rival", /[?&]beat=\d/.test(location.hash));
  }

  function takeEarlyPress() {
    var taken = press;
    press = null;
    if (taken) taken.control.removeAttribute("data-pending");
    return taken;
  }

  function keepEarlyPress(event) {
    // An extension may aim a click at the document or the window, which are not elements.
    if (!isLoading() || !(event.target instanceof Element)) return;
    var control = event.target.closest("[data-early]");
    // An impatient second press must not put off the first one's game.
    if (!control || (press && press.control === control)) return;
    takeEarlyPress();
    control.setAttribute("data-pending", "");
    press = { control: control, time: event.timeStamp };
  }

  /** Say what the retry button does, in place of a plain reload. */
  function retryWith(action) {
    retry = action;
  }

  /**
   * Give up and say why. The first cause stands, as later ones follow from it. An early press is
   * kept, since a download that has stalled may yet come through.
   */
  function fail(cause) {
    if (!isLoading()) return;
    root.setAttribute("data-state", "failed");

    function show() {
      document.getElementById("boot-cause").textContent = cause;
      document.getElementById("boot-retry").onclick = retry;
    }
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
    else show();
  }

  /** Why the game cannot run here, if it cannot. */
  function obstacle() {
    if (!document.getElementById("build")) {
      return /\.github\.io$/.test(location.hostname)
        ? "This is the game’s source, not yet built. If the repository is yours, open " +
            "Settings, then Pages, and set Source to GitHub Actions."
        : "This is the game’s source, not yet built. Run “make play” in the project’s folder.";
    }
    if (location.protocol === "file:") {
      return _(
        "Browsers cannot start the game straight from disk. Run “make play” in the project, or “python -m http.server” in this folder, and open the address that it prints."
      );
    }
    if (typeof WebAssembly !== "object") {
      return _("The game needs WebAssembly, which this browser lacks or has switched off.");
    }
    // Import maps came to Safari with the rest of what Pyodide needs.
    if (!HTMLScriptElement.supports || !HTMLScriptElement.supports("importmap")) {
      return _("This browser is too old.") + " " + BROWSERS_NEEDED;
    }
  }

  var cause = obstacle();
  if (cause) fail(cause);

  showRoute();
  listen("click", keepEarlyPress);
  listen("keydown", function (event) {
    if (event.key === "Escape") takeEarlyPress();
  });
  listen("hashchange", function () {
    takeEarlyPress();
    showRoute();
  });
  whenReady(function () {
    listeners.forEach(function (entry) {
      removeEventListener(entry[0], entry[1], true);
    });
  });

  return {
    BROWSERS_NEEDED: BROWSERS_NEEDED,
    canStart: !cause,
    isLoading: isLoading,
    listen: listen,
    whenReady: whenReady,
    takeEarlyPress: takeEarlyPress,
    fail: fail,
    retryWith: retryWith,
  };
})();
