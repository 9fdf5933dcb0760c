/** Saving all that the app has stored as one file, and bringing it back. */

import { BackendError } from "../backend/problem.js";
import { button } from "../lib/controls.js";
import { today } from "../lib/dates.js";
import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { allRemembered } from "../lib/memory.js";
import { t } from "../lib/text.js";
import { engine } from "./engine.js";
import { recall } from "./recall.js";

const LARGEST_BACKUP_MB = 50;

export function backupButtons() {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) restore(file).catch(explain);
    input.value = "";
  });
  return h(
    "div",
    { class: "row end" },
    button(t("app.backup.save"), () => save().catch(explain)),
    button(t("app.backup.restore"), () => input.click()),
    input,
  );
}

async function save() {
  const text = await engine.call("make_backup", [allRemembered()]);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: `rummikub-backup-${today()}.json` }).click();
}

/** @param {File} chosen */
async function restore(chosen) {
  if (chosen.size > LARGEST_BACKUP_MB * 1e6) {
    return toast(t("app.backup.too_large", { megabytes: LARGEST_BACKUP_MB }));
  }
  const file = new Blob([await chosen.arrayBuffer()]);
  const restored = await engine.call("restore", [], { file });
  const { puzzles, sheets } = recall(restored.remembered);
  document.querySelector("dialog")?.close();
  const text = [
    t("app.backup.restored", { count: restored.tables }),
    puzzles > 0 && t("app.backup.puzzles", { count: puzzles }),
    sheets !== "none" && t(`app.backup.sheet.${sheets}`),
  ].map((line) => line && h("p", {}, line));
  // A reload shows the games, and applies the settings.
  openDialog(t("app.backup.done"), text).addEventListener("close", () => location.reload());
}

/** @param {Error} error */
function explain(error) {
  toast(error instanceof BackendError ? error.message : t("error.unknown"));
}
