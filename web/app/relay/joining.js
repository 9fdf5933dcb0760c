/** Sitting at a friend's table, and keeping its line for the home page and its ended games. */

import { ignoreRefusal } from "#backend";
import { writeInvitation } from "#model/invitation.js";
import { stored } from "#storage";
import { engine } from "../engine.js";
import { connectToHost } from "./guest.js";
import { deviceKey, guestCodeOf, publicKeyOf } from "./keys.js";

/** @import { Connection, Listener } from "#backend" */
/** @import { Invitation } from "#model/invitation.js" */

const MAX_LISTED_LENGTH = 4096;

/** @type {(invitation: Invitation, listener: Listener) => Connection} */
export function join(invitation, listener) {
  const code = guestCodeOf(invitation);
  const secretKey = stored.joinedTables.get(code)?.secretKey ?? deviceKey();
  // Asked for once there is something to keep, since Firefox puts the question to the player.
  const persist = () => navigator.storage?.persist?.().catch(() => {});
  const token = writeInvitation(invitation);
  const lastGameKept = () => stored.joinedTables.get(code)?.lastGameKept ?? 0;

  /** @param {Partial<JoinedTable>} change */
  const update = (change) =>
    stored.joinedTables.set(code, {
      ...stored.joinedTables.get(code),
      token,
      secretKey,
      ...change,
    });

  /** Settles when the games so far have been stored. After a failure, the rest are sent again. */
  let keeping = Promise.resolve(true);

  /** @param {Api.EndedGameMessage} message */
  function keepGame({ number, ended, seats, hinted, is_void, record }) {
    const ids = { you: publicKeyOf(secretKey), host: invitation.hostKey };
    const game = { code, number, ended, seats, hinted, is_void, record, ...ids };
    const storing = engine.started.then(() => engine.call("keep_game", game));
    const isKept = storing.then(() => engine.canStore.value, ignoreRefusal);
    keeping = Promise.all([keeping, isKept]).then((all) => {
      if (all.every(Boolean)) update({ lastGameKept: Math.max(number, lastGameKept()) });
      return all.every(Boolean);
    });
  }

  /** @param {Api.ListedMessage} message */
  function keepListed({ table }) {
    if (JSON.stringify(table).length > MAX_LISTED_LENGTH) return;
    if (table.is_seated && !stored.joinedTables.get(code)?.listed?.is_seated) persist();
    update({ listed: { ...table, code, updated: Math.floor(Date.now() / 1000) } });
  }

  /** @param {Api.ListedMessage | Api.EndedGameMessage} message */
  const keep = (message) => (message.type === "listed" ? keepListed(message) : keepGame(message));
  return connectToHost({ invitation, secretKey, code, lastGameKept, keep }, listener);
}
