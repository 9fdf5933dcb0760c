/** One game in a ledger, and correcting it. */

import { attempt } from "../../backend/attempt.js";
import { circleApi } from "../../backend/people.js";
import { BackendError } from "../../backend/problem.js";
import { button, field } from "../../lib/controls.js";
import { dayOrMonth, moment } from "../../lib/dates.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { list, signed, t } from "../../lib/text.js";
import { reviewLink, scoreList, wordWinners } from "../ended-games.js";
import { form } from "../forms.js";
import { memberName } from "./model.js";

/** @import { Circle } from "./model.js" */

/**
 * @typedef {object} Entry
 * @property {string} source
 * @property {string} evening
 * @property {number[]} members
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {number[]} left
 * @property {[code: string, number: number] | null} table
 * @property {number | null} sent_by
 * @property {boolean} is_struck
 * @property {{kind: string, by: number, at: number, scores_before: number[]}[]} corrections
 */

/**
 * @param {Circle} circle
 * @param {Entry} entry
 * @param {() => unknown} refresh
 */
export function entryRow(circle, entry, refresh) {
  const { source, evening, scores, table, sent_by, is_struck, corrections } = entry;
  const names = entry.members.map((member) => memberName(circle, member));

  /**
   * @param {Partial<Entry>} change
   * @param {HTMLDialogElement} [dialog] closed once there is nothing to try again
   */
  async function correct(change, dialog) {
    const wanted = { corrections: corrections.length, scores, is_struck, ...change };
    const overtaken = (/** @type {unknown} */ error) => {
      if (!(error instanceof BackendError && error.code === "stale")) throw error;
      dialog?.close();
      toast(t("ledger.stale"));
    };
    if (await attempt(circleApi(circle.id).correct(source, wanted).catch(overtaken)))
      dialog?.close();
    await refresh();
  }

  function openCorrecting() {
    const inputs = scores.map((value) => h("input", { type: "number", value, required: true }));
    const save = () => correct({ scores: inputs.map((input) => input.valueAsNumber) }, dialog);
    const fields = h(
      "div",
      { class: "pair" },
      inputs.map((one, seat) => field(names[seat], one)),
    );
    /** @type {HTMLDialogElement} */
    const dialog = openDialog(t("ledger.correct"), form(t("sheet.save"), save, fields));
  }

  const about = [dayOrMonth(evening), list(names), corrections.length > 0 && t("ledger.corrected")];
  const heading = h(
    "span",
    {},
    h(is_struck ? "s" : "strong", {}, wordWinners(entry, names)),
    h("span", { class: "muted" }, about.filter(Boolean).join(" · ")),
  );
  const notes = corrections.map(({ kind, by, at, scores_before }) => {
    const words = { name: memberName(circle, by), scores: scores_before.map(signed).join(", ") };
    return `${moment(at)} · ${t(`ledger.correction.${kind}`, words)}`;
  });
  if (sent_by !== null) notes.unshift(t("ledger.sent_by", { name: memberName(circle, sent_by) }));
  const strike = () => correct({ is_struck: !is_struck });
  const ways = h(
    "div",
    { class: "row" },
    table && h("a", { class: "button small", href: reviewLink(...table) }, t("results.review")),
    !is_struck && button(t("ledger.correct"), openCorrecting, "small"),
    button(t(is_struck ? "ledger.restore" : "ledger.strike"), strike, "small quiet"),
  );
  const noted = notes.map((note) => h("p", { class: "muted" }, note));
  const inside = [h("summary", {}, heading), scoreList(entry, names), noted, ways];
  return h("li", {}, h("details", { "data-key": source }, inside));
}
