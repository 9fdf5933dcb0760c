/** What the app keeps in IndexedDB. `device/rows.py` says what each row holds. */

import { openDB } from "idb";
import { DEVICE } from "#constants";
import { WRITES_CHANNEL } from "#model/channels.js";
import { VERSION } from "../version.js";

/**
 * @typedef {object} Write
 * @property {keyof typeof KEYS} store
 * @property {any} row
 * @property {number | null} [follows] the revision that it replaces, or null if it is new
 * @property {boolean} [deletes]
 * @property {Api.StateMessage | null} [preview] stored in the row, for the page alone to read
 */

/** Each tab gets a message when a worker has written the career. */
export const careerChanges = new BroadcastChannel("rummikub career");
const allChanges = new BroadcastChannel(WRITES_CHANNEL);

const KEYS = {
  tables: "code",
  archives: "code",
  visits: "code",
  games: "key",
  careers: "key",
  events: "key",
};
const STATUSES_IN_PLAY = ["waiting", "playing", "between_games"];

/** @type {ReturnType<typeof connect> | undefined} */
let connection;

/**
 * Python's `Storage`, to which rows pass as JSON text. It fails if the browser refuses to store.
 * @param {(code: string) => unknown} [onTableWritten]
 */
export async function openStorage(onTableWritten) {
  await rowsOf("tables");
  return {
    /** @type {(store: string, key: string) => Promise<string | undefined>} */
    get: async (store, key) => JSON.stringify(forPython(await (await rowsOf(store)).get(key))),
    /** @type {(store: string) => Promise<string>} */
    all: async (store) => JSON.stringify((await (await rowsOf(store)).getAll()).map(forPython)),
    games: latestGames,
    write: (/** @type {string} */ writes) => write(JSON.parse(writes), onTableWritten),
  };
}

/** @param {string} code */
export const tableRow = async (code) => (await rowsOf("tables")).get(code);

/** @type {(code: string) => Promise<Api.StateMessage | undefined>} */
export async function storedPreview(code) {
  const { preview } = (await tableRow(code).catch(() => undefined)) ?? {};
  // Another version's messages may have another shape.
  return preview && preview.version === VERSION ? preview.state : undefined;
}

/** @returns {Promise<number | undefined>} */
export const careerRevision = async () => (await (await rowsOf("careers")).get(DEVICE))?.revision;

/**
 * @param {string} text the write of a new table, which Python made earlier
 * @returns {Promise<string | false>} its code, if it has now been stored
 */
export async function addTable(text) {
  const table = JSON.parse(text);
  table.row.listed.updated = Math.floor(Date.now() / 1000);
  return (await write([table])) === "stored" && table.row.code;
}

export async function openTables() {
  const byStatus = (await rowsOf("tables")).index("status");
  const open = await Promise.all(STATUSES_IN_PLAY.map((status) => byStatus.getAll(status)));
  return { open: open.flat(), hasFinished: Boolean(await byStatus.getKey("finished")) };
}

/** @returns {Promise<Api.ListedEvent[]>} */
export const listedEvents = async () =>
  (await (await rowsOf("events")).getAll()).map((row) => row.listed);

/** @type {(before: number | undefined, count: number) => Promise<string>} */
async function latestGames(before, count) {
  const range = IDBKeyRange.upperBound(before ?? Infinity, true);
  const bySerial = (await rowsOf("games")).index("serial");
  const last = Number((await bySerial.openKeyCursor(range, "prev"))?.key ?? 0);
  // They are numbered with no gaps.
  return JSON.stringify(
    (await bySerial.getAll(IDBKeyRange.bound(last - count, last, true))).reverse(),
  );
}

/**
 * The reads and the writes are one transaction, so of two tabs only one can follow a revision.
 * @type {(writes: Write[], onTableWritten?: (code: string) => unknown) => Promise<string>}
 */
async function write(writes, onTableWritten) {
  const transaction = await begin("readwrite");
  for (const { store, row, follows } of writes.filter((one) => "follows" in one)) {
    const stored = await transaction.objectStore(store).get(row[KEYS[store]]);
    if ((stored?.revision ?? null) !== follows) return "conflict";
  }
  try {
    await Promise.all([
      transaction.done,
      ...writes.map((one) => {
        const rows = transaction.objectStore(one.store);
        return one.deletes ? rows.delete(one.row[KEYS[one.store]]) : rows.put(withPreview(one));
      }),
    ]);
  } catch (error) {
    if ((transaction.error ?? /** @type {Error} */ (error)).name === "QuotaExceededError")
      return "full";
    throw error;
  }
  for (const { store, row } of writes) if (store === "tables") onTableWritten?.(row.code);
  if (writes.some(({ store }) => store === "careers")) careerChanges.postMessage(null);
  allChanges.postMessage(null);
  return "stored";
}

/** @param {Write} write */
const withPreview = ({ row, preview }) =>
  preview ? { ...row, preview: { version: VERSION, state: preview } } : row;

/** @param {object} [row] */
const forPython = (row) => row && { ...row, preview: undefined };

/** @param {string} store */
const rowsOf = async (store) => (await begin("readonly")).objectStore(store);

/**
 * @template {"readonly" | "readwrite"} Mode
 * @param {Mode} mode
 */
function begin(mode) {
  const open = async () => {
    connection ??= connect();
    return (await connection).transaction(Object.keys(KEYS), mode, { durability: "strict" });
  };
  // Safari drops the connection of a page that has been in the background.
  return open().catch(() => {
    connection = undefined;
    return open();
  });
}

const connect = async () =>
  openDB("rummikub", 5, {
    upgrade(database, oldVersion, _, transaction) {
      const create = (/** @type {Write["store"]} */ store) =>
        database.createObjectStore(store, { keyPath: KEYS[store] });
      if (oldVersion < 1) create("tables");
      // No release had versions 2 to 4.
      if (oldVersion < 5) {
        transaction.objectStore("tables").createIndex("status", "listed.status");
        create("games").createIndex("serial", "serial");
        create("careers");
        create("visits");
        create("events");
        create("archives");
      }
    },
    blocking: async () => (await connection)?.close(),
  });
