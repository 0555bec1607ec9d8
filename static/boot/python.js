// Starts Python. PyScript takes this module for Pyodide's own (see pyscript.toml), and Python
// imports it as `boot`. `_`, `language`, `shell` and `downloads` come from scripts in the page.
import { loadPyodide as load } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

export { version } from "pyodide";
export const { takeEarlyPress } = shell;
export const { languages, speak } = language;

/** Python's own words would mean nothing to a player. They are in the console. */
function failToStart() {
  shell.fail(_("Something went wrong while the game was starting. Try again for a fresh copy."));
}

/** Put a stand-in for a global in place until Python is ready. */
function standIn(name, value) {
  const original = Object.getOwnPropertyDescriptor(globalThis, name);
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  shell.whenReady(() => {
    if (original) Object.defineProperty(globalThis, name, original);
    else delete globalThis[name];
  });
}

// PyScript opens a database to cache packages, of which we have none. That takes time, and fails
// where the browser blocks site data, so it gets one that is always empty.
function emptyDatabase() {
  const request = (result) => {
    const target = { result };
    queueMicrotask(() => target.onsuccess({ target }));
    return target;
  };
  const store = { getAllKeys: () => request([]) };
  return { open: () => request({ transaction: () => ({ objectStore: () => store }), close() {} }) };
}

// Pyodide cannot be handed a Response, so its own requests are answered with ours.
function fetchFromDownloads(fetch) {
  return async (url, options) => {
    const name = String(url).split("/").pop();
    const response = await (downloads[name] ?? fetch(url, options));
    const type = "application/wasm"; // Browsers insist on it, and some servers do not know it.
    if (!name.endsWith(".wasm") || response.headers.get("Content-Type") === type) return response;
    return new Response(response.body, { headers: { "Content-Type": type } });
  };
}

async function startPyScript() {
  // First, since merely importing PyScript opens one of each. The channel is for workers, of which
  // we have none, and Firefox refuses it too where site data is blocked.
  standIn("indexedDB", emptyDatabase());
  standIn("BroadcastChannel", class {});
  const { hooks } = await import("@pyscript/core");
  hooks.main.onReady.add(({ io }) => {
    const log = io.stderr;
    io.stderr = (error) => {
      failToStart(); // This is where PyScript sends an exception from main.py.
      log(error);
    };
  });
}

async function start() {
  // Where it finds this, Pyodide runs each asyncio step on a stack of its own, on which Chromium
  // now and then crashes the tab. Only blocking calls need that, and the games make none.
  delete WebAssembly.Suspending;
  standIn("fetch", fetchFromDownloads(fetch));
  shell.listen("unhandledrejection", (event) => event.promise && failToStart());
  startPyScript();

  const { pyodide: info } = JSON.parse(document.getElementById("build").text);
  const python = await load({
    createPyodideModule,
    indexURL: "./",
    stdLibURL: "stdlib.zip",
    lockFileContents: { info, packages: {} },
    stderr: (line) => console.error(line), // A traceback is an error, and not a warning.
  });
  const game = await (await downloads["game.bin"]).arrayBuffer();
  python.pyimport("sitecustomize").importer.add(python.toPy(new Uint8Array(game)));
  shell.whenReady(() => {
    const gc = python.pyimport("gc");
    gc.freeze(); // No collection need ever walk the modules, which would take it a frame or two.
    gc.enable();
  });
  return python;
}

const started = shell.canStart ? start() : new Promise(() => {});

export const loadPyodide = () => started;
