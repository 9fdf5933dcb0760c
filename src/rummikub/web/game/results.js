/** The end of a game: who won, every rack, and the match's score sheet. */

import { backend } from "../backend/backend.js";
import { href, reviewLink } from "../lib/address.js";
import { button } from "../lib/controls.js";
import { ask } from "../lib/dialog.js";
import { h, setAttributes } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { scoreTable } from "../lib/score-table.js";
import { list, t } from "../lib/text.js";
import { drawTiles } from "../lib/tile-view.js";
import { byRuns, parseTiles } from "../lib/tiles.js";
import { offers } from "../people/following.js";
import { showKey } from "./own-seat.js";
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
  const unscored = game.void ? "results.void" : "results.abandoned";
  const title = t(end.abandoned ? unscored : wentOut ? "results.out" : stuck);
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
      h("h2", { class: wentOut && !game.void ? "fanfare" : null }, title),
      h(
        "p",
        {},
        !end.abandoned && !wentOut && `${t("results.lowest")} `,
        end.abandoned
          ? t(game.void ? "results.void.text" : "results.unscored")
          : announce(state, "results.game", end.winners),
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
    keyOffer(state),
  );
}

/**
 * A guest may never see the home page, where it is offered too.
 * @param {State} state
 */
function keyOffer({ seats, you }) {
  const hasCompany = seats.some((seat, number) => !seat.level && !you.seats.includes(number));
  if (!hasCompany || !you.seats.length) return null;
  const take = () => {
    offer.hidden = true;
    showKey();
  };
  /** @type {HTMLElement} */
  const offer = button(t("my_key.offer"), take, "quiet small", "key");
  offer.hidden = true;
  offers().then((offered) => {
    offer.hidden = offered?.has_key !== false;
  });
  return offer;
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
  const reopen = async () => {
    const question = {
      title: t("results.reopen"),
      text: t("results.reopen.text"),
      yes: t("results.reopen.yes"),
    };
    const isRunning = !match.over && match.games !== 1;
    if (!isRunning || (await ask(question))) send({ type: "reopen", version });
  };
  return [
    you.seats.length > 0 &&
      button(t(label), () => send({ type: "next_game", version }), "primary large"),
    mayReopen && button(t("results.reopen"), reopen),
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
