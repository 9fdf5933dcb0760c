/** The paragraphs that explain the game under a set of rules. */

import { RULE_OPTIONS } from "#constants";

/**
 * @typedef {object} Example
 * @property {string} table the sets as they end up
 * @property {string} [from] the sets as they were
 * @property {string} [rack] the tiles played
 * @property {boolean} [wrong]
 */

/**
 * A paragraph by its key under `rules.<section>`.
 * @typedef {object} Part
 * @property {string} key
 * @property {string} [value] of its rule, if each has a paragraph of its own
 * @property {Example} [example] of which it is the caption
 * @property {string} [rule] the option that it tells of, so that a house rule is marked as one
 * @property {boolean} [holds] if false, it is left out
 */

const RETRIEVED = { from: "r3 j r5", rack: "r4 k9 b9", table: "r3 r4 r5 / k9 b9 j" };
const HUNG = { from: "r3 j r5 / o7 o8 o9", rack: "r4", table: "r3 r4 r5 / o7 o8 o9 j" };

/** @type {Record<string, Example>} by the rule `runs` */
const PAST_13 = {
  plain: { table: "o12 o13 o1", wrong: true },
  one_high: { table: "o12 o13 o1" },
  circular: { table: "o12 o13 o1 o2" },
};

/**
 * @param {HouseRules} rules
 * @returns {Record<string, Part[]>}
 */
export function sectionsFor(rules) {
  const isUsual = (/** @type {string} */ name) => rules[name] === RULE_OPTIONS[name].default;
  /** @type {(rule: string, example?: Example) => Part} a paragraph for each of a rule's values */
  const byValue = (rule, example) => ({ key: rule, value: rules[rule], rule, example });
  /** @type {(rule: string, example?: Example) => Part} a paragraph for a rule that may be off */
  const ifOn = (rule, example) => ({ key: rule, rule, example, holds: !isUsual(rule) });
  const [opensAt30, mayHang] = [isUsual("opening_points"), rules.joker_reuse === "free"];
  return {
    aim: [
      { key: "text" },
      { key: "deal" },
      ifOn("redeal", { table: "r8 r8 / k3 k3 / b11 b11", wrong: true }),
      { key: "box", holds: ["copies", "jokers"].every(isUsual) },
    ],
    sets: [
      { key: "group", example: { table: "k7 b7 r7" } },
      { key: "run", example: { table: "b3 b4 b5 b6" } },
      byValue("runs", PAST_13[rules.runs]),
      ifOn("jokers_per_set"),
    ],
    opening: [
      { key: "text", rule: "opening_points" },
      byValue("opening_jokers"),
      byValue("opening_turn"),
      { key: "enough", example: { table: "r4 r5 r6 / k5 b5 o5" }, holds: opensAt30 },
      { key: "short", example: { table: "k9 b9 r9", wrong: true }, holds: opensAt30 },
    ],
    turn: [
      { key: "text" },
      { key: "add", example: { from: "b4 b5 b6", rack: "b7", table: "b4 b5 b6 b7" } },
      {
        key: "split",
        example: { from: "r4 r5 r6 r7 r8", rack: "r6", table: "r4 r5 r6 / r6 r7 r8" },
      },
      {
        key: "borrow",
        example: { from: "k4 b4 o4 r4", rack: "b3 b5", table: "k4 o4 r4 / b3 b4 b5" },
      },
    ],
    jokers: [
      { key: "text" },
      byValue("joker_freeing"),
      byValue("joker_reuse", mayHang ? HUNG : RETRIEVED),
      { key: "hang", example: { ...HUNG, wrong: true }, holds: !mayHang },
    ],
    clock: [{ key: "text" }],
    end: [
      { key: "text", rule: "joker_penalty" },
      ifOn("unopened_penalty"),
      byValue("empty_pool"),
      isUsual("match_target") ? byValue("match_by") : ifOn("match_target"),
    ],
    rulings: [
      { key: "text" },
      { key: "any_jokers", holds: isUsual("jokers_per_set") },
      { key: "jokers" },
      { key: "new_set", holds: !mayHang },
      { key: "clock" },
      { key: "ties" },
    ],
  };
}
