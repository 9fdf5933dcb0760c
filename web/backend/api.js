/** What the pages ask of Python, wherever that runs. `operations/` declares each call. */

import { OPERATIONS } from "#operations";
import { server } from "./server.js";

/** @typedef {(typeof OPERATIONS)[keyof typeof OPERATIONS]} Operation */

/** @typedef {"host_away" | "no_relay"} Trouble */

/**
 * @typedef {object} Listener
 * @property {(message: Api.Reply) => void} onMessage
 * @property {(isConnected: boolean) => void} onConnectionChange
 * @property {(code: string) => void} onRefused for good, so that there is no use in trying again
 * @property {(trouble: Trouble | undefined) => void} [onTrouble] why play between phones has stopped
 */

/**
 * @typedef {object} Connection
 * @property {(message: Api.Message) => boolean} send says whether it could
 * @property {(closely: boolean) => void} [watch] has it checked every few seconds, if it can die
 * @property {() => void} [close] if it would otherwise outlast the page
 */

/**
 * @typedef {object} Backend
 * @property {(operation: Operation, request: Record<string, any>) => Promise<unknown>} call
 * @property {(code: string, listener: Listener) => Connection} connect to a table
 */

/** @type {Backend} */
let backend = server;

/** @param {Backend} other the app's */
export function replaceBackend(other) {
  backend = other;
}

/** @type {Backend["connect"]} */
export const connect = (code, listener) => backend.connect(code, listener);

const calls = Object.entries(OPERATIONS).map(([name, operation]) => [
  name,
  (request = {}) => backend.call(operation, request),
]);

/** @type {Api.Operations} A call that fails throws a `BackendError`. */
export const api = Object.fromEntries(calls);
