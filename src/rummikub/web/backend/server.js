/** The back end as a server: its routes, and a socket to each table. */

import { BackendError } from "./problem.js";
import { TableSocket } from "./socket.js";

/** How long an answer may take. On a line that has silently died, none ever comes. */
const PATIENCE_MS = 15_000;
export const SEARCH_PATIENCE_MS = 45_000;
const REVIEW_PATIENCE_MS = 180_000;

/** @type {import("./backend.js").Backend} */
export const server = {
  makeTable: (wanted) => api("/api/v1/tables", wanted),
  home: () => api("/api/home"),
  tableGames: (code) => api(`/api/v1/tables/${code}/games`),
  history: (before) => api(before === null ? "/api/history" : `/api/history?before=${before}`),
  drop: (row) => api("/api/dropped", row),
  career: () => api("/api/career"),
  rating: () => api("/api/rating"),
  connect: (code, listener) => new TableSocket(`/api/v1/tables/${code}/socket`, listener),
  invitation: (code) => api(`/api/invitations/${code}`),
  record: async (code, game) =>
    (await request(recordPath(code, game))).blob().catch(fail("offline")),
  recordLink: async (code, game) => recordPath(code, game),
  review: (record) => api("/api/review", record, REVIEW_PATIENCE_MS),
  verdicts: (record, seat, start) =>
    api(`/api/review/verdicts?seat=${seat}&start=${start}`, record, SEARCH_PATIENCE_MS),
  readBoard: (board) => api("/api/position", board),
  check: (attempt) => api("/api/check", attempt),
  solve: (wanted) => api("/api/solve", wanted, SEARCH_PATIENCE_MS),
  hint: (wanted) => api("/api/hint", wanted, SEARCH_PATIENCE_MS),
  steps: (wanted) => api("/api/steps", wanted, SEARCH_PATIENCE_MS),
  listPuzzles: (day) => api(`/api/puzzles?day=${day}`),
  puzzle: (number) => api(`/api/puzzles/${number}`),
  suitedPuzzle: (puzzler) => api("/api/puzzles/suited", puzzler),
  tally: (sheet) => api("/api/sheet", sheet),
  hosting: {
    access: () => api("/api/access"),
    choose: (reach) => api("/api/access", { reach }, SEARCH_PATIENCE_MS),
    quit: () => api("/api/quit", {}),
  },
};

export { api as askServer };

/** @type {(code: string, game: number | string) => string} */
const recordPath = (code, game) =>
  `/api/v1/tables/${encodeURIComponent(code)}/games/${encodeURIComponent(game)}`;

/**
 * GETs `path`, or POSTs `body` to it: a file as it is, anything else as JSON.
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>} the answer's JSON
 */
async function api(path, body, patience = PATIENCE_MS) {
  return (await request(path, body, patience)).json().catch(fail("unknown"));
}

/**
 * @param {string} path
 * @param {unknown} [body]
 */
async function request(path, body, patience = PATIENCE_MS) {
  const signal = AbortSignal.timeout(patience);
  const response = await fetch(path, { ...requestFor(body), signal }).catch(fail("offline"));
  if (!response.ok) throw new BackendError(await response.json().catch(fail("unknown")));
  return response;
}

/** @type {(code: string) => () => never} */
const fail = (code) => () => {
  throw new BackendError({ code });
};

/**
 * @param {unknown} body
 * @returns {RequestInit}
 */
function requestFor(body) {
  if (body === undefined) return {};
  if (body instanceof Blob) return { method: "POST", body };
  const headers = { "Content-Type": "application/json" };
  return { method: "POST", headers, body: JSON.stringify(body) };
}
