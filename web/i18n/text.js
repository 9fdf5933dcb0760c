/** Every string a player reads, in their language. */

import { stored } from "#storage";

const RETRY_MS = 1000;

/** @type {Record<string, string>} */
let catalogue = {};

/** The language chosen in the settings, else the first of the browser's that we have. */
export function language() {
  const browser = globalThis.navigator?.languages ?? [];
  const wanted = [stored.language.value, ...browser.map((tag) => tag.split("-")[0])];
  return wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/**
 * With no text the page cannot even say what went wrong, so this tries until it has some.
 * `isStart` asks only for that of the home page and tables: see `scripts/client/start-text.mjs`.
 */
export async function loadText({ isStart = false } = {}) {
  const code = language();
  const url = new URL(`i18n/locales/${isStart ? "start/" : ""}${code}.json`, import.meta.url);
  try {
    catalogue = await (await fetch(url)).json();
    document.documentElement.lang = code;
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    await loadText({ isStart });
  }
}

/** @param {string} key */
export function hasText(key) {
  return key in catalogue || `${key}.other` in catalogue;
}

/**
 * The text for `key` with its `{placeholders}` filled. `count` picks `key.one` or `key.other`.
 * @param {string} key
 * @param {Record<string, string | number>} [params]
 */
export function t(key, params = {}) {
  return rich(key, params).join("");
}

/**
 * As `t`, for a sentence with elements in it, such as tiles or a link.
 * @template Param
 * @param {string} key
 * @param {Record<string, Param>} params
 * @returns {(string | Param)[]}
 */
export function rich(key, params) {
  return template(key, params.count)
    .split(/\{(\w+)\}/)
    .map((piece, place) => (place % 2 ? (params[piece] ?? `{${piece}}`) : piece));
}

/**
 * "Ann, Bo and Cy"
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type] "and" or "or"
 */
export function list(items, type = "conjunction") {
  const code = language();
  return new Intl.ListFormat(code === "en" ? "en-GB" : code, { type }).format(items);
}

/**
 * A score with its sign: "+24", "−5", "0".
 * @param {number} score
 */
export function signed(score) {
  return score > 0 ? `+${score}` : `${score}`.replace("-", "−");
}

/**
 * @param {string} key
 * @param {unknown} count
 */
function template(key, count) {
  const form = typeof count === "number" && new Intl.PluralRules(language()).select(count);
  const text = catalogue[key] ?? catalogue[`${key}.${form}`] ?? catalogue[`${key}.other`];
  if (text === undefined) console.error(`No text for "${key}".`);
  return text ?? key;
}
