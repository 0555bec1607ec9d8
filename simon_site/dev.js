// What `make dev` adds to the page: it reloads after each build, and reports the page's errors.
{
  const { build } = document.currentScript.dataset;

  let isReloading = false;
  setInterval(async () => {
    const response = await fetch("latest-build.txt").catch(() => null); // The server may be off.
    if (!response?.ok || (await response.text()) === build || isReloading) return;
    isReloading = true; // A second reload would cancel the first.
    location.reload();
  }, 250);

  const shown = document.createElement("pre");
  shown.style.cssText = "max-width: 100%; white-space: pre-wrap; text-align: start; font-size: 0.8rem";
  addEventListener("DOMContentLoaded", () => document.getElementById("boot-error")?.append(shown));

  // Python writes a traceback to the console, at times line by line, so the posts keep their order.
  const { error } = console;
  let posted = Promise.resolve();
  console.error = (...parts) => {
    const body = parts.map((part) => part?.message ?? part).join(" ");
    error(...parts);
    shown.append(`${body}\n`);
    posted = posted.then(() => fetch(`errors/${build}`, { method: "POST", body })).catch(() => {});
  };
}
