// The service worker: it keeps one whole version of the site, and answers from that.
// The build puts `SITE` in front of this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// One host may have the site under several paths.
const PREFIX = `spit ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

/** @type {Promise<void> | undefined} */
let refilling;

worker.addEventListener("install", (event) => {
  event.waitUntil(fill().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));

/**
 * Keeps every file, or fails and keeps none. A host in mid-update can answer with its index.html or
 * an old file, so the browser checks each against its hash.
 */
async function fill() {
  const cache = await caches.open(CACHE);
  // The second try is for a wrong answer that the browser's own cache has kept.
  await cache.addAll(requests("no-cache")).catch(() => cache.addAll(requests("reload")));
}

/** @param {RequestCache} cache */
function requests(cache) {
  const files = Object.entries(SITE.hashes);
  return files.map(([name, integrity]) => new Request(plain(name), { cache, integrity }));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function answer(event) {
  const address = plain(event.request.url);
  const kept = await caches.match(address, { cacheName: CACHE }).catch(() => undefined);
  if (!kept && Object.keys(SITE.hashes).some((name) => plain(name) === address)) {
    // Another app on this host has cleared the caches.
    refilling ??= fill().finally(() => {
      refilling = undefined;
    });
    event.waitUntil(refilling.catch(() => {}));
  }
  return kept ?? fetch(event.request);
}

/**
 * With no query, and the page by its folder, since some hosts redirect index.html there.
 * @param {string} address
 */
function plain(address) {
  const { origin, pathname } = new URL(address, worker.registration.scope);
  return origin + pathname.replace(/\/index\.html$/, "/");
}
