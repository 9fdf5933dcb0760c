/** Taking what a backup remembers into this browser's memory. */

import {
  hasScores,
  otherSheets,
  SHEET_PARTS,
  sheetIn,
  showSheet,
} from "../coach/sheet/other-sheets.js";
import { allRemembered, remembered } from "../lib/memory.js";

/** @import { Kept } from "../coach/sheet/other-sheets.js" */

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
 * @returns {{puzzles: number, sheets: "none" | "shown" | "beside"}} what was new
 */
export function recall(backedUp) {
  /** @type {Record<string, any>} */
  const own = allRemembered();
  for (const [name, value] of Object.entries(backedUp)) {
    if (SHEET_PARTS.includes(name) || name === "other-sheets") continue;
    if (UNDER_WAY.includes(name) && own[name]) continue;
    remembered(name, value).set(JOINED.includes(name) ? joined(value, own[name]) : value);
  }
  const solved = remembered("puzzles-solved", []).get().length;
  const puzzles = solved - (own["puzzles-solved"]?.length ?? 0);
  return { puzzles, sheets: recallSheets(backedUp, sheetIn(own)) };
}

/**
 * @param {Record<string, any>} backedUp
 * @param {Kept} shown
 */
function recallSheets(backedUp, shown) {
  /** @type {Kept[]} */
  const brought = [sheetIn(backedUp), ...(backedUp["other-sheets"] ?? [])];
  const here = [shown, ...otherSheets.get()];
  const news = brought.filter((one) => one.sheet && !here.some((own) => hasAllOf(own, one)));
  const first = hasScores(shown) ? undefined : news.shift();
  if (first) showSheet(first);
  const beside = news.filter(hasScores);
  if (beside.length) otherSheets.set([...otherSheets.get(), ...beside]);
  return beside.length ? "beside" : first ? "shown" : "none";
}

/** @type {(own: Kept, other: Kept) => boolean} */
function hasAllOf(own, other) {
  const count = other.sheet.games.length;
  /** @param {Kept} kept */
  const start = ({ sheet }) => JSON.stringify([sheet?.names, sheet?.games.slice(0, count)]);
  return start(own) === start(other) && (hasScores(own) || !hasScores(other));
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
