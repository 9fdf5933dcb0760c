/** The controls that set a game up, on the home page, in the waiting room and on the score sheet. */

import { field, picker, segmented } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { remembered } from "../lib/memory.js";
import { t } from "../lib/text.js";

/**
 * @typedef {object} Rules
 * @property {number | null} copies
 * @property {number | null} jokers
 * @property {number} opening_points
 * @property {number} joker_penalty
 * @property {string} joker_reuse
 * @property {number | null} turn_seconds
 * @property {string} match_by
 * @typedef {{rounds: number | null, rules: Rules}} Setup
 */

export const MOST_SEATS = 6;
export const DEFAULT_LEVEL = "medium";
const LEVELS = ["easy", "medium", "hard", "master"];
const ROUNDS = [null, 1, 2, 3, 4, 5, 10];
const JOKER_RULES = ["new_set", "with_rack_tile", "free"];
const CLOCKS = [null, 15, 30, 45, 60, 90, 120, 180, 300, 600];

/** @type {Rules} */
export const RULEBOOK = {
  copies: null,
  jokers: null,
  opening_points: 30,
  joker_penalty: 30,
  joker_reuse: "new_set",
  turn_seconds: 60,
  match_by: "wins",
};

/** What this device chose when it last hosted. */
export const friendsSettings = remembered("friends-setup", {});

/**
 * @param {string} label
 * @param {string} level
 * @param {(level: string) => unknown} choose
 */
export function levelPicker(label, level, choose) {
  const select = picker(LEVELS, (name) => t(`level.${name}`), level, choose);
  select.setAttribute("aria-label", label);
  return select;
}

/**
 * "Single game · 60 seconds"
 * @param {Setup} setup
 */
export function describeSetup({ rounds, rules }) {
  const names = /** @type {(keyof Rules)[]} */ (Object.keys(RULEBOOK));
  const hasHouseRules = names.some((n) => n !== "turn_seconds" && rules[n] !== RULEBOOK[n]);
  const parts = [describeRounds(rounds), describeClock(rules.turn_seconds)];
  return [...parts, ...(hasHouseRules ? [t("setup.house_rules")] : [])].join(" · ");
}

/**
 * Every choice that a table has.
 * @param {Setup} initial
 * @param {(setup: Setup) => unknown} onChange
 */
export function setupFields(initial, onChange) {
  let setup = { rounds: initial.rounds, rules: initial.rules };
  const change = (/** @type {Partial<Setup>} */ part) => {
    setup = { ...setup, ...part };
    onChange(setup);
  };
  const setRule = (/** @type {keyof Rules} */ name) => (/** @type {unknown} */ value) =>
    change({ rules: { ...setup.rules, [name]: value } });
  const length = lengthField(ROUNDS, setup.rounds, (rounds) => change({ rounds }));
  const clock = clockField(setup.rules.turn_seconds, setRule("turn_seconds"));
  return matchFields(length, clock, houseRules(setup.rules, setRule));
}

/**
 * The match's length and the clock, with the house rules folded away beneath.
 * @param {HTMLElement} length
 * @param {HTMLElement} clock
 * @param {HTMLElement[]} rules
 */
export function matchFields(length, clock, rules) {
  const folded = h("div", { class: "stack" }, rules);
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "pair" }, length, clock),
    h("p", { class: "muted" }, t("setup.round_means")),
    h("details", {}, h("summary", {}, t("setup.house_rules")), folded),
  );
}

/**
 * @param {Rules} rules
 * @param {(name: keyof Rules) => (value: unknown) => void} setRule
 */
function houseRules(rules, setRule) {
  const points = (/** @type {"opening_points" | "joker_penalty"} */ name) =>
    pointsField(name, rules[name], setRule(name));
  /** @type {(name: "copies" | "jokers", counts: number[]) => HTMLElement} */
  const supply = (name, counts) => {
    const describe = (/** @type {number | null} */ count) => `${count ?? t("setup.by_players")}`;
    return field(
      t(`setup.${name}`),
      picker([null, ...counts], describe, rules[name], setRule(name)),
    );
  };
  return [
    h("div", { class: "pair" }, points("opening_points"), points("joker_penalty")),
    jokerRuleField(rules.joker_reuse, setRule("joker_reuse")),
    h("div", { class: "pair" }, supply("copies", [2, 3]), supply("jokers", [0, 1, 2, 3, 4])),
    matchByField(rules.match_by, setRule("match_by")),
  ];
}

/**
 * @param {(number | null)[]} lengths in rounds, or null for a single game
 * @param {number | null} rounds
 * @param {(rounds: number | null) => unknown} choose
 */
export function lengthField(lengths, rounds, choose) {
  return field(t("setup.length"), picker(lengths, describeRounds, rounds, choose));
}

/**
 * @param {number | null} seconds
 * @param {(seconds: number | null) => unknown} choose
 */
export function clockField(seconds, choose) {
  return field(t("setup.clock"), picker(CLOCKS, describeClock, seconds, choose));
}

/**
 * @param {unknown} rule
 * @param {(rule: string) => unknown} choose
 */
export function jokerRuleField(rule, choose) {
  const current = JOKER_RULES.find((one) => one === rule) ?? RULEBOOK.joker_reuse;
  const select = picker(JOKER_RULES, (one) => t(`setup.joker_reuse.${one}`), current, choose);
  return field(t("setup.joker_reuse"), select);
}

/**
 * @param {string} way
 * @param {(way: string) => unknown} choose
 */
export function matchByField(way, choose) {
  /** @type {[string, string][]} */
  const ways = ["wins", "points"].map((one) => [one, t(`setup.match_by.${one}`)]);
  return segmented(t("setup.match_by"), ways, way, choose);
}

/**
 * @param {"opening_points" | "joker_penalty"} name
 * @param {number} value
 * @param {(value: number) => unknown} choose
 */
export function pointsField(name, value, choose) {
  const input = h("input", { type: "number", inputmode: "numeric", min: 0, max: 100, value });
  input.addEventListener("change", () => {
    const typed = Number.isNaN(input.valueAsNumber) ? value : Math.round(input.valueAsNumber);
    input.valueAsNumber = Math.min(100, Math.max(0, typed));
    choose(input.valueAsNumber);
  });
  return field(t(`setup.${name}`), input);
}

/** @param {number | null} count */
function describeRounds(count) {
  return count ? t("setup.rounds", { count }) : t("setup.single_game");
}

/** @param {number | null} seconds */
function describeClock(seconds) {
  return seconds ? t("setup.seconds", { seconds }) : t("setup.no_clock");
}
