/** A private link, which a program can make, that moves a seat to another device. */

import { here, rewrite } from "../lib/address.js";
import { ask } from "../lib/dialog.js";
import { t } from "../lib/text.js";

/** @import { Room, Send } from "./state.js" */

/**
 * Takes the seat that this page's address holds the key to, if it does.
 * @param {Room} room
 * @param {Send} send
 */
export async function followSeatLink({ you }, send) {
  const key = new URLSearchParams(here().hash.slice(1)).get("key");
  if (!key) return;
  rewrite(here().pathname);
  const question = {
    title: t("seat_link.second.title"),
    text: t("seat_link.second.text"),
    yes: t("seat_link.second.yes"),
  };
  if (!you.seats.length || (await ask(question))) send({ type: "claim", key });
}
