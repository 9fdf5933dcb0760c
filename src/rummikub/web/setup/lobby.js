/** The waiting room. */

import { ownSeatChoice } from "../game/asking.js";
import { isHost } from "../game/state.js";
import { href, isApp } from "../lib/address.js";
import { button, field, toggle } from "../lib/controls.js";
import { h, setAttributes } from "../lib/dom.js";
import { frame, setTitle } from "../lib/frame.js";
import { redraw, showValues } from "../lib/redraw.js";
import { holdOffTaps } from "../lib/taps.js";
import { t } from "../lib/text.js";
import { FIRST_LEVEL, MOST_SEATS } from "../options.js";
import { openTableGames } from "../people/ended-games.js";
import {
  BIG_BOX_SEATS,
  friendsSettings,
  setupFields,
  smallBoxNote,
  smallBoxSize,
} from "./choices.js";
import { rulesAddress } from "./house-rules.js";
import { invitationCard } from "./invitation.js";
import { defaultName, offerName, ownNameInput } from "./names.js";
import { listDifferences } from "./rule-fields.js";
import { SeatChanges } from "./seat-changes.js";
import { SeatList } from "./seats.js";
import { SettingsChanges } from "./settings-changes.js";
import { describeSetup } from "./summary.js";

/** @import { Room, Send } from "../game/state.js" */
/** @import { Request } from "./seat-changes.js" */

/**
 * It shows what the server has, and besides that only the changes that are on their way to it.
 * @param {Send} send
 */
export function lobbyView(send) {
  /** @type {Room} */
  let room;
  const seatChanges = new SeatChanges(send);
  const settingsChanges = new SettingsChanges(send, friendsSettings.set);

  const seats = new SeatList(ask);
  const notes = h("div", { class: "notes", role: "status" });
  const actions = h("div", { class: "stack" });
  const extras = h("div", { class: "stack" });
  const settings = h("section", { class: "card stack" });
  const invitation = h("div");
  const joinName = ownNameInput();
  const players = h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("lobby.players")),
    seats.element,
    notes,
    actions,
    extras,
  );
  const cards = h("div", { class: "room" }, players, invitation, settings);
  const element = frame(t("lobby.title"), cards);

  /** @param {Room} latest */
  function update(latest) {
    // Rows and buttons move as seats come and go. Whoever added the seat expects the buttons to.
    if (room && latest.version !== room.version) {
      holdOffTaps(seatChanges.isAdding ? seats.element : cards);
    }
    room = latest;
    seatChanges.hear(room);
    settingsChanges.hear(room.settings);
    draw();
  }

  /** For when a change has been refused, or the line is lost. */
  function giveUpChanges() {
    seatChanges.giveUp();
    settingsChanges.giveUp();
    draw();
  }

  /** @param {Request} request */
  function ask(request) {
    seatChanges.make(request);
    draw();
  }

  /** @param {Partial<Room["settings"]>} part */
  function change(part) {
    settingsChanges.make(part);
    draw();
  }

  const names = () => room.seats.map(({ name, level }) => (level ? "" : name));

  function draw() {
    const isSeated = room.you.seats.length > 0;
    const hosting = isHost(room);
    const isFull = room.seats.length >= MOST_SEATS;
    const asides = notesOn(room, isSeated, hosting);
    const tiles = smallBoxSize(room.settings.rules, room.seats.length);
    offerName(joinName, names());
    seats.update(room, (seat) => seatChanges.expected(seat));
    redraw(notes, [tiles, hosting, asides], () => [
      tiles ? smallBoxNote(tiles, hosting && change) : null,
      asides.map(([key, kind]) => h("p", { class: kind }, t(key))),
    ]);
    redraw(invitation, room.code, () => (isApp ? oneDeviceCard() : invitationCard(room.code)));
    redraw(actions, [isSeated, hosting, isFull], () =>
      isSeated ? playerActions(hosting, isFull) : !isFull && joinForm(),
    );
    const vacated = room.you.may_ask_for.map((seat) => room.seats[seat].name);
    redraw(extras, [vacated, room.games, vacated.length && room.version], () => [
      !isSeated && ownSeatChoice(room, send),
      room.games > 0 &&
        button(t("history.at_table"), () => openTableGames(room.code), "quiet small"),
    ]);
    const fields = hosting ? hostSettings() : settingsToRead(room);
    const drawSettings = () => [h("h2", {}, t("lobby.game")), fields];
    if (!redraw(settings, hosting || room.settings, drawSettings)) showValues(settings, fields);
    setAttributes(players, { "aria-busy": seatChanges.areUnderWay });
    setAttributes(settings, { "aria-busy": settingsChanges.areUnderWay });
  }

  function joinForm() {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      ask({ type: "join", name: joinName.value });
    };
    const join = h("button", { class: "button primary large" }, t("lobby.join"));
    return h("form", { class: "stack", onsubmit }, field(t("setup.your_name"), joinName), join);
  }

  /** @type {(hosting: boolean, isFull: boolean) => (HTMLElement | false)[]} */
  const playerActions = (hosting, isFull) => {
    const addComputer = () => ask({ type: "add_computer", level: FIRST_LEVEL });
    const addGuest = () => ask({ type: "add_guest", name: defaultName(names()) });
    const adders = [
      hosting && button(t("lobby.add_computer"), addComputer, "small", "plus"),
      button(t("lobby.add_guest"), addGuest, "small", "plus"),
    ];
    return [
      !isFull && h("div", { class: "row" }, adders),
      hosting && button(t("lobby.start"), () => ask({ type: "start" }), "primary large"),
    ];
  };

  function hostSettings() {
    const chosen = settingsChanges.expected;
    const hints = toggle(t("lobby.allow_hints"), chosen.hints, (hints) => change({ hints }));
    return h(
      "div",
      { class: "stack" },
      hints,
      setupFields(() => settingsChanges.expected, change),
    );
  }

  /** @type {(notices: HTMLElement, connection: HTMLElement) => void} */
  function enter(notices) {
    setTitle(t("lobby.title"));
    cards.before(notices);
  }

  return { element, enter, update, giveUpChanges };
}

const oneDeviceCard = () => h("section", { class: "card" }, h("p", {}, t("app.one_device")));

/** @type {(room: Room, isSeated: boolean, hosting: boolean) => string[][]} each with its class */
const notesOn = ({ seats, settings: { rules } }, isSeated, hosting) => {
  const isUsualBox = rules.copies === null && rules.jokers === null;
  return [
    seats.length >= BIG_BOX_SEATS && isUsualBox && ["lobby.big_box", "muted"],
    seats.some((seat) => seat.level === "master") && ["level.master.about", "muted"],
    hosting && seats.length < 2 && [isApp ? "app.alone" : "lobby.alone", "muted"],
    isSeated && !hosting && ["lobby.wait_for_host", "note"],
    !isSeated && seats.length >= MOST_SEATS && ["lobby.full", "note"],
  ].filter((note) => note !== false);
};

/** @param {Room} room */
function settingsToRead({ settings }) {
  const hints = h("p", {}, t(settings.hints ? "lobby.hints_on" : "lobby.hints_off"));
  const address = href(rulesAddress(settings.rules));
  return h(
    "div",
    { class: "stack" },
    h("p", {}, h("strong", {}, describeSetup(settings))),
    hints,
    listDifferences(settings.rules) || h("p", {}, t("lobby.by_the_rulebook")),
    h("a", { class: "button small", href: address }, t("rules.title")),
  );
}
