import assert from "node:assert/strict";
import { test } from "node:test";
import { NEW_SET_SPOT } from "#model/layout/claims.js";
import { arrivals, boxesOf, movedToShow } from "#model/layout/in-view.js";
import { layOut } from "#model/layout/layout.js";
import { TIGHTEST } from "#model/layout/rows.js";
import { middleOf, rackGrid } from "#model/layout/sizes.js";
import { facesOf, newTile, notation, tilesOn } from "#model/pieces.js";
import { readSet } from "#model/sets.js";
import { chance, randomGesture, randomTable, Turn } from "./support.js";

/** For a longer run: SEEDS=5000 node --test tests/client/layout.test.js */
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 24) }, (_, seed) => seed + 1);

/** The table's share of a 390x844 phone, a small phone, one on its side, and a laptop. */
const PHONE = { width: 378, height: 481 };
const LAPTOP = { width: 1318, height: 463 };
const SMALL_PHONE = { width: 348, height: 289 };
const ROOMS = [PHONE, SMALL_PHONE, { width: 686, height: 240 }, LAPTOP];

/** With any number of seats and any rack. test_staying_put.py holds the real phone to this range. */
const anyPhone = (rng) => ({ width: 378, height: 360 + rng.below(131) });

const FACES = [..."kbor"].flatMap((c) => Array.from({ length: 13 }, (_, n) => `${c}${n + 1}`));

/** A turn, and its layout after each step. */
class Table {
  constructor(table, rack = "", room = PHONE) {
    this.turn = new Turn(table, rack);
    this.room = room;
    this.layout = layOut(this.turn.sets, room);
  }

  /** Lays the table out again, and gives the ids of the old sets that lie elsewhere on the screen. */
  redraw(change) {
    const before = this.layout;
    this.layout = layOut(this.turn.sets, this.room, before, change);
    assertSound(this.layout, this.turn.sets);
    const changed = (measure) =>
      before.places.flatMap((was) => {
        const now = was.id !== NEW_SET_SPOT && this.layout.places.find(({ id }) => id === was.id);
        const way = now ? measure(now, this.layout) - measure(was, before) : 0;
        return Math.abs(way) > 0.01 ? [was.id] : [];
      });
    const leftRow = changed(({ row }, { rowHeight }) => row * rowHeight);
    const slid = changed(({ x }, { tile }) => x * (tile + 1));
    return { leftRow, moved: [...new Set([...leftRow, ...slid])] };
  }

  placeOf(face) {
    return this.layout.places.find((place) => facesOf(place.tiles).includes(face));
  }

  /** Puts the sets at these spots, with the smallest tiles. */
  putAt(...spots) {
    const places = this.turn.sets.map((set, at) => {
      return { ...set, width: set.tiles.length, row: spots[at][0], x: spots[at][1] };
    });
    this.layout = { tile: 28, columns: 378 / 29, rows: 10, rowHeight: 46, places };
    return this;
  }

  add(faces, onto) {
    this.turn.drop(this.turn.pick(faces), { set: this.placeOf(onto).id, end: "right" });
    return this.redraw();
  }

  drop(faces, row, finger) {
    const tiles = this.turn.pick(faces);
    this.turn.drop(tiles);
    return this.redraw({ drop: { row, x: finger - tiles.length / 2, finger, tiles } });
  }

  /** Some set takes a tile that suits it, if any can. */
  growOne(rng, theirs) {
    const set = rng.one(this.turn.sets);
    const suits = (face) => readSet([...facesOf(set.tiles), face], {});
    const face = rng.one(FACES.filter(suits));
    if (!face) return undefined;
    this.turn.drop([newTile(face)], { set: set.id, end: "right" });
    return { id: set.id, ...this.redraw({ theirs }) };
  }

  /** Another player lays a set. */
  receive(set) {
    this.turn.begin([...notation(this.turn.sets), set], "");
    return this.redraw({ theirs: true });
  }

  get count() {
    return tilesOn(this.turn.sets).length;
  }
}

function assertSound({ places, columns, rows }, sets) {
  const ids = places.map((place) => place.id).filter((id) => id !== NEW_SET_SPOT);
  assert.deepEqual(ids.sort(), sets.map((set) => set.id).sort());
  for (const [index, { row, x, width }] of places.entries()) {
    const next = places[index + 1];
    const limit = next?.row === row ? next.x - 0.3 : columns;
    assert.ok(x > -0.01 && x + width < limit + 0.01 && row < rows);
  }
}

