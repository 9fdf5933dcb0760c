/** Sitting at a friend's table, and keeping its line for the home page and its ended games. */

import { writeInvitation } from "#model/invitation.js";
import { stored } from "#storage";
import { requestPersistence } from "../persistence.js";
import { keepGame } from "../received-games.js";
import { connectToHost } from "./guest.js";
import { deviceKey, guestCodeOf, publicKeyOf } from "./keys.js";

/** @import { Connection, Listener } from "#backend" */
/** @import { Invitation } from "#model/invitation.js" */

const MAX_LISTED_LENGTH = 4096;

/** @type {(invitation: Invitation, listener: Listener) => Connection} */
export function join(invitation, listener) {
  const code = guestCodeOf(invitation);
  const secretKey = stored.joinedTables.get(code)?.secretKey ?? deviceKey();
  const token = writeInvitation(invitation);

  /** @param {Partial<JoinedTable>} change */
  const update = (change) =>
    stored.joinedTables.set(code, {
      ...stored.joinedTables.get(code),
      token,
      secretKey,
      ...change,
    });

  /** @param {Api.EndedGameMessage} message */
  function keepEnded({ number, ended, seats, hinted, is_void, record }) {
    const ids = { you: publicKeyOf(secretKey), host: invitation.hostKey };
    update({});
    keepGame({ code, number, ended, seats, hinted, is_void, record, ...ids });
  }

  /** @param {Api.ListedMessage} message */
  function keepListed({ table }) {
    if (JSON.stringify(table).length > MAX_LISTED_LENGTH) return;
    if (table.is_seated && !stored.joinedTables.get(code)?.listed?.is_seated) requestPersistence();
    update({ listed: { ...table, code, updated: Math.floor(Date.now() / 1000) } });
  }

  /** @param {Api.ListedMessage | Api.EndedGameMessage} message */
  const keep = (message) => (message.type === "listed" ? keepListed(message) : keepEnded(message));
  return connectToHost({ invitation, secretKey, code, keep }, listener);
}
