/** What a player's latest games have to teach. It is kept here only to spare working it out again. */

import { backend } from "../backend/backend.js";
import { BackendError } from "../backend/problem.js";
import { rememberedEach } from "../lib/memory.js";
import { verdictsOn } from "./review/verdicts.js";

/** @import { Problem } from "../board/exercise.js" */
/** @import { EndedGame } from "../people/ended-games.js" */
/** @import { Review } from "./review/model.js" */
/** @import { Verdict } from "./review/verdicts.js" */

/** @typedef {{code: string, number: number, turn: number}} Place */
/** @typedef {Place & {pattern: string}} Miss */
/** @typedef {Place & Problem & {broken: number}} MissedWin */
/** @typedef {{misses: Miss[], wins: MissedWin[]}} Lesson */

const MOST_GAMES = 20;
const MOST_STUDIED_AT_ONCE = 5;
const HARDEST_PUZZLE = 7;

/** @type {ReturnType<typeof rememberedEach<Lesson>>} */
const lessons = rememberedEach("lessons", MOST_GAMES);

/** @type {(game: {code: string, number: number}) => string} */
const keyOf = ({ code, number }) => `${code}-${number}`;

/** @type {(place: Place) => string} */
export const nameOfPlace = (place) => `${keyOf(place)}-${place.turn + 1}`;

/**
 * @param {EndedGame} game
 * @param {Review} review
 * @param {Verdict[]} verdicts all of those on the player's own turns
 */
export function keepLesson({ code, number }, { turns, rules }, verdicts) {
  const misses = verdicts
    .filter((verdict) => verdict.is_lesson)
    .map(({ turn, pattern }) => ({ code, number, turn, pattern: `${pattern}` }));
  const wins = verdicts
    .filter(({ mark, other }) => mark === "missed_win" && Number(other?.broken) <= HARDEST_PUZZLE)
    .map(({ turn, other }) => {
      const { table, racks, seat, opened } = turns[turn];
      const broken = Number(other?.broken);
      return { code, number, turn, table, rack: racks[seat], opened, rules, broken };
    })
    // One game's wins are much alike, so only the simplest is set.
    .sort((one, other) => one.broken - other.broken)
    .slice(0, 1);
  lessons.set(keyOf({ code, number }), { misses, wins });
}

/**
 * Yields once for each of the latest games that had not been looked through.
 * @param {AbortSignal} signal
 */
export async function* studyLatestGames(signal) {
  const { games } = await backend.history(null);
  const fresh = games.slice(0, MOST_STUDIED_AT_ONCE).filter((game) => !lessons.get(keyOf(game)));
  for (const game of fresh.reverse()) {
    if (signal.aborted) return;
    // One game that cannot be read must not keep the others from their turn.
    await study(game).catch((error) => {
      if (!(error instanceof BackendError)) throw error;
    });
    yield;
  }
}

/**
 * @param {string} name as `nameOfPlace` gives it
 * @returns {Promise<MissedWin | undefined>}
 */
export async function findMissedWin(name) {
  const [code, number] = name.split("-");
  if (!lessons.get(`${code}-${number}`)) {
    const game = await findOwnGame(code, Number(number));
    if (game) await study(game);
  }
  return missedWins().find((win) => nameOfPlace(win) === name);
}

/**
 * @param {string} code
 * @param {number} number
 * @returns {Promise<EndedGame | undefined>} if this player had a seat in it
 */
export async function findOwnGame(code, number) {
  const games = await backend.tableGames(code);
  return games.find((game) => game.number === number && game.your_seat !== null);
}

/** The latest first. */
export const missedWins = () =>
  lessons
    .values()
    .flatMap((lesson) => lesson.wins)
    .reverse();

/** @returns {Miss[]} each time that the pattern most often missed was, oldest first */
export function commonestMiss() {
  const misses = lessons.values().flatMap((lesson) => lesson.misses);
  const alike = misses.map(({ pattern }) => misses.filter((miss) => miss.pattern === pattern));
  return alike.toSorted((one, other) => other.length - one.length)[0] ?? [];
}

export const countStudied = () => lessons.values().length;

/** @param {EndedGame} game */
async function study(game) {
  const record = await backend.record(game.code, game.number);
  /** @type {Verdict[]} */
  let verdicts = [];
  for await (const found of verdictsOn(record, game.your_seat ?? 0)) verdicts = found.verdicts;
  keepLesson(game, await backend.review(record), verdicts);
}
