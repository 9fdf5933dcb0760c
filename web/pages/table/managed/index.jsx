/**
 * What only a table with no host shows: one at an event, or among strangers.
 * It is loaded when such a table's first state comes, with the whole catalogue.
 */

import { duration, t } from "#i18n";
import * as atEvent from "./event.jsx";
import * as amongStrangers from "./strangers.jsx";

/** @import { Room, State } from "../state.js" */

/** @param {Room} room */
export const partsFor = ({ managed }) => ({
  ...(managed?.event ? atEvent : amongStrangers),
  describeWait,
});

/** @type {(state: State, name: string) => string} for a mover who is away */
function describeWait({ managed }, name) {
  const time = duration(Math.ceil((managed?.stand_in_in || 1) / 60) * 60);
  return t("managed.awaited", { name, time });
}
