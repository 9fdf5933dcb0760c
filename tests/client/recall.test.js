import assert from "node:assert/strict";
import { test } from "node:test";
import { recall } from "../../src/rummikub/web/app/recall.js";
import { allRemembered, remembered, rememberedEach } from "../../src/rummikub/web/lib/memory.js";

test("a backup restored twice repeats nothing, and this device's entries outrank it", () => {
  for (const name of ["racks", "layouts", "turns", "attempts"]) {
    rememberedEach(name).set("both", "own");
    const backup = () => ({ [name]: Object.entries({ both: "old", other: "old" }) });
    recall(backup());
    recall(backup());
    assert.deepEqual(allRemembered()[name], Object.entries({ other: "old", both: "own" }));
  }
});

test("puzzles solved are joined", () => {
  remembered("puzzles-solved", []).set([4, 7]);
  recall({ "puzzles-solved": [1, 4] });
  assert.deepEqual(allRemembered()["puzzles-solved"], [1, 4, 7]);
});

test("a sheet whose first game is being entered is kept", () => {
  const own = { names: ["Ann", "Ben"], games: [] };
  remembered("sheet", null).set(own);
  remembered("sheet-drafts", null).set({ open: null, forms: { next: [{ rack: "5" }] } });
  recall({ sheet: { names: ["Cy", "Di", "Ed"], games: [] } });
  assert.deepEqual(allRemembered().sheet, own);
});

test("this device's puzzle level and practice board are kept", () => {
  for (const name of ["puzzle-results", "position"]) {
    remembered(name, null).set(["own"]);
    recall({ [name]: ["old"] });
    assert.deepEqual(allRemembered()[name], ["own"]);
  }
});
