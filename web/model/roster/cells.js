/** The cells of a list of people, and which of them could be names. */

import { tidyName } from "#model/names.js";

/** @typedef {string[][]} Rows all of one length, with no blank row or column */

/** A list may hold more than an event does, for the organiser to choose from, but not more than this. */
export const MAX_ROWS = 1000;

/** Not the joiners, which emoji and some scripts need. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/gu;
const EMAIL = /[<(]?[^\s<>()@]{1,64}@[^\s<>()@]{1,190}\.\p{L}{2,20}[>)]?/gu;
const BULLET = /^(?:[-–—*+>]\s+(?:\[[ x]?\]\s*)?|[-–—•◦‣⁃·∙▪■□●○☐☑✓✔\uf0a7\uf0b7]\s*)/u;
const NUMBER = /^(?:[(#]?\d{1,3} ?[.):]+-?|\d{1,3} ?[-–] |#\d{1,3} |[①-⑳]) ?(?=\D)/u;
/** "50 Cent" may be a name, so this counts only if most of the column has one. */
const BARE_NUMBER = /^\d{1,3} (?=\D)/;
const ANSWER =
  /^(?:[xyjmfvw]|n|yes|no|ja|nee|nein|oui|non|s[ií]|true|false|paid|예|네|아니[요오])$/i;

/** @param {string} text */
export const tidyCell = (text) => tidyName(text.replace(INVISIBLE, "")).normalize();

/** @param {string} text with one name on each line */
export const linesOf = (text) => text.split("\n").map(tidyCell).filter(Boolean);

/** @param {string} cell */
export const couldBeName = (cell) =>
  /[\p{L}\p{Extended_Pictographic}]|\?\?/u.test(cell.replace(EMAIL, "")) &&
  !/^(?:https?:|www\.|#[A-Z/0]+[!?]$|#N\/A)/.test(cell);

/** Stricter, to choose between columns: no dates, codes, or answers such as "yes". */
export const looksLikeName = (/** @type {string} */ cell) =>
  couldBeName(cell) && !ANSWER.test(cell) && !/\d{4}|^\S*\d\d|^\d/.test(cell);

/** @type {(cells: string[], test: (cell: string) => unknown) => number} of those that are not blank */
export function shareOf(cells, test) {
  const filled = cells.filter(Boolean);
  return filled.length && filled.filter(test).length / filled.length;
}

/** @param {string[]} cells */
export const distinctShare = (cells) =>
  new Set(cells.filter(Boolean)).size / (cells.filter(Boolean).length || 1);

/** @param {string} cell */
export const hasSeveralWords = (cell) => cell.trim().includes(" ");

/** @param {string[][]} rows */
export function transposed(rows) {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return Array.from({ length: width }, (_, column) => rows.map((row) => row[column] ?? ""));
}

/**
 * @param {string[][]} raw
 * @returns {Rows | null} with no bullets or numbering, or null if there are too many
 */
export function tidyRows(raw) {
  const filled = raw.filter((row) => row.some(tidyCell));
  if (filled.length > MAX_ROWS || filled.some((row) => row.findLastIndex(Boolean) >= MAX_ROWS))
    return null;
  const columns = transposed(filled.map((row) => row.slice(0, MAX_ROWS))).map(tidyColumn);
  return transposed(columns.filter((cells) => cells.some(Boolean)));
}

/** @param {string[]} raw */
function tidyColumn(raw) {
  const cells = raw.map(tidyCell);
  const isNumbered = shareOf(cells, (cell) => BARE_NUMBER.test(cell) && !/\d{4}/.test(cell)) > 0.6;
  return cells.map((cell) => {
    const unmarked = cell.replace(BULLET, "").replace(NUMBER, "");
    const bare = isNumbered && unmarked === cell ? cell.replace(BARE_NUMBER, "") : unmarked;
    // Of "Ann <ann@example.com>" the name is kept, and of an address alone, the address.
    return (bare.includes("@") && tidyName(bare.replace(EMAIL, "")).replace(/ [-–]$/, "")) || bare;
  });
}
