// Serves what offline.js has kept. It knows no build, so a deploy need not wait for a new worker.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const inOurCache = { cacheName: `earpiece ${home}`, ignoreVary: true };
const patienceMs = 5000;

worker.addEventListener("install", () => void worker.skipWaiting());

// Other sites may live below this one's path, so any other request is left to the browser.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const [path] = request.url.slice(home.length).split(/[?#]/);
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) event.respondWith(latestPage(request));
  else if (/^earpiece-[0-9a-f]{12}\//.test(path)) event.respondWith(buildFile(request));
});

/**
 * Answers with the host's page, or with the kept one if the host is out of reach, broken or slow.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function latestPage(request) {
  const latest = fetch(request, { cache: "reload" }).catch(() => Response.error());
  const kept = await fromCache(home);
  if (!kept) return latest;
  /** @type {Promise<Response>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, patienceMs, kept));
  const first = await Promise.race([latest, tooLate]);
  return first.type === "error" || first.status >= 500 ? kept : first;
}

/**
 * A build's folder is named for its contents, so a kept file is never out of date.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function buildFile(request) {
  return (await fromCache(request.url)) ?? fetch(request);
}

/**
 * @param {string} address
 * @returns {Promise<Response | undefined>} never a rejection, since broken storage must not stop play online
 */
function fromCache(address) {
  return caches.match(address, inOurCache).catch(() => undefined);
}
