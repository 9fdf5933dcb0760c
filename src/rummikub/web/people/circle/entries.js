/** One game in a ledger, and correcting it. */

import { attempt } from "../../backend/attempt.js";
import { circleApi } from "../../backend/people.js";
import { BackendError } from "../../backend/problem.js";
import { reviewLink } from "../../lib/address.js";
import { button, field, picker } from "../../lib/controls.js";
import { dayOrMonth, moment, today } from "../../lib/dates.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { list, signed, t } from "../../lib/text.js";
import { scoreList, wordWinners } from "../ended-games.js";
import { form } from "../forms.js";
import { memberName, peopleIn } from "./model.js";

/** @import { Circle } from "./model.js" */

/**
 * @typedef {object} Correction
 * @property {string} kind
 * @property {number} by
 * @property {number} at
 * @property {number[]} scores_before
 * @property {string} evening_before
 * @property {number[]} members_before
 */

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
 * @property {Correction[]} corrections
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
    const members = [...entry.members];
    const describe = (/** @type {number} */ member) => memberName(circle, member);
    const inputs = scores.map((value, seat) =>
      h("input", { type: "number", value, required: true, "aria-label": names[seat] }),
    );
    const rows = members.map((member, seat) => {
      const choices = circle.members[member].level ? [] : peopleIn(circle);
      const who = picker(choices, describe, member, (one) => members.splice(seat, 1, one));
      who.setAttribute("aria-label", t("setup.default_name", { seat: seat + 1 }));
      return h("div", { class: "pair" }, who, inputs[seat]);
    });
    const date = h("input", {
      type: "date",
      required: true,
      value: evening,
      max: [evening, today()].sort().at(-1),
    });
    const save = () => {
      const typed = inputs.map((input) => input.valueAsNumber);
      return correct({ scores: typed, members, evening: date.value }, dialog);
    };
    const fields = [...rows, field(t("ledger.evening"), date)];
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
  const notes = corrections.map(
    ({ kind, by, at, scores_before, evening_before, members_before }) => {
      const words = {
        name: memberName(circle, by),
        scores: scores_before.map(signed).join(", "),
        date: evening_before && dayOrMonth(evening_before),
        names: list(members_before.map((member) => memberName(circle, member))),
      };
      return `${moment(at)} · ${t(`ledger.correction.${kind}`, words)}`;
    },
  );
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
