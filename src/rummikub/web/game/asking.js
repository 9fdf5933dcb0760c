/** A watcher asks for a seat: their own, if the table no longer knows them, or one in the next match. */

import { button, field } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { form, haveKeyButton } from "../people/forms.js";
import { offerName, ownNameInput } from "../setup/names.js";

/** @import { Room, Send } from "./state.js" */

/**
 * @param {Room} room
 * @param {Send} send
 */
export function openAsking(room, send) {
  /** @type {Send} */
  const sendAndClose = (message) => {
    dialog.close();
    return send(message);
  };
  const name = ownNameInput();
  offerName(
    name,
    room.seats.map((seat) => seat.name),
  );
  const askForNext = () => sendAndClose({ type: "ask_seat", name: name.value });
  const dialog = openDialog(
    t("request.ask"),
    ownSeatChoice(room, sendAndClose),
    form(t("request.ask_next"), askForNext, field(t("setup.your_name"), name)),
  );
}

/**
 * @param {Room} room
 * @param {Send} send
 */
export function ownSeatChoice(room, send) {
  const { may_ask_for, may_take_back } = room.you;
  const buttons = may_ask_for
    .filter((seat) => !may_take_back.includes(seat))
    .map((seat) => {
      const { name } = room.seats[seat];
      return button(
        t("request.i_am", { name }),
        () => send({ type: "ask_seat", name, seat }),
        "small",
      );
    });
  for (const seat of may_take_back) {
    const label = t("request.take_back", { name: room.seats[seat].name });
    buttons.unshift(button(label, () => send({ type: "take_back", seat }), "small"));
  }
  const choice = [
    h("p", { class: "muted" }, t("request.lost_seat")),
    h("div", { class: "row" }, haveKeyButton(), buttons),
  ];
  return (buttons.length > 0 || room.games > 0) && choice;
}