function assertKeepsRow(table, rng, seed) {
  const { places, columns } = table.layout;
  const grown = table.growOne(rng, rng.below(2) === 0);
  if (!grown?.leftRow.includes(grown.id)) return;
  const { row } = places.find(({ id }) => id === grown.id);
  const mates = places.filter((place) => place.row === row);
  const tiles = tilesOn(mates).length + 1;
  assert.ok(TIGHTEST * tiles + mates.length / 3 > columns, `seed ${seed}: its row was not full`);
}

test("sets never overlap or leave the table, and drawing it again moves none", () => {
  for (const seed of SEEDS) {
    const [rng, room] = [chance(seed), ROOMS[seed % ROOMS.length]];
    const rack = "j r4 r5 r6 k7 b7 o7 b1 b2 b2";
    const table = new Table(randomTable(rng, rng.below(150)), rack, room);
    for (let step = 0; step < 30; step++) {
      randomGesture(table.turn, rng);
      table.room = { ...room, height: room.height - 59 * rng.below(2) };
      table.redraw({ theirs: rng.below(2) === 0 });
      assert.deepEqual(table.redraw({ theirs: true }).moved, [], `seed ${seed}`);
    }
  }
});

const middlesOf = (layout) => new Map(layout.places.map((p) => [p.id, middleOf(p.row, layout)]));

test("no move takes an untouched set off its row, and what it lays or frees can be seen", () => {
  for (const seed of SEEDS) {
    const [rng, room] = [chance(seed), [PHONE, SMALL_PHONE, { width: 378, height: 301 }][seed % 3]];
    const table = new Table(`r3 j r5 / ${randomTable(rng, rng.below(110))}`, "r4 k5 k6 k7 j", room);
    for (let step = 0; step < 20; step++) {
      const [before, { turn }] = [table.layout, table];
      const row = rng.below(before.rows);
      const top = Math.max(0, (row + 1) * before.rowHeight - room.height);
      const view = { left: 0, top, right: room.width, bottom: top + room.height };
      const tiles = rng.some([...turn.inHand, ...tilesOn(turn.sets)], 4);
      const target = rng.one([undefined, ...before.places.filter((one) => one.row === row)]);
      const aim = target?.id ? { set: target.id, end: "right", onto: rng.one(target.tiles) } : null;
      turn.drop(tiles, aim);
      table.redraw({ view, drop: aim ? undefined : { row, x: rng.below(12), tiles } });

      const [was, now] = [middlesOf(before), middlesOf(table.layout)];
      for (const { id, tiles: own } of turn.sets) {
        if (!before.places.some((place) => place.tiles === own)) continue;
        const shift = Math.abs(now.get(id) - was.get(id));
        assert.ok(shift <= table.layout.rowHeight / 2, `seed ${seed}: off its row`);
      }
      const { needed } = boxesOf(arrivals(before, table.layout), table.layout);
      const shown = needed.length && movedToShow(view, needed);
      const isShown = (box) => box.top >= shown.top - 0.01 && box.bottom <= shown.bottom + 0.01;
      assert.ok(needed.every(isShown), `seed ${seed}: out of sight`);
    }
  }
});

test("on a table laid at once, a set that takes a tile keeps its row until that is full", () => {
  for (const seed of SEEDS) {
    const rng = chance(seed);
    const table = new Table(randomTable(rng, 3 + rng.below(78)), "", anyPhone(rng));
    for (let step = 0; step < 20; step++) assertKeepsRow(table, rng, seed);
  }
});

test("so it does on a table that has grown turn by turn, under a rack that comes and goes", () => {
  for (const seed of SEEDS) {
    const rng = chance(seed);
    const table = new Table("", "", anyPhone(rng));
    while (table.count <= 80) {
      table.receive(randomTable(rng, 1));
      table.room = rng.below(4) ? table.room : anyPhone(rng);
      table.redraw();
      for (let step = rng.below(4); step > 0; step--) assertKeepsRow(table, rng, seed);
    }
  }
});

