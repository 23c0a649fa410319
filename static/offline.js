// Keeps the running build in a cache, from which sw.js serves it.

const home = new URL("./", location.href).href;
// Other sites may share the origin, and so may another copy of this one. sw.js derives the same name.
const cacheName = `earpiece ${home}`;

/**
 * @param {string} page the page's own text
 * @param {Response} program the download that the page has made already
 * @param {string[]} files the addresses of everything else that the page may ask for
 * @returns {Promise<void>}
 */
export async function keep(page, program, files) {
  const addresses = files.map((file) => new URL(file, home).href);
  await Promise.all([
    navigator.serviceWorker.register("sw.js"),
    // Two tabs with different builds would otherwise delete each other's files.
    navigator.locks.request(cacheName, () => replaceBuild(page, program, addresses)),
  ]);
}

/**
 * The page goes in after its files, and the old files go last: whenever this is cut short,
 * the page in the cache has all that it needs.
 * @param {string} page
 * @param {Response} program
 * @param {string[]} addresses
 * @returns {Promise<void>}
 */
async function replaceBuild(page, program, addresses) {
  const cache = await caches.open(cacheName);
  const kept = (await cache.keys()).map((request) => request.url);
  const missing = addresses.filter((address) => !kept.includes(address));
  const store = async (/** @type {string} */ address) =>
    cache.put(address, address.endsWith(".wasm") ? program : await fetchFile(address));
  await Promise.all(missing.map(store));
  await cache.put(home, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  const stale = kept.filter((address) => address !== home && !addresses.includes(address));
  await Promise.all(stale.map((address) => cache.delete(address, { ignoreVary: true })));
}

/**
 * Some hosts answer for a missing file with a page. Once kept, that would be served for good.
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function fetchFile(address) {
  const response = await fetch(address);
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new Error(`${address} is missing.`);
  return response;
}
