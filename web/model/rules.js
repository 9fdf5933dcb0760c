/** Sets of house rules: the presets, those in a link, and how they differ from the rulebook. */

import { NUMBERED_TILES, RULE_OPTIONS, RULEBOOK, USUAL_BOX } from "#constants";

/** @type {HouseRules} */
const DEFAULTS = RULEBOOK;

/** The clock has a place of its own, so it is not counted among these. */
const HOUSE_RULES = Object.keys(RULEBOOK).filter((name) => name !== "turn_seconds");

/** @type {Record<string, HouseRules>} by their keys under `preset.` */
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
  tournament: { redeal: "three_pairs", turn_seconds: 40 },
};

/**
 * The house rules that differ from the rulebook's. What was stored long ago may lack some.
 * @param {HouseRules} rules
 * @returns {HouseRules}
 */
export function differences(rules) {
  const changed = HOUSE_RULES.filter((name) => name in rules && rules[name] !== DEFAULTS[name]);
  return Object.fromEntries(changed.map((name) => [name, rules[name]]));
}

/** @type {(players: number, rules: HouseRules) => HouseRules} with the box that so many players have */
export const rulesFor = (players, rules) => ({ ...USUAL_BOX[players], ...differences(rules) });

/**
 * Every house rule: these, and the rulebook's for the rest.
 * @param {HouseRules} rules
 * @returns {HouseRules}
 */
export function inFull(rules) {
  return Object.fromEntries(HOUSE_RULES.map((name) => [name, rules[name] ?? DEFAULTS[name]]));
}

/** @type {(one: HouseRules, other: HouseRules) => boolean} */
export const areSame = (one, other) =>
  JSON.stringify(differences(one)) === JSON.stringify(differences(other));

/** @type {(rules: HouseRules) => number} a match's target is shown as its length, so is not counted */
export const countHouseRules = (rules) =>
  Object.keys(differences({ ...rules, match_target: null })).length;

/**
 * The change that puts a set of rules in force. The match keeps its length, unless they have a target,
 * and its clock, unless they have one.
 * @param {HouseRules} set
 * @returns {Setup & {rules: HouseRules}}
 */
export function changeToRules(set) {
  const { match_target, ...rules } = inFull(set);
  if (set.turn_seconds) rules.turn_seconds = set.turn_seconds;
  return match_target ? { rounds: null, rules: { ...rules, match_target } } : { rules };
}

/** @type {(set: HouseRules, rules: HouseRules) => boolean} */
export const isInForce = (set, rules) =>
  areSame({ ...rules, ...changeToRules(set).rules }, rules) &&
  (!set.turn_seconds || set.turn_seconds === rules.turn_seconds);

/** @type {<T extends Setup>(setup: T, change: Setup) => T} */
export const withChange = (setup, change) => ({
  ...setup,
  ...change,
  rules: { ...setup.rules, ...change.rules },
});

/**
 * How many tiles there are, if the rules give these players fewer copies than is usual for them.
 * @param {HouseRules} rules
 * @param {number} players
 */
export function smallBoxSize({ copies, jokers }, players) {
  const usual = USUAL_BOX[players];
  return copies && copies < usual?.copies ? NUMBERED_TILES * copies + (jokers ?? usual.jokers) : 0;
}

/**
 * The address of the page that explains the game as these rules have it.
 * @param {HouseRules} rules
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
  /** @type {HouseRules} */
  const rules = {};
  const refused = [];
  for (const [name, text] of new URLSearchParams(query)) {
    if (!HOUSE_RULES.includes(name)) continue;
    const { words, least = 0, most = -1 } = RULE_OPTIONS[name];
    const isNumber = /^\d+$/.test(text) && least <= Number(text) && Number(text) <= most;
    if (isNumber || words?.includes(text)) rules[name] = isNumber ? Number(text) : text;
    else refused.push(`${name}=${text}`);
  }
  return { rules, refused };
}
