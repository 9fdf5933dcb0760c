/** JSON requests to the server. */

import { hasText, t } from "./text.js";

/** @typedef {{code: string, details?: Record<string, any>}} Problem */

/** A request that failed. Its `message` is fit to show to the player. */
export class ApiError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(wordProblem(problem));
    this.code = problem.code;
    this.details = problem.details ?? {};
  }
}

/**
 * The server's error code, in the player's language. Its own `message` is English, for programs.
 * @param {Problem} problem
 */
export function wordProblem({ code, details }) {
  return t(hasText(`error.${code}`) ? `error.${code}` : "error.unknown", details);
}

/**
 * GETs `path`, or POSTs `body` to it: a file as it is, anything else as JSON.
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>} the answer's JSON
 * @throws {ApiError}
 */
export async function api(path, body) {
  return (await request(path, body)).json().catch(fail("unknown"));
}

/**
 * As `api`, for an answer that is a file.
 * @param {string} path
 */
export async function download(path) {
  return (await request(path)).blob().catch(fail("offline"));
}

/**
 * @param {string} path
 * @param {unknown} [body]
 */
async function request(path, body) {
  const response = await fetch(path, requestFor(body)).catch(fail("offline"));
  if (!response.ok) throw new ApiError(await response.json().catch(fail("unknown")));
  return response;
}

/** @type {(code: string) => () => never} */
const fail = (code) => () => {
  throw new ApiError({ code });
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
