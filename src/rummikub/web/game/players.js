/** The row of seats, and the pool. */

import { fill, h, setAttributes } from "../lib/dom.js";
import { face } from "../lib/face.js";
import { icon } from "../lib/icons.js";
import { nameOfLevel } from "../lib/levels.js";
import { fittedName } from "../lib/name-tag.js";
import { shortNames } from "../lib/short-names.js";
import { list, t } from "../lib/text.js";
import { computerNumber, isComputer, labelOf } from "./state.js";

/** @import { State } from "./state.js" */

const NEARLY_OUT = 3;
const CROWD = 5;

export class Players {
  seats = h("ol", { class: "players", "aria-label": t("seat.all") });
  pool = h("div", { class: "pool", role: "img" });

  /**
   * Where tiles come from when `seat` moves: drawn ones from the pool, the rest from that seat.
   * @param {number} seat
   * @returns {(drawn: boolean) => Element}
   */
  origin(seat) {
    return (drawn) => (drawn ? this.pool : this.seats.children[seat]);
  }

  /** @param {State} state */
  update(state) {
    const { game } = state;
    fill(
      this.seats,
      state.seats.map((_, seat) => drawSeat(state, seat)),
    );
    setAttributes(this.seats, { "data-crowded": state.seats.length >= CROWD });
    const label = t("game.pool", { count: game.pool });
    setAttributes(this.pool, { "aria-label": label, title: label, "data-empty": !game.pool });
    fill(this.pool, h("b", {}, game.pool));
  }
}

/**
 * @param {State} state
 * @param {number} seat
 */
function drawSeat(state, seat) {
  const { game } = state;
  const { level, present, covered, left } = state.seats[seat];
  const [name, count, opened] = [labelOf(state, seat), game.rack_sizes[seat], game.opened[seat]];
  const onTurn = seat === game.turn && !game.end;
  const facts = [
    t("seat.tiles", { count }),
    t(opened ? "seat.opened" : "seat.not_opened"),
    level && (left ? t("seat.left") : t("history.computer", { level: nameOfLevel(level) })),
    covered ? t("seat.covered") : !present && t("seat.away"),
  ].filter((fact) => typeof fact === "string");
  const description = t("seat.summary", { name, facts: list(facts) });
  const attributes = {
    title: description,
    "aria-current": onTurn ? "step" : null,
    "data-away": !present || covered || left,
    "data-nearly-out": count <= NEARLY_OUT,
  };
  const sign = covered || left ? "computer" : !present && "away";
  const shown = h(
    "div",
    { "aria-hidden": true },
    nameTag(state, seat),
    h(
      "span",
      { class: "count" },
      sign ? h("span", { class: "absent" }, icon(sign)) : icon("tiles"),
      count,
      opened && h("span", { class: "opened" }, icon("check")),
    ),
  );
  return h("li", attributes, shown, h("span", { class: "visually-hidden" }, description));
}

/**
 * A seat's name. Where there is little room, a computer goes by its sign and its number.
 * @param {State} state
 * @param {number} seat
 */
export function nameTag(state, seat) {
  if (isComputer(state.seats[seat])) {
    const ways = [labelOf(state, seat), `${computerNumber(state, seat)}`];
    return fittedName(ways, face(`${state.seats[seat].level}`));
  }
  const people = [...state.seats.keys()].filter((other) => !isComputer(state.seats[other]));
  const ways = shortNames(people.map((person) => labelOf(state, person)));
  return fittedName(ways[people.indexOf(seat)]);
}
