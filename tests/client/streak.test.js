import assert from "node:assert/strict";
import { test } from "node:test";
import { streakOf } from "#model/streak.js";

test("a streak crosses months, outlasts the morning after, and ends at a missed day", () => {
  const days = ["2028-03-01", "2028-02-26", "2028-02-28", "2028-02-29"];
  const streaks = ["2028-03-01", "2028-03-02", "2028-03-03"].map((day) => streakOf(days, day));
  assert.deepEqual(streaks, [3, 3, 0]);
});
