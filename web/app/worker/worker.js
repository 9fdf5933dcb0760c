/** The worker: it starts Python, and then passes text between the page and `device/engine.py`. */

import { load, startPython } from "./python.js";
import { openStorage } from "./storage.js";

/** @param {import("./status.js").Status} status */
const report = (status) => postMessage(status);

async function start() {
  if (!("WebAssembly" in self)) return report({ trouble: "unsupported" });
  const files = await load((progress) => report({ progress })).catch((error) => {
    report({ trouble: error instanceof WebAssembly.CompileError ? "unsupported" : "download" });
  });
  if (!files) return;
  const python = await startPython(files);
  const otherTabs = new BroadcastChannel("rummikub tables");
  const storage = await openStorage((code) => otherTabs.postMessage(code)).catch(() => undefined);
  const { Engine } = python.pyimport("rummikub.device.engine");
  const engine = Engine(storage, (/** @type {string} */ text) => postMessage(text));

  otherTabs.onmessage = async ({ data }) => await engine.catch_up(data);
  self.onmessage = async ({ data: { request, file } }) => {
    if (!file) return await engine.answer(request);
    const bytes = python.toPy(new Uint8Array(await file.arrayBuffer()));
    await engine.answer(request, bytes);
    bytes.destroy();
  };
  report({ lock: await holdLock(), canStore: Boolean(storage) });
}

/** @returns {Promise<string>} the name of a lock that is held until this worker ends */
function holdLock() {
  const name = `rummikub worker ${Math.random()}`;
  return new Promise((isHeld) => {
    const hold = () => new Promise(() => isHeld(name));
    if (navigator.locks) navigator.locks.request(name, hold).catch(() => isHeld(name));
    else isHeld(name);
  });
}

// The engine answers for its own errors, so any other means that Python is past use.
addEventListener("unhandledrejection", (event) => reportError(event.reason));
start();
