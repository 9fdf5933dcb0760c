/** Who plays, and by which rules: the sheet's terms, or until a match starts, what its form holds. */

import { RULEBOOK } from "#constants";
import { defaultName } from "#features";
import { distinctName, tidyName } from "#model/names.js";
import { rulesFor, withChange } from "#model/rules.js";
import { toastRefusal } from "#ui";
import { currentDrafts, currentSheet, saveSheet, setDraft } from "./store.js";

/** @import { Terms } from "#model/sheet.js" */

/** @returns {Terms} */
export function usualTerms() {
  const { turn_seconds, joker_penalty, match_by } = RULEBOOK;
  return { names: named(["", ""]), rounds: 1, rules: { turn_seconds, joker_penalty, match_by } };
}

/** @param {string[]} typed Everyone gets a name, and no two the same. */
export function named(typed) {
  const names = typed.map(tidyName);
  for (const [seat, name] of names.entries()) {
    const earlier = names.slice(0, seat);
    const isFree = name && distinctName(name, earlier) === name;
    if (!isFree) names[seat] = distinctName(name || defaultName(earlier), names.toSpliced(seat, 1));
  }
  return names;
}

/** The sheet, unless a new match is being set up. */
export const sheetInPlay = () => (currentDrafts().open === "setup" ? undefined : currentSheet());

/** @returns {Terms} */
export const currentTerms = () => sheetInPlay() ?? currentDrafts().forms.setup ?? usualTerms();

/** @param {Terms} terms */
export const rulesOf = ({ names, rules }) => rulesFor(names.length, rules);

/** One at a time, so that each starts from the one before. */
let changes = Promise.resolve();

/** @param {Setup & {names?: string[]}} change */
export function changeTerms(change) {
  async function apply() {
    const [sheet, terms] = [sheetInPlay(), withChange(currentTerms(), change)];
    if (sheet) await saveSheet(null, terms, sheet.games);
    else setDraft("setup", terms, true);
  }
  changes = changes.then(apply).catch(toastRefusal);
  return changes;
}
