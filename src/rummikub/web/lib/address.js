/**
 * A page's address, such as `/t/CODE`. On a server it is the URL's path. The app is one file on a
 * host that knows no other path, so there it follows a `#`.
 */

import { listenWhileHere } from "./visit.js";

/** Whether this is the app, which has a worker where the server would be. */
export const isApp = document.documentElement.hasAttribute("data-app");

/** This page's address, in its parts. */
export function here() {
  return new URL(isApp ? `${location.origin}/${location.hash.slice("#/".length)}` : location.href);
}

/**
 * What a link to `address` needs.
 * @param {string} address
 */
export const href = (address) => (isApp ? `#${address}` : address);

/** @type {(code: string, game: number) => string} */
export const reviewLink = (code, game) => href(`/review?table=${code}&game=${game}`);

/**
 * On a slow line this page stays on show for a while. To wait for this is to stay busy meanwhile.
 * @param {string} address
 * @returns {Promise<unknown>} settles if Back brings this page out of a cache
 */
export function go(address) {
  location.assign(href(address));
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/**
 * Changes this page's address without leaving it.
 * @param {string} address
 * @param {unknown} [state] to be `history.state`
 */
export function rewrite(address, state = null) {
  history.replaceState(state, "", href(address));
}

/**
 * As `rewrite`, but Back then leads to the present address. `whenTravelled` is how a page follows.
 * @param {string} address
 * @param {unknown} [state]
 */
export function advanceTo(address, state = null) {
  history.pushState(state, "", href(address));
}

/**
 * For Back and Forward within a page. The app needs nothing, as it shows the page afresh.
 * @param {() => unknown} show
 */
export function whenTravelled(show) {
  if (!isApp) listenWhileHere("popstate", show);
}
