/** A spreadsheet or a text file, as rows of cells. Its libraries are large, so only a worker imports it. */

import { detect } from "chardet";
import { EncryptedFileError, read, UnsupportedFormatError } from "hucre";
import { looksLikeName, tidyRows } from "./cells.js";
import { rowsOfText } from "./delimited.js";
import { guessLayout, namesOf } from "./layout.js";

/** @import { Rows } from "./cells.js" */

/**
 * What a file holds. Its `tables`, the likeliest first, are its sheets or, for text that does not
 * name its encoding, each way in which it can be read.
 * @typedef {{choice: "sheet" | "spelling", tables: {label: string, rows: Rows | null}[]}} Contents
 * @typedef {"empty" | "too_large" | "password" | "not_a_list"} Refusal
 */

/** A few names are too little to be sure of a guess, so the organiser is shown these too. */
const CODE_PAGES = `windows-1252 macintosh euc-kr windows-1250 windows-1251 windows-1253
  windows-1254 windows-1255 windows-1256 windows-1257 x-mac-cyrillic shift_jis gb18030 big5`.split(
  /\s+/,
);
/** What a wrong encoding leaves */
const GARBLED = /[\ufffd\x80-\x9f]/;
/** A web page, XML, JSON, RTF, a PDF or a contact card, or anything with a byte that text never has */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const NOT_A_LIST = /^\s*(?:<[?!a-z]|\[?\s*\{|%PDF|BEGIN:V)|[\0-\x08]/i;

/**
 * @param {Uint8Array} bytes
 * @returns {Promise<Contents | Refusal>}
 */
export async function readList(bytes) {
  const contents = await read(bytes).then(contentsOfWorkbook, (error) => {
    if (error instanceof UnsupportedFormatError) return contentsOfText(bytes);
    return error instanceof EncryptedFileError ? "password" : "not_a_list";
  });
  if (typeof contents === "string") return contents;
  const tables = contents.tables.filter(({ rows }) => rows?.length !== 0);
  if (!tables.length) return "empty";
  return tables.some(({ rows }) => rows) ? { ...contents, tables } : "too_large";
}

/** @type {(workbook: import("hucre").Workbook) => Contents | Refusal} */
function contentsOfWorkbook({ sheets }) {
  // A text document from the same office suite opens, with no sheets.
  if (!sheets.length) return "not_a_list";
  const tables = sheets.map(({ name, rows: cells, hidden, veryHidden }) => {
    const rows = tidyRows(cells.map((row) => row.map(textOf)));
    const names = rows?.length ? namesOf(guessLayout(rows)).filter(looksLikeName) : [];
    // A workbook may begin with a sheet of notes.
    return { label: name, rows, isLikely: names.length > 2 && !hidden && !veryHidden };
  });
  return { choice: "sheet", tables: tables.sort((a, b) => +b.isLikely - +a.isLikely) };
}

/** @param {unknown} value */
const textOf = (value) =>
  value instanceof Date ? (value.toJSON()?.slice(0, 10) ?? "") : `${value ?? ""}`;

/** @type {(bytes: Uint8Array) => Contents | Refusal} */
function contentsOfText(bytes) {
  const decode = (/** @type {string} */ encoding) => new TextDecoder(encoding).decode(bytes);
  const guess = detect(bytes) ?? CODE_PAGES[0];
  if (NOT_A_LIST.test(decode(guess))) return "not_a_list";
  if (!rowsOfText(decode(guess))) return "too_large";
  const offered = ["utf-8", guess, ...CODE_PAGES].map(decode).filter((text) => !GARBLED.test(text));
  const texts = new Set(guess.startsWith("UTF") ? [decode(guess)] : offered);
  const tables = [...texts].map((text) => ({ label: sampleOf(text), rows: rowsOfText(text) }));
  return { choice: "spelling", tables };
}

/** Some of the words whose spelling depends on the encoding. */
function sampleOf(/** @type {string} */ text) {
  const words = text.split(/[ \t\r\n,;"]+/).filter((word) => /\P{ASCII}/u.test(word));
  return [...new Set(words)].slice(0, 3).join(", ");
}
