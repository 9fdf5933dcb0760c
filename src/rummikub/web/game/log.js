/** Who did what: what is new to this player always in view, and earlier turns at a press. */

import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { rich, t } from "../lib/text.js";
import { drawTiles } from "../lib/tile-view.js";
import { countOf } from "../lib/tiles.js";
import { isOurTurn, isYou, labelOf, nameOf, sinceLastTurn } from "./state.js";

/** @import { LogEntry, State } from "./state.js" */

export class Log {
  #latest = h("span", { role: "log" });
  #button = h("button", { type: "button", title: t("log.title") }, icon("log"));
  #replay;
  #shown = "";

  /** @param {() => unknown} replay shows again what the others did */
  constructor(replay) {
    this.#replay = button(t("steps.replay"), replay, "small replay", "play");
    this.element = h("div", { class: "ticker" }, this.#button, this.#latest, this.#replay);
  }

  /**
   * @param {State} state
   * @param {LogEntry[]} replayable
   */
  update(state, replayable) {
    const { number, turns, log } = state.game;
    const entries = isOurTurn(state) ? sinceLastTurn(state) : log.slice(-1);
    this.#button.onclick = this.#latest.onclick = () => openLog(state);
    this.#replay.hidden = !replayable.some((entry) => entry.played);
    const shown = `${number} ${turns} ${state.you.seats}`;
    if (this.#shown === shown) return;
    this.#shown = shown;
    fill(this.#latest, h("span", {}, wordLatest(state, entries)));
  }
}

/**
 * @param {State} state
 * @param {LogEntry[]} entries
 */
function wordLatest(state, entries) {
  if (entries.length < 2) return entries.length ? wordEntry(state, entries[0]) : wordPick(state);
  /** @param {LogEntry} entry */
  const briefly = ({ seat, action, played }) =>
    t(`log.brief.${action}`, { name: nameOf(state, seat), count: countOf(played) });
  return entries.map(briefly).join(" · ");
}

/**
 * @param {State} state
 * @param {LogEntry} entry
 */
export function wordEntry(state, { seat, action, played, drawn, timed_out, hinted }) {
  const deed = drawn > 1 ? "penalty" : action;
  const key = `log.${deed}${timed_out && drawn < 2 ? "_late" : ""}${isYou(state, seat) ? ".you" : ""}`;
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
