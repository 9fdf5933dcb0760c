/** The organiser's ways to put the ledger's names right. */

import { button, field, picker } from "../../lib/controls.js";
import { ask, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { LONGEST_NAME, nameInput } from "../../setup/names.js";
import { form } from "../forms.js";
import { memberName, peopleIn } from "./model.js";

/** @import { Circle, Command } from "./model.js" */

/** @param {Command} command */
export function openAdding(command) {
  const name = h("input", { required: true, maxlength: LONGEST_NAME, autocomplete: "off" });
  const add = async () => (await command({ type: "add", name: name.value })) && dialog.close();
  const fields = [h("p", {}, t("circle.add.text")), field(t("circle.member_name"), name)];
  const dialog = openDialog(t("circle.add"), form(t("sheet.save"), add, fields));
  name.focus();
}

/**
 * @param {Circle} circle
 * @param {number} member
 * @param {Command} command
 */
export function openMember(circle, member, command) {
  const [name, { has_device }] = [memberName(circle, member), circle.members[member]];
  const others = peopleIn(circle).filter((one) => one !== member);

  /** @type {(question: {title: string, text: string}, wanted: Parameters<Command>[0]) => Promise<void>} */
  async function confirm(question, wanted) {
    dialog.close();
    if (await ask({ ...question, yes: question.title })) await command(wanted);
  }

  const typed = nameInput(name);
  const rename = async () =>
    (await command({ type: "rename", member, name: typed.value })) && dialog.close();
  const renaming = form(t("sheet.save"), rename, field(t("circle.member_name"), typed));

  /** @type {(number | null)[]} */
  const choices = [null, ...others];
  const describe = (/** @type {number | null} */ one) =>
    one === null ? "" : memberName(circle, one);
  const merge = (/** @type {number | null} */ other) => {
    // Someone with a device has chosen their own name, so that is the one to keep.
    const keepsOwn = has_device && other !== null && !circle.members[other].has_device;
    const [gone, into] = keepsOwn ? [other, member] : [member, other];
    const text = t("circle.merge.text", { name: describe(gone), other: describe(into) });
    confirm({ title: t("circle.merge"), text }, { type: "merge", member: gone, into });
  };

  const [type, text] = has_device
    ? ["remove", t("circle.remove.text")]
    : ["erase", t("circle.erase.text")];
  const title = t("lobby.remove", { name });
  const dialog = openDialog(
    name,
    !has_device && renaming,
    others.length > 0 && field(t("circle.same_as"), picker(choices, describe, null, merge)),
    button(title, () => confirm({ title, text }, { type, member }), "quiet danger"),
  );
}
