import { facesOf, notation, tilesOn } from "#model/pieces.js";
import { Draft } from "#model/turn/draft.js";

/** A turn whose tiles are named by their faces, the rack's before the table's. */
export class Turn extends Draft {
  constructor(table, rack = "", rules = {}) {
    super();
    this.rules = rules;
    this.begin(table ? table.split(" / ") : [], rack);
  }

  get table() {
    return notation(this.sets).join(" / ");
  }

  get rack() {
    return facesOf(this.inHand).join(" ");
  }

  pick(faces) {
    const heap = [...this.inHand, ...tilesOn(this.sets)];
    const place = (face) => heap.findIndex((tile) => tile.face === face);
    return faces.split(" ").flatMap((face) => heap.splice(place(face), 1));
  }

  lay(faces) {
    this.drop(this.pick(faces));
    return this.table;
  }

  add(faces, { end = "right", onto } = {}) {
    const [set] = this.sets;
    const aim = { set: set.id, end, onto: set.tiles.find((tile) => tile.face === onto) };
    this.drop(this.pick(faces), aim);
    return this.table;
  }
}

/** A seeded source of choices. */
export function chance(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const one = (items) => items[below(items.length)];
  const some = (items, most) => [
    ...new Set(Array.from({ length: 1 + below(most) }, () => one(items))),
  ];
  return { below, one, some };
}

/** Runs and groups that come to `count` tiles or a few more, however many copies that takes. */
export function randomTable({ below, one }, count) {
  const sets = [];
  for (let total = 0; total < count; total += sets.at(-1).length) {
    const [colour, length] = [one([..."kbor"]), one([3, 3, 3, 4, 4, 5, 6, 8])];
    const start = 1 + below(14 - length);
    const run = Array.from({ length }, (_, place) => `${colour}${start + place}`);
    sets.push(below(2) ? run : [..."kbor"].slice(below(2)).map((each) => `${each}${start}`));
  }
  return sets.map((set) => set.join(" ")).join(" / ");
}

export function randomGesture(turn, { below, one, some }) {
  const tiles = some([...turn.inHand, ...tilesOn(turn.sets)], 3);
  const set = one(turn.sets);
  const aim = set && { set: set.id, end: one(["left", "right"]), onto: one(set.tiles) };
  const drop = () => turn.drop(tiles, aim);
  const gestures = [
    drop,
    drop,
    drop,
    () => turn.drop(tiles),
    () => turn.takeBack(some(turn.own, 4)),
  ];
  const others = [() => turn.undo(), () => turn.redo(), () => turn.reset()];
  one(below(4) ? gestures : others)();
}
