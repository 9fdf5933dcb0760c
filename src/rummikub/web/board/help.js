/** The list of gestures and keys. */

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";

const GESTURES = ["move", "several", "forgiving", "joker", "marks"];

const KEYS = {
  "← → ↑ ↓": "arrows",
  "{space}": "pick",
  "{shift}+{space}": "pick_rest",
  "{enter}": "put",
  N: "new_set",
  "{backspace}": "take_back",
  "{shift}+← →": "slide",
  "{escape}": "let_go",
  "{control}+Z, {control}+Y, X": "undo",
  "R, G": "sort",
  "H, D, {control}+{enter}": "finish",
};

/** @param {string} keys */
const named = (keys) => keys.replace(/\{(\w+)\}/g, (_, name) => t(`key.${name}`));

export function openHelp() {
  const gestures = GESTURES.map((name) => h("li", {}, t(`help.${name}`)));
  const keys = Object.entries(KEYS).flatMap(([key, name]) => [
    h("dt", {}, h("kbd", {}, named(key))),
    h("dd", {}, t(`help.key.${name}`)),
  ]);
  openDialog(
    t("help.title"),
    h("ul", { class: "gestures" }, gestures),
    h("dl", { class: "keys" }, keys),
  );
}
