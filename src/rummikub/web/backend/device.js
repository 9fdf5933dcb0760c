/** The back end as a worker on this device. */

import { engine } from "../app/engine.js";
import { allRows } from "../app/storage.js";
import { remembered } from "../lib/memory.js";
import { thisVisit } from "../lib/visit.js";
import { TableLine } from "./line.js";
import { BackendError } from "./problem.js";

/** @import { EndedGame } from "../people/ended-games.js" */
/** @import { Listed } from "../people/rows.js" */

const PAGE_LENGTH = 20;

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
    /** @type {Listed[]} */
    const all = (await allRows()).map((row) => row.listed);
    const isOpen = (/** @type {Listed} */ { status, code, games }) =>
      status !== "finished" && !dropped.get().includes(`${code} after ${games}`);
    const has_history = all.some(({ games, status }) => games > Number(status === "playing"));
    return { tables: all.filter(isOpen), circles: [], has_history };
  },
  tableGames: (code) => ask("table_games", code),
  async history(before) {
    /** @type {EndedGame[]} */
    const all = await ask("history");
    const kept = all
      .slice(before ?? 0)
      .filter(({ code, number }) => !dropped.get().includes(`${code} ${number}`));
    const next = kept.length > PAGE_LENGTH ? all.indexOf(kept[PAGE_LENGTH]) : null;
    return { games: kept.slice(0, PAGE_LENGTH), next };
  },
  async drop({ code, number, dropped: isDropped }) {
    const { games } = (await allRows()).find((row) => row.code === code).listed;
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
