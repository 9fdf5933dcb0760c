/** Sets of house rules: the presets, those that the player saved, and one in a link. No DOM. */

import { remembered } from "../lib/memory.js";
import { RULE_OPTIONS } from "../options.js";

/** @typedef {Record<string, any>} Rules by the names of `core/rules.py` */

/** @type {Rules} */
export const RULEBOOK = Object.fromEntries(
  Object.entries(RULE_OPTIONS).map(([name, option]) => [name, option.default]),
);

/** The clock has a place of its own, so it is not counted among these. */
export const HOUSE_RULES = Object.keys(RULEBOOK).filter((name) => name !== "turn_seconds");

/** @type {Record<string, Rules>} by their keys under `preset.` */
export const PRESETS = {
  rulebook: {},
  easy_start: { opening_points: 20, opening_turn: "play_on" },
  one_after_13: { runs: "one_high" },
  strict_jokers: {
    jokers_per_set: 1,
    opening_jokers: "barred",
    joker_freeing: "locked",
    joker_reuse: "with_two_rack_tiles",
  },
  anything_goes: { runs: "circular", opening_turn: "play_on", joker_reuse: "free" },
  high_stakes: { unopened_penalty: 100, empty_pool: "last_round", match_by: "points" },
};

/** Each by its name, with only the rules that differ from the rulebook's. */
export const savedRules = remembered("saved-rules", /** @type {[string, Rules][]} */ ([]));

/**
 * The house rules that differ from the rulebook's. What was stored long ago may lack some.
 * @param {Rules} rules
 * @returns {Rules}
 */
export function differences(rules) {
  const changed = HOUSE_RULES.filter((name) => name in rules && rules[name] !== RULEBOOK[name]);
  return Object.fromEntries(changed.map((name) => [name, rules[name]]));
}

/**
 * Every house rule: these, and the rulebook's for the rest.
 * @param {Rules} rules
 * @returns {Rules}
 */
export function inFull(rules) {
  return Object.fromEntries(HOUSE_RULES.map((name) => [name, rules[name] ?? RULEBOOK[name]]));
}

/** @type {(one: Rules, other: Rules) => boolean} */
export const areSame = (one, other) =>
  JSON.stringify(differences(one)) === JSON.stringify(differences(other));

/** @param {string} name */
export function forgetRules(name) {
  savedRules.set(savedRules.get().filter(([other]) => other !== name));
}

/**
 * The same rules saved again are only renamed.
 * @param {string} name
 * @param {Rules} rules
 */
export function saveRules(name, rules) {
  const others = savedRules.get().filter(([other, of]) => other !== name && !areSame(of, rules));
  savedRules.set([...others, [name, differences(rules)]]);
}

/** @param {Rules} rules */
export const savedName = (rules) => savedRules.get().find(([, of]) => areSame(of, rules))?.[0];

/**
 * The address of the page that explains the game as these rules have it.
 * @param {Rules} rules
 */
export function rulesAddress(rules) {
  const query = `${new URLSearchParams(differences(rules))}`;
  return query ? `/rules?${query}` : "/rules";
}

/**
 * The rules in such an address, and as `NAME=VALUE` those whose values are not allowed.
 * @param {string} query
 */
export function readRules(query) {
  /** @type {Rules} */
  const rules = {};
  const refused = [];
  for (const [name, text] of new URLSearchParams(query)) {
    if (!HOUSE_RULES.includes(name)) continue;
    const { words, least, most } = RULE_OPTIONS[name];
    const isNumber = /^\d+$/.test(text) && least <= Number(text) && Number(text) <= most;
    if (isNumber || words?.includes(text)) rules[name] = isNumber ? Number(text) : text;
    else refused.push(`${name}=${text}`);
  }
  return { rules, refused };
}
