/** What a player can do with their own seat during a match: rename it, or leave it. */

import { isApp } from "../lib/address.js";
import { ask } from "../lib/dialog.js";
import { later } from "../lib/later.js";
import { t } from "../lib/text.js";
import { nameOf } from "./state.js";

/** @import { IconName } from "../lib/icons.js" */
/** @import { Send, State } from "./state.js" */
/** @typedef {[symbol: IconName, label: string, action: () => unknown]} Item */

/**
 * Where people share a device, these are for the one who holds it.
 * @param {() => State} latest
 * @param {Send} send
 * @returns {Item[]}
 */
export function ownSeatItems(latest, send) {
  const state = latest();
  const { seats, you } = state;
  const { seat } = you;
  if (seat === null) return [];
  const name = nameOf(state, seat);

  const rename = () =>
    later(import("./renaming.js"), (it) => it.openRenamingSeat(state, seat, send));
  const leave = async () => {
    const question = {
      title: t("menu.leave"),
      text: t("menu.leave.text", { name }),
      yes: t("menu.leave.yes"),
    };
    const isSure = await ask(question);
    if (isSure && latest().game.number === state.game.number) send({ type: "leave", seat });
  };
  /** @type {Item[]} */
  const moving = isApp ? [] : [["key", t("my_key.title"), showKey]];
  const hasCompany = seats.filter(({ level }) => !level).length > 1;
  /** @type {Item[]} */
  const leaving = hasCompany ? [["away", t("menu.leave"), leave]] : [];
  return [["edit", t("menu.rename"), rename], ...moving, ...leaving];
}

export const showKey = () => later(import("../people/key.js"), (it) => it.openKey());
