/** Sheets that a backup has brought while this device had its own. Each can be swapped in. */

import { remembered } from "../../lib/memory.js";

/** @typedef {Record<string, any>} Kept all that the browser remembers of one sheet, by name */

export const otherSheets = remembered("other-sheets", /** @type {Kept[]} */ ([]));

export const SHEET_PARTS = ["sheet-drafts", "sheet-entry", "sheet-turn", "sheet-key", "sheet"];

/** @type {(memory: Record<string, any>) => Kept} */
export const sheetIn = (memory) =>
  Object.fromEntries(SHEET_PARTS.map((name) => [name, memory[name] ?? null]));

/** @type {(kept: Kept) => boolean} */
export const hasScores = (kept) =>
  Boolean(kept.sheet?.games.length || kept["sheet-entry"] || kept["sheet-drafts"]?.forms?.next);

/** @param {Kept} kept */
export function showSheet(kept) {
  for (const name of SHEET_PARTS) remembered(name, null).set(kept[name]);
}

/** @param {number} place */
export function swapSheet(place) {
  const wanted = otherSheets.get()[place];
  const shown = Object.fromEntries(SHEET_PARTS.map((name) => [name, remembered(name, null).get()]));
  if (!wanted) return;
  otherSheets.set([...otherSheets.get(), ...(hasScores(shown) ? [shown] : [])]);
  showSheet(wanted);
  otherSheets.set(otherSheets.get().toSpliced(place, 1));
}
