/** Runs the model on photos, away from the page's thread. It starts loading as soon as it starts. */

import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { failWith, PhotoProblem } from "#features/camera/problem.js";
import { decode } from "./decode.js";
import { download } from "./download.js";

/** Of the reduced photo that the page shows and keeps. */
const JPEG_QUALITY = 0.85;

/** A phone's other cores are slow ones, which the rest would wait for. */
const MAX_THREADS = 4;

// The runtime starts each of its threads from this same script, under that name.
if (!self.name.startsWith("em-pthread")) start();

function start() {
  const session = load();
  // The page hears of a failure with the photo that needed it.
  session.catch(() => postMessage({ hasFailed: true }));
  // One photo at a time: the runtime can do no more, and a phone's memory is short.
  let queue = Promise.resolve();
  /** @param {MessageEvent<File>} event */
  self.onmessage = ({ data: file, ports: [port] }) => {
    queue = queue
      .then(() => read(file, session))
      .catch((error) => ({ problem: reasonFor(error) }))
      .then((answer) => port.postMessage(answer));
  };
}

async function load() {
  let percent = -1;
  const [runtime, model] = await download((progress) => {
    if (percent === Math.floor(progress * 100)) return;
    percent = Math.floor(progress * 100);
    postMessage({ progress });
  }).catch(failWith("download"));
  // Threads share memory, which only an isolated page may. See `Document-Isolation-Policy`.
  const numThreads = crossOriginIsolated ? Math.min(navigator.hardwareConcurrency, MAX_THREADS) : 1;
  Object.assign(env.wasm, { wasmBinary: runtime, numThreads });
  env.logLevel = "error";
  return InferenceSession.create(model, { logSeverityLevel: 3 });
}

/**
 * @param {File} file
 * @param {Promise<InferenceSession>} session
 */
async function read(file, session) {
  // Safari got this and WebAssembly's SIMD together.
  if (!self.OffscreenCanvas) throw new PhotoProblem("old_browser");
  const context = await decode(file);
  const { width, height } = context.canvas;
  const pixels = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  const [blob, { found }] = await Promise.all([
    context.canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY }),
    (await session).run({ photo: new Tensor("uint8", pixels, [height, width, 4]) }),
  ]);
  const numbers = Array.from(/** @type {Float32Array} */ (found.data), (one) => +one.toFixed(4));
  const [count, length] = found.dims;
  const rows = Array.from({ length: count }, (_, row) =>
    numbers.slice(row * length, (row + 1) * length),
  );
  return { photo: { blob, width, height }, found: rows };
}

/** @param {unknown} error */
function reasonFor(error) {
  if (error instanceof PhotoProblem) return error.reason;
  console.error(error);
  return "failed";
}
