// Keeps the game for use offline, and adds the headers that let a page have threads.
// cmake/WebSite.cmake fills in the first three values, so each version of the game is a new worker.

const version = "@VERSION@";
const smallFiles = "@SMALL_FILES@".split(";");
const program = "@PROGRAM@";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cachePrefix = `second-story ${worker.registration.scope} `;
const cacheName = cachePrefix + version;

async function install() {
  // On a first visit the page fetches the program, so that it can show the progress. An update must be whole,
  // and waits until the game's tabs have closed, so that none of them gets a mixture.
  const files = ["./", ...smallFiles, ...(worker.registration.active ? [program] : [])];
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(file, { cache: "reload" })));
}

async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function respondTo(event) {
  const cache = await caches.open(cacheName);
  const kept = await cache.match(event.request, { ignoreSearch: true, ignoreVary: true });
  const response = kept ?? (await fetch(event.request));
  if (!response.ok) return response;
  if (!kept && event.request.url.endsWith(program)) event.waitUntil(cache.put(event.request, response.clone()));
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { headers });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => {
  // Other pages in the same folder are not ours to isolate.
  const file = new URL(event.request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  if (["", program, ...smallFiles].includes(file)) event.respondWith(respondTo(event));
});
