/** The connection to a table, wherever it is: in this tab's worker, another tab's, or a friend's. */

import { CODE_LENGTH } from "#constants";
import { readInvitation } from "#model/invitation.js";
import { stored } from "#storage";
import { connectToOwnTable } from "./own-table.js";

/** @import { Backend, Connection } from "#backend" */

/** @type {Backend["connect"]} `name` is a table's code, or the rest of an invitation's link */
export function connectToTable(name, listener) {
  if (name.length <= CODE_LENGTH) return connectToOwnTable(name.toUpperCase(), listener);
  const invitation = readInvitation(stored.joinedTables.get(name)?.token ?? name);
  const own = invitation && readInvitation(stored.hostedTables.get(invitation.code)?.token ?? "");
  if (own && own.hostKey === invitation.hostKey) return connectToOwnTable(own.code, listener);

  /** @type {Connection | undefined} */
  let connection;
  let isClosed = false;
  if (!invitation) listener.onRefused("link_incomplete");
  else
    import("./relay/index.js").then(
      ({ join }) => {
        if (!isClosed) connection = join(invitation, listener);
      },
      () => listener.onRefused("offline"),
    );
  return {
    send: (message) => connection?.send(message) ?? false,
    watch: (closely) => connection?.watch?.(closely),
    close() {
      isClosed = true;
      connection?.close?.();
    },
  };
}
