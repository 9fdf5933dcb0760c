/** What a player must be told or asked about seats. Each card stays until it has been dealt with. */

import { button } from "../lib/controls.js";
import { h, keepChildren } from "../lib/dom.js";
import { remembered, rememberedEach } from "../lib/memory.js";
import { holdOffTaps } from "../lib/taps.js";
import { t } from "../lib/text.js";
import { pushState, turnPushOn } from "../people/push.js";
import { requestCard } from "./requests.js";

/** @import { Room, Send } from "./state.js" */

/**
 * @typedef {object} Card
 * @property {string} key
 * @property {string} text
 * @property {[label: string, action: () => unknown][]} answers the last is the expected one
 */

/** @type {ReturnType<typeof rememberedEach<number>>} by table, the id of the last one read */
const read = rememberedEach("notices-read");
const hasBeenOfferedPush = remembered("push-offered", false);

export class Notices {
  element = h("div", { class: "notices", role: "status" });
  #send;

  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();

  /** @type {Room | undefined} */
  #room;

  /** @type {import("../people/push.js").PushState} */
  #push = "unavailable";

  /** @type {Set<string>} the keys of those put aside until the page is next opened */
  #putAside = new Set();

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    pushState().then((state) => {
      this.#push = state;
      this.#draw();
    });
  }

  /** @param {Room} room */
  update(room) {
    this.#room = room;
    this.#draw();
  }

  #draw() {
    const [room, before] = [this.#room, this.#cards];
    if (!room) return;
    const offer = this.#lostSeat(room) ?? this.#standIn(room) ?? this.#pushOffer(room);
    const all = [this.#news(room), requestCard(room, this.#send), offer];
    this.#cards = new Map();
    for (const card of all.filter((one) => one !== undefined)) {
      const name = `${card.key} ${card.text}`;
      this.#cards.set(name, before.get(name) ?? drawCard(card));
    }
    keepChildren(this.element, [...this.#cards.values()]);
    if (`${[...before.keys()]}` !== `${[...this.#cards.keys()]}`) holdOffTaps(this.element);
  }

  /** @type {(room: Room) => Card | undefined} one at a time, the oldest first */
  #news({ code, you }) {
    const notice = you.notices.find(
      (one) => one.id > (read.get(code) ?? 0) && isWorthTelling(one, you),
    );
    if (!notice) return undefined;
    const { id, kind, name, yours } = notice;
    const dismiss = () => {
      read.set(code, id);
      this.#draw();
    };
    const text = t(`notice.${kind}${yours ? ".you" : ""}`, { name });
    return { key: `notice ${id}`, text, answers: [[t("notice.ok"), dismiss]] };
  }

  /** @type {(room: Room) => Card | undefined} */
  #lostSeat({ seats, you }) {
    const [key, [seat]] = ["lost", you.may_take_back];
    if (seat === undefined || this.#putAside.has(key)) return undefined;
    const takeBack = () => this.#send({ type: "take_back", seat });
    return {
      key,
      text: t("notice.given.you", { name: seats[seat].name }),
      answers: [this.#puttingAside(key), [t("notice.take_seat_back"), takeBack]],
    };
  }

  /** @type {(room: Room) => Card | undefined} */
  #standIn({ seats, you }) {
    const seat = you.seats.find((one) => seats[one].covered);
    if (seat === undefined) return undefined;
    const [key, { name }] = [`covered ${seat}`, seats[seat]];
    const takeBack = () => this.#send({ type: "take_back", seat });
    if (you.seats.length === 1) {
      return { key, text: t("notice.covered"), answers: [[t("notice.take_back"), takeBack]] };
    }
    // The others play on at this device, so the card can go. The menu has the same.
    if (this.#putAside.has(key)) return undefined;
    return {
      key,
      text: t("notice.covered_named", { name }),
      answers: [[t("notice.is_back", { name }), takeBack], this.#puttingAside(key)],
    };
  }

  /** @type {(room: Room) => Card | undefined} */
  #pushOffer({ you, settings }) {
    if (!settings.days_per_turn || !you.seats.length || hasBeenOfferedPush.get()) return undefined;
    const dismiss = () => {
      hasBeenOfferedPush.set(true);
      this.#draw();
    };
    const key = "push";
    if (this.#push === "needs_home_screen") {
      return { key, text: t("push.needs_home_screen"), answers: [[t("notice.ok"), dismiss]] };
    }
    if (this.#push !== "off") return undefined;
    return {
      key,
      text: t("push.question"),
      answers: [
        [t("request.no"), dismiss],
        [t("request.yes"), () => turnPushOn().then(dismiss)],
      ],
    };
  }

  /** @type {(key: string) => Card["answers"][number]} */
  #puttingAside(key) {
    const putAside = () => {
      this.#putAside.add(key);
      this.#draw();
    };
    return [t("notice.ok"), putAside];
  }
}

/** @type {(notice: Room["you"]["notices"][number], you: Room["you"]) => boolean} */
function isWorthTelling({ kind, yours }, { seats, request }) {
  if (!yours) return seats.length > 0;
  if (["declined", "lapsed", "taken_back"].includes(kind)) return !seats.length && request === null;
  // They know that they left, and another card offers to undo a seat's being given.
  return !["left", "given"].includes(kind);
}

/** @param {Card} card */
function drawCard({ text, answers }) {
  const buttons = answers.map(([label, action], place) =>
    button(label, action, place && place === answers.length - 1 ? "small primary" : "small"),
  );
  return h("div", { class: "card" }, h("p", {}, text), h("div", { class: "row" }, buttons));
}
