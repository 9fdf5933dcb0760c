/** Results are stored until the server has them, so that one entered with no signal is sent later. */

import { api, ifRefused } from "#backend";
import { TRANSIENT } from "#features/changes.js";
import { isEqual } from "#model/equal.js";
import { placeKey } from "#model/event.js";
import { stored } from "#storage";

/** @import { Entry } from "#model/event.js" */
/** @typedef {Api.ResultEntered["outcome"] | "unsent"} Outcome */

const RETRY_MS = 10_000;
/** A weak signal gives no error for much longer than a player should wait. */
const PATIENCE_MS = 4000;

const outbox = stored.unsentResults;

/** @type {Map<string, Promise<Outcome>>} by game, so that a correction cannot overtake its entry */
const underWay = new Map();
let retryTimer = 0;

/**
 * A refusal is thrown if it comes at once. A later one is stored with the entry, for its page to show.
 * @param {Entry} entry
 * @returns {Promise<Outcome>}
 */
export function sendOrKeep(entry) {
  const key = placeKey(entry.event, entry);
  outbox.set(key, { entry });
  const waited = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "unsent"));
  return Promise.race([send(key, entry), waited]).catch((refusal) => {
    outbox.delete(key);
    throw refusal;
  });
}

export function sendUnsent() {
  for (const [key, { entry, refusal }] of outbox.value)
    if (!refusal && !underWay.has(key)) send(key, entry).catch(ifRefused(() => {}));
}

addEventListener("online", sendUnsent);

/** @type {(key: string, entry: Entry) => Promise<Outcome>} */
function send(key, entry) {
  const sending = Promise.allSettled([underWay.get(key)])
    .then(() => attempt(key, entry))
    .finally(() => underWay.get(key) === sending && underWay.delete(key));
  underWay.set(key, sending);
  return sending;
}

/** @type {(key: string, entry: Entry) => Promise<Outcome>} */
function attempt(key, entry) {
  const isLatest = () => isEqual(outbox.get(key)?.entry, entry);
  return api.enterResult(entry).then(
    ({ outcome }) => {
      if (isLatest()) outbox.delete(key);
      return outcome;
    },
    ifRefused((error) => {
      const { code, details } = error;
      if (TRANSIENT.includes(code)) {
        clearTimeout(retryTimer);
        retryTimer = setTimeout(sendUnsent, RETRY_MS);
        return "unsent";
      }
      if (isLatest()) outbox.set(key, { entry, refusal: { code, details } });
      throw error;
    }),
  );
}
