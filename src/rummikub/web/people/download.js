/** Bringing a player's download back in. */

import { attempt } from "../backend/attempt.js";
import { meApi } from "../backend/people.js";
import { button, enable } from "../lib/controls.js";
import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { exchange } from "./following.js";

const LARGEST_MB = 40;
/** With room to spare under the server's limit on one request. */
const PART_LENGTH = 800_000;

export function bringingIn() {
  const input = h("input", { type: "file", hidden: true });
  const choose = button(t("me.import"), () => input.click(), "quiet small");
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    enable(choose, false);
    if (file) await bringIn(file);
    enable(choose, true);
    input.value = "";
  });
  return [choose, input];
}

/** @param {File} file */
async function bringIn(file) {
  if (file.size > LARGEST_MB * 1e6)
    return toast(t("me.import.too_large", { megabytes: LARGEST_MB }));
  const download = await new Response(file).json().catch(() => null);
  if (!Array.isArray(download?.games)) return toast(t("error.not_a_download"));
  await exchange();
  let count = 0;
  for (const games of inParts(download.games)) {
    const added = await attempt(meApi.bringIn({ preferences: download.preferences, games }));
    if (!added) return;
    count += added.answer.games;
  }
  const dialog = openDialog(t("me.import"), h("p", {}, t("me.import.done", { count })));
  dialog.addEventListener("close", exchange);
}

/** @param {unknown[]} games */
function inParts(games) {
  /** @type {unknown[][]} */
  const parts = [[]];
  let length = 0;
  for (const game of games) {
    const more = JSON.stringify(game).length;
    length += more;
    if (length > PART_LENGTH) {
      parts.push([]);
      length = more;
    }
    parts.at(-1)?.push(game);
  }
  return parts;
}
