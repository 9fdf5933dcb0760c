/** JSON requests to the server. */

import { hasText, t } from "./text.js";

/** @typedef {{code: string, message?: string, details?: Record<string, any>}} Problem */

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
 * The server's error code, in the player's language.
 * @param {Problem} problem
 */
export function wordProblem({ code, message = "", details }) {
  return t(hasText(`error.${code}`) ? `error.${code}` : "error.unknown", { message, ...details });
}

/**
 * GETs `path`, or POSTs `body` to it: a file as it is, anything else as JSON.
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>} the answer's JSON
 * @throws {ApiError}
 */
export async function api(path, body) {
  const response = await fetch(path, requestFor(body)).catch(() => {
    throw new ApiError({ code: "offline" });
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new ApiError({ code: "unknown", ...answer });
  return answer;
}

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
