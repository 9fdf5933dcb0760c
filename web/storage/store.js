/**
 * Values in `localStorage`, which all of a browser's tabs share. Reading one in a component renders
 * it again when the value changes, in any tab. If storage is refused, values last until a reload.
 *
 * Tabs do not overwrite each other, because each write starts from the latest value: `value` is read
 * afresh each time. A copy that has changed elsewhere is merged in by the policy of its key.
 */

import { signal } from "@preact/signals";

const PREFIX = "rummikub.";

/**
 * @template T
 * @typedef {object} Policy
 * @property {boolean} [sync] whether it is copied to the player's other devices
 * @property {boolean} [transient] whether backups leave it out
 * @property {{merge(ours: T, theirs: T): T}["merge"]} [merge] joins it with a copy that has changed elsewhere: in
 *   another tab, on another device or in a backup. Without this, the later write wins.
 */

/** @template T */
export class Stored {
  #fallback;
  #changes = signal(0);
  #isUnsaved = false;

  /** @type {string | null} */
  #text = null;

  /** @type {T | null} parsed once for each text, so that an unchanged value keeps its identity */
  #parsed = null;

  /**
   * @param {string} name
   * @param {T} fallback the value until one is set
   * @param {Policy<T>} [policy]
   */
  constructor(name, fallback, policy = {}) {
    this.name = name;
    this.policy = policy;
    this.#fallback = fallback;
  }

  /** @returns {T} */
  get value() {
    this.#changes.value; // subscribes whoever is reading
    this.#read();
    return this.#parsed ?? this.#fallback;
  }

  /** @param {T | null} value null removes it */
  set value(value) {
    const text = value === null ? null : JSON.stringify(value);
    try {
      if (text === null) localStorage.removeItem(PREFIX + this.name);
      else localStorage.setItem(PREFIX + this.name, text);
      this.#isUnsaved = false;
    } catch {
      this.#isUnsaved = true;
    }
    [this.#text, this.#parsed] = [text, value];
    this.notify();
  }

  get isSet() {
    this.#read();
    return this.#parsed !== null;
  }

  /** @param {T} theirs */
  mergeIn(theirs) {
    const { merge } = this.policy;
    this.value = merge && this.isSet ? merge(this.value, theirs) : theirs;
  }

  /**
   * @param {() => void} listener called now, and whenever the value may have changed
   * @returns {() => void} unsubscribes it
   */
  subscribe(listener) {
    return this.#changes.subscribe(() => queueMicrotask(listener));
  }

  /** Notifies its subscribers. */
  notify() {
    this.#changes.value = this.#changes.peek() + 1;
  }

  #read() {
    try {
      const text = this.#isUnsaved ? this.#text : localStorage.getItem(PREFIX + this.name);
      if (text !== this.#text) [this.#text, this.#parsed] = [text, JSON.parse(text ?? "null")];
    } catch {
      // It is damaged, or storage is refused: the last value stands.
    }
  }
}

/**
 * One value for each of many things, such as games. The least recently set are dropped.
 * @template T
 * @extends {Stored<[string, T][]>}
 */
export class StoredMap extends Stored {
  #maxSize;

  /**
   * @param {string} name
   * @param {Policy<[string, T][]>} [policy]
   */
  constructor(name, maxSize = 24, policy = { merge: union }) {
    super(name, [], policy);
    this.#maxSize = maxSize;
  }

  /** @param {string} key */
  get(key) {
    return this.value.find(([other]) => other === key)?.[1];
  }

  /** @type {(key: string, value: T) => void} */
  set(key, value) {
    /** @type {[string, T]} */
    const entry = [key, value];
    this.value = union([entry], this.value).slice(-this.#maxSize);
  }

  /** @param {string} key */
  delete(key) {
    if (this.get(key) !== undefined) this.value = this.value.filter(([other]) => other !== key);
  }
}

/**
 * Each item once, with ours last. Pairs are compared by key, and ours wins.
 * @template Item
 * @param {Item[]} ours
 * @param {Item[]} theirs
 */
export function union(ours, theirs) {
  const keyOf = (/** @type {Item} */ item) => (Array.isArray(item) ? item[0] : item);
  const ourKeys = new Set(ours.map(keyOf));
  return [...theirs.filter((item) => !ourKeys.has(keyOf(item))), ...ours];
}
