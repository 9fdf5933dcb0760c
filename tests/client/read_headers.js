/** Prints what the page makes of each image file on standard input. */

import { text } from "node:stream/consumers";
import { formatOf, readHeader, SIGNATURE_BYTES } from "#model/camera/image-header.js";

function describe(base64) {
  const file = Uint8Array.from(Buffer.from(base64, "base64")).buffer;
  const format = formatOf(file.slice(0, SIGNATURE_BYTES));
  try {
    const { width, height, exif, isCutShort = false } = readHeader(format, file);
    return [format, width, height, exif?.orientation, isCutShort];
  } catch {
    return "damaged";
  }
}

console.log(JSON.stringify(JSON.parse(await text(process.stdin)).map(describe)));
