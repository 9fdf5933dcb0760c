/** Where a table's sets lay, kept so that they lie there again after a reload. */

import { rememberedEach } from "../lib/memory.js";
import { VACANCY } from "./layout.js";
import { notation, rebuild, sameTable } from "./pieces.js";

/** @import { Grid, Layout, Place } from "./layout.js" */
/** @import { TileSet } from "./pieces.js" */

/**
 * A layout without the identities of its tiles and sets, which end with the page.
 * @typedef {Grid & {table: string[], places: Omit<Place, "id" | "tiles">[]}} Sketch
 */

/** @type {ReturnType<typeof rememberedEach<{width: number, sketches: Sketch[]}>>} */
const store = rememberedEach("layouts");

export class SavedLayouts {
  #name;
  #width;
  #sketches;

  /**
   * @param {string} name of the table, on one shape of screen
   * @param {number} width what was laid out for another is of no use
   */
  constructor(name, width) {
    const saved = store.get(name);
    this.#name = name;
    this.#width = width;
    this.#sketches = saved?.width === width ? saved.sketches : [];
  }

  /**
   * How just these sets lay. Once the table is one that was not saved, play has moved on.
   * @param {TileSet[]} sets
   * @param {boolean} orLatest whether to make do with the table as it was last seen
   */
  recall(sets, orLatest) {
    const latest = orLatest ? this.#sketches.at(-1) : undefined;
    const same = this.#sketches.findLast(({ table }) => sameTable(table, notation(sets)));
    const sketch = same ?? latest;
    if (!same) this.#sketches = [];
    return sketch && layoutOf(sketch, sets);
  }

  /** @param {Layout[]} layouts the latest last */
  save(layouts) {
    store.set(this.#name, { width: this.#width, sketches: [...new Set(layouts)].map(sketchOf) });
  }
}

/**
 * @param {Layout} layout
 * @returns {Sketch}
 */
function sketchOf({ places, ...grid }) {
  const sets = places.filter((place) => place.id !== VACANCY);
  const spots = sets.map(({ row, x, width }) => ({ row, x, width }));
  return { ...grid, table: notation(sets), places: spots };
}

/**
 * Each set of the sketch is taken for the one of `sets` that is most like it.
 * @param {Sketch} sketch
 * @param {TileSet[]} sets
 * @returns {Layout}
 */
function layoutOf({ table, places, ...grid }, sets) {
  return { ...grid, places: rebuild(sets, table).map((set, at) => ({ ...set, ...places[at] })) };
}
