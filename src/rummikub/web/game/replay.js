/** What the others did while the player was not looking, played again step by step. */

import { backend } from "../backend/backend.js";
import { wordStep } from "../board/wording.js";
import { wordEntry } from "./log.js";
import { nameOf } from "./state.js";

/** @import { Players } from "./players.js" */
/** @import { State } from "./state.js" */

/**
 * @param {State} state
 * @param {string[][]} tables the table before and after each of the latest turns
 * @param {Players} players
 */
export async function replayOf(state, tables, players) {
  const entries = state.game.log.slice(1 - tables.length);
  const { turns } = await backend.steps({ tables, rules: state.game.rules });
  const script = entries.flatMap((entry, turn) => {
    const [name, from] = [nameOf(state, entry.seat), players.origin(entry.seat)(false)];
    const moves = turns[turn].map((step) => ({ words: wordStep(step, name), step, from }));
    return moves.length ? moves : { words: wordEntry(state, entry) };
  });
  return { start: tables[0], script };
}
