/**
 * Finds few gestures that make a table, by a beam search over a checkout's own model of the board.
 * Each line of standard input is a position and the table wanted, and is answered with the gestures.
 */

import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const BEAM_WIDTH = 24;
const MOST_GESTURES = 60;

const [checkout] = process.argv.slice(2);
/** The model's files are not in the same folders in every release. */
const FOLDERS = ["web/model/turn", "web/model", "src/rummikub/web/board"];
const find = (name) => FOLDERS.map((folder) => `${checkout}/${folder}/${name}.js`).find(existsSync);
const load = (name) => import(pathToFileURL(find(name)));
const [{ Draft }, { Hand }, { Rack }, { readSet }] = await Promise.all(
  ["draft", "hand", "rack", "sets"].map(load),
);
const { wholeSets } = find("whole-sets") ? await load("whole-sets") : {};

const faces = (tiles) => tiles.map(({ face }) => face);
const text = (set) => faces(set.tiles).join(" ");

/** Two sets are the same if they have the same tiles and their jokers mean the same. */
const keyOf = (row) => `${row.toSorted()} ${readSet(row, {})?.value}`;

function shared(row, other) {
  const left = [...other];
  return row.filter((face) => left.includes(face) && left.splice(left.indexOf(face), 1)).length;
}

/** The sets that are not yet as wanted, and the wanted ones that are not yet there. */
function difference(sets, wanted) {
  const missing = [...wanted];
  const unfinished = sets.filter((set) => {
    const at = missing.findIndex(({ key }) => key === keyOf(faces(set.tiles)));
    return at < 0 || !missing.splice(at, 1);
  });
  return { unfinished, missing: missing.map(({ row }) => row) };
}

/** Roughly how many tiles have yet to move, with each set carried on by the one most like it. */
function distance({ unfinished, missing }) {
  const pairs = unfinished.flatMap((set) =>
    missing.map((row) => ({ set, row, count: shared(faces(set.tiles), row) })),
  );
  const used = new Set();
  let left = missing.flat().length + missing.length / 4 + unfinished.length / 4;
  for (const { set, row, count } of pairs.sort((a, b) => b.count - a.count)) {
    if (used.has(set) || used.has(row)) continue;
    used.add(set).add(row);
    left -= count;
  }
  return left;
}

class Board {
  draft = new Draft();
  rack = new Rack();
  hand = new Hand(this.draft, this.rack, new Proxy({}, { get: () => () => {} }));

  constructor({ table, slots, columns, opened }, order) {
    this.draft.begin(table, slots.filter(Boolean).join(" "));
    this.rack.restore(slots, this.draft.own);
    this.rack.resize(columns, slots.length / columns);
    this.hand.mode = "play";
    this.sets = wholeSets?.(this.draft.own, {}, opened).sets;
    if (order) this.rack.sort(order, order === "sets" ? this.sets : undefined);
  }

  show(sets) {
    this.draft.preview(sets);
    this.rack.hold(this.draft.inHand);
  }

  /** Every way to pick up tiles that are to end in one set, or that are in the way. */
  *grabs({ unfinished, missing }) {
    const hold = (tile) => (this.hand.withItsSet ?? this.hand.withThoseToItsRight).call(this.hand, tile);
    const ways = (tile, from) => [
      { how: "drag", from, tiles: [tile] },
      ...(hold(tile).length > 1 ? [{ how: "hold", from, tiles: hold(tile) }] : []),
    ];
    const isWanted = ({ tiles }) => shared(faces(tiles), missing.flat()) === tiles.length;
    for (const [slot, tile] of this.rack.slots.entries())
      if (tile) yield* ways(tile, { slot }).filter(isWanted);
    for (const set of unfinished)
      for (const [at, tile] of set.tiles.entries()) yield* ways(tile, { set: text(set), at });
  }

  *gestures(sets, left) {
    this.show(sets);
    for (const { tiles, ...grab } of [...this.grabs(left)]) {
      const homes = left.missing.filter((row) => shared(faces(tiles), row) === tiles.length);
      yield [grab, this.after(sets, tiles, { zone: "felt" })];
      for (const set of left.unfinished) {
        for (const [at, onto] of set.tiles.entries()) {
          const isEnd = at === 0 || at === set.tiles.length - 1;
          const isPartner = homes.some((row) => row.includes(onto.face));
          const isNear = homes.some((row) => shared(faces(set.tiles), row));
          if (!(isPartner || (isNear && (isEnd || onto.face === "j")))) continue;
          const aim = { set: set.id, onto, end: at + 0.5 < set.tiles.length / 2 ? "left" : "right" };
          const gesture = { ...grab, onto: { set: text(set), at } };
          if (!tiles.includes(onto)) yield [gesture, this.after(sets, tiles, { zone: "set", aim })];
        }
      }
    }
  }

  after(sets, tiles, target) {
    this.show(sets);
    this.hand.put(tiles, target);
    const made = this.draft.sets;
    this.draft.undo();
    return made;
  }
}

function search(board, wanted, mayLaySets) {
  const node = (sets, gestures) => {
    const left = difference(sets, wanted);
    return { sets, gestures, left, distance: distance(left) };
  };
  const { start } = board.draft;
  let beam = [node(start, [])];
  const seen = new Set();
  for (let count = 0; count < MOST_GESTURES && beam.length; count++) {
    const next = [];
    if (!count && mayLaySets)
      next.push(node(board.after(start, board.sets.flat(), { zone: "felt" }), [{ how: "lay" }]));
    for (const { sets, gestures, left } of beam) {
      for (const [gesture, made] of board.gestures(sets, left)) {
        const key = made.map(text).sort().join();
        if (!seen.has(key)) next.push(node(made, [...gestures, gesture]));
        seen.add(key);
      }
    }
    beam = next.sort((a, b) => a.distance - b.distance).slice(0, BEAM_WIDTH);
    if (beam[0]?.distance === 0) return beam[0].gestures;
  }
}

/** A sort first is a gesture too, and is used where it saves more than that. */
function fewest(position) {
  const rows = position.wanted.map((set) => set.split(" "));
  const wanted = rows.map((row) => ({ row, key: keyOf(row) }));
  let best = search(new Board(position), wanted, position.mayLaySets);
  for (const order of best?.length <= 2 ? [] : ["runs", "groups", ...(wholeSets ? ["sets"] : [])]) {
    const found = search(new Board(position, order), wanted, false);
    if (found && !(best?.length <= found.length + 1)) best = [{ how: "sort", order }, ...found];
  }
  return best ?? null;
}

for await (const line of createInterface({ input: process.stdin }))
  console.log(JSON.stringify(fewest(JSON.parse(line))));
