/** Taking what a backup remembers into this browser's memory. */

import { allRemembered, remembered } from "../lib/memory.js";

/** Lists in which this device's entries come last, and so outrank the backup's. */
const JOINED = [
  "puzzles-solved",
  "racks",
  "layouts",
  "turns",
  "attempts",
  "dropped",
  "saved-rules",
  "wins-found",
  "lessons",
  "answered",
];
const UNDER_WAY = ["puzzle-attempt", "puzzle-results", "lesson-step", "position"];

/**
 * The backup's settings replace this device's, but nothing that took work is overwritten.
 * @param {Record<string, any>} backedUp
 */
export function recall(backedUp) {
  /** @type {Record<string, any>} */
  const own = allRemembered();
  const drafts = Object.keys(own["sheet-drafts"]?.forms ?? {});
  const hasSheet = own.sheet?.games.length || own["sheet-entry"] || drafts.includes("next");
  // Drafts belong to the sheet that they were typed for.
  if (backedUp.sheet && !hasSheet) {
    for (const name of ["sheet-drafts", "sheet-turn"]) remembered(name, null).set(null);
  }
  for (const [name, value] of Object.entries(backedUp)) {
    if (name.startsWith("sheet") && hasSheet) continue;
    if (UNDER_WAY.includes(name) && own[name]) continue;
    remembered(name, value).set(JOINED.includes(name) ? joined(value, own[name]) : value);
  }
}

/**
 * Each entry once. One of `rememberedEach` is a pair, which is known by its key.
 * @param {unknown[] | null} older
 * @param {unknown[] | null} newer
 */
function joined(older, newer) {
  const keyOf = (/** @type {unknown} */ entry) => (Array.isArray(entry) ? entry[0] : entry);
  const all = [...(older ?? []), ...(newer ?? [])];
  const lastPlaces = new Map(all.map((entry, place) => [keyOf(entry), place]));
  return all.filter((entry, place) => lastPlaces.get(keyOf(entry)) === place);
}
