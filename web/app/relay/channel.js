/** A session's messages after the handshake: JSON, compressed and then encrypted. */

import b4a from "b4a";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import Cipher from "noise-handshake/cipher.js";
import { DATA, writeFrame } from "./frames.js";

/** @import { Frame } from "./frames.js" */

const LENGTH_BYTES = 2;
const PRIVATE_BLOCK_BYTES = 384;
const DEEPEST_NESTING = 16;

export class Channel {
  #id;
  #sending;
  #receiving;

  /**
   * @param {string} id
   * @param {{tx: Uint8Array, rx: Uint8Array}} keys
   */
  constructor(id, { tx, rx }) {
    this.#id = id;
    this.#sending = new Cipher(tx);
    this.#receiving = new Cipher(rx);
  }

  /** @param {object} message */
  encrypt(message) {
    return writeFrame({ kind: DATA, id: this.#id, body: this.#sending.encrypt(pack(message)) });
  }

  /**
   * Each frame's nonce is its place in the session, so none can be repeated, skipped or reordered.
   * @param {Frame} frame
   * @returns {Uint8Array | undefined} for `unpack`, if it is the other side's next frame
   */
  decrypt({ body }) {
    try {
      return this.#receiving.decrypt(body);
    } catch {
      return undefined;
    }
  }
}

/**
 * `you` holds the rack, and is padded instead of compressed. Otherwise another player could change
 * their own name, watch the lengths on the broker, and see which guess at the rack compressed well.
 * @param {{you?: object}} message
 */
export function pack({ you, ...shared }) {
  const compressed = deflateSync(strToU8(JSON.stringify(shared)));
  const own = strToU8(you ? JSON.stringify({ you }) : "");
  const blocks = Math.ceil(own.length / PRIVATE_BLOCK_BYTES);
  const padding = strToU8(" ".repeat(blocks * PRIVATE_BLOCK_BYTES - own.length));
  const length = Uint8Array.of(compressed.length >> 8, compressed.length);
  return b4a.concat([length, compressed, own, padding]);
}

/**
 * @param {Uint8Array} bytes
 * @param {number} maxBytes of its JSON
 * @returns {Record<string, any> | undefined} if it is an object within the limits
 */
export function unpack(bytes, maxBytes) {
  if (bytes.length > maxBytes) return undefined;
  try {
    const end = LENGTH_BYTES + ((bytes[0] << 8) | bytes[1]);
    // What does not fit is cut off, and is then not JSON.
    const shared = inflateSync(bytes.subarray(LENGTH_BYTES, end), {
      out: new Uint8Array(maxBytes),
    });
    const own = strFromU8(bytes.subarray(end)) || "{}";
    const message = { ...JSON.parse(strFromU8(shared)), ...JSON.parse(own) };
    return isNestedWithin(message, DEEPEST_NESTING) ? message : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(value: unknown, depth: number) => boolean} deep JSON would overflow Python's stack */
const isNestedWithin = (value, depth) =>
  typeof value !== "object" ||
  (depth > 0 && Object.values(value ?? {}).every((inner) => isNestedWithin(inner, depth - 1)));