test("a dropped set lies under the finger, however full the row", () => {
  for (const seed of SEEDS) {
    const rng = chance(seed);
    const table = new Table(randomTable(rng, 65 + rng.below(10)), "j j j j");
    const [row, finger] = [rng.below(10), rng.below(130) / 10];
    const isUnder = (place) =>
      place.row === row && place.x <= finger && finger <= place.x + place.width;
    if (table.layout.places.some((place) => place.id !== NEW_SET_SPOT && isUnder(place))) continue;
    const { tile } = table.layout;
    table.drop("j j j j", row, finger);
    const place = table.placeOf("j");
    const miss = Math.max(place.x - finger, finger - place.x - place.width);
    assert.ok(table.layout.tile < tile || (place.row === row && miss < 0.34), `seed ${seed}`);
  }
});

test("where there is room, it lies just where it was dropped", () => {
  const table = new Table("r4 r5 r6", "k1");
  assert.deepEqual(table.drop("k1", 0, 5.5).moved, []);
  assert.deepEqual([table.placeOf("k1").row, table.placeOf("k1").x], [0, 5]);
});

test("a tile added at the left leaves the rest of its set where it was", () => {
  const table = new Table("r4 r5 r6", "r3", LAPTOP);
  const { x } = table.placeOf("r4");
  table.add("r3", "r4");
  assert.equal(table.placeOf("r4").x, x - 1);
});

test("a set slides into its own free space before it pushes a neighbour", () => {
  const table = new Table("r4 r5 r6 / k1 k2 k3", "r7").putAt([2, 2], [2, 5.5]);
  assert.deepEqual(table.add("r7", "r4").moved, [table.placeOf("r4").id]);
});

test("one neighbour slides rather than two, and no further than it must", () => {
  const table = new Table("b1 b2 b3 / k1 k2 k3 / r4 r5 r6 / o1", "r3");
  table.putAt([2, 0.5], [2, 3.9], [2, 7.3], [2, 10.7]).add("r3", "r4");
  const lefts = ["b1", "k1", "r4", "o1"].map((face) => table.placeOf(face).x.toFixed(1));
  assert.deepEqual(lefts, ["0.5", "3.9", "7.2", "11.6"]);
});

test("when a row is full, its tiles are drawn smaller, and then the set that grows leaves", () => {
  const table = new Table("b1 b2 b3 b4 / r4 r5 r6 r7 r8 / k1 k2 k3", "r9 r10 r11");
  table.putAt([4, 0], [4, 4.4], [4, 9.8]);
  assert.deepEqual(table.add("r9 r10", "r4").leftRow, []);
  assert.ok(table.placeOf("k1").width < 3);
  assert.deepEqual(table.add("r11", "r4").leftRow, [table.placeOf("r4").id]);
  assert.equal(table.placeOf("k1").width, 3);
});

test("a joined run stays at the run that it was dropped on", () => {
  const table = new Table("r1 r2 r3 r4 r5 r6 / r7 r8 r9 / k1 k2 k3");
  table.putAt([1, 0], [7, 10], [7, 0]).add("r1 r2 r3 r4 r5 r6", "r7");
  assert.deepEqual([table.placeOf("r7").row, table.placeOf("r7").x + 6], [7, 10]);
});

test("both halves of a split run keep its row", () => {
  const table = new Table("r4 r5 r6 r7 r8 / k1 k2 k3 k4 k5 k6 k7", "r6").putAt([3, 0], [3, 5.5]);
  table.add("r6", "r4");
  assert.deepEqual([table.placeOf("r4").row, table.placeOf("r8").row], [3, 3]);
});

test("a freed joker, and a tile that a run had no use for, lie near and push nothing", () => {
  for (const [run, tile] of [
    ["r4 j r6", "r5"],
    ["r4 r5 r6", "r6"],
  ]) {
    const table = new Table(`${run} / k1 k2 k3`, tile).putAt([8, 9], [8, 5.5]);
    assert.deepEqual(table.add(tile, "r4").moved, []);
    const loose = table.layout.places.find((place) => place.tiles.length === 1);
    assert.ok(Math.abs(loose.row - 8) <= 1);
  }
});

