/** The sheet on show and its forms. All that is typed is stored at once, so every tab shows the same. */

import { api, sync } from "#backend";
import { isEqual } from "#model/equal.js";
import { draftsAfter, NO_DRAFTS, newSheetId, termsOf } from "#model/sheet.js";
import { stored } from "#storage";
import { isApp } from "#ui";

/** @import { Form, RackEntry, Sheet, Terms } from "#model/sheet.js" */

export const currentSheet = () => stored.sheets.value.at(0);

const currentId = () => currentSheet()?.id ?? "";

export const currentDrafts = () => stored.sheetDrafts.get(currentId()) ?? NO_DRAFTS;

/**
 * @param {Form} form
 * @param {unknown} typed undefined removes its draft
 * @param {boolean} isOpen whether a reload opens it again
 */
export function setDraft(form, typed, isOpen) {
  const { open, forms } = currentDrafts();
  const others = open === form ? null : open;
  stored.sheetDrafts.set(currentId(), {
    open: isOpen ? form : others,
    forms: { ...forms, [form]: typed },
  });
}

/**
 * Games that are on the sheet already keep their scores, even if their text would now be refused.
 * @type {(terms: Terms, games: RackEntry[][]) => Parameters<Api.Operations["tally"]>[0]}
 */
export function asRequest({ names, rounds, rules }, games) {
  const already_scored = [...games.keys()].filter((at) =>
    currentSheet()?.games.some((game) => isEqual(game, games[at])),
  );
  return { players: names.length, rounds, rules, games, already_scored };
}

/**
 * Scores the sheet and stores it.
 * @param {Form | null} form where the change was made
 * @param {Terms} terms
 * @param {RackEntry[][]} games
 * @returns {Promise<boolean>} false if another tab or device has changed it meanwhile
 */
export async function saveSheet(form, terms, games) {
  const [before, oldId] = [currentSheet(), currentId()];
  const [tally] = await Promise.all([api.tally(asRequest(terms, games)), isApp || sync()]);
  if (!isEqual(currentSheet(), before)) return false;
  const isNew = !before || form === "setup";
  const after = { ...termsOf(terms), games, tally, id: isNew ? newSheetId() : oldId };
  if (isNew || form === "next" || after.names.length !== before.names.length)
    stored.sheetTimers.delete(oldId);
  // The drafts come first, so that no other tab sees the racks of a saved game as those of the next.
  if (isNew) stored.sheetDrafts.delete(oldId);
  else stored.sheetDrafts.set(oldId, draftsAfter(currentDrafts(), before, after, form));
  stored.sheets.value = [after, ...stored.sheets.value.slice(1)];
  return true;
}

/** @param {Sheet} wanted one from another device or a backup. It is put on show. */
export function switchTo(wanted) {
  const isWorthKeeping = (/** @type {Sheet} */ { id, games }) =>
    games.length || stored.sheetDrafts.get(id)?.forms.next;
  stored.sheets.value = [
    wanted,
    ...stored.sheets.value.filter((one) => !isEqual(one, wanted) && isWorthKeeping(one)),
  ];
}
