/** Keeps one whole version of the app, and serves it with no network. */

import { cameraCacheName } from "#features/camera/cache-name.js";

/**
 * The build writes `BUILD` above this. Each file is in a folder that is named for its contents, so
 * one URL never has two meanings.
 * @typedef {{version: string, indexHtml: string, files: Record<string, string>}} Build
 */

const REDIRECT_TIMEOUT_MS = 5000;
const PAGE_HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  // It lets the camera's runtime use threads, in Chromium.
  "Document-Isolation-Policy": "isolate-and-require-corp",
};

const worker = /** @type {ServiceWorkerGlobalScope & {BUILD: Build}} */ (
  /** @type {unknown} */ (self)
);
const { version, indexHtml, files } = worker.BUILD;
const { scope } = worker.registration;
// One host may have several copies of the app.
const cachePrefix = `rummikub ${scope} `;
const cameraCache = cameraCacheName(scope);
const cameraFiles = Object.fromEntries(CAMERA_FILES.map((one) => [one.path, one.integrity]));

/** Of this version or any earlier one: in 1.1.0 that folder was not within `i18n/`. */
const isCatalogue = (/** @type {string} */ path) => /\/locales\/\w+\.json$/.test(path);
const fileName = (/** @type {string} */ path) => path.slice(path.lastIndexOf("/"));

worker.addEventListener("install", (event) => event.waitUntil(storeAll()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate") {
    event.respondWith(caches.match(request.url).then((kept) => kept ?? fetchNew(request)));
  } else if ([scope, `${scope}index.html`].includes(request.url.split(/[?#]/)[0])) {
    event.respondWith(new Response(indexHtml, { headers: PAGE_HEADERS }));
  }
});

/** @type {Record<string, (argument: string) => Promise<boolean | string>>} what a page may ask for */
const REQUESTS = {
  version: async () => version,
  store: (language) => storeAll(language).then(() => true),
  /** A page of this version asks. Any other page may be of an older one, and need its files. */
  async "delete older versions"(language) {
    const isAlone = await isOnePageOpen();
    if (isAlone) await deleteOlderVersions(language);
    return isAlone;
  },
  /** Only if the page that asks is the only one: another may be in the middle of a game. */
  async "take over"() {
    const isAlone = await isOnePageOpen();
    if (isAlone) worker.skipWaiting();
    return isAlone;
  },
};

worker.addEventListener("message", (event) => {
  const [request, argument] = [event.data].flat();
  const answering = REQUESTS[request](argument).catch(() => false);
  event.waitUntil(answering.then((answer) => event.ports[0].postMessage(answer)));
});

/**
 * A language is stored once it is asked for, so that it costs the others nothing.
 * @param {Request} request
 */
async function fetchNew(request) {
  const path = request.url.slice(scope.length);
  if (!isCatalogue(path) || !(path in files)) return fetch(request);
  const cache = await caches.open(cachePrefix + version);
  try {
    const response = await fetchChecked(request.url, files[path]);
    // A device with no room left can still read it.
    await cache.put(request.url, response.clone()).catch(() => {});
    return response;
  } catch {
    // The phone's language may change while it is offline. Another is better than a blank page.
    const stored = (await cache.keys()).filter(({ url }) => isCatalogue(url));
    const other = stored.find(({ url }) => fileName(url) === "/en.json") ?? stored[0];
    return (other && (await cache.match(other))) ?? Response.error();
  }
}

/** The addresses of the languages that this version or an older one has stored. */
async function storedCatalogues() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  const requests = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  return requests
    .flat()
    .map(({ url }) => url)
    .filter(isCatalogue);
}

/**
 * It fails unless every file is stored, and a second try goes on from where the first stopped.
 * @param {string} [language] a page's, which on a first visit it had before there was a worker
 */
async function storeAll(language) {
  const used = (await storedCatalogues()).map(fileName);
  if (language) used.push(`/${language}.json`);
  const wanted = Object.entries(files).filter(
    ([path]) => !isCatalogue(path) || used.includes(fileName(path)),
  );
  const storing = [store(cachePrefix + version, Object.fromEntries(wanted))];
  // Whoever has used the camera keeps it through an update. Nobody else downloads it.
  if (await caches.has(cameraCache)) storing.push(store(cameraCache, cameraFiles));
  await Promise.allSettled([...storing, cacheRedirectToFolder()]);
  await Promise.all(storing);
}

/** @type {(cacheName: string, wanted: Build["files"]) => Promise<void>} */
async function store(cacheName, wanted) {
  const cache = await caches.open(cacheName);
  const stored = new Set((await cache.keys()).map((request) => request.url));
  const storing = Object.entries(wanted).map(async ([path, integrity]) => {
    const url = scope + path;
    if (stored.has(url)) return;
    await cache.put(url, (await caches.match(url)) ?? (await fetchChecked(url, integrity)));
  });
  await Promise.allSettled(storing);
  await Promise.all(storing);
}

/**
 * @param {string} url
 * @param {string} integrity so that neither half a file nor a hotel's login page is kept
 */
function fetchChecked(url, integrity) {
  const from = (/** @type {RequestCache} */ cache) => fetch(url, { integrity, cache });
  return from("force-cache").catch(() => from("reload"));
}

async function isOnePageOpen() {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.filter((page) => page.url.startsWith(scope)).length <= 1;
}

/** @param {string} language the one in use */
async function deleteOlderVersions(language) {
  // Caches are listed oldest first, and one after ours belongs to a version still on its way.
  const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  const older = ours.slice(0, Math.max(0, ours.indexOf(cachePrefix + version)));
  await Promise.all(older.map((name) => caches.delete(name)));
  if (older.length) await deleteOtherCatalogues(language);
  if (ours.at(-1) !== cachePrefix + version || !(await caches.has(cameraCache))) return;
  const cache = await caches.open(cameraCache);
  for (const { url } of await cache.keys())
    if (!(url.slice(scope.length) in cameraFiles)) await cache.delete(url);
}

/**
 * An update brings each language that the older version had, since only a page knows which is in use.
 * @param {string} language
 */
async function deleteOtherCatalogues(language) {
  const cache = await caches.open(cachePrefix + version);
  const catalogues = (await cache.keys()).filter(({ url }) => isCatalogue(url));
  const others = catalogues.filter(({ url }) => fileName(url) !== `/${language}.json`);
  if (others.length < catalogues.length) await Promise.all(others.map((one) => cache.delete(one)));
}

/**
 * The link without its last slash is outside the widest scope that a plain host allows, so no
 * service worker can answer it. The browser's HTTP cache can, once it has the host's redirect.
 */
async function cacheRedirectToFolder() {
  if (new URL(scope).pathname === "/") return;
  const signal = AbortSignal.timeout(REDIRECT_TIMEOUT_MS);
  await fetch(scope.slice(0, -1), { redirect: "manual", signal });
}
