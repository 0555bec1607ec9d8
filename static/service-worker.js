// Keeps one whole release of the site for offline use. The build puts two constants above this:
// RELEASE, a name, and HASHES, the hash of each file that the page uses, by its path.

const SITE = new URL("./", location).href;
const PAGE = "./";
const FILES = [PAGE, ...Object.keys(HASHES)];
const ASSET = /^assets\/[\w.-]+-([\da-f]{12}\.\w+|[\w-]{8}\.js)$/; // Of any release.
// The game plays without these, and some hosts refuse a type of file that they do not know.
const OPTIONAL = /\.(webmanifest|png|svg|txt|woff2)$/;
// Other sites, and other copies of this one, may share the origin and so its list of caches.
const CACHE_PREFIX = `simon-says:${new URL(SITE).pathname}:`;
const CACHE = CACHE_PREFIX + RELEASE;

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** An asset's name holds its hash, so any release's copy will do. */
async function keptAsset(path) {
  if (!ASSET.test(path)) return undefined;
  for (const cacheName of await ourCaches()) {
    const response = await caches.match(path, { cacheName });
    if (response) return response;
  }
}

/** Fetch a file, and refuse it unless it is whole and of this release. */
async function download(path, cache) {
  const response = await fetch(path, { cache, integrity: HASHES[path] });
  const isOurs = path !== PAGE || (await response.clone().text()).includes(RELEASE);
  if (!response.ok || !isOurs) throw new Error(`${path} is not of release ${RELEASE}.`);
  return response;
}

/** A file from the nearest place that has it. After a first visit, that is the HTTP cache. */
async function obtain(path) {
  const kept = await keptAsset(path);
  try {
    return kept ?? (await download(path, "force-cache").catch(() => download(path, "reload")));
  } catch (error) {
    if (!OPTIONAL.test(path)) throw error;
  }
}

async function keepRelease() {
  // Store nothing until all is here.
  const responses = await Promise.all(FILES.map(obtain));
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(responses.map((file, index) => file && cache.put(FILES[index], file)));
  } catch (error) {
    await caches.delete(CACHE); // The disk is full, or Firefox has only now found a file cut short.
    throw error;
  }
}

async function install() {
  await keepRelease(); // If a needed file fails, so does the install, and the old worker stays.
  // An open game has all its files in memory, so it plays on. The next load gets this release.
  await skipWaiting();
}

/** Remove older releases, or put this one back if something else on the origin has removed it. */
async function tidy() {
  const names = await ourCaches(); // Oldest first.
  if (!names.includes(CACHE)) return keepRelease().catch(() => {}); // The next load tries again.
  const older = names.slice(0, names.indexOf(CACHE));
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request, path) {
  const kept = (await caches.match(path, { cacheName: CACHE })) ?? (await keptAsset(path));
  if (!kept) return fetch(request);
  // Browsers refuse to open a response that came through a redirect, so that one is made anew.
  // Any other stays as it is, since they keep compiled WebAssembly only for the original.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(SITE)) return;
  const path = address.slice(SITE.length).replace(/^(index\.html)?$/, PAGE);
  if (!FILES.includes(path) && !ASSET.test(path)) return;
  event.respondWith(answer(request, path));
  // Not at activation, when a page of the release before may still be loading.
  if (path === PAGE) event.waitUntil(tidy());
});
