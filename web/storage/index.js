/** The store as a whole: opening it, and taking values in and out. */

import { MIGRATIONS } from "./migrations.js";
import * as stored from "./schema.js";
import { Stored } from "./store.js";

/** @import { Values } from "./migrations.js" */

export { stored };

/** @type {Stored<any>[]} Merging sheets looks at their drafts, so maps come first. */
export const ALL_STORED = Object.values(stored).sort((a, b) => +("get" in b) - +("get" in a));

/** Call once, before anything is read. */
export function openStore() {
  // A tab that was opened before an upgrade may write the old keys again, so each start looks.
  const old = MIGRATIONS.flatMap(({ removes }) => removes.map((name) => new Stored(name, null)));
  importValues(valuesOf(old));
  for (const one of old) one.value = null;
  stored.version.value = Math.max(stored.version.value, ...MIGRATIONS.map(({ to }) => to));
  // A page in the back/forward cache, or on a sleeping phone, misses `storage` events.
  for (const type of ["storage", "pageshow", "visibilitychange"]) {
    globalThis.addEventListener?.(type, () => ALL_STORED.map((one) => one.notify()));
  }
}

export const exportValues = () => valuesOf(ALL_STORED.filter(({ policy }) => !policy.transient));

/** @param {Values} given of any version. Each is merged in by its policy. */
export function importValues(given) {
  const values = { ...given };
  for (const { to, convert } of MIGRATIONS)
    if ((given.version ?? 1) < to) Object.assign(values, convert(values));
  for (const one of ALL_STORED)
    if ((values[one.name] ?? null) !== null) one.mergeIn(values[one.name]);
}

/** The IndexedDB database of `features/camera/saved-reading.js`. Nothing in it is synced or backed up. */
export const PHOTOS_DATABASE = "rummikub-photos";

export function clearStore() {
  globalThis.indexedDB?.deleteDatabase(PHOTOS_DATABASE);
  for (const one of ALL_STORED) one.value = null;
}

/** @param {Stored<any>[]} some */
const valuesOf = (some) =>
  Object.fromEntries(some.filter((one) => one.isSet).map((one) => [one.name, one.value]));
