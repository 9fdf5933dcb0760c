/** The controls that set a game up, on the home page and in the waiting room. */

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
const CLOCKS = [null, 15, 30, 60, 90, 120, 180, 300, 600];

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

const savedName = remembered("name", "");

/** @param {number} seat counted from 1; it names someone who has given no name */
export function playerName(seat) {
  return savedName.get() || t("setup.default_name", { seat });
}

/**
 * A box for a name, which is never left empty.
 * @param {string} name
 * @param {(name: string) => unknown} [rename]
 */
export function nameInput(name, rename) {
  const input = h("input", { value: name, maxlength: 24, autocomplete: "nickname" });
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
 * "Single game · 60 seconds a turn"
 * @param {Setup} setup
 */
export function describeSetup({ rounds, rules }) {
  const names = /** @type {(keyof Rules)[]} */ (Object.keys(RULEBOOK));
  const hasHouseRules = names.some((n) => n !== "turn_seconds" && rules[n] !== RULEBOOK[n]);
  const parts = [describeRounds(rounds), describeClock(rules.turn_seconds)];
  return [...parts, ...(hasHouseRules ? [t("setup.house_rules")] : [])].join(" · ");
}

/**
 * The match's length, the clock and the house rules.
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
  const rounds = picker(ROUNDS, describeRounds, setup.rounds, (rounds) => change({ rounds }));
  const clock = picker(CLOCKS, describeClock, setup.rules.turn_seconds, setRule("turn_seconds"));
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "pair" }, field(t("setup.length"), rounds), field(t("setup.clock"), clock)),
    h("p", { class: "muted" }, t("setup.round_means")),
    h("details", {}, h("summary", {}, t("setup.house_rules")), houseRules(setup.rules, setRule)),
  );
}

/**
 * @param {Rules} rules
 * @param {(name: keyof Rules) => (value: unknown) => void} setRule
 */
function houseRules(rules, setRule) {
  const points = (/** @type {"opening_points" | "joker_penalty"} */ name) =>
    field(t(`setup.${name}`), pointsInput(rules[name], setRule(name)));
  /** @type {(name: "copies" | "jokers", counts: number[]) => HTMLElement} */
  const supply = (name, counts) => {
    const describe = (/** @type {number | null} */ count) => `${count ?? t("setup.by_players")}`;
    return field(
      t(`setup.${name}`),
      picker([null, ...counts], describe, rules[name], setRule(name)),
    );
  };
  const reuse = picker(
    ["new_set", "with_rack_tile", "free"],
    (value) => t(`setup.joker_reuse.${value}`),
    rules.joker_reuse,
    setRule("joker_reuse"),
  );
  /** @type {[string, string][]} */
  const matchBy = ["wins", "points"].map((value) => [value, t(`setup.match_by.${value}`)]);
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "pair" }, points("opening_points"), points("joker_penalty")),
    field(t("setup.joker_reuse"), reuse),
    h("div", { class: "pair" }, supply("copies", [2, 3]), supply("jokers", [0, 1, 2, 3, 4])),
    segmented(t("setup.match_by"), matchBy, rules.match_by, setRule("match_by")),
  );
}

/**
 * @param {number} value
 * @param {(value: number) => void} choose
 */
function pointsInput(value, choose) {
  const input = h("input", { type: "number", inputmode: "numeric", min: 0, max: 100, value });
  input.addEventListener("change", () => {
    const typed = Number.isNaN(input.valueAsNumber) ? value : Math.round(input.valueAsNumber);
    input.valueAsNumber = Math.min(100, Math.max(0, typed));
    choose(input.valueAsNumber);
  });
  return input;
}

/** @param {number | null} count */
function describeRounds(count) {
  return count ? t("setup.rounds", { count }) : t("setup.single_game");
}

/** @param {number | null} seconds */
function describeClock(seconds) {
  return seconds ? t("setup.seconds", { seconds }) : t("setup.no_clock");
}
