// Keeps one whole version of the site, and answers from it. The build puts `RELEASE` above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites may share the origin's caches. */
const OURS = `spillebord ${scope} `;
const CACHE = OURS + RELEASE.version;

worker.oninstall = (event) => event.waitUntil(download());
worker.onactivate = (event) => event.waitUntil(takeOver());
worker.onfetch = (event) => event.respondWith(answer(event.request));
worker.onmessage = ({ data }) => (data === "claim" ? worker.clients.claim() : worker.skipWaiting());

/** Unless every file arrives, this version is dropped, and the browser tries again later. */
async function download() {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE.version)) throw new Error("The host has another version's page");
  const fresh = (/** @type {string} */ file) => new Request(file, { cache: file.includes("/") ? "default" : "no-cache" });
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map(fresh));
  await cache.put(scope, page);
}

async function takeOver() {
  for (const name of await caches.keys()) if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
