/** What players call themselves. */

import { h } from "../lib/dom.js";
import { remembered } from "../lib/memory.js";
import { t } from "../lib/text.js";

export const LONGEST_NAME = 24;

const savedName = remembered("name", "");

/** @param {number} seat counted from 1 */
export const defaultName = (seat) => t("setup.default_name", { seat });

/** @param {number} seat counted from 1; it names someone who has given no name */
export const playerName = (seat) => savedName.get() || defaultName(seat);

/**
 * A box for a name, which is never left empty.
 * @param {string} name
 * @param {(name: string) => unknown} [rename]
 */
export function nameInput(name, rename) {
  const input = h("input", { value: name, maxlength: LONGEST_NAME, autocomplete: "nickname" });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("change", () => {
    input.value = input.value.trim() || input.defaultValue;
    rename?.(input.value);
  });
  return input;
}

/** @param {string} name */
export function rememberName(name) {
  savedName.set(name);
}
