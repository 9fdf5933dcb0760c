/** Which puzzles there are, and which the player has solved. */

import { backend } from "../../backend/backend.js";
import { href } from "../../lib/address.js";
import { today } from "../../lib/dates.js";
import { remembered } from "../../lib/memory.js";
import { missedWins, nameOfPlace } from "../past-games.js";

/** @typedef {{level: string, broken: number, rack: string, table: string[]}} Puzzle */
/** @typedef {{daily: number, levels: Record<string, number[]>}} Index */

const MOST_KEPT = 60;

const solved = remembered("puzzles-solved", /** @type {number[]} */ ([]));
const attempts = remembered(
  "puzzle-results",
  /** @type {{number: number, solved: boolean}[]} */ ([]),
);
const winsFound = remembered("wins-found", /** @type {string[]} */ ([]));

/** @returns {Promise<Index>} */
export const fetchIndex = (day = today()) => backend.listPuzzles(day);

export const watchSolved = solved.watch;

/** @param {number | string} name */
export const linkTo = (name) => href(`/puzzles/${name}`);

/**
 * @param {number} number
 * @param {boolean} isSolved
 */
export function noteAttempt(number, isSolved) {
  attempts.set([...attempts.get(), { number, solved: isSolved }].slice(-MOST_KEPT));
  if (isSolved) solved.set([...new Set([...solved.get(), number])]);
}

/** @param {string} pattern or none, for any */
export async function chooseSuited(pattern) {
  const rating = (await backend.rating()).ratings.at(-1);
  const puzzler = { rating, pattern, attempts: attempts.get(), solved: solved.get() };
  return (await backend.suitedPuzzle(puzzler)).number;
}

/** @param {string} name of one of the player's own missed wins */
export function markFound(name) {
  winsFound.set([...winsFound.get(), name].slice(-MOST_KEPT));
}

export const winsToFind = () =>
  missedWins()
    .map(nameOfPlace)
    .filter((name) => !winsFound.get().includes(name));

/** @param {number[]} numbers */
export function solvedAmong(numbers) {
  const done = new Set(solved.get());
  return numbers.filter((number) => done.has(number));
}

/**
 * The next unsolved puzzle, going round from `after`; simply the next if all are solved.
 * @param {number[]} numbers
 */
export function nextOf(numbers, after = 0) {
  const inTurn = [...numbers.filter((n) => n > after), ...numbers.filter((n) => n <= after)];
  const done = solvedAmong(numbers);
  return inTurn.find((number) => !done.includes(number)) ?? inTurn[0];
}
