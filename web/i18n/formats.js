/** Numbers and lists, as the player's language writes them. */

import { isolate, language, locale } from "./language.js";

/**
 * @param {number} figure
 * @param {Intl.NumberFormatOptions} [options]
 */
export const numeral = (figure, options) =>
  figure.toLocaleString(locale(), { useGrouping: false, ...options }).replace("-", "−");

/** @type {(score: number) => string} "+24", "−5", "0" */
export const signed = (score) => numeral(score, { signDisplay: "exceptZero" });

/**
 * "Ann, Bo and Cy"
 * @param {string[]} items
 * @param {Intl.ListFormatOptions} [options]
 */
export function list(items, options) {
  const code = language();
  // Items are isolated afterwards, since a Hebrew "and" depends on the letter that follows it.
  return new Intl.ListFormat(code === "en" ? "en-GB" : code, options)
    .formatToParts(items)
    .map(({ type, value }) => (type === "element" ? isolate(value) : value))
    .join("");
}

/** @type {(items: string[]) => string} "Ann, Bo, Cy" */
export const shortList = (items) => list(items, { style: "narrow" });
