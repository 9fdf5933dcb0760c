/** What an image file says about itself, so that one too large is refused before it is decoded. */

/**
 * @typedef {"jpeg" | "png" | "webp" | "heic" | "avif"} Format
 * @typedef {{start: number, end: number, orientation: number}} ExifChunk
 */

/**
 * @typedef {object} Header
 * @property {number} width
 * @property {number} height
 * @property {boolean} [isCutShort] some browsers would decode that as a blank photo
 * @property {ExifChunk} [exif] of a PNG or a WebP
 */

/** So many of a file's first bytes tell its format. */
export const SIGNATURE_BYTES = 12;

/** @type {[Format, RegExp][]} */
const SIGNATURES = [
  ["jpeg", /^\xff\xd8\xff/],
  ["png", /^\x89PNG/],
  ["webp", /^RIFF.{4}WEBP/s],
  ["heic", /^.{4}ftyp(hei[cmsx]|hev[cx]|m[is]f1)/s],
  ["avif", /^.{4}ftypavif/s],
];

const END_OF_JPEG = 0xffd9;
const ORIENTATION_TAG = 0x0112;

/** @param {ArrayBuffer} start */
export function formatOf(start) {
  const text = String.fromCharCode(...new Uint8Array(start));
  return SIGNATURES.find(([, signature]) => signature.test(text))?.[0];
}

/** @type {(format: Format, file: ArrayBuffer) => Header} it throws if the file is damaged */
export const readHeader = (format, file) =>
  ({ jpeg, png, webp, heic: heif, avif: heif })[format](new DataView(file));

/** @param {DataView} file */
function jpeg(file) {
  for (let at = 2; ; ) {
    const marker = file.getUint8(at) === 0xff ? file.getUint8(at + 1) : 0xff;
    const isFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (isFrame) {
      // Some phones put a video after the photo's end.
      let end = file.byteLength - 2;
      while (end > at && file.getUint16(end) !== END_OF_JPEG) end--;
      return {
        width: file.getUint16(at + 7),
        height: file.getUint16(at + 5),
        isCutShort: end <= at,
      };
    }
    // Decoders skip padding between segments.
    at += marker === 0xff ? 1 : 2 + file.getUint16(at + 2);
  }
}

/** @param {DataView} file */
function png(file) {
  /** @type {Header} */
  const header = { width: file.getUint32(16), height: file.getUint32(20) };
  for (let start = 8, end = 0; start + 12 <= file.byteLength; start = end) {
    end = start + 12 + file.getUint32(start);
    if (nameAt(file, start + 4) === "IEND") return header;
    if (nameAt(file, start + 4) === "eXIf") header.exif = exifIn(file, start, end);
  }
  return { ...header, isCutShort: true };
}

/** @param {DataView} file */
function webp(file) {
  const bits = (/** @type {number} */ at, /** @type {number} */ count, skipped = 0) =>
    (file.getUint32(at, true) >>> skipped) % 2 ** count;
  const [kind, isCutShort] = [nameAt(file, 12), 8 + bits(4, 32) > file.byteLength];
  if (kind === "VP8 ") return { width: bits(26, 14), height: bits(26, 14, 16), isCutShort };
  if (kind === "VP8L") return { width: bits(21, 14) + 1, height: bits(21, 14, 14) + 1, isCutShort };
  const header = { width: bits(24, 24) + 1, height: bits(27, 24) + 1, isCutShort };
  for (let start = 12, end = 0; start + 8 < file.byteLength; start = end + (end % 2)) {
    end = start + 8 + bits(start + 4, 32);
    if (nameAt(file, start) === "EXIF") return { ...header, exif: exifIn(file, start, end) };
  }
  return header;
}

/**
 * The file holds thumbnails and parts too, so its size is the largest that it names.
 * @param {DataView} file
 */
function heif(file) {
  /** @type {Record<string, number>} the boxes that hold others, and where those begin */
  const containers = { meta: 12, iprp: 8, ipco: 8 };
  let size = { width: 0, height: 0 };
  for (let at = 0; at + 20 <= file.byteLength; ) {
    const [name, width, height] = [
      nameAt(file, at + 4),
      ...[12, 16].map((n) => file.getUint32(at + n)),
    ];
    if (name === "ispe" && width * height > size.width * size.height) size = { width, height };
    // A length of 0 or 1 stands for "to the end" or a 64-bit one, which only image data has.
    const length = file.getUint32(at) || file.byteLength;
    at += containers[name] ?? (length === 1 ? Number(file.getBigUint64(at + 8)) || 8 : length);
  }
  return size;
}

/** @type {(file: DataView, start: number, end: number) => ExifChunk} */
function exifIn(file, start, end) {
  const tiff = start + (nameAt(file, start + 8) === "Exif" ? 14 : 8);
  const chunk = { start, end, orientation: 1 };
  if (tiff + 8 > end) return chunk;
  const isLittle = nameAt(file, tiff).startsWith("II");
  const list = tiff + file.getUint32(tiff + 4, isLittle);
  const count = list + 2 <= end ? file.getUint16(list, isLittle) : 0;
  for (let at = list + 2; at < list + 2 + 12 * count && at + 12 <= end; at += 12)
    if (file.getUint16(at, isLittle) === ORIENTATION_TAG)
      chunk.orientation = file.getUint16(at + 8, isLittle);
  return chunk;
}

/** @type {(file: DataView, at: number) => string} four letters */
const nameAt = (file, at) => String.fromCharCode(...new Uint8Array(file.buffer, at, 4));
