import assert from "node:assert/strict";
import { test } from "node:test";
import { notation } from "#model/pieces.js";
import { carryOver } from "#model/turn/plan.js";
import { chance, randomGesture, randomTable, Turn } from "./support.js";

const sets = (text) => (text ? text.split(" / ") : []);
const tilesIn = (table) => table.join(" ").split(" ").filter(Boolean).sort();

function carry(base, planned, now, rack = "r7 r8 k4 k5 k6 b9") {
  const { table, lost } = carryOver(
    { base: sets(base), rack, table: sets(planned) },
    sets(now),
    rack,
    {},
  );
  return [table.toSorted().join(" / "), lost];
}

test("sets of one's own, and sets that nobody has touched, stay as planned", () => {
  const after = carry("r4 r5 r6", "k4 k5 k6 / r4 r5 r6 r7", "r4 r5 r6 / b1 b2 b3");
  assert.deepEqual(after, ["b1 b2 b3 / k4 k5 k6 / r4 r5 r6 r7", undefined]);
});

test("a rearrangement takes in what others have added to its sets", () => {
  const after = carry("b4 o4 r4 / k7 b7 o7", "b4 o4 r4 / k7 b7 o7 r7", "k4 b4 o4 r4 / k7 b7 o7");
  assert.deepEqual(after, ["k4 b4 o4 r4 / k7 b7 o7 r7", undefined]);
  const split = carry("r5 r6 r7 r8 r9", "r5 r6 r7 / r7 r8 r9", "r4 r5 r6 r7 r8 r9 r10");
  assert.deepEqual(split, ["r4 r5 r6 r7 / r7 r8 r9 r10", undefined]);
});

test("of tiles added to a set, those that still fit stay", () => {
  assert.deepEqual(carry("r4 r5 r6", "r4 r5 r6 r7 r8", "r4 r5 r6 r7"), ["r4 r5 r6 r7 r8", "r7"]);
});

test("a rearrangement whose tile has been taken goes back whole, and the rest stays", () => {
  const [base, planned] = ["k7 b7 o7 r7 / o9 k9 r9", "b7 o7 r7 / k5 k6 k7 / o9 k9 r9 b9"];
  const after = carry(base, planned, "k7 b7 o7 / r7 r8 r9 / o9 k9 r9");
  assert.deepEqual(after, ["k7 b7 o7 / o9 k9 r9 b9 / r7 r8 r9", "k5 k6"]);
});

test("a plan ends when its owner has played", () => {
  const plan = { base: [], rack: "k4 k5 k6 b9", table: ["k4 k5 k6"] };
  assert.equal(carryOver(plan, ["k4 k5 k6"], "b9", {}), undefined);
});

test("whatever both do, the plan has each tile of the real table, and otherwise only the rack's", () => {
  let [kept, lost] = [0, 0];
  for (let seed = 0; seed < 1000; seed++) {
    const rng = chance(seed);
    const [base, rack, theirs] = [12, 8, 8].map((count) => randomTable(rng, count));
    const [mine, other] = [rack, theirs].map((tiles) => new Turn(base, tiles.replaceAll(" /", "")));
    const ownTiles = mine.rack;
    for (const turn of [mine, mine, mine, other, other]) randomGesture(turn, rng);
    const real = notation(other.sets);
    const plan = carryOver(
      { base: sets(base), rack: ownTiles, table: notation(mine.sets) },
      real,
      ownTiles,
      {},
    );
    const [left, available] = [tilesIn(plan.table), tilesIn([ownTiles])];
    for (const face of tilesIn(real))
      assert.equal(left.splice(left.indexOf(face), 1)[0], face, `${seed}`);
    for (const face of left)
      assert.equal(available.splice(available.indexOf(face), 1)[0], face, `${seed}`);
    kept += left.length;
    lost += Number(plan.lost !== undefined);
  }
  assert.ok(kept > 100 && lost > 100);
});
