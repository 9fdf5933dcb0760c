/** The rows of a list of tables, and dropping a row from any list. Their look is in lists.css. */

import { attempt } from "../backend/attempt.js";
import { backend } from "../backend/backend.js";
import { href } from "../lib/address.js";
import { button, iconButton } from "../lib/controls.js";
import { duration, moment } from "../lib/dates.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { holdOffTaps } from "../lib/taps.js";
import { list, t } from "../lib/text.js";

/**
 * @typedef {object} Listed
 * @property {string} code
 * @property {string[]} names
 * @property {(string | null)[]} levels
 * @property {"waiting" | "playing" | "between_games" | "finished"} status
 * @property {boolean} your_turn
 * @property {number | null} [turn]
 * @property {boolean} [over_days]
 * @property {number | null} [due_in]
 * @property {"must_answer" | "has_asked" | "refused" | "displaced" | null} [news]
 * @property {boolean} [is_seated]
 * @property {boolean} [paused]
 * @property {boolean} [abandoned]
 * @property {number} games
 * @property {number} updated
 */

/** @param {Pick<Listed, "names" | "levels">} table */
export function playersOf({ names, levels }) {
  const people = names.filter((_, seat) => !levels[seat]);
  const count = names.length - people.length;
  return list([...people, ...(count ? [t("home.computers", { count })] : [])]);
}

/** @type {(table: Listed) => boolean} */
export const isDue = ({ your_turn, paused }) => your_turn && !paused;

/** @type {(table: Listed) => boolean} */
export const needsPlayer = (table) =>
  isDue(table) || table.news === "must_answer" || table.news === "displaced";

/** @param {Listed} table */
function wordProgress({ over_days, paused, names, turn, your_turn, due_in, updated }) {
  if (!over_days || paused || typeof turn !== "number") return moment(updated);
  const name = names[turn];
  if (typeof due_in !== "number")
    return your_turn ? t("setup.days.unlimited") : t("turn.is_next", { name });
  return t(your_turn ? "home.time_left" : "turn.has_time", { name, time: duration(due_in) });
}

/**
 * @param {Listed} table
 * @param {boolean} [canDrop]
 */
export function tableRow(table, canDrop) {
  const { code, status, paused, abandoned, news } = table;
  const players = playersOf(table);
  const stage = abandoned ? "abandoned" : paused ? "paused" : isDue(table) ? "your_turn" : status;
  const link = h(
    "a",
    { href: href(`/t/${code}`) },
    h("span", {}, h("strong", {}, players), h("span", { class: "muted" }, wordProgress(table))),
    h(
      "span",
      { class: needsPlayer(table) ? "stage due" : "stage" },
      t(`home.status.${news ?? stage}`),
    ),
    !canDrop && icon("next"),
  );
  const drop = () => dropRow(row, { code });
  /** @type {HTMLElement} */
  const row = h("li", {}, link, canDrop && iconButton("close", t("home.drop", { players }), drop));
  return row;
}

/**
 * The row stays, as a way to undo it.
 * @param {HTMLElement} row
 * @param {{code: string, number?: number}} which
 */
export async function dropRow(row, which) {
  const contents = [...row.children];
  if (!(await attempt(backend.drop({ ...which, dropped: true })))) return;
  const undo = async () => {
    if (await attempt(backend.drop({ ...which, dropped: false }))) fill(row, contents);
  };
  const way = button(t("board.undo"), undo, "small");
  fill(row, h("p", { class: "dropped muted" }, t("history.dropped"), way));
  way.focus();
  holdOffTaps(way);
}
