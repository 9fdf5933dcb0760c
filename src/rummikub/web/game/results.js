/** The end of a game: who won, every rack, and the match's score sheet. */

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { language, list, t } from "../lib/text.js";
import { drawTiles } from "../lib/tile-view.js";
import { byRuns, parseTiles } from "../lib/tiles.js";
import { isYou, labelOf, nameOf } from "./state.js";

/** @import { End, State } from "./state.js" */

/**
 * @param {State} state
 * @param {() => void} next deals the next game, or starts a rematch
 * @param {() => void} lookAtTable
 */
export function results(state, next, lookAtTable) {
  const { game, match, code, you } = state;
  const end = /** @type {End} */ (game.end);
  const wentOut = end.racks.includes("");
  const title = t(
    end.abandoned ? "results.abandoned" : wentOut ? "results.out" : "results.blocked",
  );
  const nextLabel = match.over
    ? "results.rematch"
    : end.abandoned
      ? "results.deal"
      : "results.next";
  const review = { class: "button", href: `/review?table=${code}&game=${game.number}` };
  const record = {
    class: "button",
    href: `/api/v1/tables/${code}/games/${game.number}`,
    download: true,
  };
  return h(
    "section",
    { class: "card stack results", tabindex: -1, "aria-labelledby": "outcome" },
    h(
      "div",
      { id: "outcome" },
      h("h2", { class: wentOut ? "fanfare" : null }, title),
      h(
        "p",
        {},
        end.abandoned ? t("results.unscored") : announce(state, "results.game", end.winners),
      ),
      match.over &&
        match.games > 1 &&
        h(
          "p",
          { class: "champion" },
          icon("trophy"),
          announce(state, "results.match", match.leaders),
        ),
    ),
    h(
      "ul",
      { class: "racks" },
      state.seats.map((_, seat) => finalRack(state, end, seat)),
    ),
    match.results.length > 0 && scoreSheet(state),
    you.seats.length > 0 && button(t(nextLabel), next, "primary large"),
    h(
      "div",
      { class: "ways-on" },
      h("a", review, icon("search"), t("results.review")),
      button(t("results.table"), lookAtTable, "", "eye"),
      h("a", record, icon("download"), t("results.download")),
      h("a", { class: "button", href: "/" }, icon("home"), t("page.home")),
    ),
  );
}

/** @param {State} state */
export function scoreSheet(state) {
  const { results, points, wins, games } = state.match;
  /** @type {(heading: string, cells: string[], best?: number[]) => HTMLElement} */
  const row = (heading, cells, best = []) => {
    const figures = cells.map((cell, seat) => h("td", { "data-won": best.includes(seat) }, cell));
    return h("tr", {}, h("th", { scope: "row" }, heading), figures);
  };
  const names = state.seats.map((_, seat) => h("th", { scope: "col" }, labelOf(state, seat)));
  const played = results.map(({ scores, winners }, place) =>
    row(t("scores.game", { number: place + 1 }), scores.map(signed), winners),
  );
  const totals = [
    row(t("scores.total"), points.map(signed)),
    row(t("scores.wins"), wins.map(String)),
  ];
  const table = h(
    "table",
    { class: "figures" },
    h("caption", {}, t("scores.progress", { played: results.length, count: games })),
    h("thead", {}, h("tr", {}, h("td"), names)),
    h("tbody", {}, played),
    games > 1 && h("tfoot", {}, totals),
  );
  return h(
    "div",
    { class: "scores", role: "group", tabindex: 0, "aria-label": t("scores.title") },
    table,
  );
}

/** @param {number} score */
function signed(score) {
  return new Intl.NumberFormat(language(), { signDisplay: "exceptZero" }).format(score);
}

/**
 * @param {State} state
 * @param {string} key
 * @param {number[]} winners
 */
function announce(state, key, winners) {
  if (winners.length === 1 && isYou(state, winners[0])) return t(`${key}.you`);
  const names = list(winners.map((seat) => nameOf(state, seat)));
  return t(`${key}.${winners.length > 1 ? "shared" : "won"}`, { names });
}

/**
 * @param {State} state
 * @param {End} end
 * @param {number} seat
 */
function finalRack(state, { racks, winners }, seat) {
  const tiles = parseTiles(racks[seat]).sort(byRuns).join(" ");
  return h(
    "li",
    { "data-won": winners.includes(seat) },
    h("b", {}, labelOf(state, seat)),
    tiles ? drawTiles(tiles) : h("span", { class: "muted" }, t("results.no_tiles")),
  );
}
