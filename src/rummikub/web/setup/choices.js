/** The controls that set a game up, on the home page, in the waiting room and on the score sheet. */

import { isApp } from "../lib/address.js";
import { button, field, picker } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { describeLevel } from "../lib/levels.js";
import { remembered } from "../lib/memory.js";
import { t } from "../lib/text.js";
import { DAYS_PER_TURN, LADDER } from "../options.js";
import { RULEBOOK } from "./house-rules.js";
import { GROUPS, ruleGroups } from "./rule-fields.js";
import { openSaveOrShare, ruleSetField } from "./rule-sets.js";
import { describeClock, describeDays, describeLength } from "./summary.js";

/** @import { Rules } from "./house-rules.js" */

/** @typedef {{rounds: number | null, rules: Rules, days_per_turn?: Days | null}} Setup */
/** @typedef {number | "unlimited"} Days */
/** @typedef {number | string | null} Length a match's rounds, or its target after `TO` */

const TO = "to ";
const ROUNDS = [null, 1, 2, 3, 4, 5, 10];
const TARGETS = [50, 100, 150, 200, 300, 500, 1000, 2000];
const CLOCKS = [null, 15, 30, 45, 60, 90, 120, 180, 300, 600];
export const BIG_BOX_SEATS = 5;
const SMALL_BOX = { copies: 2, numbered: 104 };
const BIG_BOX_JOKERS = 4;

/** What the player chose when they last hosted. */
export const friendsSettings = remembered("friends-setup", /** @type {Partial<Setup>} */ ({}));

/** The same, for a game against the computer. */
export const computerSettings = remembered(
  "computer-setup",
  /** @type {Setup} */ ({ rounds: null, rules: { ...RULEBOOK, turn_seconds: null } }),
);

/** @type {<T extends Partial<Setup>>(setup: T, part: Partial<Setup>) => T} */
export const withChoice = (setup, part) => ({
  ...setup,
  ...part,
  rules: { ...setup.rules, ...part.rules },
});

/**
 * @param {string} label
 * @param {string} level
 * @param {(level: string) => unknown} choose
 * @param {string[]} [first] to offer before the ladder
 */
export function levelPicker(label, level, choose, first = []) {
  const select = picker([...first, ...Object.keys(LADDER), "master"], describeLevel, level, choose);
  select.setAttribute("aria-label", label);
  return select;
}

/**
 * Every choice that a table has.
 * @param {() => Setup} current
 * @param {(part: Partial<Setup>) => unknown} change is given only the choice that was made
 */
export function setupFields(current, change) {
  const { rules, days_per_turn } = current();
  const setRules = (/** @type {Rules} */ chosen) => change({ rules: chosen });
  const clock =
    isApp || days_per_turn === undefined
      ? clockField(rules.turn_seconds, (turn_seconds) => setRules({ turn_seconds }))
      : timeField(current(), change);
  const saveOrShare = () => openSaveOrShare(current().rules, () => change({}));
  return matchFields(lengthField(ROUNDS, current(), change), clock, [
    ruleSetField(rules, setRules),
    ...ruleGroups(Object.keys(GROUPS), rules, setRules),
    button(t("setup.save_or_share"), saveOrShare, "small", "link"),
  ]);
}

/**
 * Two copies of each tile are usual for up to four players, so that choice is easily left standing.
 * @param {Rules} rules
 * @param {number} players
 * @returns {number | null} how many tiles there are, if five or six would have the small box
 */
export function smallBoxSize({ copies, jokers }, players) {
  const isTooSmall = players >= BIG_BOX_SEATS && copies === SMALL_BOX.copies;
  return isTooSmall ? SMALL_BOX.numbered + (jokers ?? BIG_BOX_JOKERS) : null;
}

/**
 * @param {number} tiles
 * @param {((part: Partial<Setup>) => unknown) | false} change for someone who may
 */
export function smallBoxNote(tiles, change) {
  const standard = { rules: { copies: null, jokers: null } };
  return h(
    "div",
    { class: "small-box" },
    h("p", {}, t("setup.small_box", { tiles })),
    change && button(t("setup.use_big_box"), () => change(standard), "small"),
  );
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
    h("div", { class: "pair roomy" }, length, clock),
    h("p", { class: "muted" }, t("setup.round_means")),
    h("details", {}, h("summary", {}, t("setup.house_rules")), folded),
  );
}

/**
 * @param {(number | null)[]} counts of rounds, or null for a single game
 * @param {Setup} setup
 * @param {(length: Setup) => unknown} choose is given the rounds, and of the rules just the target
 */
export function lengthField(counts, setup, choose) {
  const lengths = [...counts, ...TARGETS.map((points) => `${TO}${points}`)];
  const describe = (/** @type {Length} */ length) => describeLength(setupFor(length));
  const select = picker(lengths, describe, lengthOf(setup), (length) => choose(setupFor(length)));
  return field(t("setup.length"), select);
}

/**
 * @param {number | null} seconds
 * @param {(seconds: number | null) => unknown} choose
 */
export function clockField(seconds, choose) {
  return field(t("setup.clock"), picker(CLOCKS, describeClock, seconds, choose));
}

/**
 * Seconds or days, from one list.
 * @param {Setup} setup
 * @param {(part: Partial<Setup>) => unknown} change
 */
function timeField({ rules, days_per_turn }, change) {
  const days = new Map(DAYS_PER_TURN.map((count) => [`days ${count}`, count]));
  const daysOf = (/** @type {string | number | null} */ time) => days.get(`${time}`) ?? null;
  const secondsOf = (/** @type {string | number | null} */ time) => Number(time) || null;
  const select = picker(
    [...CLOCKS, ...days.keys()],
    (time) => (daysOf(time) ? describeDays(daysOf(time) ?? 0) : describeClock(secondsOf(time))),
    days_per_turn ? `days ${days_per_turn}` : rules.turn_seconds,
    (time) => {
      const clock = daysOf(time) ? {} : { rules: { turn_seconds: secondsOf(time) } };
      change({ days_per_turn: daysOf(time), ...clock });
    },
  );
  return field(t("setup.clock"), select);
}

/** @type {(setup: Setup) => Length} */
const lengthOf = ({ rounds, rules }) =>
  rules.match_target ? `${TO}${rules.match_target}` : rounds;

/** @type {(length: Length) => Setup} with the rounds, and of the rules just the target */
const setupFor = (length) =>
  typeof length === "string"
    ? { rounds: null, rules: { match_target: Number(length.slice(TO.length)) } }
    : { rounds: length, rules: { match_target: null } };
