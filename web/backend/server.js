/** The back end as a server: HTTP for operations, and a socket to each table. */

import { OPERATIONS } from "#operations";
import { BackendError } from "./error.js";
import { ReconnectingSocket } from "./socket.js";

/** @import { Backend, Listener, Operation } from "./api.js" */
/** @import { Transport, TransportListener } from "./socket.js" */

/** @type {Record<string, number>} by cost. A connection that has died silently never answers. */
const TIMEOUT_MS = { instant: 15_000, slow: 45_000, search: 45_000, review: 180_000 };

/** @type {Backend} */
export const server = {
  async call(operation, request) {
    const { url, ...init } = httpRequest(operation, request);
    const signal = AbortSignal.timeout(TIMEOUT_MS[operation.cost]);
    const response = await fetch(url, { ...init, signal }).catch(failWith("offline"));
    if (!response.ok) throw new BackendError(await response.json().catch(failWith("unknown")));
    if (!operation.isDownload) return response.json().catch(failWith("unknown"));
    const name = response.headers.get("content-disposition")?.split('"')[1] ?? "";
    const content = await response.blob().catch(failWith("offline"));
    return new File([content], name, { type: content.type });
  },
  connect: (code, listener) => connectToServer(`tables/${code}/socket`, listener),
};

/** @type {(path: string, listener: Listener) => ReconnectingSocket} `path` is under `/api/v1/` */
export const connectToServer = (path, listener) =>
  new ReconnectingSocket((events) => openWebSocket(path, events), listener);

/** @type {Record<number, string>} by a socket's close code */
const REFUSALS = { 4403: "forbidden", 4404: "no_table", 4423: "deal_in_use", 4429: "too_fast" };

/** @type {(path: string, listener: TransportListener) => Transport} */
function openWebSocket(path, { onMessage, onClose }) {
  const origin = location.origin.replace(/^http/, "ws");
  const socket = new WebSocket(`${origin}/api/v1/${path}`);
  socket.onmessage = (event) => onMessage(JSON.parse(event.data));
  socket.onclose = (event) => onClose(REFUSALS[event.code]);
  return {
    send(message) {
      if (socket.readyState !== WebSocket.OPEN) return false;
      socket.send(JSON.stringify(message));
      return true;
    },
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/**
 * For a link that downloads an operation's reply from the server.
 * @type {<Name extends keyof Api.Operations>(name: Name, ...request: Parameters<Api.Operations[Name]>) => string}
 */
export const urlOf = (name, ...[request]) => httpRequest(OPERATIONS[name], request ?? {}).url;

/**
 * @param {Operation} operation
 * @param {Record<string, any>} request
 */
function httpRequest({ method, path }, { file, ...fields }) {
  const url = path.replace(/\{(\w+)\}/g, (_, name) => {
    const value = fields[name];
    delete fields[name];
    return encodeURIComponent(value);
  });
  if (method === "POST" && !file) return { url, method, body: JSON.stringify(fields) };
  const query = `${new URLSearchParams(fields)}`;
  return { url: query ? `${url}?${query}` : url, method, body: file };
}

/** @type {(code: string) => () => never} */
const failWith = (code) => () => {
  throw new BackendError({ code });
};
