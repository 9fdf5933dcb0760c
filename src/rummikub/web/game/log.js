/** Who did what: the latest turn always in view, and those before it at a press. */

import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { rich, t } from "../lib/text.js";
import { drawTiles } from "../lib/tile-view.js";
import { isYou, labelOf, nameOf } from "./state.js";

/** @import { LogEntry, State } from "./state.js" */

export class Log {
  #latest = h("span", { role: "log" });
  #button = h("button", { type: "button", title: t("log.title") }, icon("log"));
  element = h("div", { class: "ticker" }, this.#button, this.#latest);
  #shown = "";

  /** @param {State} state */
  update(state) {
    const { number, turns, log } = state.game;
    this.element.onclick = () => openLog(state);
    if (this.#shown === `${number} ${turns}`) return;
    this.#shown = `${number} ${turns}`;
    const last = log.at(-1);
    fill(this.#latest, h("span", {}, last ? wordEntry(state, last) : wordPick(state)));
  }
}

/**
 * @param {State} state
 * @param {LogEntry} entry
 */
export function wordEntry(state, { seat, action, played, drawn, timed_out, hinted }) {
  const key = `log.${action}${timed_out ? "_late" : ""}${isYou(state, seat) ? ".you" : ""}`;
  const params = { name: nameOf(state, seat), tiles: drawTiles(played), count: drawn };
  return [...rich(key, params), hinted && h("em", {}, t("log.hinted"))];
}

/**
 * The tile that each player picked to see who starts, and any that they picked to break a tie.
 * @param {State} state
 */
export function pickedTiles(state) {
  const { pick, first } = state.game;
  const picks = state.seats.map((_, seat) => {
    const tiles = pick.flat().flatMap((one) => (one.seat === seat ? one.tile : []));
    const name = h("span", {}, labelOf(state, seat));
    return h("li", { "data-won": seat === first }, drawTiles(tiles.join(" ")), name);
  });
  return h("ul", { class: "picks" }, picks);
}

/** @param {State} state */
function wordPick(state) {
  const { first } = state.game;
  return t(isYou(state, first) ? "log.pick.you" : "log.pick", { name: nameOf(state, first) });
}

/** @param {State} state */
function openLog(state) {
  const { log, turns } = state.game;
  const entries = log.map((entry) => h("li", {}, wordEntry(state, entry))).reverse();
  const newestFirst = h("ol", { class: "log", reversed: true, start: turns }, entries);
  openDialog(
    t("log.title"),
    log.length > 0 && newestFirst,
    turns === log.length && [h("p", {}, wordPick(state)), pickedTiles(state)],
  );
}
