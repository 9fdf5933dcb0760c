/** The end of a game: who won, every rack, and the match's score sheet. */

import { backend } from "../backend/backend.js";
import { href } from "../lib/address.js";
import { button } from "../lib/controls.js";
import { h, setAttributes } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { scoreTable } from "../lib/score-table.js";
import { list, t } from "../lib/text.js";
import { drawTiles } from "../lib/tile-view.js";
import { byRuns, parseTiles } from "../lib/tiles.js";
import { reviewLink } from "../people/ended-games.js";
import { nameTag } from "./players.js";
import { ratingLine } from "./progress.js";
import { isHost, isYou, labelOf, nameOf } from "./state.js";

/** @import { End, Send, State } from "./state.js" */

/**
 * @param {State} state
 * @param {HTMLElement} waysOn
 * @param {() => void} lookAtTable
 */
export function results(state, waysOn, lookAtTable) {
  const { game, match, code, seats } = state;
  const end = /** @type {End} */ (game.end);
  const wentOut = end.racks.includes("");
  const stuck = game.rules.empty_pool === "last_round" ? "results.last_round" : "results.blocked";
  const title = t(end.abandoned ? "results.abandoned" : wentOut ? "results.out" : stuck);
  const review = { class: "button", href: reviewLink(code, game.number) };
  const record = h(
    "a",
    { class: "button", download: `rummikub-${code}-${game.number}.txt` },
    icon("download"),
    t("results.download"),
  );
  backend.recordLink(code, game.number).then(
    (link) => setAttributes(record, { href: link }),
    () => record.remove(),
  );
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
        !end.abandoned && !wentOut && `${t("results.lowest")} `,
        end.abandoned ? t("results.unscored") : announce(state, "results.game", end.winners),
      ),
      match.over &&
        match.games !== 1 &&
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
    seats.map(({ name, left }) => left && h("p", { class: "muted" }, t("notice.left", { name }))),
    ratingLine(state),
    waysOn,
    h(
      "div",
      { class: "ways-on" },
      h("a", review, icon("search"), t("results.review")),
      button(t("results.table"), lookAtTable, "", "eye"),
      record,
      h("a", { class: "button", href: href("/") }, icon("home"), t("page.home")),
    ),
  );
}

/**
 * @param {State} state
 * @param {Send} send
 */
export function waysToPlayOn(state, send) {
  const { game, match, you, version } = state;
  const label = match.over
    ? "results.rematch"
    : game.end?.abandoned
      ? "results.deal"
      : "results.next";
  const mayReopen = isHost(state) && (match.over || game.end?.abandoned);
  return [
    you.seats.length > 0 &&
      button(t(label), () => send({ type: "next_game", version }), "primary large"),
    mayReopen && button(t("results.reopen"), () => send({ type: "reopen", version })),
  ];
}

/** @param {State} state */
export function scoreSheet(state) {
  const { results, games } = state.match;
  const names = state.seats.map((_, seat) => nameTag(state, seat));
  const progress = games
    ? t("scores.progress", { played: results.length, count: games })
    : t("setup.to_points", { points: state.game.rules.match_target });
  return [scoreTable(names, state.match), games !== 1 && h("p", { class: "muted" }, progress)];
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
  const { opened, rules, end } = state.game;
  const isPenalised = rules.unopened_penalty && !opened[seat] && !end?.abandoned;
  return h(
    "li",
    { "data-won": winners.includes(seat) },
    h("b", {}, labelOf(state, seat)),
    tiles ? drawTiles(tiles) : h("span", { class: "muted" }, t("results.no_tiles")),
    Boolean(isPenalised) && h("span", { class: "muted" }, t("sheet.entry.unopened")),
  );
}
