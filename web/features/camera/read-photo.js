/** From a photo to a reading. The pixels go to a worker, and only what it found goes to Python. */

import { signal } from "@preact/signals";
import { api } from "#backend";
import { PhotoProblem } from "./problem.js";

/** @import { Photo, Reading } from "#model/camera/reading.js" */
/** @typedef {{photo: Photo, found: number[][]} | {problem: import("./problem.js").Cause}} Answer */

/** The runtime never gives memory back, so a worker that is left idle is ended. */
const IDLE_MS = 180_000;

/** How much of the runtime and the model has come, from 0 to 1. */
export const loaded = signal(0);

/** @type {Worker | undefined} */
let worker;
let hasFailed = false;
let idleTimer = 0;

/** @type {Set<(answer: Answer) => void>} one for each photo that the worker has */
const waiting = new Set();

/** Starts the worker, or another if it has failed. Call it as the player reaches for the camera. */
export function startWorker() {
  if (hasFailed && !waiting.size) stopWorker();
  stopWhenIdle();
  if (worker) return worker;
  worker = new Worker(new URL("camera-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => {
    hasFailed ||= data.hasFailed;
    loaded.value = data.progress ?? loaded.value;
  };
  worker.onerror = (event) => {
    // With no message, its script did not arrive. If the server has been upgraded, `boot.js` reloads.
    if (!event.message) dispatchEvent(new Event("files-missing"));
    for (const answer of waiting) answer({ problem: event.message ? "failed" : "download" });
    stopWorker();
  };
  return worker;
}

/**
 * It fails with a `PhotoProblem` or a `BackendError`.
 * @param {File} file
 * @param {HouseRules} rules
 * @returns {Promise<{reading: Reading, advice: string | null}>}
 */
export async function readPhoto(file, rules) {
  const answer = await askWorker(file);
  if ("problem" in answer) {
    hasFailed ||= answer.problem === "failed";
    throw new PhotoProblem(answer.problem);
  }
  const { photo, found } = answer;
  const { width, height } = photo;
  const { tiles, rows, advice } = await api.scan({ width, height, found, rules });
  return { reading: { photo, tiles, rows }, advice };
}

/** @type {(file: File) => Promise<Answer>} */
const askWorker = (file) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    /** @param {Answer} answer */
    function settle(answer) {
      waiting.delete(settle);
      port1.close();
      resolve(answer);
    }
    port1.onmessage = ({ data }) => settle(data);
    startWorker().postMessage(file, [port2]);
    waiting.add(settle);
  });

function stopWhenIdle() {
  clearTimeout(idleTimer);
  // On a slow network the download may outlast the wait.
  const isBusy = () => waiting.size > 0 || (loaded.value < 1 && !hasFailed);
  idleTimer = setTimeout(() => (worker && isBusy() ? stopWhenIdle() : stopWorker()), IDLE_MS);
}

function stopWorker() {
  worker?.terminate();
  worker = undefined;
  hasFailed = false;
  loaded.value = 0;
}
