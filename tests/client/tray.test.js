import assert from "node:assert/strict";
import { test } from "node:test";
import * as tray from "#model/entry/tray.js";

const RULES = {};

/**
 * Each step is a key, `|` for Next set, `=kbo` for the group with those colours, `+0` for the first
 * set's plus, or `-0.2` for its third tile.
 */
function enter(steps) {
  return steps.split(" ").reduce((table, step) => {
    const rest = step.slice(1);
    if (step === "|") return tray.endSet(table, RULES);
    if (step[0] === "+") return tray.goToSet(table, Number(rest), RULES);
    if (step[0] === "-") return tray.remove(table, ...rest.split(".").map(Number), RULES);
    if (step[0] !== "=") return tray.addToTable(table, step, RULES);
    const isIt = (group) => group.map((face) => face[0]).join("") === rest;
    return tray.finishAs(table, tray.groupsFor(table, RULES).find(isIt), RULES);
  }, tray.EMPTY);
}

const TAPS = [
  ["a run is given by its ends", "r4 r7", "r4 r5 r6 r7"],
  ["either end may come first", "r7 r4", "r4 r5 r6 r7"],
  ["a group is given by one of its tiles", "b7 =kbr", "k7 b7 r7"],
  ["two runs of one colour stay two", "r1 r3 r4 r6 r9 r11", "r1 r2 r3 / r4 r5 r6 / r9 r10 r11"],
  ["runs may overlap", "r1 r3 r2 r4", "r1 r2 r3 / r2 r3 r4"],
  ["a chosen group takes no more", "k7 =kbo r7 r9", "k7 b7 o7 / r7 r8 r9"],
  ["a group takes its tile from the run before", "r4 r5 r6 r7 b7 k7", "r4 r5 r6 / r7 b7 k7"],
  ["and gives it back when it has three", "r4 r5 r6 r7 b7 k7 o7", "r4 r5 r6 r7 / b7 k7 o7"],
  ["a run takes its tile from the group before", "k7 b7 o7 r7 r8 r9", "k7 b7 o7 / r7 r8 r9"],
  ["tile by tile, nothing is made up", "r1 r2 r3 r4 r6 r7 r8", "r1 r2 r3 r4 / r6 r7 r8"],
  ["a bad set takes no later tile", "r1 r2 k9 b9 o9 b1 b3", "r1 r2 / k9 b9 o9 / b1 b2 b3"],
  ["a lone tile is not made a run", "k4 b4 o4 r4 r9 |", "k4 b4 o4 r4 / r9"],
  ["a tile left over lengthens its run", "r1 r3 r4 k9 =kbo", "r1 r2 r3 r4 / k9 b9 o9"],
  ["Next set parts what would join", "r1 r2 r3 | r4 r5 r6", "r1 r2 r3 / r4 r5 r6"],
  ["a joker stands where it is tapped", "r4 j r7", "r4 j r6 r7"],
  ["a joker goes on the run before it", "r4 r6 j k5 k7", "r4 r5 r6 j / k5 k6 k7"],
  ["a joker may begin a run", "j k5 k7", "j k5 k6 k7"],
  ["a set with a joker leaves the next run its end", "b7 b8 j b10 b12", "b7 b8 j / b10 b11 b12"],
  ["wherever its joker is", "b7 j b9 b10 b13", "b7 j b9 / b10 b11 b12 b13"],
  ["whichever way it runs", "b9 b8 j b6 b4 |", "j b8 b9 / b4 b5 b6"],
  ["and if it is a group", "k7 b7 j r7 r9 k1", "k7 b7 j / r7 r8 r9 / k1"],
  ["or was given by its ends", "r4 r6 j r8 r10", "r4 r5 r6 j / r8 r9 r10"],
  ["it leaves the next group its tile", "b7 b8 j b10 k10 o10", "b7 b8 j / b10 k10 o10"],
  ["it keeps a tile that begins nothing", "b7 b8 j b10 k1 k3", "b7 b8 j b10 / k1 k2 k3"],
  ["or before a group", "b4 o4 j k4 k7 =kbo", "b4 o4 j k4 / k7 b7 o7"],
  ["and goes on when it is spelt out", "b7 b8 j b10 b11 b12", "b7 b8 j b10 b11 b12"],
  ["even before its own colour", "b7 b8 j b10 b1 b2 b3 b4", "b7 b8 j b10 / b1 b2 b3 b4"],
  ["a spelt run gives up a tile that is needed", "r1 r2 r3 r4 r6 |", "r1 r2 r3 / r4 r5 r6"],
  ["a tile goes back into an earlier set", "r4 r8 k1 =kbo -0.2 r6", "r4 r5 r6 r7 r8 / k1 b1 o1"],
  ["a joker takes a tile's place", "r4 r8 -0.2 j k1 k3", "r4 r5 j r7 r8 / k1 k2 k3"],
  ["two holes are filled in any order", "r4 r9 -0.1 -0.2 r5 r7", "r4 r5 r6 r7 r8 r9"],
  ["an earlier set is lengthened", "r4 r6 k1 =kbo +0 r2 +1 r1", "r2 r3 r4 r5 r6 / k1 b1 o1 r1"],
  ["a short set is finished later", "r1 k9 =kbo +0 r3", "r1 r2 r3 / k9 b9 o9"],
  ["an end that is removed stays removed", "r4 r7 -0.3 r9 r11", "r4 r5 r6 / r9 r10 r11"],
  ["with a slip removed, its set goes on", "r4 b6 -1.0 r6", "r4 r5 r6"],
];

