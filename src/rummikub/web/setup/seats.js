/** The waiting room's list of who is seated. */

import { isHost, nameOf } from "../game/state.js";
import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/text.js";
import { levelPicker } from "./choices.js";
import { nameInput, rememberName } from "./names.js";

/** @import { Room, Send } from "../game/state.js" */

/**
 * One row for each seat, for `redrawEach`.
 * @param {Room} room
 * @param {Send} act
 */
export function seatRows(room, act) {
  const hosting = isHost(room);
  return room.seats.map(({ name, level, present }, seat) => {
    const isMine = room.you.seats.includes(seat);
    const shownName = nameOf(room, seat);
    const tag = !present ? t("lobby.away") : seat === room.host && t("lobby.host");

    const ownName = () => {
      const input = nameInput(name, (name) => {
        if (seat === room.you.seats[0]) rememberName(name);
        act({ type: "rename", seat, name });
      });
      input.setAttribute("aria-label", t("setup.your_name"));
      return input;
    };
    const levelChoice = (/** @type {string} */ level) =>
      hosting
        ? levelPicker(shownName, level, (level) => act({ type: "set_level", seat, level }))
        : h("span", { class: "muted" }, t(`level.${level}`));
    const remove = () => act({ type: "remove", seat });
    const mayRemove = seat !== room.host && (hosting || isMine);

    const draw = () => [
      icon(level ? "computer" : "person"),
      isMine ? ownName() : h("strong", {}, shownName),
      level && levelChoice(level),
      tag && h("span", { class: "muted" }, tag),
      mayRemove && iconButton("close", t("lobby.remove", { name: shownName }), remove),
    ];
    return { facts: [shownName, level, tag, isMine, hosting], draw };
  });
}
