import assert from "node:assert/strict";
import { test } from "node:test";
import { recall } from "../../src/rummikub/web/app/recall.js";
import { otherSheets, swapSheet } from "../../src/rummikub/web/coach/sheet/other-sheets.js";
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

test("of two sheets with scores both are kept, once, and either can be shown", () => {
  const [own, other] = ["Ann", "Cy"].map((name) => ({ names: [name, "Di"], games: [[1, 2]] }));
  remembered("sheet", null).set(own);
  const said = [1, 2].map(() => recall({ sheet: other, "sheet-key": "theirs" }).sheets);
  assert.deepEqual([said, allRemembered().sheet], [["beside", "none"], own]);
  swapSheet(0);
  assert.deepEqual([allRemembered().sheet, allRemembered()["sheet-key"]], [other, "theirs"]);
  assert.deepEqual(
    otherSheets.get().map(({ sheet }) => sheet),
    [own],
  );
});

test("this device's puzzle level and practice board are kept", () => {
  for (const name of ["puzzle-results", "position"]) {
    remembered(name, null).set(["own"]);
    recall({ [name]: ["old"] });
    assert.deepEqual(allRemembered()[name], ["own"]);
  }
});
