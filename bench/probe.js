// Runs ahead of the page's own scripts. It watches the page and plays it, as a player could.

const probe = (window.probe = { edges: [], latencies: [], hurrying: false });
const find = (selector) => document.querySelector(selector);

/** Resolves with the time at which a change to the page first makes `condition` true. */
probe.until = (condition) =>
  new Promise((resolve) => {
    const check = () => condition() && (observer.disconnect(), resolve(performance.now()));
    const observer = new MutationObserver(check);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    check();
  });

probe.started = probe.until(() => /ready|failed/.test(document.documentElement?.dataset.state));

/** While `hurrying` is set, timers do not wait. The page's clocks are never touched. */
probe.allowHurry = () => {
  const wait = setTimeout;
  window.setTimeout = (run, delay, ...rest) => wait(run, probe.hurrying ? 0 : delay, ...rest);
};

/** The page's own interpreter, by PyScript's public interface. */
probe.python = async (code) => {
  const { interpreter } = await (await import("@pyscript/core")).whenDefined("py");
  const globals = interpreter.toPy({});
  try {
    return JSON.parse(interpreter.runPython(code, { globals }));
  } finally {
    globals.destroy();
  }
};

probe.shown = (selector) => [...document.querySelectorAll(selector)].find((it) => it.checkVisibility());
probe.says = (selector, text) => probe.shown(selector)?.textContent.includes(text);
probe.link = (route) => probe.shown(`a[href="${route}"]`);

/** Wait for the element that `target` gives, bring it into view, and return its center. */
probe.placeOf = async (target) => {
  await probe.until(target);
  target().scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = target().getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
};

/** Find the longest frame from the next press until a second after `outcome` holds. */
probe.watchFrames = (outcome) => {
  const frame = () => new Promise(requestAnimationFrame).then(() => performance.now());
  const entries = [];
  const observer = new PerformanceObserver((seen) => entries.push(...seen.getEntries()));
  observer.observe({ type: "long-animation-frame" });
  probe.longestFrame = (async () => {
    const press = await new Promise((resolve) =>
      addEventListener("pointerdown", resolve, { capture: true, once: true }));
    let [last, end, longestGap] = [performance.now(), Infinity, 0];
    while (last < end) {
      const now = await frame();
      [last, longestGap] = [now, Math.max(longestGap, now - last)];
      if (end === Infinity && outcome()) end = now + 1000;
    }
    entries.push(...observer.takeRecords());
    observer.disconnect();
    const after = entries.filter((entry) => entry.startTime + entry.duration > press.timeStamp);
    return after.length ? Math.max(...after.map((entry) => entry.duration)) : longestGap;
  })();
};

// Simon

const isLit = (pad) => pad.classList.contains(`pad-${pad.dataset.pad}-lit`);
const pads = () => [...document.querySelectorAll("[data-pad]")];

/** Press Start in the very frame that first draws it, and time the first flash from then. */
probe.pressStartEarly = () => {
  probe.firstFlash = (async () => {
    do await new Promise(requestAnimationFrame);
    while (!find("#start")?.checkVisibility());
    const pressed = performance.now();
    find("#start").click();
    return (await probe.until(() => pads().some(isLit))) - pressed;
  })();
};

probe.watchSimon = () => {
  const lit = new Set();
  for (const pad of pads()) {
    new MutationObserver(() => {
      if (isLit(pad) === lit.has(pad)) return;
      if (!lit.delete(pad)) lit.add(pad);
      probe.edges.push({ time: performance.now(), color: pad.dataset.pad, lit: lit.has(pad) });
    }).observe(pad, { attributeFilter: ["class"] });
  }

  let pressed = null;
  addEventListener("pointerdown", (event) => {
    pressed = event.target.closest("[data-pad]") && event.timeStamp;
  }, true);
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (...when) {
    start.apply(this, when);
    if (pressed) probe.latencies.push(performance.now() - pressed);
    pressed = null;
  };
};

/** On the player's turn, the pad that the sequence begins with, or another. */
probe.pad = (isRight) =>
  pads().find((pad) => !pad.disabled && (pad.dataset.pad === probe.edges[0]?.color) === isRight);

/** Play up to the sequence of `length`, watch that one in real time, and return its edges. */
probe.playSimon = async (length) => {
  for (let round = 1; ; round++) {
    await probe.until(() => probe.edges.length === 2 * round && !pads()[0].disabled);
    const edges = probe.edges.splice(0);
    if (round === length) return edges;
    probe.hurrying = round < length - 1;
    for (const { color, lit } of edges) if (lit) find(`[data-pad=${color}]`).click();
  }
};

// RGB

/** While a round takes a pick, its answer, or another swatch. */
probe.swatch = (isRight) =>
  [...document.querySelectorAll("button.swatch:enabled")].find(
    (it) => (getComputedStyle(it).backgroundColor === find("#rgb-target").textContent) === isRight);

/** Win rounds until the score is `rounds`, and the next round is ready for a pick. */
probe.playRgb = async (rounds) => {
  const score = () => Number(find("#rgb-score").textContent.match(/\d+/));
  probe.hurrying = true;
  for (let won = score(); ; won++) {
    await probe.until(() => score() === won && probe.swatch(true));
    if (won === rounds) break;
    probe.swatch(true).click();
  }
  probe.hurrying = false;
};
