/** What is published on a broker: a kind, a session's id and a body. See docs/relay.md. */

import b4a from "b4a";
import { derive, randomBytes } from "./keys.js";

/** @import { Invitation } from "#model/invitation.js" */
/** @typedef {{kind: number, id: string, body: Uint8Array}} Frame */

export const [HELLO, WELCOME, DATA] = [1, 2, 3];

const ID_BYTES = 16;
/** In an id, which is in hex: the guest's inbox, then the time in seconds, then random digits. */
const [INBOX_DIGITS, TIME_DIGITS] = [16, 8];

/** @param {Uint8Array} bytes */
const toHex = (bytes) => b4a.toString(bytes, "hex");

/** @type {(frame: Frame) => Uint8Array} */
export const writeFrame = ({ kind, id, body }) =>
  b4a.concat([Uint8Array.of(kind), b4a.from(id, "hex"), body]);

/** @type {(bytes: Uint8Array) => Frame} */
export const readFrame = (bytes) => ({
  kind: bytes[0],
  id: toHex(bytes.subarray(1, 1 + ID_BYTES)),
  body: bytes.subarray(1 + ID_BYTES),
});

export const newInbox = () => toHex(randomBytes(INBOX_DIGITS / 2));

/** @param {string} inbox */
export function newSessionId(inbox) {
  const time = Math.floor(Date.now() / 1000) % 16 ** TIME_DIGITS;
  return inbox + time.toString(16).padStart(TIME_DIGITS, "0") + toHex(randomBytes(4));
}

/** @type {(id: string) => number} by the guest's clock, which may be wrong */
export const secondsSinceStart = (id) =>
  Date.now() / 1000 - Number.parseInt(id.slice(INBOX_DIGITS, INBOX_DIGITS + TIME_DIGITS), 16);

/** @param {Invitation} invitation */
export const hostTopic = (invitation) => `rummikub/${toHex(derive("topic", invitation))}`;

/** @type {(hostTopic: string, inboxOrId: string) => string} */
export const guestTopic = (topic, id) => `${topic}/${id.slice(0, INBOX_DIGITS)}`;
