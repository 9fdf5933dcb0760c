/** An event: /e/ID, and under it a table's page, the wall display and the sheets to print. */

import { useState } from "preact/hooks";
import { api } from "#backend";
import { useChanges } from "#features/changes.js";
import { sendUnsent } from "#features/events/outbox.js";
import { useOnChange, useRequest, useRerender, useWindowEvent } from "#hooks";
import { t } from "#i18n";
import { stored } from "#storage";
import { ErrorPage, here } from "#ui";
import { EntryDialog, entryLeftOpen } from "./entry.jsx";
import { Overview } from "./overview.jsx";
import { Printouts } from "./print.jsx";
import { TablePage } from "./table-page.jsx";
import { Wall } from "./wall.jsx";

/** @import { EventProps } from "./types.js" */
/** @typedef {{Component: import("preact").ComponentType<any>, own?: unknown} | null} OpenDialog */

export default function EventPage() {
  const [, , id, view, table] = here().pathname.split("/");
  const { data: event, error, reload } = useRequest(() => api.event({ event: id }));
  const isGone = error?.code === "no_event";
  const isConnected = useChanges(isGone ? null : `event-${id}`, reload);
  const [dialog, setDialog] = useState(() => {
    const place = entryLeftOpen(id);
    return /** @type {OpenDialog} */ (
      place ? { Component: EntryDialog, own: { place, isReopened: true } } : null
    );
  });
  useOnChange(() => isConnected && sendUnsent(), [isConnected]);
  // An entry may get through before the socket does.
  useOnChange(() => isConnected || reload(), [stored.unsentResults.value.length]);
  useWindowEvent("hashchange", useRerender());

  if (error && (isGone || !event))
    return <ErrorPage title={t("home.events")} message={error.message} />;
  if (!event) return null;
  /** @type {EventProps["after"]} */
  const after = (request) => request.finally(reload);
  /** @type {EventProps} */
  const props = {
    event,
    after,
    command: async (command) => void (await after(api.changeEvent({ event: id, command }))),
    open: (Component, own) => setDialog({ Component, own }),
    close: () => setDialog(null),
  };
  const warning = !isConnected && (
    <p class="offline" role="status">
      {t("event.offline")}
    </p>
  );
  if (view === "wall") return <Wall event={event} warning={warning} />;
  if (view === "print") return <Printouts event={event} />;
  return (
    <>
      {view ? (
        <TablePage {...props} table={Number(table)} warning={warning} />
      ) : (
        <Overview {...props} warning={warning} />
      )}
      {dialog && <dialog.Component {...props} {...Object(dialog.own)} />}
    </>
  );
}
