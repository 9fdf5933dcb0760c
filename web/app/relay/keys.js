/** This device's key pair, and the names that follow from an invitation. Keys are stored as text. */

import b4a from "b4a";
import { generateKeyPair } from "noise-handshake/dh.js";
import { crypto_generichash as blake2b } from "sodium-javascript/crypto_generichash.js";
import { CODE_LENGTH, CODE_LETTERS } from "#constants";
import { stored } from "#storage";

/** @import { Invitation } from "#model/invitation.js" */

/** @param {number} length */
export const randomBytes = (length) => crypto.getRandomValues(new Uint8Array(length));

/** @param {Uint8Array} bytes */
export const toBase64Url = (bytes) =>
  b4a.toString(bytes, "base64").replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** @type {(text: string) => Uint8Array} */
export const fromBase64Url = (text) => b4a.from(text, "base64");

/** The secret key for tables that this device has yet to host or join. It is made at first use. */
export function deviceKey() {
  stored.deviceKey.value ||= toBase64Url(generateKeyPair().secretKey);
  return stored.deviceKey.value;
}

/** @param {string} secretKey */
export const keyPairOf = (secretKey) => generateKeyPair(fromBase64Url(secretKey));

/** @param {string} secretKey */
export const publicKeyOf = (secretKey) => toBase64Url(keyPairOf(secretKey).publicKey);

/** @type {(data: Uint8Array, key?: Uint8Array) => Uint8Array} 16 bytes of BLAKE2b */
export function hash(data, key) {
  const digest = new Uint8Array(16);
  blake2b(digest, data, key);
  return digest;
}

/**
 * The link's secret is left out, so that these stay the same when the link is replaced.
 * @type {(purpose: "topic" | "tag" | "code", invitation: Invitation) => Uint8Array}
 */
export const derive = (purpose, { hostKey, code }) =>
  hash(b4a.from(`rummikub ${purpose} ${hostKey} ${code}`));

/**
 * The code under which a guest knows the table. The host's own might be that of one of theirs.
 * @param {Invitation} invitation
 */
export const guestCodeOf = (invitation) =>
  Array.from(
    derive("code", invitation).subarray(0, 2 * CODE_LENGTH),
    (byte) => CODE_LETTERS[byte % CODE_LETTERS.length],
  ).join("");
