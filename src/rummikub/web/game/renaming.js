/** Changing one's name during a match. */

import { openRenaming } from "../people/forms.js";
import { distinctName, rememberName } from "../setup/names.js";

/** @import { Send, State } from "./state.js" */

/**
 * @param {State} state
 * @param {number} seat
 * @param {Send} send
 */
export function openRenamingSeat({ seats, you }, seat, send) {
  openRenaming(seats[seat].name, (typed) => {
    if (seat === you.seats[0]) rememberName(typed);
    const others = seats.flatMap((one, other) => (other === seat ? [] : one.name));
    return send({ type: "rename", seat, name: distinctName(typed, others) });
  });
}
