import assert from "node:assert/strict";
import { test } from "node:test";
import { asSignedScores } from "#model/event.js";

test("a gain beside losses is read as a score card's scores", () => {
  assert.deepEqual(asSignedScores(["+45", "-10", "− 35", "0"]), [45, -10, -35, 0]);
});

test("racks stay racks, even if each is written as a loss", () => {
  for (const racks of [
    ["", "-10", "-35"],
    ["0", "-10", "-35"],
    ["4", "10", "35"],
    ["5+7", "-2", "3"],
  ])
    assert.equal(asSignedScores(racks), null);
});
