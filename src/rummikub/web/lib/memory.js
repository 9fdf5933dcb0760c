/** What this browser remembers. Where storage is refused or full, it lasts as long as the page. */

import { listenWhileHere, onReturning } from "./visit.js";

const PREFIX = "rummikub.";
const MOST_KEPT = 24;

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * Calls `listener`, for the rest of this visit, whenever what the page last read may be stale:
 * another tab has written it, or the page has been away. The value may well be the same.
 * @typedef {(listener: () => unknown) => void} Watch
 */

/**
 * @template T
 * @param {string} name
 * @param {T} fallback what `get` gives until something is `set`
 * @returns {{get(): T, set(value: T): void, watch: Watch}}
 */
export function remembered(name, fallback) {
  const key = PREFIX + name;
  return {
    get() {
      if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key));
      try {
        return JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    set(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
      globalThis.dispatchEvent?.(new CustomEvent("remembered", { detail: name }));
    },
    watch(listener) {
      // An event with no key says that everything was cleared.
      listenWhileHere("storage", (event) => (event.key ?? key) === key && listener());
      onReturning(listener);
    },
  };
}

/**
 * One value for each of many things, such as games. Those longest untouched are forgotten.
 * @template T
 * @param {string} name
 * @param {number} [most] how many are kept
 * @returns {{
 *   get(key: string): T | undefined,
 *   set(key: string, value: T): void,
 *   delete(key: string): void,
 *   values(): T[],
 *   watch: Watch,
 * }}
 */
export function rememberedEach(name, most = MOST_KEPT) {
  const entries = remembered(name, /** @type {[string, T][]} */ ([]));
  const without = (/** @type {string} */ key) => entries.get().filter(([other]) => other !== key);
  return {
    get: (key) => new Map(entries.get()).get(key),
    set: (key, value) =>
      entries.set(
        without(key)
          .concat([[key, value]])
          .slice(-most),
      ),
    delete: (key) => entries.set(without(key)),
    values: () => entries.get().map(([, value]) => value),
    watch: entries.watch,
  };
}

/**
 * For a value that has come from elsewhere, as if from another tab.
 * @param {string} name
 */
export function tellWatchers(name) {
  dispatchEvent(new StorageEvent("storage", { key: PREFIX + name }));
}

export function forgetEverything() {
  unsaved.clear();
  for (const key of storedKeys()) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
}

/** @returns {Record<string, unknown>} by name */
export function allRemembered() {
  const keys = new Set([...storedKeys(), ...unsaved.keys()]);
  const names = [...keys].flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );
  return Object.fromEntries(names.map((name) => [name, remembered(name, null).get()]));
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
