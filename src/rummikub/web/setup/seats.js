/** The waiting room's list of who is seated. */

import { computerNumber, isHost } from "../game/state.js";
import { iconButton } from "../lib/controls.js";
import { h, keepChildren } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { describeLevel } from "../lib/levels.js";
import { showValues } from "../lib/redraw.js";
import { t } from "../lib/text.js";
import { levelPicker } from "./choices.js";
import { distinctName, nameInput, rememberName } from "./names.js";

/** @import { Room, Seat } from "../game/state.js" */
/** @import { Request } from "./seat-changes.js" */

/** A row stays with its player when others leave, so that a name being typed is not lost. */
export class SeatList {
  element = h("ul", { class: "seats" });
  #ask;
  /** @type {Map<string, HTMLElement>} by `#keys` */
  #rows = new Map();
  /** @type {string[]} for each seat, all that its row says outside its fields */
  #keys = [];
  /** @type {string[]} */
  #names = [];

  /** @param {(request: Request) => void} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /**
   * @param {Room} room
   * @param {(seat: number) => Seat} expected
   */
  update(room, expected) {
    // A computer's own name changes with its level, which must not replace its row.
    this.#names = room.seats.map(({ name, level }, seat) =>
      level ? t("seat.computer", { number: computerNumber(room, seat) }) : name,
    );
    this.#keys = this.#names.map((name, seat) => {
      const namesakes = this.#names.slice(0, seat).filter((other) => other === name).length;
      return JSON.stringify([name, namesakes, standing(room, seat)]);
    });
    const before = this.#rows;
    this.#rows = new Map();
    for (const [seat, key] of this.#keys.entries()) {
      const [old, fresh] = [before.get(key), this.#row(room, seat, expected(seat))];
      if (old) showValues(old, fresh);
      this.#rows.set(key, old ?? fresh);
    }
    keepChildren(this.element, [...this.#rows.values()]);
  }

  /**
   * @param {Room} room
   * @param {number} seat
   * @param {Seat} shown
   */
  #row(room, seat, { name, level }) {
    const { isMine, isFirstOfMine, hosting, tag, mayRemove } = standing(room, seat);
    const [key, shownName] = [this.#keys[seat], this.#names[seat]];
    const ask = (/** @type {Request} */ request) => {
      if (this.#keys.includes(key)) this.#ask({ ...request, seat: this.#keys.indexOf(key) });
    };
    const ownName = () => {
      const input = nameInput(name, (typed) => {
        if (isFirstOfMine) rememberName(typed);
        const others = this.#names.filter((_, other) => this.#keys[other] !== key);
        ask({ type: "rename", name: distinctName(typed, others) });
      });
      input.setAttribute("aria-label", t("setup.your_name"));
      return input;
    };
    const levelChoice = (/** @type {string} */ level) =>
      hosting
        ? levelPicker(shownName, level, (level) => ask({ type: "set_level", level }))
        : h("span", { class: "muted" }, describeLevel(level));
    const remove = () => ask({ type: "remove" });
    return h(
      "li",
      {},
      icon(level ? "computer" : "person"),
      isMine ? ownName() : h("strong", {}, shownName),
      level && levelChoice(level),
      tag && h("span", { class: "muted" }, tag),
      mayRemove && iconButton("close", t("lobby.remove", { name: shownName }), remove),
    );
  }
}

/**
 * @param {Room} room
 * @param {number} seat
 */
function standing(room, seat) {
  const { level, present } = room.seats[seat];
  const [hosting, isMine] = [isHost(room), room.you.seats.includes(seat)];
  const owner = room.seats.findIndex((one) => !one.level);
  const hasOthers = room.seats.some((one, other) => !one.level && !room.you.seats.includes(other));
  return {
    isMine,
    isFirstOfMine: seat === room.you.seats[0],
    hosting,
    level: level && (hosting || level),
    tag: !present ? t("lobby.away") : seat === room.host && t("lobby.host"),
    mayRemove: isMine ? seat !== room.host || hasOthers : hosting && seat !== owner,
  };
}
