/** The back end as a worker on this device. */

import { engine } from "../app/engine.js";
import { openTables, tableRow } from "../app/storage.js";
import { remembered } from "../lib/memory.js";
import { thisVisit } from "../lib/visit.js";
import { TableLine } from "./line.js";
import { BackendError } from "./problem.js";

/** @import { EndedGame } from "../people/ended-games.js" */
/** @import { Listed } from "../people/rows.js" */

/** The rows taken off the lists: a game, or a table until its next game. */
const dropped = remembered("dropped", /** @type {string[]} */ ([]));

/** @type {(name: string, ...args: unknown[]) => Promise<any>} */
const ask = (name, ...args) => engine.call(name, args, { signal: thisVisit() });

/** @type {import("./backend.js").Backend} */
export const device = {
  makeTable(wanted) {
    // Asked for once there is something to keep, since Firefox puts the question to the player.
    navigator.storage?.persist?.().catch(() => {});
    return ask("make_table", wanted);
  },
  // Python takes seconds to start, and this needs none.
  async home() {
    const { open, hasFinished } = await openTables();
    /** @type {Listed[]} */
    const all = open.map((row) => row.listed);
    const tables = all.filter(
      ({ code, games }) => !dropped.get().includes(`${code} after ${games}`),
    );
    const hasEnded = all.some(({ games, status }) => games > Number(status === "playing"));
    return { tables, circles: [], has_history: hasFinished || hasEnded };
  },
  tableGames: (code) => ask("table_games", code),
  async history(before) {
    /** @type {{games: EndedGame[], next: number | null}} */
    const { games, next } = await ask("history", before);
    const kept = games.filter(({ code, number }) => !dropped.get().includes(`${code} ${number}`));
    return kept.length || next === null ? { games: kept, next } : device.history(next);
  },
  async drop({ code, number, dropped: isDropped }) {
    const { games } = (await tableRow(code)).listed;
    const name = number ? `${code} ${number}` : `${code} after ${games}`;
    dropped.set([...dropped.get().filter((other) => other !== name), ...(isDropped ? [name] : [])]);
  },
  career: () => ask("career"),
  rating: () => ask("rating"),
  connect: (code, listener) => new TableLine(code, listener),
  invitation: () => Promise.reject(new BackendError({ code: "not_found" })),
  record: async (code, game) => new Blob([await ask("record", code, game)], { type: "text/plain" }),
  recordLink: async (code, game) => URL.createObjectURL(await device.record(code, game)),
  review: (file) => engine.call("review", [], { file, signal: thisVisit() }),
  verdicts: (file, seat, start) =>
    engine.call("verdicts", [seat, start], { file, signal: thisVisit() }),
  readBoard: (board) => ask("read_board", board),
  check: (attempt) => ask("check", attempt),
  solve: (wanted) => ask("solve", wanted),
  hint: (wanted) => ask("hint", wanted),
  steps: (wanted) => ask("steps", wanted),
  listPuzzles: (day) => ask("list_puzzles", day),
  puzzle: (number) => ask("puzzle", number),
  suitedPuzzle: (puzzler) => ask("suited_puzzle", puzzler),
  tally: (sheet) => ask("tally", sheet),
};
