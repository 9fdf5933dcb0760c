/** Players and circles. Only a server has these. */

import { askServer, SEARCH_PATIENCE_MS } from "./server.js";

/** @typedef {{id: string, label: string, seen: number, is_this: boolean, invited: number | null}} Device */
/** @typedef {{devices: Device[], has_key: boolean, last_member_of: string[]}} Me */

export const meApi = {
  exportLink: "/api/me/export",
  /** @type {() => Promise<Me>} */
  read: () => askServer("/api/me"),
  share: (/** @type {object} */ sent) => askServer("/api/me/preferences", sent),
  makeKey: () => askServer("/api/v1/me/key", {}),
  linkOfKey: (/** @type {string} */ key) => askServer("/api/me/key/link", { key }),
  ownerOfKey: (/** @type {string} */ key) => askServer("/api/me/key/owner", { key }),
  useKey: (/** @type {string} */ key) => askServer("/api/v1/me/key/use", { key }),
  unlink: (/** @type {string} */ id) => askServer("/api/me/unlink", { id }),
  subscribe: (/** @type {object} */ subscription) => askServer("/api/me/subscribe", subscription),
  unsubscribe: () => askServer("/api/me/unsubscribe", {}),
  /** @type {(seen: {code: string, number: number, turns?: number}) => Promise<{turns: number}>} */
  noteSeen: (seen) => askServer("/api/seen", seen),
  bringIn: (/** @type {object} */ part) => askServer("/api/me/import", part, SEARCH_PATIENCE_MS),
  forget: () => askServer("/api/me/delete", {}),
};

export const visitorsApi = {
  /** @type {() => Promise<{id: string, name: string, played: number}[]>} */
  list: () => askServer("/api/visitors"),
  /** @type {(id: string, table: string) => Promise<any>} */
  invite: (id, table) => askServer(`/api/visitors/${id}/invitation`, { table }),
};

/** @param {object} wanted */
export const foundCircle = (wanted) => askServer("/api/circles", wanted);

/** @param {string} id */
export function circleApi(id) {
  const path = `/api/circles/${id}`;
  return {
    exportLink: (/** @type {"xlsx" | "csv"} */ format) => `${path}/ledger.${format}`,
    read: () => askServer(path),
    command: (/** @type {object} */ command) => askServer(path, command),
    link: () => askServer(`${path}/link`),
    invitation: (/** @type {string} */ key) => askServer(`${path}/invitation`, { key }),
    startTable: () => askServer(`${path}/tables`, {}),
    /** @type {(key: string) => Promise<{members: number[]}>} */
    sheetAsSent: (key) => askServer(`${path}/sheets/${key}`),
    sendSheet: (/** @type {object} */ sheet) => askServer(`${path}/sheets`, sheet),
    /** @type {(period: string, skip?: number) => Promise<any>} */
    ledger: (period, skip = 0) => askServer(`${path}/ledger?period=${period}&skip=${skip}`),
    /** @type {(source: string, wanted: object) => Promise<void>} */
    correct: (source, wanted) => askServer(`${path}/ledger/${source}`, wanted),
  };
}
