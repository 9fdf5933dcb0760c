/** Fetching the runtime and the model. A server's pages leave them in the browser's HTTP cache. */

import { cameraCacheName } from "#features/camera/cache-name.js";

/** A download that brings nothing for so long has failed. */
const STALL_MS = 30_000;

/** They lie beside this version's folder, so that the next version finds them if they are the same. */
const ROOT = new URL("..", import.meta.url).href;

/**
 * @param {(progress: number) => void} report
 * @returns {Promise<Uint8Array[]>} in the order of `CAMERA_FILES`
 */
export async function download(report) {
  const total = CAMERA_FILES.reduce((sum, { bytes }) => sum + bytes, 0);
  const arrived = CAMERA_FILES.map(() => 0);
  const fetching = CAMERA_FILES.map(async (file, place) => {
    const count = (/** @type {number} */ bytes) => {
      arrived[place] = bytes;
      report(arrived.reduce((sum, some) => sum + some) / total);
    };
    // The HTTP cache may hold a bad copy.
    const content =
      (await fetchChecked(file, "force-cache", count)) ??
      (await fetchChecked(file, "reload", count));
    if (!content) throw new Error(`${file.path} is not what it should be.`);
    return content;
  });
  const contents = await Promise.all(fetching);
  // A browser that cannot store them can still read this photo.
  if (IS_APP) await keepForOffline(contents).catch(() => {});
  return contents;
}

/**
 * Not by the `integrity` of `fetch`, which tells nothing until the whole file has come.
 * @param {CameraFile} file
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} count
 */
async function fetchChecked({ path, bytes, integrity }, cache, count) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = watch();
  const { ok, body } = await fetch(ROOT + path, { cache, signal: stalled.signal });
  if (!ok || !body) return undefined;
  const [reader, content] = [body.getReader(), new Uint8Array(bytes)];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    if (length + read.value.length > bytes) return undefined;
    content.set(read.value, length);
    length += read.value.length;
    count(length);
    clearTimeout(timer);
    timer = watch();
  }
  clearTimeout(timer);
  // Over plain HTTP a browser gives no hashes, and keeps nothing for offline either.
  const isRight = length === bytes && (!isSecureContext || (await hashOf(content)) === integrity);
  return isRight ? content : undefined;
}

/** @param {BufferSource} content */
async function hashOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** @param {Uint8Array<ArrayBuffer>[]} contents */
async function keepForOffline(contents) {
  const cache = await caches.open(cameraCacheName(ROOT));
  for (const [place, { path }] of CAMERA_FILES.entries())
    if (!(await cache.match(ROOT + path)))
      await cache.put(ROOT + path, new Response(contents[place]));
}
