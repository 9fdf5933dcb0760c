/** Sending the score sheet to a circle's ledger. */

import { attempt } from "../../backend/attempt.js";
import { circleApi } from "../../backend/people.js";
import { field, picker } from "../../lib/controls.js";
import { today } from "../../lib/dates.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { fill, h } from "../../lib/dom.js";
import { remembered, rememberedEach } from "../../lib/memory.js";
import { t } from "../../lib/text.js";
import { form } from "../../people/forms.js";

/** @import { Circle } from "../../people/circle/model.js" */
/** @import { ListedCircle } from "../../setup/your-games.js" */
/** @import { Sheet } from "./model.js" */

/** As in the ledger, an evening lasts until five in the morning. */
const EVENING_ENDS_MS = 5 * 3600 * 1000;

/** Names the match, so that sending it again adds only what is new. */
const sheetKey = remembered("sheet-key", "");

/**
 * Who the sheet's players were said to be. To forget that would give its games to other people.
 * @type {ReturnType<typeof rememberedEach<string[]>>}
 */
const sentAs = rememberedEach("sheet-sent-as");

const sendingTo = (/** @type {ListedCircle} */ circle) => `${sheetKey.get()} ${circle.id}`;

export const beginNewSheet = () => sheetKey.set("");

/**
 * @param {Sheet} sheet
 * @param {ListedCircle[]} circles
 */
export async function openSending({ names, rounds, rules, games }, circles) {
  const evening = h("input", { type: "date", required: true, max: today() });
  evening.value = today(new Date(Date.now() - EVENING_ENDS_MS));
  const people = h("div", { class: "stack" });
  let circle = circles.find((one) => sentAs.get(sendingTo(one))) ?? circles[0];
  /** @type {string[] | undefined} the players' names in `circle`, once its members have come */
  let known;

  /** @param {ListedCircle} chosen */
  async function choose(chosen) {
    [circle, known] = [chosen, undefined];
    fill(people);
    /** @type {Circle | undefined} */
    const shown = (await attempt(circleApi(chosen.id).read()))?.answer;
    if (!shown || circle !== chosen) return false;
    const members = shown.members.flatMap(({ name, level }) => (level ? [] : name));
    const describe = (/** @type {string} */ name) =>
      members.includes(name) ? name : t("ledger.new_person", { name });
    const matched = names
      .map((name, seat) => sentAs.get(sendingTo(chosen))?.[seat] ?? name)
      .map((name) => members.find((one) => one.toLowerCase() === name.toLowerCase()) ?? name);
    const pickers = matched.map((name, seat) =>
      field(
        names[seat],
        picker(members, describe, name, (one) => matched.splice(seat, 1, one)),
      ),
    );
    known = matched;
    fill(people, pickers);
    return true;
  }

  async function send() {
    if (!known) return choose(circle);
    if (new Set(known).size < known.length) return toast(t("ledger.same_person"));
    if (!sheetKey.get()) sheetKey.set(crypto.getRandomValues(new Uint32Array(3)).join("x"));
    const sheet = { players: names.length, rounds, rules, games };
    const sent = { key: sheetKey.get(), evening: evening.value, names: known, sheet };
    sentAs.set(sendingTo(circle), known); // first, since only the answer may be lost
    if (!(await attempt(circleApi(circle.id).sendSheet(sent)))) return;
    dialog.close();
    toast(t("ledger.sent", { circle: circle.name }));
  }

  if (!(await choose(circle))) return;
  const which = picker(circles, ({ name }) => name, circle, choose);
  const fields = [field(t("ledger.circle"), which), people, field(t("ledger.evening"), evening)];
  const dialog = openDialog(t("ledger.send"), form(t("ledger.send.yes"), send, fields));
}
