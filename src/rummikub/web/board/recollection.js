/** What a player would remember between turns, kept so that a reload does not make them forget. */

import { remembered } from "../lib/memory.js";

/** @import { Face } from "../lib/tiles.js" */

/**
 * @typedef {object} Recollection
 * @property {(Face | null)[]} slots how they arranged their rack
 * @property {number[]} drawn the slots of the tiles that they last drew
 * @property {string[]} seen the table as they last left it
 */

const MOST_KEPT = 24;

const store = remembered("racks", /** @type {[string, Recollection][]} */ ([]));

/** @param {string} owner */
export function recall(owner) {
  return store.get().find(([name]) => name === owner)?.[1];
}

/**
 * @param {string} owner
 * @param {Recollection} recollection
 */
export function remember(owner, recollection) {
  const others = store.get().filter(([name]) => name !== owner);
  store.set([...others.slice(1 - MOST_KEPT), [owner, recollection]]);
}
