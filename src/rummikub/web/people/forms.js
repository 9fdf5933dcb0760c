/** The short forms of a player's pages and a circle's. */

import { oneAtATime } from "../backend/attempt.js";
import { button, field } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { later } from "../lib/later.js";
import { t } from "../lib/text.js";
import { nameInput } from "../setup/names.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @param {string} label of its button
 * @param {() => unknown} submit
 * @param {...Child} fields
 */
export function form(label, submit, ...fields) {
  const submitOnce = oneAtATime(async () => submit());
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submitOnce();
  };
  const submitting = h("button", { class: "button primary" }, label);
  return h("form", { class: "stack", onsubmit }, ...fields, submitting);
}

/**
 * @param {string} name
 * @param {(name: string) => unknown} rename says whether it could
 */
export function openRenaming(name, rename) {
  const input = nameInput(name);
  const save = async () => (await rename(input.value)) && dialog.close();
  const fields = form(t("sheet.save"), save, field(t("setup.your_name"), input));
  const dialog = openDialog(t("menu.rename"), fields);
  input.focus();
}

/** For a stranger who may be none, and who then comes back to this page as themselves. */
export function haveKeyButton() {
  const address = location.pathname + location.hash;
  const enter = () => later(import("./key.js"), (it) => it.openEnteringKey(address));
  return button(t("my_key.enter"), enter, "small", "key");
}
