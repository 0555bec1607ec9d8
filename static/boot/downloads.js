// Fetches the large files at once, shows their progress, and fails the start if a file is bad.
// Pyodide would fetch them one after another, count no bytes, and wait for ever on a failure.

/** A promise of a Response for each large file, by its plain name. */
const downloads = (() => {
  if (!shell.canStart) return {};

  const STALLED_AFTER_SECONDS = 20;
  const RETRY_STALLED_AFTER_MS = 5000;
  const DOWNLOAD_SHARE = 0.85; // Of the progress bar. Starting Python is the rest.
  const SCRIPTS = "script[type=module], link[rel=modulepreload]";
  const CHECK_CONNECTION = _("Check your connection and try again.");
  const STALLED = `${_("The download has stalled.")} ${CHECK_CONNECTION}`;
  const SLASH_REMOVED = _(
    "The game’s address must end in a slash, and this host takes the slash off. If the site is yours, switch on the host’s “trailingSlash” setting.",
  );
  const CUT_SHORT = _("The file {file} was cut short.");

  const files = JSON.parse(document.getElementById("build").text).downloads;
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  const scripts = [...document.querySelectorAll(SCRIPTS)].map((tag) => tag.src || tag.href);
  const unwatched = new Set(scripts);
  const checks = [];
  let received = 0;
  let quietSeconds = 0;
  let isFailing = false;

  /**
   * Some hosts serve a folder's page without the address's last slash, and then every file is
   * looked for one folder too high. So before blaming a file, try the address with its slash.
   */
  async function fail(cause) {
    if (/(\/|\.html?)$/.test(location.pathname)) return shell.fail(cause);
    if (isFailing) return;
    isFailing = true;
    const folder = `${location.origin}${location.pathname}/`;
    const answer = await fetch(folder, { cache: "no-store" }).catch(() => null);
    if (!answer?.ok) shell.fail(cause);
    else if (answer.redirected) shell.fail(SLASH_REMOVED);
    else location.replace(folder + location.search + location.hash);
  }

  function showProgress(fraction, stage) {
    quietSeconds = 0;
    const bar = document.getElementById("boot-progress");
    const label = document.getElementById("boot-stage");
    if (!bar || !label) return; // The page itself is still arriving.
    bar.value = fraction * bar.max;
    if (label.textContent !== stage) label.textContent = stage;
  }

  function showBytes(more) {
    received += more;
    const stage = received < total ? _("Loading the game…") : _("Starting…");
    showProgress((DOWNLOAD_SHARE * received) / total, stage);
  }

  /** Read a response to its end, and pass on each piece as it comes. */
  async function read(response, onBytes) {
    const reader = response.body.getReader();
    for (let piece; !(piece = await reader.read()).done; ) onBytes(piece.value);
  }

  /** Why a request has brought no page, or "" if it has brought one. */
  function faultOf(response) {
    if (!response) return `${_("There is still no connection.")} ${CHECK_CONNECTION}`;
    const { ok, status } = response;
    return ok ? "" : _("The site is not working (error {status}). Try again later.", { status });
  }

  /** The browser may have cached bad copies, and a reload alone would use them again. */
  async function retryAfresh() {
    const button = document.getElementById("boot-retry");
    const bar = document.getElementById("boot-progress");
    const cause = document.getElementById("boot-cause");
    const label = button.textContent;
    const address = location.href;
    let pageFault = STALLED; // Until the host answers.
    cause.textContent = "";
    button.textContent = _("Trying again…");
    button.onclick = null; // A second press would start every download over.
    button.after(bar);
    bar.setAttribute("aria-labelledby", button.id);
    Object.assign(bar, { value: 0, hidden: false });
    await new Promise((resolve) => {
      let timer;
      const keepWaiting = () => {
        clearTimeout(timer);
        timer = setTimeout(resolve, RETRY_STALLED_AFTER_MS);
      };
      const large = Object.values(files).map((file) => file.url);
      const renew = async (url) => {
        const response = await fetch(url, { cache: "reload" }).catch(() => null);
        if (url === address) pageFault = faultOf(response);
        if (!response) return;
        await read(response, (bytes) => {
          keepWaiting();
          if (large.includes(url)) bar.value += (bytes.length / total) * bar.max;
        });
      };
      const font = document.querySelector("link[as=font]").href;
      keepWaiting();
      Promise.allSettled([address, ...scripts, font, ...large].map(renew)).then(resolve);
    });
    // A stalled start may have come through meanwhile, and the player may be in a game.
    if (document.documentElement.dataset.state !== "failed") return;
    if (!pageFault) return location.reload();
    // A reload now would put the browser's own error page in the card's place.
    cause.textContent = pageFault;
    Object.assign(button, { textContent: label, onclick: retryAfresh });
    bar.hidden = true;
  }

  /** The promise never settles, since nothing more should start once the failure is shown. */
  function failFile({ url }, problem, advice = CHECK_CONNECTION) {
    fail(`${problem.replaceAll("{file}", url.split("/").pop())} ${advice}`);
    return new Promise(() => {});
  }

  /** Carry an Adler-32 checksum on over more bytes. Only HTTPS pages have `crypto.subtle`. */
  function adler32(bytes, checksum) {
    let low = checksum & 0xffff;
    let high = checksum >>> 16;
    for (let index = 0; index < bytes.length; index++) {
      low = (low + bytes[index]) % 65521;
      high = (high + low) % 65521;
    }
    return high * 0x10000 + low;
  }

  /** Follow a file's progress, and resolve only if it arrives whole. */
  async function check(response, file) {
    const hasChecksum = "checksum" in file;
    let size = 0;
    let checksum = 1;
    await read(response, (bytes) => {
      size += bytes.length;
      if (hasChecksum) checksum = adler32(bytes, checksum);
      showBytes(bytes.length);
    }).catch(() => failFile(file, CUT_SHORT));
    if (size < file.size) await failFile(file, CUT_SHORT);
    if (size > file.size || (hasChecksum && checksum !== file.checksum)) {
      await failFile(file, _("The file {file} is damaged."), _("Try again for a fresh copy."));
    }
  }

  async function download(file) {
    const response = await fetch(file.url).catch(() =>
      failFile(file, _("The file {file} could not be fetched.")),
    );
    const { ok, status } = response;
    if (status === 404) await failFile(file, _("The file {file} is missing (error 404)."));
    if (!ok) {
      await failFile(file, _("The file {file} could not be fetched (error {status}).", { status }));
    }
    // Check a copy, since browsers keep compiled WebAssembly only for the original response.
    const checked = check(response.clone(), file);
    checks.push(checked);
    // The wasm is compiled as it arrives, but Python must not be given a damaged archive.
    if ("checksum" in file) await checked;
    return response;
  }

  /** A script shows no progress. To see whether a late one still moves, read it alongside. */
  function watchLateScripts() {
    for (const url of unwatched) {
      if (performance.getEntriesByName(url).length) continue;
      fetch(url).then((response) => read(response, () => showBytes(0))).catch(() => {});
    }
    unwatched.clear();
  }

  // Counted in ticks and not by the clock, so that time spent busy or asleep is no stall.
  const watchdog = setInterval(() => {
    quietSeconds += 1;
    if (!shell.isLoading()) clearInterval(watchdog);
    else if (quietSeconds === STALLED_AFTER_SECONDS / 2) watchLateScripts();
    else if (quietSeconds === STALLED_AFTER_SECONDS) shell.fail(STALLED);
  }, 1000);

  // Pyodide only logs it when the browser refuses its WebAssembly.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...parts) =>
    instantiateStreaming(...parts).catch(async (error) => {
      await Promise.all(checks); // A file that was cut short is the likelier cause.
      const problem = _("The file {file} is damaged, or this browser cannot run it.");
      failFile(files["pyodide.asm.wasm"], problem, shell.BROWSERS_NEEDED);
      throw error;
    });

  shell.listen("py:progress", ({ detail }) => {
    if (detail === "Loaded Pyodide") showProgress(0.95, _("Almost there…"));
  });
  shell.listen("error", ({ target, filename }) => {
    if (target instanceof Element && target.matches(SCRIPTS)) {
      fail(`${_("A part of the game could not be loaded.")} ${CHECK_CONNECTION}`);
    } else if (scripts.includes(filename)) {
      const problem = _(
        "A part of the game was cut short or damaged, or this browser is too old for it.",
      );
      fail(`${problem} ${shell.BROWSERS_NEEDED}`);
    }
  });
  shell.retryWith(retryAfresh);

  return Object.fromEntries(Object.entries(files).map(([name, file]) => [name, download(file)]));
})();
