/** The rack as its owner has arranged it: a row of slots, wrapped to fit, with gaps. */

import { facesOf, take } from "#model/pieces.js";
import { areNeighbours, readSet } from "#model/sets.js";
import { byGroups, byRuns, colourOf, JOKER, numberOf } from "#model/tiles.js";

/** @import { Tile } from "#model/pieces.js" */
/** @typedef {"runs" | "groups" | "sets"} Order */

const SPARE_SLOTS = 2;
const MOST_GAPS_KEPT = 10;

export class Rack {
  /**
   * A tile on the table keeps its slot, until another needs it, so that undoing puts it back.
   * @type {(Tile | null)[]}
   */
  #slots = [];

  /** @type {Tile[]} */
  #inHand = [];
  columns = 1;

  /** @type {Order | undefined} how it was last sorted, unless its owner has rearranged it since */
  order;

  /** @type {Tile[][]} those that it was sorted into */
  sets = [];

  /** What is to be seen in each slot. */
  get slots() {
    return this.#slots.map((tile) => (tile && this.#inHand.includes(tile) ? tile : null));
  }

  /** @param {Tile} tile */
  hasSlotFor(tile) {
    return this.#slots.includes(tile);
  }

  /**
   * How many slots it takes to hold `tiles`, with any that are new after the rest.
   * @param {Tile[]} tiles
   * @param {boolean} cramped whether the table needs the room more than the rack needs its gaps
   */
  slotsNeeded(tiles, cramped) {
    const unplaced = tiles.filter((tile) => !this.#slots.includes(tile)).length;
    const extent = this.#slots.findLastIndex((tile) => tile && tiles.includes(tile)) + 1 + unplaced;
    const gaps = cramped ? 0 : Math.min(extent - tiles.length, MOST_GAPS_KEPT);
    return tiles.length + Math.max(SPARE_SLOTS, gaps);
  }

  /**
   * Sets `tiles` out as they were saved. Those that were not wait for `hold`.
   * @param {(Face | null)[]} saved
   * @param {Tile[]} tiles
   */
  restore(saved, tiles) {
    const heap = [...tiles];
    this.#slots = saved.map((face) => (face && take(heap, face)) || null);
    this.#inHand = tiles;
  }

  /**
   * Faces by slot, counting those of `own` that are on the table for now.
   * @param {Tile[]} own
   */
  save(own) {
    return this.#slots.map((tile) => (tile && own.includes(tile) ? tile.face : null));
  }

  /**
   * Where there are too few slots, the widest gaps close first.
   * @param {number} columns
   * @param {number} rows
   */
  resize(columns, rows) {
    const size = columns * rows;
    const slots = this.#slots.length > size ? this.slots : this.#slots;
    while (slots.length > size) {
      const wide = slots.findLastIndex((tile, place) => !tile && !slots[place + 1]);
      slots.splice(wide < 0 ? slots.lastIndexOf(null) : wide, 1);
    }
    this.#slots = Array.from({ length: size }, (_, place) => slots[place] ?? null);
    this.columns = columns;
  }

  /**
   * Says which tiles are in hand now. One that has no slot goes after the rest.
   * @param {Tile[]} tiles
   */
  hold(tiles) {
    this.#inHand = tiles;
    for (const tile of tiles.filter((one) => !this.#slots.includes(one))) {
      const end = this.slots.findLastIndex(Boolean) + 1;
      this.#slots[end < this.#slots.length ? end : this.slots.lastIndexOf(null)] = tile;
    }
  }

  /**
   * Puts `tiles` side by side from `slot`. Tiles in the way slide toward the nearest gap.
   * @param {Tile[]} tiles
   * @param {number} slot
   */
  place(tiles, slot) {
    const slots = this.slots.map((tile) => (tile && !tiles.includes(tile) ? tile : null));
    let at = Math.min(slot, slots.length - tiles.length);
    for (const [count, tile] of tiles.entries()) {
      const [left, right] = [slots.lastIndexOf(null, at), slots.indexOf(null, at)];
      const leftward = right < 0 || (!count && left >= 0 && at - left <= right - at);
      slots.splice(leftward ? left : right, 1);
      if (leftward && count && left < at) at--;
      slots.splice(at++, 0, tile);
    }
    const away = (/** @type {Tile | null} */ tile) =>
      this.#inHand.some((t) => t === tile) ? null : tile;
    this.#slots = slots.map((tile, place) => tile ?? away(this.#slots[place]));
  }

  /**
   * Sorts, with a gap after each colour or each likely group where there is room.
   * @param {Order} order
   * @param {Tile[][]} [sets] to stand apart at the front
   */
  sort(order, sets = []) {
    const compare = order === "groups" ? byGroups : byRuns;
    const loose = this.#inHand.filter((tile) => !sets.flat().includes(tile));
    const tiles = loose.sort((a, b) => compare(a.face, b.face));
    const clusters = order === "groups" ? likelyGroups(tiles) : clustered(tiles, colourOf);
    const [size, all] = [this.#slots.length, [...sets, ...clusters]];
    const front = spaced(sets, this.columns);
    const setsApart = [...front, ...(front.length % this.columns ? [null] : []), ...tiles];
    const tries = [spaced(all, this.columns), sets.length ? setsApart : spaced(all, size)];
    const slots = tries.find((one) => one.length <= size) ?? spaced([...sets, tiles], Infinity);
    while (slots.length > size) slots.splice(slots.lastIndexOf(null), 1);
    this.#slots = this.#slots.map((_, place) => slots[place] ?? null);
    [this.order, this.sets] = [order, sets];
  }

  /** Those that the sort pulled out, and that are still whole and where it put them. */
  get wholeSets() {
    const sets = this.order === "sets" ? this.sets : [];
    return sets.filter((set) => set.every((tile) => this.#inHand.includes(tile)));
  }

  /**
   * The set that a tile is in, if the sort has pulled it out or it stands apart between gaps.
   * @type {(tile: Tile, rules: HouseRules) => Tile[] | undefined}
   */
  setAround(tile, rules) {
    const sorted = this.wholeSets.find((set) => set.includes(tile));
    if (sorted) return sorted;
    const at = this.slots.indexOf(tile);
    const rowStart = at - (at % this.columns);
    const row = this.slots.slice(rowStart, rowStart + this.columns);
    const block = upToGap(row.slice(row.lastIndexOf(null, at - rowStart) + 1));
    const longer = block.length === this.columns ? this.from(block[0], rules) : block;
    return readSet(facesOf(block), rules) && (longer.length > block.length ? longer : block);
  }

  /**
   * A tile and those to its right, as far as they make a set, or else a pair. Twins are passed over.
   * @type {(tile: Tile, rules: HouseRules) => Tile[]}
   */
  from(tile, rules) {
    const sorted = this.wholeSets.find((set) => set.includes(tile));
    const slots = sorted ?? this.slots;
    const following = upToGap(slots.slice(slots.indexOf(tile)));
    const row = following.filter(
      ({ face }, at) => face === JOKER || face !== following[at - 1]?.face,
    );
    const end = row.findLastIndex((_, at) => readSet(facesOf(row.slice(0, at + 1)), rules));
    const isPair = row.length > 1 && areNeighbours(row[0].face, row[1].face, rules);
    return row.slice(0, end < 0 ? 1 + Number(isPair) : end + 1);
  }
}

/** @param {(Tile | null)[]} slots */
function upToGap(slots) {
  const gap = slots.indexOf(null);
  return slots.slice(0, gap < 0 ? undefined : gap).filter((tile) => tile !== null);
}

/**
 * Cuts a sorted row wherever `key` changes.
 * @param {Tile[]} tiles
 * @param {(face: Face) => unknown} key
 */
function clustered(tiles, key) {
  const keys = [...new Set(tiles.map((tile) => key(tile.face)))];
  return keys.map((one) => tiles.filter((tile) => key(tile.face) === one));
}

/**
 * Each number held in three colours stands apart, and the rest run together.
 * @param {Tile[]} tiles
 */
function likelyGroups(tiles) {
  const groups = clustered(tiles, numberOf)
    .filter((same) => new Set(same.map((tile) => tile.face)).size >= 3)
    .map((same) => numberOf(same[0].face));
  const rank = (/** @type {number} */ number) =>
    groups.includes(number) ? -number : groups.filter((group) => group < (number || 99)).length;
  return clustered(tiles, (face) => rank(numberOf(face)));
}

/**
 * The clusters with a gap between them, each starting a new row rather than break across two.
 * @param {Tile[][]} clusters
 * @param {number} columns
 */
function spaced(clusters, columns) {
  /** @type {(Tile | null)[]} */
  const slots = [];
  for (const cluster of clusters) {
    if (slots.length % columns) slots.push(null);
    while (slots.length % columns && (slots.length % columns) + cluster.length > columns) {
      slots.push(null);
    }
    slots.push(...cluster);
  }
  return slots;
}
