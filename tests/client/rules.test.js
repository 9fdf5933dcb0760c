import assert from "node:assert/strict";
import { test } from "node:test";
import { changeToRules, isInForce, PRESETS, withChange } from "#model/rules.js";

test("a preset leaves the match's length alone, and is then the one in force", () => {
  const before = { rounds: null, rules: { match_target: 200, runs: "circular" } };
  for (const preset of Object.values(PRESETS)) {
    const { rules } = withChange(before, changeToRules(preset));
    assert.equal(rules.match_target, 200);
    assert.deepEqual(
      Object.values(PRESETS).filter((one) => isInForce(one, rules)),
      [preset],
    );
  }
});

test("rules saved with a target replace a match of rounds", () => {
  const saved = { match_target: 500 };
  const { rounds, rules } = withChange({ rounds: 2, rules: {} }, changeToRules(saved));
  assert.deepEqual([rounds, rules.match_target], [null, 500]);
  assert.ok(!isInForce(saved, { match_target: 200 }));
});

test("only the tournament's preset sets the clock, and it is not in force with another", () => {
  const clockAfter = (set) => withChange({ rules: { turn_seconds: 90 } }, changeToRules(set)).rules;
  assert.equal(clockAfter(PRESETS.strict_jokers).turn_seconds, 90);
  assert.equal(clockAfter(PRESETS.tournament).turn_seconds, 40);
  assert.ok(!isInForce(PRESETS.tournament, { redeal: "three_pairs", turn_seconds: 90 }));
});
