/** Text as rows of cells: a CSV file, or whatever has been pasted. */

import Papa from "papaparse";
import { distinctShare, hasSeveralWords, looksLikeName, shareOf, tidyRows } from "./cells.js";
import { headingOf } from "./headings.js";

/** A comma comes last, because a name may hold one. */
const DELIMITERS = ["\t", ";", "|", ","];
/** Excel's line that names the delimiter */
const SEP_LINE = /^\ufeff?"?sep=(.)"?[,;\t]*\n/i;
/** No text has this, so as a quote it stands for none. */
const NO_QUOTE = "\0";

/** @param {string} text */
export function rowsOfText(text) {
  // A DOS file may end in Ctrl-Z.
  const lines = text.replace(/\r\n?|[\v\u0085\u2028\u2029]/g, "\n").replaceAll("\x1a", "");
  const [line, declared] = lines.match(SEP_LINE) ?? [];
  if (line) return tidyRows(split(lines.slice(line.length), declared));
  const unquoted = lines.replace(/"[^"]*"/g, "x").split("\n");
  const counts = DELIMITERS.map((one) => unquoted.filter((row) => row.trim().includes(one)).length);
  const best = counts.findIndex((count) => count > Math.max(...counts) / 2);
  const rows = split(lines, DELIMITERS[best] ?? "\t");
  const isOneColumn = DELIMITERS[best] === "," && isSurnameFirst(rows);
  return tidyRows(isOneColumn ? rows.map((row) => [row.join(",")]) : rows);
}

/** @type {(text: string, delimiter: string) => string[][]} */
function split(text, delimiter) {
  const options = { delimiter, newline: "\n", skipEmptyLines: "greedy" };
  // People put a space before a quoted cell, and mail programs put an address after one.
  const strict = text.replaceAll(`${delimiter} "`, `${delimiter}"`).replace(/" <[^\s>]+>/g, '"');
  const { data, errors } = Papa.parse(strict, options);
  // A quote that is never closed would take everyone after it into one cell.
  return errors.length ? Papa.parse(text, { ...options, quoteChar: NO_QUOTE }).data : data;
}

/** Whether the commas are those of "Smith, Ann". */
function isSurnameFirst(/** @type {string[][]} */ rows) {
  const pairs = rows.filter((row) => row.length > 1);
  const seconds = pairs.map((row) => row[1]);
  return (
    rows.length > 1 &&
    pairs.every((row) => row.length === 2 && /^\s/.test(row[1]) && /\p{L}/u.test(row[0])) &&
    !pairs.some((row) => row.every(headingOf)) &&
    !pairs.every((row) => row.every(hasSeveralWords)) &&
    shareOf(seconds, (cell) => looksLikeName(cell.trim())) > 0.8 &&
    distinctShare(seconds) > 0.5
  );
}
