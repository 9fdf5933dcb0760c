/** Sending the score sheet to a circle's ledger. */

import { attempt } from "../../backend/attempt.js";
import { circleApi } from "../../backend/people.js";
import { field, picker } from "../../lib/controls.js";
import { today } from "../../lib/dates.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { fill, h } from "../../lib/dom.js";
import { remembered } from "../../lib/memory.js";
import { t } from "../../lib/text.js";
import { memberName, peopleIn } from "../../people/circle/model.js";
import { form } from "../../people/forms.js";

/** @import { Circle } from "../../people/circle/model.js" */
/** @import { ListedCircle } from "../../setup/your-games.js" */
/** @import { Sheet } from "./model.js" */

/** As in the ledger, an evening lasts until five in the morning. */
const EVENING_ENDS_MS = 5 * 3600 * 1000;

/** Names the match, so that sending it again adds only what is new. */
const sheetKey = remembered("sheet-key", "");

export const beginNewSheet = () => sheetKey.set("");

/**
 * @param {Sheet} sheet
 * @param {ListedCircle[]} circles
 */
export async function openSending({ names, rounds, rules, games }, circles) {
  if (!sheetKey.get()) sheetKey.set(crypto.getRandomValues(new Uint32Array(3)).join("x"));
  const key = sheetKey.get();
  const earlier = (
    await attempt(Promise.all(circles.map(({ id }) => circleApi(id).sheetAsSent(key))))
  )?.answer;
  if (!earlier) return;
  const sentAs = new Map(circles.map((one, place) => [one, earlier[place].members]));
  const evening = h("input", { type: "date", required: true, max: today() });
  evening.value = today(new Date(Date.now() - EVENING_ENDS_MS));
  const people = h("div", { class: "stack" });
  let circle = circles.find((one) => sentAs.get(one)?.length) ?? circles[0];
  /** @type {(number | null)[] | undefined} who each is in `circle`, once its members have come */
  let members;

  /** @param {ListedCircle} chosen */
  async function choose(chosen) {
    [circle, members] = [chosen, undefined];
    fill(people);
    /** @type {Circle | undefined} */
    const shown = (await attempt(circleApi(chosen.id).read()))?.answer;
    if (!shown || circle !== chosen) return false;
    const matched = names.map((name, seat) => sentAs.get(chosen)?.[seat] ?? namesake(shown, name));
    const pickers = names.map((name, seat) =>
      field(
        name,
        memberPicker(shown, name, matched[seat], (one) => matched.splice(seat, 1, one)),
      ),
    );
    members = matched;
    fill(people, pickers);
    return true;
  }

  async function send() {
    if (!members) return choose(circle);
    const sheet = {
      players: names.length,
      rounds,
      rules,
      games,
      already_scored: [...games.keys()],
    };
    const sent = { key, evening: evening.value, names, members, sheet };
    if (!(await attempt(circleApi(circle.id).sendSheet(sent)))) return;
    dialog.close();
    toast(t("ledger.sent", { circle: circle.name }));
  }

  if (!(await choose(circle))) return;
  const which = picker(circles, ({ name }) => name, circle, choose);
  const fields = [field(t("ledger.circle"), which), people, field(t("ledger.evening"), evening)];
  const dialog = openDialog(t("ledger.send"), form(t("ledger.send.yes"), send, fields));
}

/** @type {(circle: Circle, name: string) => number | null} */
const namesake = (circle, name) =>
  peopleIn(circle).find((one) => memberName(circle, one).toLowerCase() === name.toLowerCase()) ??
  null;

/**
 * @param {Circle} circle
 * @param {string} name on the sheet
 * @param {number | null} current null for someone new
 * @param {(member: number | null) => unknown} choose
 */
function memberPicker(circle, name, current, choose) {
  const isDeleted = current !== null && !circle.members[current].is_person;
  const mayBeNew = !isDeleted && namesake(circle, name) === null;
  const describe = (/** @type {number | null} */ one) =>
    one === null ? t("ledger.new_person", { name }) : memberName(circle, one);
  return picker([...peopleIn(circle), ...(mayBeNew ? [null] : [])], describe, current, choose);
}
