/** Bringing what earlier versions stored, in this browser or in a backup, up to date. */

import { newSheetId } from "#model/sheet.js";

/** @typedef {Record<string, any>} Values by key */

/** @type {{to: number, removes: string[], convert(values: Values): Values}[]} */
export const MIGRATIONS = [
  {
    to: 2,
    removes: ["sheet", "sheet-key", "sheet-drafts", "sheet-entry", "sheet-turn", "sheet-sent-as"],
    convert: sheetsInOneList,
  },
];

/**
 * Version 1 had one sheet, spread over several keys. Whom it was sent as is now asked of the ledger.
 * @param {Values} values
 */
function sheetsInOneList(values) {
  const { sheet, "sheet-entry": entry, "sheet-turn": timer } = values;
  const id = sheet ? values["sheet-key"] || newSheetId() : "";
  let drafts = values["sheet-drafts"];
  if (entry && sheet) {
    const form = entry.place < sheet.games.length ? entry.place : "next";
    drafts = { open: entry.isOpen ? form : null, forms: { ...drafts?.forms, [form]: entry.racks } };
  }
  return {
    ...(sheet && { sheets: [{ ...sheet, id }] }),
    ...(drafts && { "sheet-forms": [[id, drafts]] }),
    ...(timer && { "sheet-timers": [[id, timer]] }),
  };
}
