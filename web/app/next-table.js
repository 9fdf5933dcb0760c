/**
 * The next game against the computer, dealt ahead so that it need not wait for Python to start.
 * Nothing of it is shown until it has become a stored table, like any other.
 */

import { computed, effect } from "@preact/signals";
import { computerTable } from "#features";
import { stored } from "#storage";
import { engine } from "./engine.js";
import { VERSION } from "./version.js";
import { addTable, careerChanges, careerRevision } from "./worker/storage.js";

/**
 * All that a deal follows from. The career decides which level suits the player.
 * @param {object} request
 */
const basisOf = async (request) => JSON.stringify([VERSION, await careerRevision(), request]);

/** @type {Promise<unknown>} one deal at a time, however fast a name is typed */
let dealing = Promise.resolve();

/** Call once the text has loaded, since the default name is part of it. */
export function keepNextTableDealt() {
  const request = computed(() => JSON.stringify(computerTable()));
  effect(() => void (request.value && engine.isReady.value && refresh()));
  careerChanges.onmessage = refresh;
}

/**
 * @param {object} request as for `api.makeTable`
 * @returns {Promise<Api.TableMade | undefined>} if the table dealt ahead is just that, and is free
 */
export async function takeNextTable(request) {
  const basis = await basisOf(request);
  const next = stored.nextTable.value;
  if (next?.basis !== basis) return undefined;
  stored.nextTable.value = null;
  // If two tabs both get this far, only one can add a table with its code.
  const code = await addTable(next.write).finally(refresh);
  return code ? { code } : undefined;
}

function refresh() {
  // Without one, the game is dealt when it is asked for, and any fault is reported then.
  dealing = dealing.then(dealIfStale).catch(() => {});
}

async function dealIfStale() {
  if (!engine.isReady.value || !engine.canStore.value) return;
  const request = computerTable();
  const basis = await basisOf(request);
  if (stored.nextTable.value?.basis === basis) return;
  stored.nextTable.value = { basis, write: await engine.call("deal_ahead", request) };
}
