import assert from "node:assert/strict";
import { test } from "node:test";
import { newTile } from "#model/pieces.js";
import { Rack } from "#model/turn/rack.js";
import { chance } from "./support.js";

/** A rack drawn as text, with a dot for each gap. */
function rackOf(picture, rows = 1) {
  const saved = picture.split(" ").map((face) => (face === "." ? null : face));
  const tiles = saved.filter(Boolean).map(newTile);
  const rack = new Rack();
  rack.restore(saved, tiles);
  rack.resize(saved.length / rows, rows);
  const pick = (faces) => faces.split(" ").map((face) => tiles.find((tile) => tile.face === face));
  return { rack, tiles, pick, shown: () => rack.slots.map((tile) => tile?.face ?? ".").join(" ") };
}

test("a tile put on a gap moves nothing else", () => {
  const { rack, pick, shown } = rackOf("r1 r2 . . k5 .");
  rack.place(pick("r1"), 3);
  assert.equal(shown(), ". r2 . r1 k5 .");
});

test("tiles in the way slide toward the nearest gap", () => {
  const { rack, pick, shown } = rackOf("r1 r2 r3 r4 . . k5");
  rack.place(pick("k5"), 2);
  assert.equal(shown(), "r1 r2 k5 r3 r4 . .");
});

test("a tile that comes back from the table has its old slot", () => {
  const { rack, tiles, shown } = rackOf("r1 . r2 r3 .");
  rack.hold(tiles.slice(1));
  assert.equal(shown(), ". . r2 r3 .");
  rack.hold(tiles);
  assert.equal(shown(), "r1 . r2 r3 .");
});

test("a drawn tile goes after the rest and leaves the gaps alone", () => {
  const { rack, tiles, shown } = rackOf("r1 . r2 . .");
  rack.hold([...tiles, newTile("j")]);
  assert.equal(shown(), "r1 . r2 j .");
});

test("the rack grows rather than put a drawn tile in a gap, unless the table is cramped", () => {
  const { rack, tiles } = rackOf("r1 . r2 . r3 . r4");
  const withDrawn = [...tiles, newTile("j")];
  assert.deepEqual([rack.slotsNeeded(withDrawn, false), rack.slotsNeeded(withDrawn, true)], [8, 7]);
});

test("a smaller rack closes its widest gaps first", () => {
  const { rack, shown } = rackOf("r1 . r2 . . . r3");
  rack.resize(5, 1);
  assert.equal(shown(), "r1 . r2 . r3");
});

test("sorting by runs keeps each colour together on one shelf", () => {
  const { rack, shown } = rackOf("r2 k9 r1 k3 r3 j . . . .", 2);
  rack.sort("runs");
  assert.equal(shown(), "k3 k9 . . . r1 r2 r3 . j");
});

test("sorting by groups sets likely groups apart", () => {
  const { rack, shown } = rackOf("r5 k9 b5 k2 o5 b1 . .");
  rack.sort("groups");
  assert.equal(shown(), "b1 k2 . b5 o5 r5 . k9");
});

test("however it is arranged, every tile in hand is in exactly one slot", () => {
  for (let seed = 1; seed <= 30; seed++) {
    const { below, one, some } = chance(seed);
    const { rack, tiles } = rackOf("r1 r2 r3 k4 k5 b6 b7 o8 o9 j . .", 2);
    for (let step = 0; step < 200; step++) {
      const inHand = tiles.filter(() => below(8));
      rack.resize(6 + below(4), 2);
      rack.hold(inHand);
      if (below(8)) rack.place(some(inHand, 5), below(rack.slots.length));
      else rack.sort(one(["runs", "groups"]));
      const shown = rack.slots.filter(Boolean).sort((a, b) => a.id - b.id);
      assert.deepEqual(shown, inHand, `seed ${seed}`);
      assert.equal(rack.slots.length, rack.columns * 2);
    }
  }
});

test("a whole set at the end of a row takes nothing from the set that starts the next", () => {
  const tiles = "k1 k2 k3 k4 k5 k9 b9 o9 r9 r10 r11".split(" ").map(newTile);
  const rack = new Rack();
  rack.resize(9, 2);
  rack.hold(tiles);
  rack.sort("sets", [tiles.slice(0, 5), tiles.slice(5, 8), tiles.slice(8)]);
  assert.deepEqual(rack.setAround(tiles[6], {}), tiles.slice(5, 8));
  assert.deepEqual(rack.from(tiles[5], {}), tiles.slice(5, 8));
});
