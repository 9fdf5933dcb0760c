/** Lists of ended games: a player's, a page at a time, and a table's. Their look is in lists.css. */

import { attempt, oneAtATime } from "../backend/attempt.js";
import { backend } from "../backend/backend.js";
import { meApi } from "../backend/people.js";
import { go, href, reviewLink } from "../lib/address.js";
import { button, iconButton } from "../lib/controls.js";
import { moment } from "../lib/dates.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { list, signed, t } from "../lib/text.js";
import { LADDER } from "../options.js";
import { dropRow, playersOf } from "./rows.js";

/**
 * @typedef {object} EndedGame
 * @property {string} code
 * @property {number} number
 * @property {number} ended
 * @property {string[]} names
 * @property {(string | null)[]} levels
 * @property {number[]} left
 * @property {number[]} scores none if it was abandoned
 * @property {number[]} winners
 * @property {boolean} void whether it has no scores because it counts for nothing
 * @property {boolean} hinted
 * @property {number | null} your_seat
 * @property {number[]} your_ratings before and after it, if it was rated
 */

/** The player's own games, newest first. Nothing is fetched until `load`, which starts afresh. */
export function ownGames() {
  const rows = h("ul", { class: "rows" });
  const foot = h("div", { class: "row" });
  /** @type {number | null} */
  let next = null;

  /** @type {(before: number | null) => Promise<void>} */
  const fetchPage = oneAtATime(async (before) => {
    const page = (await attempt(backend.history(before)))?.answer;
    if (!page)
      return fill(
        foot,
        button(t("app.retry"), () => fetchPage(before), "small"),
      );
    if (before === null) fill(rows);
    rows.append(...page.games.map((game) => gameRow(game, true)));
    next = page.next;
    const more = next !== null && button(t("history.more"), () => fetchPage(next), "small");
    fill(foot, more, !rows.hasChildNodes() && h("p", { class: "muted" }, t("history.none")));
  });
  return { element: h("div", {}, rows, foot), load: () => fetchPage(null) };
}

/** @param {string} code */
export async function openTableGames(code) {
  const games = (await attempt(backend.tableGames(code)))?.answer;
  if (!games) return;
  const rows = games.map((game) => gameRow(game, false)).reverse();
  openDialog(t("history.at_table"), h("ul", { class: "rows" }, rows));
}

/**
 * A game over days that has ended, until the player has seen how.
 * @param {EndedGame} game
 * @param {() => unknown} refresh
 */
export function resultRow(game, refresh) {
  const { code, number } = game;
  const noteSeen = () => attempt(meApi.noteSeen({ code, number }));
  const open = async (/** @type {Event} */ event) => {
    event.preventDefault();
    await noteSeen();
    go(`/t/${code}`);
  };
  const link = h("a", { href: href(`/t/${code}`), onclick: open }, outcomeOf(game));
  const label = t("home.drop", { players: playersOf(game) });
  return h(
    "li",
    {},
    link,
    iconButton("close", label, () => noteSeen().then(refresh)),
  );
}

/** @param {EndedGame} game */
const shownNames = ({ names, levels }) =>
  names.map((name, seat) => {
    const computers = levels.slice(0, seat + 1).filter(Boolean).length;
    const isUnnamed = levels[seat] && !LADDER[levels[seat]];
    return isUnnamed ? t("seat.computer", { number: computers }) : name;
  });

/** @param {EndedGame} game */
function outcomeOf(game) {
  const { ended, scores, your_seat } = game;
  const unscored = t(game.void ? "results.void" : "results.abandoned");
  const outcome = scores.length ? wordWinners(game, shownNames(game)) : unscored;
  const about = h("span", { class: "muted" }, `${playersOf(game)} · ${moment(ended)}`);
  const own = your_seat !== null && scores.length > 0 && h("b", {}, signed(scores[your_seat]));
  return [h("span", {}, h("strong", {}, outcome), about), own];
}

/**
 * @param {EndedGame} game
 * @param {boolean} isInOwnList
 */
function gameRow(game, isInOwnList) {
  const { code, number, your_ratings } = game;
  const download = async () => {
    const link = (await attempt(backend.recordLink(code, number)))?.answer;
    if (link) h("a", { href: link, download: `rummikub-${code}-${number}.txt` }).click();
  };
  const ways = h(
    "div",
    { class: "row" },
    h("a", { class: "button small", href: reviewLink(code, number) }, t("results.review")),
    button(t("results.download"), download, "small"),
    isInOwnList && [
      h("a", { class: "button small", href: href(`/t/${code}`) }, t("history.table")),
      button(t("history.drop"), () => dropRow(row, { code, number }), "small quiet"),
    ],
  );
  const summary = h("summary", {}, outcomeOf(game));
  const [before, rating] = your_ratings;
  const rated =
    rating !== undefined &&
    h("p", { class: "muted" }, t("rating.result", { rating, change: signed(rating - before) }));
  /** @type {HTMLElement} */
  const row = h(
    "li",
    {},
    h("details", {}, summary, scoreList(game, shownNames(game)), rated, ways),
  );
  return row;
}

/** @type {(game: {winners: number[]}, names: string[]) => string} */
export function wordWinners({ winners }, names) {
  if (!winners.length) return t("history.nobody_won");
  const won = { names: list(winners.map((seat) => names[seat])) };
  return t(winners.length > 1 ? "history.shared" : "history.won", won);
}

/** @type {(game: {scores: number[], left: number[]}, names: string[]) => HTMLElement} */
export function scoreList({ scores, left }, names) {
  const lines = scores.map((score, seat) => {
    const name = left.includes(seat) ? t("history.left", { name: names[seat] }) : names[seat];
    return h("div", {}, h("dt", {}, name), h("dd", {}, signed(score)));
  });
  return h("dl", {}, lines);
}
