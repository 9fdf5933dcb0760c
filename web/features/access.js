/** Who can reach the server. Only a page at the server's own computer is told; others get null. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { api, ignoreRefusal } from "#backend";
import { useInterval } from "#hooks";
import { isApp } from "#ui";

/** @typedef {Parameters<Api.Operations["chooseAccess"]>[0]} Choice */

const POLL_MS = 1000;

export const access = signal(/** @type {Api.Access | null | undefined} */ (undefined));

let requests = 0;
let unanswered = 0;

/** @param {Choice} [choice] to change it to */
export async function fetchAccess(choice) {
  const request = ++requests;
  unanswered++;
  const reply = await (choice ? api.chooseAccess(choice) : api.access()).finally(
    () => unanswered--,
  );
  if (request === requests) access.value = reply;
  return reply;
}

/** @param {(access: Api.Access) => boolean} [isWorthPolling] */
export function useAccess(isWorthPolling = () => false) {
  const { value } = access;
  // If the server cannot be reached, the table's connection says so.
  const poll = () => void (isApp || unanswered || fetchAccess().catch(ignoreRefusal));
  useLayoutEffect(poll, []);
  useInterval(poll, (value ? isWorthPolling(value) : value === undefined) && POLL_MS);
  return value;
}
