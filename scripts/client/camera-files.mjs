/** The runtime and the model that read a photo, each in a folder that is named for its contents. */

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** In the order in which the worker takes them. */
const FILES = [
  {
    name: "runtime.wasm",
    source: "node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm",
    notice: "scripts/client/onnxruntime-notice.txt",
  },
  {
    name: "reader.onnx",
    source: "src/rummikub/camera/reader.onnx",
    notice: "src/rummikub/camera/NOTICE.txt",
  },
];

/**
 * A server's are compressed here, since that takes too long to do for each request.
 * @param {string} outdir
 * @param {boolean} isApp
 * @returns {CameraFile[]}
 */
export function writeCameraFiles(outdir, isApp) {
  return FILES.map(({ name, source, notice }) => {
    const content = readFileSync(source);
    const hash = createHash("sha256").update(content).digest();
    const folder = `camera-${hash.toString("hex").slice(0, 12)}`;
    mkdirSync(`${outdir}/${folder}`, { recursive: true });
    writeFileSync(`${outdir}/${folder}/NOTICE.txt`, readFileSync(notice));
    if (isApp) writeFileSync(`${outdir}/${folder}/${name}`, content);
    else writeFileSync(`${outdir}/${folder}/${name}.gz`, gzipSync(content));
    const integrity = `sha256-${hash.toString("base64")}`;
    return { path: `${folder}/${name}`, bytes: content.length, integrity };
  });
}
