// Serves what offline.js has kept. The page comes from the network if that answers, so a new version
// shows at the next visit. Its code is in a folder named for the version, so two never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The milliseconds after which a network counts as gone. */
const PATIENCE = 3_000;

/** @param {Request} request */
async function page(request) {
  const kept = await caches.match(worker.registration.scope);
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then((it) => (it.status < 400 ? it : kept), () => kept);
  return Promise.race([fresh, new Promise((done) => setTimeout(done, PATIENCE, kept))]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  if (path === worker.registration.scope) {
    if (request.mode === "navigate") event.respondWith(page(request));
  } else if (request.method === "GET") {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
