/** The list of gestures and keys. */

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";

const GESTURES = ["move", "several", "forgiving", "joker", "marks"];

const KEYS = {
  "← → ↑ ↓": "arrows",
  Space: "pick",
  "Shift+Space": "pick_rest",
  Enter: "put",
  N: "new_set",
  Backspace: "take_back",
  "Shift+← →": "slide",
  Esc: "let_go",
  "Ctrl+Z, Ctrl+Y, X": "undo",
  "R, G": "sort",
  "H, D, Ctrl+Enter": "finish",
};

export function openHelp() {
  const gestures = GESTURES.map((name) => h("li", {}, t(`help.${name}`)));
  const keys = Object.entries(KEYS).flatMap(([key, name]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, t(`help.key.${name}`)),
  ]);
  openDialog(
    t("help.title"),
    h("ul", { class: "gestures" }, gestures),
    h("dl", { class: "keys" }, keys),
  );
}