for (const [rule, steps, table] of TAPS) {
  test(rule, () => assert.equal(tray.textOf(tray.setsOf(enter(steps), RULES)), table));
}

test("after any three tiles with a joker, any run can be given by its ends", () => {
  const faces = [..."kbor"].flatMap((colour) => [5, 6, 7, 8, 9].map((one) => `${colour}${one}`));
  for (const set of ["b6 b7 j", "b6 j b8", "j b7 b8", "b8 b7 j", "k7 b7 j", "j r7 o7", "j j b7"]) {
    const first = tray.textOf(tray.setsOf(enter(set), RULES));
    for (const from of faces) {
      for (const leap of [-4, -2, 2, 3]) {
        const [colour, start] = [from[0], Number(from.slice(1))];
        const low = Math.min(start, start + leap);
        const run = Array.from({ length: Math.abs(leap) + 1 }, (_, up) => `${colour}${low + up}`);
        const table = enter(`${set} ${from} ${colour}${start + leap}`);
        assert.equal(tray.textOf(tray.setsOf(table, RULES, true)), `${first} / ${run.join(" ")}`);
      }
    }
  }
});

test("typed tiles are split only into whole sets, and nothing is filled in", () => {
  const split = (text) => tray.textOf(tray.setsIn([text], RULES));
  assert.equal(split("r4 r5 r6 r7 b7 k7"), "r4 r5 r6 / r7 b7 k7");
  assert.equal(split("r1 r2 r3 r4 b4 k4 o4"), "r1 r2 r3 / r4 b4 k4 o4");
  assert.equal(split("r4 r7"), "r4 r7");
  assert.equal(split("r1 r2 r3 k5"), "r1 r2 r3 k5");
});

test("real tiles are taken as they are tapped, and a run between two is only offered", () => {
  const tap = (faces, from = tray.EMPTY) => faces.split(" ").reduce(tray.addAsTapped, from);
  assert.equal(tray.textOf(tap("r7 r4 k9 k9").sets), "r7 r4 k9 k9");
  assert.equal(tray.textOf(tap("b1", tray.endSet(tap("r4 r7"), RULES)).sets), "r4 r7 / b1");
  assert.equal(
    tray.textOf(tap("j j", tray.remove(tap("r4 r5 r7"), 0, 1, RULES)).sets),
    "r4 j j r7",
  );
  assert.equal(tray.textOf(tray.runsFor(tap("r7 r4"), RULES)), "r4 r5 r6 r7");
  assert.deepEqual(tray.runsFor(tap("r7 r8"), RULES), []);
});
