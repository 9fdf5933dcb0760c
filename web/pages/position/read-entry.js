/** From what was entered to a position that a game could hold. */

import { api, ifRefused } from "#backend";
import { setsIn, textOf } from "#model/entry/tray.js";

/**
 * Sets that run together are cut apart, as the editor would show them. A table that is still not
 * all sets is a heap, and is arranged. If tiles are then left over, the refusal has them too.
 * @param {import("#model/entry/address.js").Entry} entry
 * @returns {Promise<Api.Position & {isArranged?: boolean}>}
 */
export function readEntry({ rack, table, opened, rules }) {
  const read = (/** @type {string} */ table) => api.readPosition({ rack, table, opened, rules });

  async function readCut() {
    const rows = (await api.readPosition({ table, rules, unfinished: true })).table;
    return read(textOf(setsIn(rows, rules))).catch(ifNotSets((error) => readHeap(rows, error)));
  }

  /** @type {(rows: string[], error: import("#backend").BackendError) => ReturnType<typeof readEntry>} */
  async function readHeap(rows, error) {
    const { table: sets, left_over } = await api.putBack({ rows, rules });
    if (!left_over.tiles) return { ...(await read(sets.join(" / "))), isArranged: true };
    error.details.leftOver = left_over.tiles;
    throw error;
  }

  return read(table).catch(ifNotSets(readCut));
}

/** @type {<T>(handle: (error: import("#backend").BackendError) => T) => (error: unknown) => T} */
const ifNotSets = (handle) => ifRefused(handle, "impossible_position");
