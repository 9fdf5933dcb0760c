/** Checking what a host sends, against schemas that the build writes from Python's types. */

import { Validator } from "@cfworker/json-schema";
import { SCHEMAS } from "#host-schemas";
import { unpack } from "./channel.js";

const MAX_BYTES = 256 * 1024;

const validators = new Map(
  Object.entries(SCHEMAS).map(([type, schema]) => [
    type,
    new Validator(/** @type {any} */ (schema)),
  ]),
);

/**
 * A later version may add fields and types, so those are no fault.
 * @param {Uint8Array} bytes
 * @returns {Api.HostMessage | undefined} if it is of a known type, and has the shape of one
 */
export function readHostMessage(bytes) {
  const message = unpack(bytes, MAX_BYTES);
  const isValid = validators.get(message?.type)?.validate(message).valid;
  return isValid ? /** @type {Api.HostMessage} */ (message) : undefined;
}
