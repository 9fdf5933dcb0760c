/** The list of gestures and keys. */

import { t } from "#i18n";
import { openDialog } from "#ui";
import { isEasyMode } from "./dom.js";

const GESTURES = ["move", "several", "flick", "forgiving", "joker", "plan", "zoom", "marks"];
const TAPS = ["taps", "forgiving", "joker", "plan", "marks"];

const KEYS = {
  "← → ↑ ↓": "arrows",
  "{space}": "pick",
  "{shift}+{space}": "pick_rest",
  "{enter}": "put",
  "{shift}+{enter}": "obvious",
  N: "new_set",
  "{backspace}": "take_back",
  "{shift}+← →": "slide",
  "{escape}": "let_go",
  "{control}+Z, {control}+Y, X": "undo",
  "R, G, S": "sort",
  P: "plan",
  "H, D, {control}+{enter}": "finish",
};

export function openHelp() {
  const keys = Object.entries(KEYS).map(([keys, action]) => [
    <dt>
      <kbd>{keys.replace(/\{(\w+)\}/g, (_, name) => t(`key.${name}`))}</kbd>
    </dt>,
    <dd>{t(`help.key.${action}`)}</dd>,
  ]);
  const gestures = (isEasyMode() ? TAPS : GESTURES).map((name) => <li>{t(`help.${name}`)}</li>);
  openDialog(t("help.title"), <ul class="gestures">{gestures}</ul>, <dl class="keys">{keys}</dl>);
}
