import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut, VACANCY } from "../../src/rummikub/web/board/layout.js";
import { chance, randomGesture, randomTable, Turn } from "./support.js";

/** The table's share of a 390x844 phone, a small phone, one on its side, and a laptop. */
const PHONE = { width: 378, height: 481 };
const ROOMS = [
  PHONE,
  { width: 348, height: 289 },
  { width: 686, height: 240 },
  { width: 1318, height: 463 },
];

const scrolls = (layout, room) => layout.rows * layout.rowHeight > room.height + 1;
const placeOf = (layout, set) => layout.places.find((place) => place.id === set.id);

test("sets never overlap or leave the table, and there is always room for a new one", () => {
  for (let seed = 1; seed <= 24; seed++) {
    const [dice, room] = [chance(seed), ROOMS[seed % ROOMS.length]];
    const turn = new Turn(randomTable(dice, dice.below(150)), "j r4 r5 r6 k7 b7 o7 b1 b2 b2");
    let layout;
    for (let step = 0; step < 100; step++) {
      layout = layOut(turn.sets, room, layout);
      const ids = layout.places.map((place) => place.id);
      assert.deepEqual(ids.sort(), [VACANCY, ...turn.sets.map((set) => set.id)].sort());
      for (const [index, { row, x, width }] of layout.places.entries()) {
        const next = layout.places[index + 1];
        const limit = next?.row === row ? next.x - 0.3 : layout.columns;
        assert.ok(x > -0.01 && x + width < limit + 0.01 && row < layout.rows, `seed ${seed}`);
      }
      randomGesture(turn, dice);
    }
  }
});

test("while there is room, a gesture leaves the other sets in their rows and their order", () => {
  for (let seed = 1; seed <= 24; seed++) {
    const dice = chance(seed);
    const turn = new Turn(randomTable(dice, 40), "j r4 r5 r6 k7 b7 o7 b1");
    let layout = layOut(turn.sets, PHONE);
    for (let step = 0; step < 30; step++) {
      const [before, was] = [layout, turn.sets];
      randomGesture(turn, dice);
      layout = layOut(turn.sets, PHONE, before);
      const untouched = turn.sets.filter((set) => was.includes(set)).map((set) => set.id);
      const order = ({ places }) =>
        places.flatMap(({ id, row }) => (untouched.includes(id) ? [[id, row]] : []));
      assert.deepEqual(order(layout), order(before), `seed ${seed}`);
      assert.ok(layout.tile <= before.tile);
    }
  }
});

test("a tile added at the left leaves the rest of its set where it was", () => {
  const turn = new Turn("r4 r5 r6", "r3");
  const before = layOut(turn.sets, ROOMS[3]);
  turn.add("r3");
  const after = layOut(turn.sets, ROOMS[3], before);
  assert.equal(placeOf(after, turn.sets[0]).x, placeOf(before, turn.sets[0]).x - 1);
  assert.equal(after.tile, before.tile);
});

test("a new set lies where it was dropped", () => {
  const turn = new Turn("r4 r5 r6", "k1");
  const [before, tiles] = [layOut(turn.sets, PHONE), turn.pick("k1")];
  turn.drop(tiles);
  const after = layOut(turn.sets, PHONE, before, { drop: { row: 0, x: 5, tiles } });
  const { row, x } = placeOf(after, turn.sets[1]);
  assert.deepEqual([row, x], [0, 5]);
});

test("90 tiles fit a phone at 28 px or more, laid all at once or a set at a time", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const { sets } = new Turn(randomTable(chance(seed), 90));
    const grow = (layout, _, count) =>
      layOut(sets.slice(0, count + 1), PHONE, layout, { betweenTurns: true });
    for (const layout of [layOut(sets, PHONE), sets.reduce(grow, undefined)]) {
      assert.ok(layout.tile >= 28 && !scrolls(layout, PHONE), `seed ${seed}`);
    }
  }
});
