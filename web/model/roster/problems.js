/** The names that an event would refuse, and how to mend them. A test holds this to `tables/names.py`. */

import { MAX_NAME_LENGTH } from "#constants";
import { distinctName } from "#model/names.js";

/**
 * @typedef {object} Problem
 * @property {number} place among the names
 * @property {"unreadable" | "too_long" | "taken" | "repeated"} kind
 * @property {string} [mended] a name that would do in its place
 */

const UNSEEN = /[\u115f\u1160\u2800\u3164\uffa0\u{1d159}\p{Cf}]/gu;

/** The same for names that differ only in case, or in what cannot be seen. */
const nameKey = (/** @type {string} */ name) =>
  name.replace(UNSEEN, "").normalize("NFKC").toLowerCase().toUpperCase().replace(/ +/g, " ").trim();

/** A program that cannot save a letter leaves one of these marks for it. */
const isUnreadable = (/** @type {string} */ name) =>
  /^(\?+\d*)?$|[\ufffd\p{Cs}]/u.test(nameKey(name).replace(/[\p{M}\p{Z}]/gu, ""));

const isTooLong = (/** @type {string} */ name) => [...name].length > MAX_NAME_LENGTH;

/**
 * @param {string[]} names each as `tidyCell` leaves it
 * @param {string[]} [taken] by those who are in the event already
 * @returns {Problem[]}
 */
export function problemsOf(names, taken = []) {
  const takenKeys = new Set(taken.map(nameKey));
  const keys = names.map(nameKey);
  const used = new Set([...takenKeys, ...keys]);
  /** @param {string} wanted */
  function claim(wanted) {
    let name = wanted;
    while (used.has(nameKey(name))) name = distinctName(name, [name]);
    used.add(nameKey(name));
    return name;
  }
  return names.flatMap(
    /** @returns {Problem[]} */ (name, place) => {
      if (isUnreadable(name)) return [{ place, kind: "unreadable" }];
      if (isTooLong(name)) return [{ place, kind: "too_long", mended: claim(shortened(name)) }];
      if (takenKeys.has(keys[place])) return [{ place, kind: "taken", mended: claim(name) }];
      const isRepeated = keys.indexOf(keys[place]) < place;
      return isRepeated ? [{ place, kind: "repeated", mended: claim(name) }] : [];
    },
  );
}

/** Middle names become initials, then the last does, and what is still too long is cut. */
function shortened(/** @type {string} */ name) {
  const words = name.split(" ");
  for (let place = 1; place < words.length && isTooLong(words.join(" ")); place++)
    if (words[place].length > 3) words[place] = `${[...words[place]][0]}.`;
  return [...words.join(" ")].slice(0, MAX_NAME_LENGTH).join("").trim();
}
