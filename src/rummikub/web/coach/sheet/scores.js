/** The scores so far, and who leads. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { list, t } from "../../lib/text.js";
import { signed } from "./model.js";

/** @import { Sheet } from "./model.js" */

/** @param {Sheet} sheet */
export function standing({ names, games, tally }) {
  if (!games.length) return t("sheet.empty", { count: tally.games });
  const leaders = tally.leaders.map((seat) => names[seat]);
  const who = { names: list(leaders), played: games.length, games: tally.games };
  const verb = tally.over ? "winner" : "leader";
  return t(leaders.length > 1 ? `sheet.${verb}s` : `sheet.${verb}`, who);
}

/**
 * @param {Sheet} sheet
 * @param {(place: number) => void} correct
 */
export function scoreTable({ names, rounds, tally }, correct) {
  const heads = [t("sheet.column.game"), ...names].map((text) => h("th", { scope: "col" }, text));
  const games = tally.results.map(({ scores, winners }, place) => {
    const label = t("sheet.correct", { number: place + 1 });
    const edit = { class: "button small quiet", "aria-label": label, title: label };
    const head = h("button", { ...edit, onclick: () => correct(place) }, place + 1, icon("edit"));
    return row(head, scores.map(signed), winners);
  });
  const perRound = names.length;
  const bodies = Array.from({ length: Math.ceil(games.length / perRound) }, (_, round) => {
    const title = t("sheet.round", { number: round + 1 });
    const head = h("th", { scope: "rowgroup", colspan: names.length + 1 }, title);
    const rows = games.slice(round * perRound, (round + 1) * perRound);
    return h("tbody", {}, Number(rounds) > 1 && h("tr", { class: "round-title" }, head), rows);
  });
  const totals = [
    row(t("sheet.total"), tally.points.map(signed), []),
    row(t("sheet.wins"), tally.wins, []),
  ];
  const parts = [h("thead", {}, h("tr", {}, heads)), bodies, h("tfoot", {}, totals)];
  return h("div", { class: "scores" }, h("table", { class: "figures" }, parts));
}

/**
 * @param {Node | string} head
 * @param {(string | number)[]} figures
 * @param {number[]} winners
 */
function row(head, figures, winners) {
  const cells = figures.map((figure, seat) =>
    h("td", {}, winners.includes(seat) ? h("strong", { class: "won" }, figure) : figure),
  );
  return h("tr", {}, h("th", { scope: "row" }, head), cells);
}
