import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf } from "#model/camera/outlines.js";
import { tapped } from "#model/camera/photo-taps.js";
import * as edits from "#model/camera/reading.js";
import { chance, randomTable } from "./support.js";

const RULES = {};
const [WIDTH, HEIGHT, REACH] = [30, 40, 15];
const ANGLES = [0, 37, 90, 180, 250];

/**
 * Lines of tiles as they lie, with `.` for a free place, seen turned by some degrees.
 * `at` gives the point of a line and a place in it.
 */
function photographed(lines, degrees = 0) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  function at(line, place, down = 0) {
    const [x, y] = [place * WIDTH, (line * 3 + down) * HEIGHT];
    return { x: x * cos - y * sin, y: x * sin + y * cos };
  }
  const outline = (line, place) =>
    [at(line, place - 0.5, -0.5), at(line, place + 0.5, -0.5)]
      .concat(at(line, place + 0.5, 0.5), at(line, place - 0.5, 0.5))
      .map(({ x, y }) => [x, y]);
  const outlines = lines.flatMap((text, line) =>
    text.split(" ").flatMap((face, place) => (face === "." ? [] : [outline(line, place)])),
  );
  const { rows, tiles } = edits.readingOf(lines.flatMap((text) => text.split(".")));
  const placed = tiles.map((tile, index) => ({ ...tile, corners: outlines[index] }));
  return { at, reading: { photo: {}, rows, tiles: placed } };
}

const text = (reading) => edits.rowsOf(reading).join(" / ");
const addAt = (reading, point, face) =>
  text(edits.added(reading, tapped(reading, point, REACH), face, RULES));

test("a tap beside a tile is meant for it, unless a row could go on there", () => {
  for (const angle of ANGLES) {
    const { reading, at } = photographed(["r4 r5 r6"], angle);
    assert.equal(tapped(reading, at(0, 1), REACH), 1);
    assert.equal(tapped(reading, at(0, 1, 0.8), REACH), 1);
    assert.equal(addAt(reading, at(0, 2.7), "r7"), "r4 r5 r6 r7");
    assert.equal(addAt(reading, at(0, -1), "k9"), "k9 r4 r5 r6");
    assert.equal(addAt(reading, at(1, 1), "j"), "r4 r5 r6 / j");
  }
});

test("a missed tile makes one row of the two on either side of it", () => {
  for (const angle of ANGLES) {
    const { reading, at } = photographed(["r1 r2 . r4 r5 r6 . . b1"], angle);
    assert.equal(addAt(reading, at(0, 2), "r3"), "r1 r2 r3 r4 r5 r6 / b1");
    assert.equal(addAt(reading, at(0, 6), "r7"), "r1 r2 / r4 r5 r6 r7 / b1");
  }
});

test("a tile added from the list goes where it makes a set, or else last", () => {
  const add = (row, face) => text(edits.added(edits.readingOf([row]), { row: 0 }, face, RULES));
  assert.equal(add("r4 r5 r7", "r6"), "r4 r5 r6 r7");
  assert.equal(add("r4 r5", "r3"), "r3 r4 r5");
  assert.equal(add("r4 r5", "j"), "r4 r5 j");
  assert.equal(add("r5 r4", "k9"), "r5 r4 k9");
});

test("rows are joined at the ends that are nearest, whichever way each was read", () => {
  const { reading } = photographed(["r1 r2 r3 . r4 r5 . . . k9"]);
  const backward = { ...reading, rows: [[0, 1, 2], [4, 3], [5]] };
  for (const one of [reading, backward]) {
    assert.equal(text(edits.joined(one, 2)), "r1 r2 r3 r4 r5 / k9");
    assert.equal(text(edits.joined(one, 3)), "r1 r2 r3 r4 r5 / k9");
  }
  assert.equal(text(edits.joined(reading, 5)), "r1 r2 r3 / r4 r5 k9");
});

test("with no photo, a row is joined to its neighbour in the list", () => {
  const reading = edits.readingOf(["r1 r2", "r3 r4", "r5"]);
  assert.equal(text(edits.joined(reading, 2)), "r1 r2 r3 r4 / r5");
  assert.equal(text(edits.joined(reading, 3)), "r1 r2 / r3 r4 r5");
});

test("a corrected tile is no longer doubtful, and what was read stays on offer", () => {
  const tiles = [{ tile: "r6", corners: null, sure: false, alternatives: ["r9", "o6"] }];
  const after = edits.corrected({ photo: null, tiles, rows: [[0]] }, 0, "r9");
  assert.deepEqual(edits.doubtsIn(after), []);
  assert.deepEqual(after.tiles[0].alternatives, ["r6", "o6"]);
});

test("whatever is edited, each tile stays in one row, and in its place in the photo", () => {
  for (let seed = 0; seed < 40; seed++) {
    const random = chance(seed);
    let { reading, at } = photographed(randomTable(random, 40).split(" / "), random.below(360));
    for (let step = 0; step < 60 && reading.tiles.length; step++) {
      const [before, copy] = [reading, structuredClone(reading)];
      const index = random.below(before.tiles.length);
      const spot = tapped(before, at(random.below(12), random.below(9) - 1), REACH);
      const listed = { row: random.below(before.rows.length + 1) };
      const [after, kept] = random.one([
        () => [edits.removed(before, index), before.tiles.toSpliced(index, 1)],
        () => [edits.joined(before, index), before.tiles],
        () => [edits.splitBefore(before, index), before.tiles],
        () => [
          edits.added(before, spot.row === undefined ? listed : spot, "j", RULES),
          before.tiles,
        ],
      ])();
      reading = after;
      assert.deepEqual(before, copy);
      assert.deepEqual(after.tiles.slice(0, kept.length), kept);
      assert.deepEqual(
        after.rows.flat().sort((a, b) => a - b),
        [...after.tiles.keys()],
      );
      assert.ok(after.rows.every((row) => row.length));
      assert.ok(after.tiles.every(({ corners }) => !corners || !Number.isNaN(centreOf(corners).x)));
    }
  }
});
