/** A reviewed game as the server sends it, and how its turns are put into words. */

import { list, rich, t } from "../../lib/text.js";
import { drawTiles } from "../../lib/tile-view.js";
import { countOf } from "../../lib/tiles.js";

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
 * The seat of a lone person among computers, who cares for their own turns; else null.
 * @param {Review} review
 */
export function lonePerson({ names }) {
  const people = [...names.keys()].filter((seat) => !COMPUTER.test(names[seat]));
  return people.length === 1 ? people[0] : null;
}

/**
 * The places of the marked turns.
 * @param {Review} review
 * @param {number | null} seat null for everyone's
 */
export function marksOf({ turns }, seat) {
  const counts = (/** @type {Turn} */ turn) => turn.missed && (seat ?? turn.seat) === turn.seat;
  return [...turns.keys()].filter((place) => counts(turns[place]));
}

/**
 * What more there was to play, if anything.
 * @param {Turn} turn
 */
export function wordChance({ missed, played, best }) {
  if (best === null) return "";
  const count = countOf(best);
  if (count > countOf(played)) return t(`review.could.${missed ?? "play"}`, { count });
  return played ? "" : t("review.no_play");
}

/**
 * How hard a missed play was to see.
 * @param {Turn} turn
 */
export function wordEffort({ broken, opened }) {
  if (broken === null || !opened) return "";
  return broken ? t("review.breaks", { count: broken }) : t("review.breaks_none");
}

/**
 * @param {Review} review
 * @param {Turn} turn
 */
export function wordTurn(review, turn) {
  const { seat, played, drawn, timed_out } = turn;
  const params = { name: nameOf(review, seat), count: countOf(played), tiles: drawTiles(drawn) };
  const deed = played ? "review.played" : drawn ? "review.drew" : "review.passed";
  return [timed_out && `${t("review.timed_out")} `, rich(deed, params), ` ${wordChance(turn)}`];
}

/** @param {Review} review */
export function wordEnd(review) {
  const winners = review.end.winners.map((seat) => nameOf(review, seat));
  if (!winners.length) return t("review.unfinished");
  return t(winners.length > 1 ? "review.winners" : "review.winner", { names: list(winners) });
}
