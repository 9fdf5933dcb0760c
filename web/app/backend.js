/** The back end as a worker on this device. */

import { BackendError } from "#backend";
import { stored } from "#storage";
import { engine } from "./engine.js";
import { dropKeyOf, home, listedTable } from "./home.js";
import { takeNextTable } from "./next-table.js";
import { requestPersistence } from "./persistence.js";
import { connectToTable } from "./tables.js";

let pageCalls = new AbortController();

/** The calls made so far never settle, just as if their page had been closed. */
export function abandonCalls() {
  pageCalls.abort();
  pageCalls = new AbortController();
}

/** @type {(name: string, request: object) => Promise<any>} */
const callPython = (name, request) => engine.call(name, request, pageCalls.signal);

const isDropped = (/** @type {string} */ row) => stored.droppedRows.value.includes(row);

/** @type {Record<string, (request: any) => Promise<any>>} operations that Python does not answer alone */
const HANDLERS = {
  async make_table(request) {
    requestPersistence();
    const { signal } = pageCalls;
    const made = !engine.isReady.value && (await takeNextTable(request).catch(() => undefined));
    if (signal.aborted) return new Promise(() => {});
    return made || callPython("make_table", request);
  },
  home,
  /** The home page refreshes it unasked, so nobody is told to wait for it. */
  async rating(request) {
    const { signal } = pageCalls;
    await engine.started;
    return engine.call("rating", request, signal);
  },
  async invite(request) {
    const relay = await import("./relay/index.js").catch(() => {
      throw new BackendError({ code: "offline" });
    });
    return relay.invite(request);
  },
  async history(request) {
    /** @type {Api.HistoryPage} */
    const { games, next } = await callPython("history", request);
    const kept = games.filter(({ code, number }) => !isDropped(`${code} ${number}`));
    return kept.length || next === null
      ? { games: kept, next }
      : HANDLERS.history({ before: next });
  },
  async drop({ code, number, dropped }) {
    const row = number ? `${code} ${number}` : dropKeyOf(await listedTable(code));
    const others = stored.droppedRows.value.filter((other) => other !== row);
    stored.droppedRows.value = dropped ? [...others, row] : others;
  },
};

/** @type {import("#backend").Backend} */
export const workerBackend = {
  async call({ name, isDownload }, request) {
    const reply = await (HANDLERS[name]?.(request) ?? callPython(name, request));
    return isDownload ? new File([reply.content], reply.name, { type: reply.media_type }) : reply;
  },
  connect: connectToTable,
};
