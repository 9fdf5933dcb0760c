/** Games that have ended at a friend's table. Each waits in `localStorage` until Python has kept it. */

import { ifRefused } from "#backend";
import { stored } from "#storage";
import { engine } from "./engine.js";

/** @type {Set<string>} the tables with a game that could not be kept, which their hosts must send again */
const incomplete = new Set();

/** @param {ReceivedGame} game */
export async function keepGame(game) {
  const { code, number, ended } = game;
  stored.receivedGames.set(`${code} ${number}`, game);
  await engine.call("keep_game", game).catch(ifRefused(() => incomplete.add(code)));
  stored.receivedGames.delete(`${code} ${number}`);
  const table = stored.joinedTables.get(code);
  if (!table || incomplete.has(code) || !engine.canStore.value) return;
  const lastGameKept = Math.max(number, table.lastGameKept ?? 0);
  const lastEnded = Math.max(ended, table.lastEnded ?? 0);
  stored.joinedTables.set(code, { ...table, lastGameKept, lastEnded });
}

/** Call at the start, so that they are kept before any page asks for one. */
export function keepWaitingGames() {
  for (const [, game] of stored.receivedGames.value) keepGame(game);
}
