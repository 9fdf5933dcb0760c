/** What players call themselves. */

import { h } from "../lib/dom.js";
import { remembered } from "../lib/memory.js";
import { t } from "../lib/text.js";

export const LONGEST_NAME = 24;

export const savedName = remembered("name", "");

/**
 * "Player 3" for the third to come, or the next number that nobody has in any language.
 * @param {string[]} others
 */
export function defaultName(others) {
  const taken = others.map((name) => Number(name.match(/ (\d+)$/)?.[1]));
  let seat = others.length + 1;
  while (taken.includes(seat)) seat++;
  return t("setup.default_name", { seat });
}

/**
 * A second Ann is "Ann 2", and a second "Player 3" is "Player 4", as when the table seats them.
 * @param {string} name
 * @param {string[]} others
 * @returns {string}
 */
export function distinctName(name, others) {
  if (!others.some((other) => other.toLowerCase() === name.toLowerCase())) return name;
  const [, stem, number] = name.match(/^(.+) (\d{1,3})$/) ?? [name, name, 1];
  const ending = ` ${Number(number) + 1}`;
  const kept = [...stem].slice(0, LONGEST_NAME - ending.length).join("");
  return distinctName(kept.trimEnd() + ending, others);
}

/**
 * The name to offer this device's owner.
 * @param {string[]} others who are seated already
 */
const playerName = (others) => distinctName(savedName.get() || defaultName(others), others);

/** @param {string} typed */
export const tidyName = (typed) => typed.replace(/[\s\p{Cc}]+/gu, " ").trim();

/** @param {string} name */
export function rememberName(name) {
  savedName.set(tidyName(name));
}

/**
 * A box for a name, which is never left empty.
 * @param {string} name
 * @param {(name: string) => unknown} [rename]
 */
export function nameInput(name, rename) {
  const input = h("input", { value: name, maxlength: LONGEST_NAME, autocomplete: "nickname" });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("change", () => {
    input.value = input.defaultValue = tidyName(input.value) || input.defaultValue;
    rename?.(input.value);
  });
  return input;
}

/** The box for this device's owner, whose name is remembered as it is typed. */
export function ownNameInput() {
  const input = nameInput("", rememberName);
  input.addEventListener("input", () => rememberName(input.value));
  return input;
}

/**
 * @param {HTMLInputElement} input from `ownNameInput`
 * @param {string[]} others
 */
export function offerName(input, others) {
  const name = playerName(others);
  const isTyping = input === document.activeElement && input.value !== input.defaultValue;
  if (!isTyping && input.value !== name) input.value = input.defaultValue = name;
}
