/** A reviewed game as the server sends it, and how its turns are put into words. */

import { list, rich, t } from "../../lib/text.js";
import { drawTiles } from "../../lib/tile-view.js";
import { countOf } from "../../lib/tiles.js";
import { LADDER } from "../../options.js";

/** @import { Child } from "../../lib/dom.js" */

/** @typedef {{racks: string[], table: string[], pool: number}} Position */

/**
 * @typedef {object} Move
 * @property {number} seat
 * @property {boolean} opened
 * @property {string} played
 * @property {string} drawn
 * @property {boolean} timed_out
 * @property {string | null} best null if it was too hard to work out
 * @property {"win" | "opening" | "play" | null} missed
 * @property {number | null} broken the fewest sets that the missed play breaks, where known
 */

/** @typedef {Position & Move} Turn the position as the turn began, and what came of it */

/**
 * @typedef {object} Review
 * @property {string[]} names
 * @property {{opening_points: number}} rules
 * @property {Turn[]} turns
 * @property {Position & {scores: number[] | null, winners: number[]}} end
 */

const COMPUTER = /^Computer (\d)$/;

/**
 * A record names computers in English.
 * @param {Review} review
 * @param {number} seat
 */
export function nameOf({ names }, seat) {
  const number = names[seat].match(COMPUTER)?.[1];
  return number ? t("seat.computer", { number }) : names[seat];
}

/**
 * Whose review it most likely is. A record does not say who was a computer, so this goes by name.
 * @param {Review} review
 */
export function firstPerson({ names }) {
  const isComputer = (/** @type {string} */ name) =>
    COMPUTER.test(name) || Object.values(LADDER).includes(name.replace(/ \d$/, ""));
  return Math.max(
    0,
    names.findIndex((name) => !isComputer(name)),
  );
}

/**
 * What more there was to play, if anything.
 * @param {Turn} turn
 */
function wordMore({ missed, played, best }) {
  if (best === null) return "";
  const count = countOf(best);
  if (count > countOf(played)) return t(`review.could.${missed ?? "play"}`, { count });
  return played ? "" : t("review.no_play");
}

/**
 * @param {Review} review
 * @param {Turn} turn
 * @param {Child} [comment] in place of what more there was to play
 */
export function wordTurn(review, turn, comment = wordMore(turn)) {
  const { seat, played, drawn, timed_out } = turn;
  const params = { name: nameOf(review, seat), count: countOf(played), tiles: drawTiles(drawn) };
  const deed = played ? "review.played" : drawn ? "review.drew" : "review.passed";
  return [timed_out && `${t("review.timed_out")} `, rich(deed, params), " ", comment].flat();
}

/** @param {Review} review */
export function wordEnd(review) {
  const winners = review.end.winners.map((seat) => nameOf(review, seat));
  if (!winners.length) return t("review.unfinished");
  return t(winners.length > 1 ? "review.winners" : "review.winner", { names: list(winners) });
}
