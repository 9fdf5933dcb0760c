/** From a photo's file to its pixels: upright, on white, and no larger than the model takes. */

import { MAX_PHOTO_PIXELS, PHOTO_SIDE } from "#constants";
import { failWith, PhotoProblem } from "#features/camera/problem.js";
import { formatOf, readHeader, SIGNATURE_BYTES } from "#model/camera/image-header.js";

/** Those of an uncompressed PNG with 16 bits a channel. No photo that we take has more. */
const MAX_BYTES_PER_PIXEL = 8;

/** @type {Record<number, number[]>} by EXIF orientation, the matrix that sets a photo upright */
const UPRIGHT = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};

/** @param {Blob} file */
export async function decode(file) {
  if (!file.size) throw new PhotoProblem("empty");
  const format = formatOf(await bytesOf(file.slice(0, SIGNATURE_BYTES)));
  if (!format) throw new PhotoProblem("not_a_photo");
  if (file.size > MAX_PHOTO_PIXELS * MAX_BYTES_PER_PIXEL) throw new PhotoProblem("too_large");
  const { width, height, isCutShort, exif } = await bytesOf(file)
    .then((bytes) => readHeader(format, bytes))
    .catch(failWith("damaged"));
  if (width * height > MAX_PHOTO_PIXELS) throw new PhotoProblem("too_large");
  if (isCutShort) throw new PhotoProblem("damaged");
  // Every browser turns a JPEG or a HEIC upright. With the others only some do, so none is asked to.
  const image = exif ? withoutExif(file, format, exif) : file;
  // A colour profile is ignored, as it is in Python and in training.
  const bitmap = await createImageBitmap(image, { colorSpaceConversion: "none" }).catch(
    failWith(format === "heic" ? "heic" : "damaged"),
  );
  try {
    return reduce(bitmap, exif?.orientation ?? 1);
  } finally {
    bitmap.close();
  }
}

/** @param {Blob} blob */
const bytesOf = (blob) => blob.arrayBuffer().catch(failWith("damaged"));

/**
 * A WebP file states its own length, so its chunk stays, under another name.
 * @type {(file: Blob, format: string, chunk: {start: number, end: number}) => Blob}
 */
const withoutExif = (file, format, { start, end }) =>
  new Blob([
    file.slice(0, start),
    ...(format === "webp" ? ["JUNK", file.slice(start + 4)] : [file.slice(end)]),
  ]);

/**
 * It at most halves the size in a step, since a browser that shrinks further may skip pixels.
 * @param {ImageBitmap} bitmap
 * @param {number} orientation
 */
function reduce(bitmap, orientation) {
  const shrink = Math.max(1, bitmap.width / PHOTO_SIDE, bitmap.height / PHOTO_SIDE);
  const sizeAt = (/** @type {number} */ divisor) =>
    [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side / divisor)));
  /** @type {ImageBitmap | OffscreenCanvas} */
  let image = bitmap;
  for (let divisor = 2; divisor < shrink; divisor *= 2)
    image = draw(image, sizeAt(divisor), 1).canvas;
  return draw(image, sizeAt(shrink), orientation);
}

/** @type {(image: CanvasImageSource, size: number[], orientation: number) => OffscreenCanvasRenderingContext2D} */
function draw(image, [width, height], orientation) {
  const [a, b, c, d] = UPRIGHT[orientation] ?? [1, 0, 0, 1];
  const canvas = a ? new OffscreenCanvas(width, height) : new OffscreenCanvas(height, width);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new PhotoProblem("failed");
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.setTransform(a, b, c, d, canvas.width / 2, canvas.height / 2);
  context.drawImage(image, -width / 2, -height / 2, width, height);
  return context;
}
