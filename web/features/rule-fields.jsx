/** Each house rule as a question. Its answers come from what Python says of the option. */

import { RULE_OPTIONS } from "#constants";
import { t } from "#i18n";
import { differences } from "#model/rules.js";
import { CommitInput, Fold, Select, Tiles } from "#ui";

/** @typedef {{rules: HouseRules, onChange: (change: HouseRules) => unknown}} RulesProps */

/**
 * The questions by their groups, each with its picture. A match's target goes with its length.
 * @type {Record<string, Record<string, string>>}
 */
const GROUPS = {
  sets: { runs: "r12 r13 r1", jokers_per_set: "b4 j j" },
  opening: { opening_points: "k10 b10 r10", opening_turn: "o5 o6 o7", opening_jokers: "k10 r10 j" },
  jokers: { joker_freeing: "r3 j r5", joker_reuse: "k9 b9 j" },
  ending: {
    empty_pool: "k2 o11",
    joker_penalty: "j",
    unopened_penalty: "k1 b5 o9",
    match_by: "b2 r1 k3",
  },
  box: { copies: "b7 b7", jokers: "j j" },
  deal: { redeal: "r8 r8" },
};

/** @type {Record<string, string>} */
const PICTURES = Object.assign({ match_target: "b2 r1 k3" }, ...Object.values(GROUPS));

/** @type {Record<string, number[]>} for a rule that may be off, and has too many values to list */
const USUAL_VALUES = { unopened_penalty: [25, 50, 75, 100, 150, 200, 250, 500] };

const MAX_LISTED = 10;

/** @type {(name: string, value: unknown) => string} */
const describeAnswer = (name, value) =>
  typeof value === "number" ? `${value}` : t(`setup.${name}.${value ?? "none"}`);

/** @param {{name: string}} props */
const Picture = ({ name }) => (
  <span aria-hidden="true">
    <Tiles of={PICTURES[name]} />
  </span>
);

/** @param {RulesProps & {groups?: string[]}} props */
export const RuleGroups = ({ groups = Object.keys(GROUPS), ...props }) =>
  groups.map((group) => (
    <Fold class="rule-group" summary={t(`setup.group.${group}`)}>
      <div class="stack">
        {Object.keys(GROUPS[group]).map((name) => (
          <RuleField name={name} {...props} />
        ))}
      </div>
    </Fold>
  ));

/** @param {RulesProps & {name: string}} props */
function RuleField({ name, rules, onChange }) {
  const { words, least = 0, most = 0, optional, default: usual } = RULE_OPTIONS[name];
  const value = rules[name] ?? usual;
  const choose = (/** @type {unknown} */ chosen) => onChange({ [name]: chosen });
  const clamp = (/** @type {string} */ typed) =>
    Math.min(most, Math.max(least, Math.round(Number(typed || value))));
  const counts = Array.from({ length: most - least + 1 }, (_, step) => least + step);
  const options = [...(optional ? [null] : []), ...(words ?? USUAL_VALUES[name] ?? counts)];
  return (
    <label class="field rule">
      <span>{t(`setup.${name}`)}</span>
      <Picture name={name} />
      {options.length > MAX_LISTED ? (
        <CommitInput
          type="number"
          inputmode="numeric"
          min={least}
          max={most}
          value={`${value}`}
          onCommit={(typed) => choose(clamp(typed))}
        />
      ) : (
        <Select
          options={options}
          describe={(one) => describeAnswer(name, one)}
          value={value}
          onChange={choose}
        />
      )}
    </label>
  );
}

/**
 * The rules that differ from the rulebook's, each as its question and its answer.
 * @param {{rules: HouseRules, ifNone?: string}} props
 */
export function RuleDifferences({ rules, ifNone }) {
  const changed = differences(rules);
  const names = Object.keys(PICTURES).filter((name) => name in changed);
  if (!names.length) return <p>{ifNone}</p>;
  return (
    <div class="stack differences">
      {names.map((name) => (
        <p class="rule">
          <span>
            {t(`setup.${name}`)} <strong>{describeAnswer(name, changed[name])}</strong>
          </span>
          <Picture name={name} />
        </p>
      ))}
    </div>
  );
}
