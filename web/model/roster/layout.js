/** Where the names are among a list's rows: a guess, which the organiser can change. */

import {
  couldBeName,
  distinctShare,
  hasSeveralWords,
  looksLikeName,
  shareOf,
  transposed,
} from "./cells.js";
import { headingOf } from "./headings.js";

/** @import { Rows } from "./cells.js" */

/**
 * What a row's chosen cells, and the halves of "Smith, Ann", are made into.
 * @typedef {"joined" | "reversed" | "separate"} Order
 */

/**
 * @typedef {object} Layout
 * @property {Rows} rows with the names running down
 * @property {number} start the first row after any title and headings
 * @property {number[]} columns that hold the names
 * @property {Order} order
 */

/** @typedef {{text: string, isName: boolean}} Entry */

const MAX_TITLE_ROWS = 10;
const PARTICLES = /^(?:(?:van|de[nr]?|het|'t|te[nr]?|in|op|v\.?d\.?|von|zu|la|del|du)(?: |$))+$/i;
const SURNAME_FIRST = /^([^,]+), ?(?! |[JS]r\b|I{2,3}$)([^,]+)$/;
const EAST_ASIAN = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]+$/u;
const HANGUL = /^\p{Script=Hangul}+$/u;

/**
 * @param {Rows} given
 * @returns {Layout}
 */
export function guessLayout(given) {
  // "Smith, Ann" alone may be one person or two, so both readings must stay on offer.
  const isPair = given.length === 1 && given[0].length === 2 && given[0].every(looksLikeName);
  if (isPair) return { rows: given, start: 0, columns: [0, 1], order: "separate" };
  const across = rowOfNames(given);
  const rows = across < 0 ? given : transposed(given);
  const start = headingRow(rows) + 1;
  const body = transposed(rows).map((cells) => cells.slice(start));
  /** @type {Found} */
  const found =
    across < 0
      ? (byHeadings(rows[start - 1] ?? [], body) ?? byContents(body, start > 0))
      : { columns: [across], order: "joined" };
  const [only, second] = found.columns;
  const hasCommas = second === undefined && body[only]?.some((cell) => SURNAME_FIRST.test(cell));
  return { rows, start, columns: found.columns, order: hasCommas ? "reversed" : found.order };
}

/**
 * Every row gives an entry, even one that seems to hold no name, so that nobody is left out unseen.
 * @param {Layout} layout
 * @returns {Entry[]}
 */
export function entriesOf({ rows, start, columns, order }) {
  return rows.flatMap((row, place) => {
    const cells = columns.map((column) => row[column]).filter(Boolean);
    if (!cells.length) return [{ text: row.filter(Boolean).join(" "), isName: false }];
    if (place < start) return [{ text: cells.join(" "), isName: false }];
    const halves = order !== "joined" && cells.length === 1 && cells[0].match(SURNAME_FIRST);
    const pieces = halves ? [halves[1].trim(), halves[2]] : cells;
    return (order === "separate" ? pieces.map((piece) => [piece]) : [pieces]).map((parts) => ({
      text: nameFrom(parts, order),
      isName: parts.some(couldBeName) && !parts.every(isCaption),
    }));
  });
}

/** @param {Layout} layout */
export const namesOf = (layout) =>
  entriesOf(layout).flatMap(({ text, isName }) => (isName ? [text] : []));

/** @type {(parts: string[], order: Order) => string} */
function nameFrom(parts, order) {
  if (parts.length === 2 && parts.every((part) => HANGUL.test(part))) {
    // A Korean name is one word, which begins with the surname.
    const [one, other] = parts;
    if (one.length === 1 || other.length === 1) return one.length > 1 ? other + one : one + other;
  }
  return (order === "reversed" ? parts.toReversed() : parts).join(" ");
}

/** @param {string} cell */
const isCaption = (cell) => Boolean(headingOf(cell)) || /:$|^# /.test(cell);

/** The one row that holds all the names, perhaps under a title or over their addresses, or -1. */
function rowOfNames(/** @type {Rows} */ rows) {
  const names = rows.map((row) => row.filter(rows.length > 1 ? looksLikeName : couldBeName));
  const [full, ...others] = names.filter((some) => some.length > 1);
  const isAcross =
    full?.length > rows.length && !others.length && full.filter(headingOf).length < 2;
  return isAcross ? names.indexOf(full) : -1;
}

/** @type {(rows: Rows) => number} -1 if there is none */
function headingRow(rows) {
  const top = rows.slice(0, Math.min(MAX_TITLE_ROWS, Math.max(1, rows.length - 1)));
  const counts = top.map((row) => {
    const headings = row.map(headingOf).filter(Boolean);
    // "Club" alone may be a cell beside a name, and "Total" a last row.
    return headings.length > 1 || headings[0] !== "other" ? headings.length : 0;
  });
  const most = Math.max(0, ...counts);
  const known = most ? counts.indexOf(most) : -1;
  const width = (/** @type {string[]} */ row) => row.filter(Boolean).length;
  // Several full rows above it are people, so the word is only a cell, such as "Member".
  const above = rows.slice(0, Math.max(0, known)).filter((row) => width(row) >= width(rows[known]));
  const isRepeated = rows[known]?.every(
    (cell, column) => !headingOf(cell) || rows[known + 1]?.[column] === cell,
  );
  if (known >= 0 && above.length < 3 && !isRepeated) return known;
  // In any language, a word over a column of numbers or addresses is a heading.
  const headsOthers = (/** @type {string[]} */ [first, ...rest]) =>
    looksLikeName(first) && rest.every((cell) => cell && !couldBeName(cell));
  return rows.length > 2 && rows[0].every(Boolean) && transposed(rows).slice(1).some(headsOthers)
    ? 0
    : -1;
}

/** @typedef {Pick<Layout, "columns" | "order">} Found */

/** @type {(cells: string[]) => number} */
const countNames = (cells) => new Set(cells.filter(looksLikeName)).size;

/** @type {(headings: string[], body: string[][]) => Found | undefined} */
function byHeadings(headings, body) {
  const headed = (/** @type {string} */ heading) =>
    [...headings.keys()].filter(
      (column) => headingOf(headings[column]) === heading && body[column].some(couldBeName),
    );
  const [first, middle, last] = ["first", "middle", "last"].map(headed);
  const [name, ...others] = headed("name").sort(
    (a, b) => countNames(body[b]) - countNames(body[a]),
  );
  const plain = name === undefined ? [] : [name];
  if (first.length || last.length) {
    // Beside "Prénom", "Nom" is the surname. Beside "Apellidos", "Nombre" is the first name.
    const parts = [first.length ? first.slice(0, 1) : plain, middle, last.length ? last : plain];
    const [part] = [...first, ...last];
    const isWhole =
      !(first.length && last.length) &&
      body[name]?.every((cell, row) => cell.includes(body[part][row]));
    if (isWhole) return { columns: plain, order: "joined" };
    // A Chinese or Japanese name begins with the surname.
    const isReversed = shareOf(body[part], (cell) => EAST_ASIAN.test(cell)) > 0.5;
    return { columns: (isReversed ? parts.toReversed() : parts).flat(), order: "joined" };
  }
  if (name === undefined) return undefined;
  // Lists side by side
  const alike = others.filter((column) => headings[column] === headings[name]);
  const columns = [name, ...alike].sort((a, b) => a - b);
  return { columns, order: alike.length ? "separate" : "joined" };
}

/** @type {(body: string[][], hasHeadings: boolean) => Found} */
function byContents(body, hasHeadings) {
  const counts = body.map(countNames);
  const wordy = [...body.keys()].filter((column) => shareOf(body[column], looksLikeName) > 0.6);
  const best = Math.max(0, ...counts);
  const name =
    wordy.find((column) => counts[column] > best / 2) ?? Math.max(0, counts.indexOf(best));
  const isFull = (/** @type {number} */ column) => shareOf(body[column], hasSeveralWords) > 0.5;
  const isParticle = (/** @type {number} */ column) =>
    shareOf(body[column] ?? [], (cell) => PARTICLES.test(cell)) === 1;
  if (!body.length) return { columns: [], order: "joined" };
  if (isParticle(name + 1) && body[name + 2])
    return { columns: [name, name + 1, name + 2], order: "joined" };
  const peers = wordy.filter((one) => isFull(one) === isFull(name));
  const hasSurnames = !isFull(name) && wordy.includes(name + 1) && counts[name + 1] > best / 2;
  // A note that is taken for a name is easier to notice than a name that is taken for a note.
  const isGrid =
    !hasHeadings &&
    peers.length > (hasSurnames ? 2 : 1) &&
    distinctShare(peers.flatMap((column) => body[column])) === 1;
  if (isGrid) return { columns: peers, order: "separate" };
  return { columns: hasSurnames ? [name, name + 1] : [name], order: "joined" };
}
