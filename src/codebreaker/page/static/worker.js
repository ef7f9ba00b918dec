// The service worker keeps one whole release for play with no network. site.py defines RELEASE ahead of this text.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const home = worker.registration.scope;
// Caches belong to a whole origin, which may host the game at several paths.
const family = `codebreaker ${home} `;
const current = family + RELEASE.version;
const files = new Set(RELEASE.files.map((file) => home + file));

async function install() {
  const page = await fetch(home, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE.version)) throw new Error("The page is from another release.");
  const cache = await caches.open(current);
  await cache.addAll([...files]);
  await cache.put(home, page);
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== current) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} address @param {Request} request */
async function cachedOrFetched(address, request) {
  return (await caches.match(address, { cacheName: current, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  if (address === home || files.has(address)) event.respondWith(cachedOrFetched(address, event.request));
});
