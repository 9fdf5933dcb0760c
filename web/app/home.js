/** The home page's list of tables, which needs no Python: this device's own, and its friends'. */

import { stored } from "#storage";
import { listedEvents, openTables, tableRow } from "./worker/storage.js";

/** @type {(table: Api.ListedTable) => string} its entry in `droppedRows`, until its next game */
export const dropKeyOf = ({ code, games }) => `${code} after ${games}`;

/** @type {(code: string) => Promise<Api.ListedTable>} */
export const listedTable = async (code) =>
  stored.joinedTables.get(code)?.listed ?? (await tableRow(code))?.listed;

/** @returns {Promise<Api.Home>} */
export async function home() {
  const { own, hasFinished } = await ownTables().catch(() => ({ own: [], hasFinished: false }));
  const events = await listedEvents().catch(() => []);
  const joined = stored.joinedTables.value.flatMap(([, { listed }]) => listed ?? []);
  const all = [...own, ...joined.filter((table) => table.is_seated)];
  const hasEnded = own.some(({ games, status }) => games > Number(status === "playing"));
  const hasKept =
    stored.receivedGames.value.length > 0 ||
    stored.joinedTables.value.some(([, table]) => table.lastGameKept);
  return {
    tables: all.filter((table) => !stored.droppedRows.value.includes(dropKeyOf(table))),
    circles: [],
    events: events.filter((event) => !event.is_over).sort((a, b) => b.created - a.created),
    has_history: hasFinished || hasEnded || hasKept,
  };
}

/** One with friends at it is listed after its match too, for the next. */
async function ownTables() {
  const [{ open, hasFinished }, hosted] = await Promise.all([
    openTables(),
    Promise.all(stored.hostedTables.value.map(([code]) => listedTable(code))),
  ]);
  const lasting = hosted.filter((table) => table?.status === "finished" && table.standings);
  /** @type {Api.ListedTable[]} */
  const own = [...open.map((row) => row.listed), ...lasting];
  return { own, hasFinished };
}
