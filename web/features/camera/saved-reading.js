/** Readings outlast a reload, since a phone often closes the page while its camera is open. */

import { openDB } from "idb";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useRefresh } from "#hooks";
import { PHOTOS_DATABASE } from "#storage";

/** @import { Reading } from "#model/camera/reading.js" */

/**
 * The photo is stored as bytes, because Safari's private windows cannot store a `Blob`.
 * @typedef {{reading: Reading | null, bytes: ArrayBuffer | undefined, time: number}} Saved
 */

const KEPT_MS = 24 * 60 * 60 * 1000;
const STORE = "readings";

/** They are made in order, so that the last edit is the one that stays. */
let writes = Promise.resolve(/** @type {unknown} */ (undefined));

/**
 * As `useState`, for a reading that this device keeps for a day. The third value is false until
 * the saved one has been looked for. If the browser cannot store it, it lasts as long as the page.
 * @param {string} name
 * @returns {[Reading | null, (reading: Reading | null) => void, boolean]}
 */
export function useSavedReading(name) {
  const [state, setState] = useState({ name: "", reading: /** @type {Reading | null} */ (null) });
  const latest = useRef({ name, time: -1 });

  async function restore() {
    await writes;
    /** @type {Saved | undefined} */
    const saved = await inDatabase(async (database) => {
      await dropOld(database);
      return database.get(STORE, name);
    });
    const time = saved?.time ?? 0;
    if (latest.current.name !== name || time <= latest.current.time) return;
    latest.current.time = time;
    setState({ name, reading: saved ? unpack(saved) : null });
  }

  /** @param {Reading | null} reading */
  function save(reading) {
    const time = Date.now();
    if (latest.current.name === name) {
      latest.current.time = time;
      setState({ name, reading });
    }
    writes = writes.then(() =>
      inDatabase(async (database) => database.put(STORE, await pack(reading, time), name)),
    );
  }

  useLayoutEffect(() => {
    latest.current = { name, time: -1 };
    restore();
  }, [name]);
  // Another tab may have a newer one.
  useRefresh(restore);
  return [state.name === name ? state.reading : null, save, state.name === name];
}

/** @type {<T>(action: (database: import("idb").IDBPDatabase) => Promise<T>) => Promise<T | undefined>} */
async function inDatabase(action) {
  try {
    const database = await openDB(PHOTOS_DATABASE, 1, {
      upgrade: (created) => void created.createObjectStore(STORE).createIndex("time", "time"),
    });
    return await action(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}

/** @param {import("idb").IDBPDatabase} database */
async function dropOld(database) {
  const old = IDBKeyRange.upperBound(Date.now() - KEPT_MS);
  for (const name of await database.getAllKeysFromIndex(STORE, "time", old))
    await database.delete(STORE, name);
}

/** @type {(reading: Reading | null, time: number) => Promise<Saved>} */
const pack = async (reading, time) => ({
  reading: withBlob(reading, undefined),
  bytes: await reading?.photo?.blob.arrayBuffer(),
  time,
});

/** @param {Saved} saved */
const unpack = ({ reading, bytes }) =>
  withBlob(reading, bytes && new Blob([bytes], { type: "image/jpeg" }));

/** @type {(reading: Reading | null, blob: any) => Reading | null} */
const withBlob = (reading, blob) =>
  reading?.photo ? { ...reading, photo: { ...reading.photo, blob } } : reading;
