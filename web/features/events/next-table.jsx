/** Leads a player from a table where they have nothing to play to their own, once it is dealt. */

import { useLayoutEffect } from "preact/hooks";
import { api } from "#backend";
import { useChanges } from "#features/changes.js";
import { useRequest } from "#hooks";

/** @param {{event: string, code: string}} props `code` is that of the table on show */
export default function NextTable({ event, code }) {
  const { data, reload } = useRequest(() => api.event({ event }), [event]);
  const own = data?.your_table;
  useChanges(`event-${event}`, reload);
  useLayoutEffect(() => {
    // If this page stayed in the history, Back would only lead forward again.
    if (own && own !== code) location.replace(`/t/${own}`);
  }, [own]);
  return null;
}
