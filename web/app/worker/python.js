/** Fetching Pyodide and our package, and starting them. */

import { DOWNLOADS, LOCKFILE } from "./downloads.js";

/** @typedef {keyof typeof DOWNLOADS} Name */

/**
 * @typedef {object} Files
 * @property {typeof import("pyodide")} loader
 * @property {{default: any}} glue
 * @property {WebAssembly.Module} wasm
 * @property {ArrayBuffer} stdlib
 * @property {ArrayBuffer} rummikub
 */

/** Hosts differ in the types that they send, and browsers insist on these. */
const TYPES = { js: "text/javascript", wasm: "application/wasm", zip: "application/zip" };

const NAMES = /** @type {Name[]} */ (Object.keys(DOWNLOADS));

const urlOf = (/** @type {Name} */ name) => new URL(DOWNLOADS[name].url, import.meta.url).href;

/**
 * It fails with a `CompileError` if the browser is too old.
 * @param {(progress: number) => void} report
 * @returns {Promise<Files>}
 */
export async function load(report) {
  const urls = (await areStored()) ? NAMES.map(urlOf) : await download(report);
  const url = (/** @type {Name} */ name) => urls[NAMES.indexOf(name)];
  const bytes = async (/** @type {Name} */ name) => (await fetch(url(name))).arrayBuffer();
  report(1);
  // A browser keeps its compiled code only for what comes straight from a real URL.
  const [wasm, loader, glue, stdlib, rummikub] = await Promise.all([
    WebAssembly.compileStreaming(fetch(url("wasm")).then(asWasm)),
    import(url("loader")),
    import(url("glue")),
    bytes("stdlib"),
    bytes("rummikub"),
  ]);
  for (const one of urls) URL.revokeObjectURL(one);
  return { wasm, loader, glue, stdlib, rummikub };
}

/** Whether the service worker has them all. It has then checked that each is whole. */
async function areStored() {
  try {
    return (await Promise.all(NAMES.map((name) => caches.match(urlOf(name))))).every(Boolean);
  } catch {
    return false;
  }
}

/**
 * @param {(progress: number) => void} report
 * @returns {Promise<string[]>} an object URL for each file
 */
function download(report) {
  const total = Object.values(DOWNLOADS).reduce((sum, { bytes }) => sum + bytes, 0);
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => {
    arrived += bytes;
    report(arrived / total);
  };
  return Promise.all(NAMES.map((name) => fetchWhole(name, count).then(URL.createObjectURL)));
}

/**
 * @param {Name} name
 * @param {(bytes: number) => void} count
 */
async function fetchWhole(name, count) {
  const url = urlOf(name);
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} is missing.`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    count(read.value.length);
  }
  const suffix = /** @type {keyof typeof TYPES} */ (url.split(".").at(-1));
  const file = new Blob(chunks, { type: TYPES[suffix] });
  if (file.size !== DOWNLOADS[name].bytes) throw new Error(`${url} is not whole.`);
  return file;
}

/** @param {Response} response */
const asWasm = (response) =>
  response.headers.get("Content-Type") === TYPES.wasm
    ? response
    : new Response(response.body, { headers: { "Content-Type": TYPES.wasm } });

/** @param {Files} files */
export async function startPython({ loader, glue, wasm, stdlib, rummikub }) {
  // Pyodide fetches and compiles for itself. It is handed the results, and so has no network at all.
  self.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? stdlib : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instantiating = WebAssembly.instantiate(wasm, imports);
    // Pyodide only logs a failure here, and then waits for ever.
    instantiating.catch(reportError);
    return { module: wasm, instance: await instantiating };
  };
  const python = await loader.loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: LOCKFILE,
    createPyodideModule: glue.default,
  });
  python.unpackArchive(rummikub, "zip");
  python.pyimport("solver_library");
  return python;
}