test("a freed joker squeezes into a row that is in view, before it takes a free one", () => {
  const table = new Table("r4 j r6 / k1 k2 k3 k4 k5 k6 k7 k8 k9", "r5").putAt([0, 0], [0, 4]);
  table.turn.add("r5");
  table.redraw({ view: { top: 0, bottom: 46 } });
  assert.equal(table.placeOf("j").row, 0);
});

test("on a table of up to 60 tiles, another player's new set or tile shifts no other set", () => {
  for (const seed of SEEDS) {
    const rng = chance(seed);
    const position = randomTable(rng, 3 + rng.below(50));
    assert.deepEqual(new Table(position).receive("k9 b9 o9").moved, [], `seed ${seed}`);
    const grown = new Table(position).growOne(rng, true);
    assert.deepEqual(grown?.moved.filter((id) => id !== grown.id) ?? [], [], `seed ${seed}`);
  }
});

test("a run that someone else has rebuilt moves, rather than its neighbour", () => {
  const table = new Table("r4 r5 r6 / k1 k2 k3 k4 k5 k6 k7 k8").putAt([3, 0], [3, 4]);
  table.turn.begin(["r4 r5 r6 r7 r8 r9", "k1 k2 k3 k4 k5 k6 k7 k8"], "");
  assert.deepEqual(table.redraw({ theirs: true }).moved, [table.placeOf("r4").id]);
});

test("a rack that grows closes the rows up, or under the smallest tiles has them scroll", () => {
  const roomy = new Table("r4 r5 r6 / k1 k2 k3", "b1");
  roomy.drop("b1", roomy.layout.rows - 1, 3);
  const crowded = new Table("r4 r5 r6 / k1 k2 k3 / b1").putAt([0, 3], [8, 0], [9, 7]);
  for (const table of [roomy, crowded]) {
    const rows = () => ["r4", "k1", "b1"].map((face) => table.placeOf(face).row);
    const before = rows();
    table.room = { ...PHONE, height: 440 };
    table.redraw();
    assert.deepEqual([rows(), table.layout.scrolls], [before, table === crowded]);
  }
});

test("when a turn is given up, a set that was moved stays, and one that was broken returns", () => {
  const table = new Table("r4 r5 r6 / k1 k2 k3 / r7 r8 r9").putAt([1, 2], [3, 2], [8, 5]);
  const former = table.layout;
  table.drop("k1 k2 k3", 6, 9.5);
  table.add("r7 r8 r9", "r4");
  table.turn.begin(notation(table.turn.start), "");
  table.redraw({ theirs: true, former });
  const spots = ["r4", "k1", "r7"].map((face) => [table.placeOf(face).row, table.placeOf(face).x]);
  assert.deepEqual(spots.flat(), [1, 2, 6, 8, 8, 5]);
});

test("a phone's rack keeps its height up to 22 tiles, and never grows an empty shelf", () => {
  for (const room of [
    { width: 348, height: 562 },
    { width: 378, height: 766 },
  ]) {
    const dealt = rackGrid(room, 14, 16);
    for (let tiles = 15; tiles <= 50; tiles++) {
      const { rows, columns, rowHeight } = rackGrid(room, tiles, tiles + 10);
      assert.ok(rows * columns >= tiles && (rows === 2 || (rows - 1) * columns < tiles), tiles);
      if (tiles <= 22) assert.equal(rows * rowHeight, dealt.rows * dealt.rowHeight);
    }
  }
});

test("large tiles fill a tablet", () => {
  const tablet = { width: 808, height: 700, large: true };
  assert.ok(new Table("r4 r5 r6 / k1 k2 k3 k4", "", tablet).layout.tile >= 90);
  assert.ok(rackGrid({ ...tablet, height: 1102 }, 14, 16).tile >= 80);
});

test("90 tiles fit a phone at 28 px: always if laid at once, and nearly so a set at a time", () => {
  const scrolling = SEEDS.filter((seed) => {
    const [position, grown] = [randomTable(chance(seed), 90), new Table("")];
    for (const set of position.split(" / ")) grown.receive(set);
    const { layout } = new Table(position);
    assert.ok(layout.tile >= 28 && !layout.scrolls, `seed ${seed}`);
    return grown.layout.scrolls;
  });
  assert.ok(scrolling.length <= SEEDS.length / 20, `seeds ${scrolling}`);
});
