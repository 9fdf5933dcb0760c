/** The computers, one by one, to meet and to choose from. */

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { face } from "../lib/face.js";
import { describeLevel } from "../lib/levels.js";
import { t } from "../lib/text.js";
import { LADDER, SUITED } from "../options.js";

/**
 * @param {string[]} chosen
 * @param {(level: string) => unknown} choose
 */
export function openOpponents(chosen, choose) {
  /** @param {string} level */
  const entry = (level) => {
    const onclick = () => {
      dialog.close();
      choose(level);
    };
    return h(
      "button",
      { type: "button", onclick, "aria-current": chosen.includes(level) },
      face(level),
      h("b", {}, describeLevel(level)),
      h("span", { class: "muted" }, t(`level.${level}.about`)),
    );
  };
  const dialog = openDialog(
    t("level.meet"),
    h("p", { class: "muted" }, t("rating.fair")),
    h("div", { class: "opponents" }, [SUITED, ...Object.keys(LADDER), "master"].map(entry)),
  );
}
