/** The waiting room. */

import { button, field, toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { frame } from "../lib/frame.js";
import { remembered } from "../lib/memory.js";
import { t } from "../lib/text.js";
import {
  DEFAULT_LEVEL,
  MOST_SEATS,
  nameInput,
  playerName,
  rememberName,
  setupFields,
} from "../setup/choices.js";
import { invitationCard } from "../setup/invitation.js";
import { redraw, redrawEach } from "../setup/redraw.js";
import { seatRows } from "../setup/seats.js";

/**
 * @import { Setup } from "../setup/choices.js"
 * @typedef {(message: {type: string} & Record<string, unknown>) => unknown} Send
 * @typedef {object} Room the parts of the server's state that the waiting room shows
 * @property {string} code
 * @property {number} version
 * @property {Setup & {hints: boolean}} settings
 * @property {{name: string, level: string | null, present: boolean}[]} seats
 * @property {number | null} host
 * @property {{seats: number[]}} you
 */

/** What this device chose when it last hosted. */
export const friendsSettings = remembered("friends-setup", {});

const BIG_BOX_SEATS = 5;
const UNVERSIONED = ["join", "rename", "configure"];

/** @param {Send} send */
export function lobbyView(send) {
  /** @type {Room} */
  let room;
  /** @type {Send} */
  const act = (message) =>
    send(UNVERSIONED.includes(message.type) ? message : { ...message, version: room.version });

  const seats = h("ul", { class: "seats" });
  const notes = h("div", { class: "notes", role: "status" });
  const actions = h("div", { class: "stack" });
  const settings = h("section", { class: "card stack" });
  const invitation = h("div");
  const joinName = nameInput("", rememberName);
  const players = h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("lobby.players")),
    seats,
    notes,
    actions,
  );
  const element = frame(
    t("lobby.title"),
    h("div", { class: "room" }, players, invitation, settings),
  );

  /** @param {Room} latest */
  function update(latest) {
    room = latest;
    const isSeated = room.you.seats.length > 0;
    const isHost = room.you.seats.some((seat) => seat === room.host);
    const isFull = room.seats.length >= MOST_SEATS;
    // Until someone types in it, the box follows its default: no two guests are "Player 2".
    joinName.defaultValue = playerName(room.seats.length + 1);
    redrawEach(seats, seatRows(room, act));
    fill(notes, notesOn(room, isSeated, isHost));
    redraw(invitation, room.code, () => invitationCard(room.code));
    redraw(actions, [isSeated, isHost, isFull], () =>
      isSeated ? playerActions(isHost, isFull) : !isFull && joinForm(),
    );
    redraw(settings, isHost || room.settings, () => [
      h("h2", {}, t("lobby.game")),
      isHost ? hostSettings() : settingsToRead(room),
    ]);
  }

  function joinForm() {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      act({ type: "join", name: joinName.value });
    };
    const join = h("button", { class: "button primary large" }, t("lobby.join"));
    return h("form", { class: "stack", onsubmit }, field(t("setup.your_name"), joinName), join);
  }

  /** @type {(isHost: boolean, isFull: boolean) => (HTMLElement | false)[]} */
  const playerActions = (isHost, isFull) => {
    const addComputer = () => act({ type: "add_computer", level: DEFAULT_LEVEL });
    const addGuest = () =>
      act({ type: "add_guest", name: t("setup.default_name", { seat: room.seats.length + 1 }) });
    const adders = [
      isHost && button(t("lobby.add_computer"), addComputer, "small", "plus"),
      button(t("lobby.add_guest"), addGuest, "small", "plus"),
    ];
    return [
      !isFull && h("div", { class: "row" }, adders),
      isHost && button(t("lobby.start"), () => act({ type: "start" }), "primary large"),
    ];
  };

  function hostSettings() {
    let chosen = room.settings;
    const change = (/** @type {Partial<Room["settings"]>} */ part) => {
      chosen = { ...chosen, ...part };
      friendsSettings.set(chosen);
      act({ type: "configure", settings: chosen });
    };
    const hints = toggle(t("lobby.allow_hints"), chosen.hints, (hints) => change({ hints }));
    return h("div", { class: "stack" }, hints, setupFields(chosen, change));
  }

  return { element, update };
}

/** @type {(room: Room, isSeated: boolean, isHost: boolean) => (HTMLElement | false)[]} */
const notesOn = ({ seats, settings }, isSeated, isHost) => {
  const aside = (/** @type {string} */ key) => h("p", { class: "muted" }, t(key));
  const news = (/** @type {string} */ key) => h("p", { class: "note" }, t(key));
  return [
    seats.length >= BIG_BOX_SEATS && settings.rules.copies === null && aside("lobby.big_box"),
    seats.some((seat) => seat.level === "master") && aside("level.master_note"),
    isHost && seats.length < 2 && aside("lobby.alone"),
    isSeated && !isHost && news("lobby.wait_for_host"),
    !isSeated && seats.length >= MOST_SEATS && news("lobby.full"),
  ];
};

/** @param {Room} room */
function settingsToRead({ settings }) {
  const fields = h(
    "fieldset",
    { class: "field", disabled: true },
    setupFields(settings, () => {}),
  );
  const hints = h("p", {}, t(settings.hints ? "lobby.hints_on" : "lobby.hints_off"));
  return h("div", { class: "stack" }, hints, fields);
}
