/** Has a worker read the file that the organiser chose. The file never leaves the device. */

/** @import { Contents, Refusal } from "#model/roster/file.js" */

export const MAX_FILE_MB = 2;
/** A small file can unpack to a huge one. A slow network needs time for the worker's script too. */
const TIMEOUT_MS = 20_000;

/**
 * @param {File} file
 * @returns {Promise<Contents | Refusal | "failed">}
 */
export async function readFile(file) {
  if (file.size > MAX_FILE_MB * 2 ** 20) return "too_large";
  // A file in the cloud may not be there to read.
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return "failed";
  const worker = new Worker(new URL("roster-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve("failed");
    setTimeout(resolve, TIMEOUT_MS, "too_large");
    worker.postMessage(new Uint8Array(buffer), [buffer]);
  }).finally(() => worker.terminate());
}
