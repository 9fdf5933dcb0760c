/** The score sheet as this browser keeps it. The back end does the scoring, and stores nothing. */

import { backend } from "../../backend/backend.js";
import { remembered } from "../../lib/memory.js";

/** @import { Match } from "../../lib/score-table.js" */

/**
 * @typedef {object} Terms what the players agreed on
 * @property {string[]} names
 * @property {number | null} rounds null for a single game
 * @property {Record<string, any>} rules those that bear on the clock and the scores
 */

/**
 * @typedef {object} Entry one rack as it was typed
 * @property {string} rack
 * @property {number | null} count
 * @property {false} [opened] given for a player who never did
 * @property {boolean} [could_open] whether that player held an opening
 */

/** @typedef {Terms & {games: Entry[][], tally: Match}} Sheet */

export const savedSheet = remembered("sheet", /** @type {Sheet | null} */ (null));

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {number} players */
export const blankRacks = (players) =>
  Array.from({ length: players }, () => /** @type {Entry} */ ({ rack: "", count: null }));

/** @type {(terms: Terms) => Terms} */
export const termsOf = ({ names, rounds, rules }) => ({ names, rounds, rules });

/**
 * @param {Terms} terms
 * @param {Entry[][]} games
 * @returns {Promise<Sheet>}
 */
export async function scored({ names, rounds, rules }, games) {
  const stored = new Set(savedSheet.get()?.games.map((game) => JSON.stringify(game)));
  const already_scored = [...games.keys()].filter((at) => stored.has(JSON.stringify(games[at])));
  const sheet = { players: names.length, rounds, rules, games, already_scored };
  const tally = await backend.tally(sheet);
  return { names, rounds, rules, games, tally };
}
