// Preloads the typeface only where it is close at hand, since Chromium holds the first paint for a
// preloaded font. From further away it comes in its own time, and styles.css takes it up later.
{
  const NEAR_MS = 20; // Reading the rest of the page takes longer than this.

  // The typeface is about the size of the page, so it will take about as long to come.
  const [{ requestStart, responseEnd } = {}] = performance.getEntriesByType("navigation");
  const isNear = responseEnd > 0 && responseEnd - requestStart < NEAR_MS;
  const isKept = Boolean(navigator.serviceWorker?.controller);
  const preload = document.getElementById("typeface").content;
  if (isNear || isKept) document.head.append(preload.cloneNode(true));

  // The late copy takes over only once it is loaded. If that fails, the system's typeface stays.
  const mark = () => document.documentElement.toggleAttribute("data-typeface-loaded", true);
  shell.whenReady(() => document.fonts.load('1em "Rubik late"').then(mark, () => {}));
}
