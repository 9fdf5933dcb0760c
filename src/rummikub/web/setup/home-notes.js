/** What the home page tells a player about themselves, until they put it away. */

import { href } from "../lib/address.js";
import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { remembered } from "../lib/memory.js";
import { t } from "../lib/text.js";

/** @import { Home } from "./your-games.js" */

const putAway = remembered("home-notes", /** @type {string[]} */ ([]));

/** @type {(home: Home) => NonNullable<Home["invited"]>} devices that the host's invitation brought in */
export const unreadArrivals = ({ invited = [] }) =>
  invited.filter(({ id }) => !putAway.get().includes(id));

/** @param {Home} home */
export function homeNotes({ tables, circles, has_history, has_key, invited = [] }) {
  const isWorthKeeping =
    has_history ||
    circles.some((one) => one.standing === "member") ||
    tables.some((one) => one.over_days && one.is_seated);
  const arrivals = invited.map(({ id, label }) =>
    note(id, "/me", t("home.invited", { device: label || t("me.unknown_device") })),
  );
  return [
    ...arrivals,
    has_key === false && isWorthKeeping && note("key", "/me#key", t("my_key.offer")),
  ];
}

/** @type {(name: string, address: string, text: string) => HTMLElement | false} */
function note(name, address, text) {
  if (putAway.get().includes(name)) return false;
  const close = () => {
    putAway.set([...putAway.get(), name]);
    card.remove();
  };
  const row = h(
    "li",
    {},
    h("a", { href: href(address) }, h("span", {}, text), icon("next")),
    iconButton("close", t("dialog.close"), close),
  );
  const card = h("section", { class: "card home-note" }, h("ul", { class: "rows" }, row));
  return card;
}
